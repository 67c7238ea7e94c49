#include "support/support.h"

#include "window/editors/graph/blackboard.h"
#include "window/editors/graph/faults.h"

static TfBlackboard *open_board(const char *graph)
{
    g_autoptr(TfProblem) problem = graph ? test_problem(graph) : tf_blackboard_make_blank();
    return tf_blackboard_new(problem);
}

#define assert_board(board, expected)                                                                        \
    G_STMT_START                                                                                             \
    {                                                                                                        \
        g_autofree char *written = tf_blackboard_write(board);                                               \
        g_assert_cmpstr(written, ==, expected);                                                              \
    }                                                                                                        \
    G_STMT_END

static const TfGraphNode *find(const TfBlackboard *board, const char *name)
{
    return tf_graph_get_node(board->graph, tf_graph_find_node(board->graph, name));
}

static char *type(TfBlackboard *board, const char *text)
{
    GString *notes = g_string_new("");
    g_autoptr(GError) error = NULL;
    if (!tf_blackboard_read(board, text, notes, &error))
        g_string_assign(notes, error->message);
    return g_string_free(notes, FALSE);
}

static void test_drawing(void)
{
    g_autoptr(TfBlackboard) board = open_board(NULL);
    g_assert_true(tf_blackboard_add_node(board, 300, -100));
    g_assert_true(tf_blackboard_set_text(board, (TfGraphPart){TF_PART_ESTIMATE, 2}, "２.５", NULL));
    g_assert_true(tf_blackboard_join(board, 0, 2));
    g_assert_true(tf_blackboard_set_text(board, board->selected, "3 via walk", NULL));
    g_assert_false(tf_blackboard_join(board, 2, 0));
    g_assert_true(tf_blackboard_set_one_way(board, true));
    g_assert_true(tf_blackboard_join(board, 2, 1));
    assert_board(
        board,
        "start: S\ngoal: G\nnodes: S, G, A\nS -> A: 3 via walk\nA -> G: 1\nh(S) = 0\nh(G) = 0\nh(A) = 2.5\n");

    board->selected = (TfGraphPart){TF_PART_NAME, 2};
    g_assert_true(tf_blackboard_set_text(board, board->selected, " Old Mill ", NULL));
    g_assert_true(tf_blackboard_set_goal(board, true));
    board->selected.index = 0;
    g_assert_true(tf_blackboard_remove(board));
    assert_board(
        board,
        "start: G\ngoal: G, Old Mill\nnodes: G, Old Mill\nOld Mill -> G: 1\nh(G) = 0\nh(Old Mill) = 2.5\n");
    for (int i = 0; i < 2; i++) {
        board->selected = (TfGraphPart){TF_PART_NAME, 0};
        g_assert_cmpint(tf_blackboard_remove(board), ==, i == 0);
    }
}

static void test_refusals(void)
{
    static const struct {
        TfGraphPartType type;
        const char *text, *cause;
    } cases[] = {
        {TF_PART_NAME, "G", "already a node"}, {TF_PART_NAME, " ", "needs a name"},
        {TF_PART_EDGE, "-1", "negative"},      {TF_PART_EDGE, "inf", "above the limit"},
        {TF_PART_EDGE, "", "not a number"},    {TF_PART_ESTIMATE, "x", "not a number"},
    };
    static const char TEXT[] = "start: S\ngoal: G\nS -- G: 2\n";
    g_autoptr(TfBlackboard) board = open_board(TEXT);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(tf_blackboard_set_text(board, (TfGraphPart){cases[i].type, 0}, cases[i].text, &error));
        assert_contains(error->message, cases[i].cause);
    }
    g_autofree char *refusal = type(board, "S -- G: -");
    assert_contains(refusal, "Line 1");
    assert_board(board, TEXT);
}

static void test_typing_keeps_positions(void)
{
    g_autoptr(TfBlackboard) board = open_board("romania");
    g_autofree char *whole = tf_blackboard_write(board);
    g_autofree char *notes = type(board, "Sibiu -- Arad: 1\nArad -- Deva: 2\n");
    g_assert_cmpstr(notes, ==,
                    "The text names no start, so it is Arad. The text names no goal, so it is Deva.");
    g_assert_cmpfloat(find(board, "Sibiu")->x, ==, 250);
    g_assert_true(find(board, "Deva")->has_position);
    g_free(type(board, "X -- Y: 1\n"));
    g_free(type(board, whole));
    g_assert_cmpfloat(find(board, "Eforie")->x, ==, 920);
}

static void test_typing_arranges(void)
{
    g_autoptr(TfBlackboard) board = open_board(NULL);
    g_free(type(board, "start: S\ngoal: G\nS -> G\n"));
    g_free(type(board, "start: S\ngoal: G\nS -> A\nA -> G\n"));
    g_assert_cmpfloat(find(board, "S")->x, <, find(board, "A")->x);
    g_assert_cmpfloat(find(board, "A")->x, <, find(board, "G")->x);
    tf_blackboard_move_node(board, 1, 7, 500);
    g_free(type(board, "start: S\ngoal: G\nS -> A\nA -> G\nA -> B\n"));
    g_assert_cmpfloat(find(board, "A")->y, ==, 500);
}

static void test_faults(void)
{
    g_autoptr(TfProblem) problem = test_problem("overestimate");
    g_autoptr(TfGraphFaults) faults = tf_graph_faults_find(problem, 0);
    g_assert_cmpmem(faults->overestimates, 4, ((bool[]){false, true, false, false}), 4);
    g_assert_cmpmem(faults->is_inconsistent, 4, ((bool[]){false, false, true, false}), 4);
    g_autoptr(TfProblem) romania = test_problem("romania");
    g_autoptr(TfGraphFaults) none = tf_graph_faults_find(romania, 0);
    g_assert_cmpstr(none->words, ==, "h is admissible and consistent.");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/graph/blackboard/drawing", test_drawing);
    g_test_add_func("/graph/blackboard/refusals", test_refusals);
    g_test_add_func("/graph/blackboard/typing-keeps-positions", test_typing_keeps_positions);
    g_test_add_func("/graph/blackboard/typing-arranges", test_typing_arranges);
    g_test_add_func("/graph/blackboard/faults", test_faults);
    return g_test_run();
}

/* Exercises differ, are of like difficulty, and each need a decision. */
#include "export/worksheet-text.h"
#include "kinds/kinds.h"
#include "lab/exercise-choice.h"
#include "lab/exercises.h"
#include "space/graph/graph-kind.h"
#include "support/support.h"

enum { CLASS_SIZE = 24 };

static GPtrArray *make(const char *kind_name, const char *spelling, guint count)
{
    const TfKind *kind = tf_kind_from_name(kind_name, NULL);
    g_autoptr(TfProblem) goal = tf_exercises_need_goal(kind) ? test_problem("1 2 3/4 5 6/7 8 0") : NULL;
    g_autoptr(TfSpec) spec = test_spec(spelling);
    g_autoptr(GError) error = NULL;
    GPtrArray *exercises =
        tf_exercises_make(&(TfExercisePlan){kind, goal, NULL, spec, TF_USUAL_PARTS, count,
                                            TF_USUAL_EXPANSIONS, .seed = 5, .may_vary_goal = true},
                          NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(exercises->len, ==, count);
    return exercises;
}

/* On boards, the first few steps of a search by layers have too few outcomes. */
static bool has_few_answers(const TfKind *kind, const TfAlgorithm *algorithm)
{
    return !kind->has_short_names &&
           g_strv_contains((const char *const[]){"bfs", "ucs", "bibfs", "iddfs", "dls", "beam", NULL},
                           algorithm->name);
}

static void check_class(const TfKind *kind, const TfAlgorithm *algorithm)
{
    const bool goes_straight = (algorithm->traits & TF_TRAIT_CLIMBS) ||
                               (!kind->has_short_names && (algorithm->pick == TF_PICK_DEEPEST ||
                                                           algorithm->pick == TF_PICK_BEST_CHILD));
    g_autoptr(GPtrArray) exercises = make(
        kind->name, g_str_equal(algorithm->name, "dls") ? "dls:depth-limit=4" : algorithm->name, CLASS_SIZE);
    g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_test_message("%s on %s", algorithm->name, kind->name);
    for (guint i = 0; i < exercises->len; i++) {
        const TfSummary *summary = tf_search_get_summary(exercises->pdata[i]);
        g_autofree char *order = tf_answer_write(exercises->pdata[i], TF_ASK_ORDER);
        g_autofree char *path = tf_answer_write(exercises->pdata[i], TF_ASK_PATH);
        g_auto(GStrv) expansions = g_strsplit(order, ", ", -1);
        g_assert_cmpuint(g_strv_length(expansions), ==, summary->counts.expanded);
        g_assert_cmpint(abs((int)summary->counts.expanded - TF_USUAL_EXPANSIONS), <=, 1);
        g_assert_true(summary->counts.expanded > summary->path->len || goes_straight);
        g_hash_table_add(answers, g_strconcat(order, path, TF_AMOUNT(summary->cost), NULL));
    }
    g_autoptr(TfExerciseChoice) choice = tf_exercise_choice_new(TF_USUAL_PARTS, exercises);
    if (!has_few_answers(kind, algorithm)) {
        g_assert_cmpuint(g_hash_table_size(answers), ==, CLASS_SIZE);
        g_assert_cmpfloat(tf_exercise_choice_get_copied_share(choice), <, 0.2);
    }
}

static void test_every_search_on_every_kind(void)
{
    for (const TfKind *const *kind = tf_kinds; *kind; kind++)
        for (guint i = 0; i < tf_n_algorithms; i++)
            check_class(*kind, &tf_algorithms[i]);
}

static double measure_turn(const TfGraphNode *a, const TfGraphNode *b, const TfGraphNode *c)
{
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static bool separates(const TfGraph *graph, const TfGraphEdge *line, const TfGraphEdge *other)
{
    const TfGraphNode *from = tf_graph_get_node(graph, line->from);
    const TfGraphNode *to = tf_graph_get_node(graph, line->to);
    return measure_turn(from, to, tf_graph_get_node(graph, other->from)) *
               measure_turn(from, to, tf_graph_get_node(graph, other->to)) <
           0;
}

/* The sheet says that successors go by their names, and shows one h. */
static void test_graphs_are_as_their_sheets_say(void)
{
    g_autoptr(GPtrArray) exercises = make("graph", "astar:ties=oldest", CLASS_SIZE);
    for (guint i = 0; i < exercises->len; i++) {
        const TfSummary *summary = tf_search_get_summary(exercises->pdata[i]);
        const TfGraph *graph = tf_graph_problem_get_graph(summary->problem);
        g_autoptr(TfSearch) by_name = test_search(summary->problem, "astar:ties=oldest:order=name");
        tf_search_finish(by_name, NULL);
        g_autofree char *expected = tf_answer_write(by_name, TF_ASK_ORDER);
        g_autofree char *order = tf_answer_write(exercises->pdata[i], TF_ASK_ORDER);
        g_autofree char *task = tf_worksheet_word_task(summary);
        g_assert_cmpstr(order, ==, expected);
        assert_contains(task, "in the order of their names");
        g_assert_true(summary->heuristic->is_consistent);
        for (guint a = 0; a < graph->edges->len; a++)
            for (guint b = 0; b < a; b++)
                g_assert_false(separates(graph, tf_graph_get_edge(graph, a), tf_graph_get_edge(graph, b)) &&
                               separates(graph, tf_graph_get_edge(graph, b), tf_graph_get_edge(graph, a)));
    }
}

static void test_answers(void)
{
    static const char *const cases[][2 + TF_N_SHEET_PARTS] = {
        {"1 6 2/4 5 3/7 0 8", "idastar", "0, 3, 5, 6, 7, 9, 10, 12, 14", "UURDLDR", "7", "9", "19"},
        {"1 2 3/4 5 6/0 7 8", "astar", "0, 2", "RR", "2", "2", "5", "1, 3"},
        {"start: S\ngoal: G\nS -> A: 1\nS -> B: 9\nA -> G: 2.5", "ucs", "S, A", "S, A, G", "3.5", "2", "3",
         "B"},
        {"S.\n#G", "bfs", "(0,0), (0,1)", "(0,0), (0,1), (1,1)", "2", "2", "3", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TfSearch) search = test_solve(cases[i][0], cases[i][1]);
        for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS && cases[i][2 + part]; part++) {
            g_autofree char *answer = tf_answer_write(search, part);
            g_assert_cmpstr(answer, ==, cases[i][2 + part]);
        }
    }
}

static void test_what_cannot_be_set(void)
{
    test_assert_prints(
        "for o in '--graph romania' '--kind graph --depth 3' '--kind graph --size 3x3' '--kind grid --size "
        "2x40'"
        " '--kind grid --goal 1,1' '--ask path,pth' '--ask open --algorithm idastar'; do"
        " $CLI worksheet $o --output w.pdf 2>&1 | cut -d: -f2-; done; ls",
        " A worksheet makes its own problems. Choose their kind with --kind.\n"
        " Exercises of this kind are chosen by their expansions.\n"
        " The size of these exercises follows from their expansions.\n"
        " A grid on a sheet has from 3 to 14 rows and columns, as in 5x6.\n"
        " Each exercise of this kind has its own goal, so give none.\n"
        " ask cannot be “pth”. The choices are: order, path, cost, expanded, generated, open.\n"
        " A sheet cannot ask what is left in OPEN after this search.\n");
}

static void test_the_lecturer_is_warned_of_copying(void)
{
    test_assert_prints(
        "$CLI worksheet --count 21 --seed 1 --ask expanded --kind grid --output w.pdf",
        "tilefront-cli: The seed is 1. Many answers are alike: one student’s, copied to all, would earn "
        "30% of the points. To lower that, ask for no numbers, or for more expansions.\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/exercises/every-search", test_every_search_on_every_kind);
    g_test_add_func("/exercises/graphs", test_graphs_are_as_their_sheets_say);
    g_test_add_func("/exercises/answers", test_answers);
    g_test_add_func("/exercises/refusals", test_what_cannot_be_set);
    g_test_add_func("/exercises/warning", test_the_lecturer_is_warned_of_copying);
    return g_test_run();
}

/* Rounds of Practise, on every kind of problem. */
#include "base/text.h"
#include "explain/comparison.h"
#include "session/fresh-problem.h"
#include "session/model.h"
#include "session/setup.h"
#include "support/support.h"

static const char *const PROBLEMS[] = {"2 4 3/1 5 0/7 8 6", "romania", "S.#..\n..#..\n...#G\n.....\n"};

static TfModel open_problem(const char *text, const char *algorithm)
{
    g_autoptr(TfProblem) problem = test_problem(text);
    const TfModel model = tf_model_make(tf_session_new(tf_lesson_new_for(problem)));
    g_assert_true(tf_setup_set_option(model.session, 0, TF_OPTION_ALGORITHM, algorithm, NULL));
    return model;
}

static void settle(const TfModel *model)
{
    while (!tf_player_is_at_rest(model->player) || tf_quiz_get_phase(model->quiz) == TF_QUIZ_WAITING)
        g_main_context_iteration(NULL, TRUE);
}

static TfNodeId find_wrong_node(const TfLane *lane, TfNodeId right_id)
{
    const TfNodeInfo right = tf_view_get_node(lane->view, right_id);
    for (guint row = 0; row < tf_lane_count_rows(lane, TF_LIST_OPEN); row++) {
        const TfNodeInfo node = tf_view_get_node(lane->view, tf_lane_get_row(lane, TF_LIST_OPEN, false, row));
        if (!tf_predict_allows(lane->view->options, &node, &right))
            return node.id;
    }
    g_assert_not_reached();
}

static void answer(const TfModel *model, bool knows)
{
    const TfQuestion *question = tf_quiz_get_question(model->quiz);
    const TfLane *lane = tf_session_get_lane(model->session, 0);
    if (question->kind == TF_ASK_NODE) {
        const TfNodeId first = tf_lane_get_row(lane, TF_LIST_OPEN, false, 0);
        tf_session_choose(model->session, 0, knows ? first : find_wrong_node(lane, first));
    } else if (question->kind == TF_ASK_NUMBER) {
        tf_quiz_answer_number(model->quiz, TF_PLAIN_AMOUNT(question->right + (knows ? 0 : TF_ONE)));
    } else {
        tf_quiz_answer_choice(model->quiz, (guint)(question->right + !knows) % 2);
    }
    g_assert_cmpint(tf_quiz_get_phase(model->quiz), ==, TF_QUIZ_TELLING);
}

/* Returns the questions, a line each. */
static char *play_round(const char *problem, const char *algorithm, bool is_harder, bool knows)
{
    g_auto(TfModel) model = open_problem(problem, algorithm);
    GString *asked = g_string_new("");
    guint n_asked = 0;
    guint n_reviewed = 0;
    g_object_set(model.session, "work-out", (gboolean)is_harder, NULL);
    tf_quiz_begin_round(model.quiz, TF_ROUND_QUESTIONS);
    for (settle(&model); tf_quiz_get_phase(model.quiz) != TF_QUIZ_OVER; settle(&model), n_asked++) {
        g_string_append_printf(asked, "%s\n", tf_quiz_get_question(model.quiz)->text);
        answer(&model, knows);
        tf_quiz_go_on(model.quiz);
    }
    g_assert_cmpuint(n_asked, <=, TF_ROUND_QUESTIONS);
    g_assert_cmpuint(tf_quiz_count(model.quiz, TF_ANSWER_RIGHT), ==, knows ? n_asked : 0);
    tf_quiz_review(model.quiz);
    for (settle(&model); tf_quiz_get_phase(model.quiz) == TF_QUIZ_TELLING; settle(&model), n_reviewed++)
        tf_quiz_go_on(model.quiz);
    g_assert_cmpuint(n_reviewed, ==, knows ? 0 : n_asked);
    return g_string_free(asked, FALSE);
}

/* A student who knows every answer, and one who knows none. The harder level must ask something else. */
static void test_rounds(void)
{
    for (gsize kind = 0; kind < G_N_ELEMENTS(PROBLEMS); kind++) {
        for (guint i = 0; i < 2 * tf_n_algorithms; i++) {
            g_test_message("%s on %s", tf_algorithms[i / 2].name, PROBLEMS[kind]);
            g_autofree char *plain = play_round(PROBLEMS[kind], tf_algorithms[i / 2].name, false, i % 2);
            g_autofree char *harder = play_round(PROBLEMS[kind], tf_algorithms[i / 2].name, true, i % 2);
            g_assert_cmpstr(harder, !=, "");
            g_assert_cmpstr(harder, !=, plain);
        }
    }
}

static void test_new_problem(void)
{
    for (gsize kind = 0; kind < G_N_ELEMENTS(PROBLEMS); kind++) {
        for (guint i = 0; i < tf_n_algorithms; i++) {
            g_test_message("%s on %s", tf_algorithms[i].name, PROBLEMS[kind]);
            g_auto(TfModel) model = open_problem(PROBLEMS[kind], tf_algorithms[i].name);
            g_autoptr(TfProblem) before = tf_problem_ref(tf_session_get_problem(model.session));
            tf_quiz_begin_round(model.quiz, TF_ROUND_QUESTIONS);
            tf_quiz_retry(model.quiz);
            settle(&model);
            g_assert_cmpint(tf_quiz_get_phase(model.quiz), ==, TF_QUIZ_ASKING);
            g_assert_true(tf_session_get_problem(model.session)->kind == before->kind);
            g_assert_false(tf_problem_equal(tf_session_get_problem(model.session), before));
        }
    }
}

static void assert_part_ways(const TfProblem *problem, const char *algorithm, const char *rival)
{
    enum { N_STEPS = 12 };
    g_autoptr(TfSearch) own = test_search(problem, algorithm);
    g_autoptr(TfSearch) other = test_search(problem, rival);
    guint64 agreed = 0;
    tf_search_advance(own, N_STEPS);
    tf_search_advance(other, N_STEPS);
    const guint64 shared = MIN(tf_search_get_counts(own)->expanded, tf_search_get_counts(other)->expanded);
    tf_follow_agreement((const TfSearch *[]){own, other}, 2, &agreed, shared, G_MAXINT64);
    g_assert_cmpuint(agreed, <,
                     MAX(tf_search_get_counts(own)->expanded, tf_search_get_counts(other)->expanded));
}

static void test_fresh_problems_tell_algorithms_apart(void)
{
    for (guint i = 0; i < 6 * G_N_ELEMENTS(PROBLEMS); i++) {
        const char *algorithm = i % 2 ? "astar" : "greedy";
        g_autoptr(TfProblem) like = test_problem(PROBLEMS[i / 6]);
        g_autoptr(TfSpec) spec = test_spec(algorithm);
        g_autoptr(TfProblem) fresh = tf_fresh_problem_find(like, spec, i, NULL, NULL);
        assert_part_ways(fresh, algorithm, i % 2 ? "greedy" : "astar");
        assert_part_ways(fresh, algorithm, "bfs");
    }
}

static void test_the_goal_is_picked_and_peeking_scores_nothing(void)
{
    g_auto(TfModel) model = open_problem("romania", "astar");
    g_autofree char *last = NULL;
    tf_quiz_begin_round(model.quiz, TF_ROUND_QUESTIONS);
    for (guint i = 0; i < 2; i++) {
        settle(&model);
        tf_player_step(model.player, TF_UNIT_EXPANSION, i == 0);
    }
    for (settle(&model); tf_quiz_get_phase(model.quiz) != TF_QUIZ_OVER; settle(&model)) {
        g_assert_true(tf_session_hides(model.session, TF_HIDE_OPEN_SCORES));
        answer(&model, true);
        g_free(last);
        last = g_strdup(tf_quiz_get_question(model.quiz)->feedback);
        tf_quiz_go_on(model.quiz);
    }
    assert_contains(last ? last : "", "Bucharest");
    assert_contains(last ? last : "", "It is a goal");
    g_assert_cmpuint(tf_quiz_count(model.quiz, TF_ANSWER_RIGHT), ==, 4);
    g_assert_cmpuint(tf_quiz_count(model.quiz, TF_ANSWER_NONE), ==, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/practise/rounds", test_rounds);
    g_test_add_func("/practise/new-problem", test_new_problem);
    g_test_add_func("/practise/tells-apart", test_fresh_problems_tell_algorithms_apart);
    g_test_add_func("/practise/goal-and-peeking", test_the_goal_is_picked_and_peeking_scores_nothing);
    return g_test_run();
}

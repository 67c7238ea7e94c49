#include "base/text.h"
#include "lesson/course.h"
#include "session/lesson-runner.h"
#include "session/look.h"
#include "session/question-look.h"
#include "session/quiz.h"
#include "session/setup.h"
#include "session/tile-game.h"
#include "support/support.h"

/* While `stalls` is set, the clock leaps now and then, as it does on a busy machine. */
static GRand *stalls;

gint64 __real_g_get_monotonic_time(void);

gint64 __wrap_g_get_monotonic_time(void)
{
    static gint64 lost;
    if (stalls && g_rand_int_range(stalls, 0, 4) == 0)
        lost += G_USEC_PER_SEC / 5;
    return __real_g_get_monotonic_time() + lost;
}

static void settle(const TfPlayer *player)
{
    while (!tf_player_is_at_rest(player))
        g_main_context_iteration(NULL, TRUE);
}

static TfPlayer *open_lesson(guint number)
{
    g_autoptr(TfSession) session = tf_session_new(tf_lesson_get_shipped(number - 1));
    return tf_player_new(session);
}

static guint64 take_step(TfPlayer *player, TfUnit unit, bool is_forward)
{
    tf_player_step(player, unit, is_forward);
    settle(player);
    return tf_session_get_moment(tf_player_get_session(player)).step;
}

static void test_layers(void)
{
    g_autoptr(TfPlayer) player = open_lesson(1);
    g_assert_cmpuint(take_step(player, TF_UNIT_LAYER, true), ==, 1);
    g_assert_cmpuint(take_step(player, TF_UNIT_LAYER, true), ==, 4);
    g_assert_cmpuint(take_step(player, TF_UNIT_LAYER, true), ==, 9);
    g_assert_cmpuint(take_step(player, TF_UNIT_LAYER, false), ==, 4);
}

static void test_lines_retrace_their_way(void)
{
    g_autoptr(TfPlayer) player = open_lesson(5);
    g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(TfMoment));
    while (!tf_session_is_at_end(tf_player_get_session(player))) {
        const TfMoment moment = tf_session_get_moment(tf_player_get_session(player));
        g_array_append_val(way, moment);
        take_step(player, TF_UNIT_LINE, true);
    }
    g_assert_cmpuint(way->len, >, 6 * 5);
    for (guint i = way->len; i-- > 0;) {
        g_assert_cmpuint(take_step(player, TF_UNIT_LINE, false), ==, g_array_index(way, TfMoment, i).step);
        g_assert_cmpuint(tf_session_get_moment(tf_player_get_session(player)).beat, ==,
                         g_array_index(way, TfMoment, i).beat);
    }
}

static void test_playing_pauses_at_stops(void)
{
    g_autoptr(TfPlayer) player = open_lesson(6);
    tf_player_set_speed(player, 10000);
    tf_player_play(player);
    settle(player);
    g_assert_cmpuint(tf_session_get_moment(tf_player_get_session(player)).step, ==, 200);
    g_assert_cmpuint(take_step(player, TF_UNIT_STOP, true), ==, 1480);
    g_assert_cmpuint(take_step(player, TF_UNIT_STOP, true), ==, 171711);
    g_assert_cmpuint(take_step(player, TF_UNIT_STOP, false), ==, 1480);
    g_assert_false(g_main_context_pending(NULL));
}

static void test_arriving_as_a_slice_ends(void)
{
    stalls = g_rand_new_with_seed(1);
    g_autoptr(TfPlayer) player = open_lesson(6);
    for (guint64 step = 1; step < 200; step += 1 + step % 3) {
        tf_player_go_to(player, step);
        while (g_main_context_iteration(NULL, FALSE))
            continue;
        g_assert_true(tf_player_is_at_rest(player));
        g_assert_cmpuint(tf_session_get_moment(tf_player_get_session(player)).step, ==, step);
    }
    g_clear_pointer(&stalls, g_rand_free);
}

static void test_first_difference(void)
{
    g_autoptr(TfPlayer) player = open_lesson(2);
    tf_player_find_difference(player);
    settle(player);
    g_assert_cmpuint(tf_session_get_moment(tf_player_get_session(player)).step, ==, 2);
}

static void answer(TfQuiz *quiz, TfSession *session, bool knows)
{
    const TfQuestion *question = tf_quiz_get_question(quiz);
    const TfLane *lane = tf_session_get_lane(session, 0);
    if (question->kind == TF_ASK_NODE)
        tf_session_choose(session, 0, tf_lane_get_row(lane, TF_LIST_OPEN, false, knows ? 0 : 1));
    else if (question->kind == TF_ASK_NUMBER)
        tf_quiz_answer_number(quiz, TF_COUNT(question->right + !knows));
    else
        tf_quiz_answer_choice(quiz, (guint)(question->right + !knows) % 2);
    g_assert_cmpint(tf_quiz_get_phase(quiz), ==, TF_QUIZ_TELLING);
}

/* A student who knows every answer, and one who knows none, with each algorithm and at both levels. */
static void test_rounds_of_predict(void)
{
    for (guint i = 0; i < 4 * tf_n_algorithms; i++) {
        const bool knows = i % 2;
        g_autoptr(TfPlayer) player = open_lesson(16);
        g_autoptr(TfQuiz) quiz = tf_quiz_new(player);
        TfSession *session = tf_player_get_session(player);
        tf_setup_set_option(session, 0, TF_OPTION_ALGORITHM, tf_algorithms[i / 4].name, NULL);
        g_object_set(session, "work-out", i / 2 % 2, NULL);
        tf_quiz_begin_round(quiz, TF_ROUND_QUESTIONS);
        guint n_asked = 0;
        for (settle(player); tf_quiz_get_phase(quiz) != TF_QUIZ_OVER; settle(player), n_asked++) {
            answer(quiz, session, knows);
            tf_quiz_go_on(quiz);
        }
        g_assert_cmpuint(n_asked, >, 0);
        g_assert_cmpuint(n_asked, <=, TF_ROUND_QUESTIONS);
        g_assert_cmpuint(tf_quiz_count(quiz, TF_ANSWER_RIGHT), ==, knows ? n_asked : 0);
        guint n_reviewed = 0;
        for (tf_quiz_review(quiz), settle(player); tf_quiz_get_phase(quiz) == TF_QUIZ_TELLING;
             settle(player), n_reviewed++)
            tf_quiz_go_on(quiz);
        g_assert_cmpuint(n_reviewed, ==, knows ? 0 : n_asked);
        tf_quiz_retry(quiz);
        settle(player);
        g_assert_cmpint(tf_quiz_get_phase(quiz), ==, TF_QUIZ_ASKING);
    }
}

static void test_the_goal_is_picked_and_peeking_scores_nothing(void)
{
    g_autoptr(TfPlayer) player = open_lesson(5);
    g_autoptr(TfQuiz) quiz = tf_quiz_new(player);
    TfSession *session = tf_player_get_session(player);
    guint64 last = 0;
    tf_quiz_begin_round(quiz, TF_ROUND_QUESTIONS);
    settle(player);
    take_step(player, TF_UNIT_EXPANSION, true);
    take_step(player, TF_UNIT_EXPANSION, false);
    for (; tf_quiz_get_phase(quiz) != TF_QUIZ_OVER; settle(player)) {
        g_assert_true(tf_session_hides(session, TF_HIDE_OPEN_SCORES) &&
                      tf_session_hides(session, TF_HIDE_NUMBERS));
        last = tf_quiz_get_question(quiz)->right;
        answer(quiz, session, true);
        tf_quiz_go_on(quiz);
    }
    g_assert_cmpuint(last, ==, tf_session_get_lane(session, 0)->view->solution[0]);
    g_assert_cmpuint(tf_quiz_count(quiz, TF_ANSWER_RIGHT), ==, 5);
    g_assert_cmpuint(tf_quiz_count(quiz, TF_ANSWER_NONE), ==, 1);
}

static void test_a_later_node_of_a_queue_is_wrong(void)
{
    g_autoptr(TfPlayer) player = open_lesson(1);
    g_autoptr(TfQuiz) quiz = tf_quiz_new(player);
    tf_quiz_begin_round(quiz, 1);
    settle(player);
    answer(quiz, tf_player_get_session(player), false);
    g_assert_cmpint(tf_quiz_get_question(quiz)->answer, ==, TF_ANSWER_WRONG);
    assert_contains(tf_quiz_get_question(quiz)->feedback, "queue");
}

/* A second click ends a play at once. */
static void test_a_clicker_gives_each_lesson(void)
{
    for (guint number = 1; number <= tf_lesson_count_shipped(); number++) {
        if (number == 11 || number == 13) /* they search for seconds */
            continue;
        g_autoptr(TfPlayer) player = open_lesson(number);
        g_autoptr(TfQuiz) quiz = tf_quiz_new(player);
        g_autoptr(TfConductor) conductor = tf_conductor_new(player, quiz);
        TfSession *session = tf_player_get_session(player);
        g_autoptr(GArray) script = tf_script_make(tf_session_get_lesson(session));
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        for (guint n_clicks = 0;; n_clicks++) {
            const TfPage *page = tf_conductor_get_page(conductor);
            TfNodeId nodes[TF_MAX_POINTED];
            g_hash_table_add(seen, (gpointer)tf_conductor_get_latest(conductor));
            g_assert_cmpuint(n_clicks, <, 40);
            if (page && page->nodes)
                g_assert_cmpuint(
                    tf_session_get_pointed(session, 0, nodes) +
                        (tf_session_count_lanes(session) > 1 ? tf_session_get_pointed(session, 1, nodes) : 0),
                    >, 0);
            if (page && page->kind == TF_PAGE_QUESTION)
                g_assert_cmpint(tf_session_get_hidden(session), !=, TF_HIDE_NOTHING);
            if (!tf_conductor_get_next(conductor))
                break;
            tf_conductor_go_on(conductor);
            if (tf_player_get_state(player) == TF_PLAYER_SWEEPING)
                tf_conductor_go_on(conductor);
            while (!tf_player_is_at_rest(player) ||
                   tf_session_get_lane(session, tf_session_count_lanes(session) - 1)->job)
                g_main_context_iteration(NULL, TRUE);
        }
        g_assert_cmpuint(g_hash_table_size(seen), ==, script->len);
        const TfPage *last = tf_conductor_get_page(conductor);
        for (guint n_clicks = 0; tf_conductor_get_page(conductor) == NULL ||
                                 tf_conductor_get_page(conductor)->kind != TF_PAGE_OPENING;
             n_clicks++) {
            g_assert_cmpuint(n_clicks, <, 40);
            tf_conductor_go_back(conductor);
            settle(player);
        }
        tf_player_go_to(player, TF_STEP_END);
        settle(player);
        g_assert_true(tf_conductor_get_page(conductor) == last);
        tf_conductor_go_on(conductor);
        g_assert_cmpuint(tf_session_get_lesson(session)->number, ==,
                         MIN(number + 1, tf_lesson_count_shipped()));
    }
}

static void test_playing_by_hand(void)
{
    g_autoptr(TfPlayer) player = open_lesson(3);
    TfSession *session = tf_player_get_session(player);
    g_autoptr(TfHand) hand = tf_hand_new(session);
    const TfBoard start = tf_session_get_lesson(session)->puzzle.start;
    TfBoard board = start;
    for (const char *move = "UDDRR"; *move; move++) {
        const TfBoard before = board;
        tf_board_move(&board, tf_move_from_letter(*move, TF_NOTATION_BLANK));
        tf_hand_slide(hand, &before, &board);
    }
    while (!strstr(tf_hand_get_comment(hand), "The optimum is 3: DRR."))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(tf_hand_count_moves(hand), ==, 5);
    tf_hand_undo(hand);
    tf_hand_ask_for_hint(hand);
    while (!strstr(tf_hand_get_comment(hand), "Slide tile 8."))
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(tf_board_equal(&tf_session_get_lesson(session)->puzzle.start, &start));
}

static void test_a_bad_option_loses_nothing(void)
{
    g_autoptr(TfPlayer) player = open_lesson(5);
    take_step(player, TF_UNIT_EXPANSION, true);
    g_assert_false(tf_setup_set_option(tf_player_get_session(player), 0, TF_OPTION_WEIGHT, "heavy", NULL));
    g_assert_cmpuint(tf_session_get_moment(tf_player_get_session(player)).step, ==, 1);
    g_assert_true(tf_setup_set_option(tf_player_get_session(player), 0, TF_OPTION_WEIGHT, "2", NULL));
    g_assert_cmpuint(tf_session_count_stops(tf_player_get_session(player)), ==, 0);
    tf_setup_undo(tf_player_get_session(player));
    g_assert_cmpuint(tf_session_count_stops(tf_player_get_session(player)), ==, 4);
}

static void test_only_own_words_survive_a_change(void)
{
    g_autoptr(TfPlayer) player = open_lesson(6);
    TfSession *session = tf_player_get_session(player);
    g_assert_true(tf_setup_paste(session, "1 2/0 3", NULL));
    TfLesson *annotated = tf_lesson_copy(tf_session_get_lesson(session));
    tf_lesson_set_text(tf_lesson_add_stop(annotated, 1)->texts, "remark", "One move");
    tf_setup_annotate(session, annotated);
    g_assert_cmpuint(tf_session_count_stops(session), ==, 1);
    g_assert_true(tf_setup_paste(session, "0 2/1 3", NULL));
    g_assert_cmpuint(tf_session_get_lesson(session)->stops->len, ==, 1);
    for (guint i = 0; i < 3; i++)
        tf_setup_undo(session);
    g_assert_cmpuint(tf_session_count_stops(session), ==, 3);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/player/layers", test_layers);
    g_test_add_func("/player/lines", test_lines_retrace_their_way);
    g_test_add_func("/player/stops", test_playing_pauses_at_stops);
    g_test_add_func("/player/late-arrival", test_arriving_as_a_slice_ends);
    g_test_add_func("/player/first-difference", test_first_difference);
    g_test_add_func("/quiz/rounds", test_rounds_of_predict);
    g_test_add_func("/quiz/goal-and-peeking", test_the_goal_is_picked_and_peeking_scores_nothing);
    g_test_add_func("/quiz/queue", test_a_later_node_of_a_queue_is_wrong);
    g_test_add_func("/conductor/course", test_a_clicker_gives_each_lesson);
    g_test_add_func("/hand/game", test_playing_by_hand);
    g_test_add_func("/setup/bad-option-and-undo", test_a_bad_option_loses_nothing);
    g_test_add_func("/setup/own-words", test_only_own_words_survive_a_change);
    return g_test_run();
}

#include "base/text.h"
#include "session/quiz.h"
#include "session/setup.h"
#include "support/support.h"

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

static void test_first_difference(void)
{
    g_autoptr(TfPlayer) player = open_lesson(2);
    tf_player_find_difference(player);
    settle(player);
    g_assert_cmpuint(tf_session_get_moment(tf_player_get_session(player)).step, ==, 2);
}

/* A student who knows every answer, and one who always takes the first row. */
static void test_predict_through_a_lesson(void)
{
    for (guint knows = 0; knows < 2; knows++) {
        g_autoptr(TfPlayer) player = open_lesson(1 + 4 * knows);
        g_autoptr(TfQuiz) quiz = tf_quiz_new(player);
        TfSession *session = tf_player_get_session(player);
        const TfLane *lane = tf_session_get_lane(session, 0);
        tf_quiz_begin_round(quiz);
        for (settle(player); quiz->question != TF_QUESTION_OVER; settle(player)) {
            if (quiz->question == TF_QUESTION_H)
                tf_quiz_answer_h(quiz, TF_COUNT(tf_view_get_node(lane->view, (TfNodeId)quiz->secret.key).h));
            else
                tf_session_choose(session, 0, tf_lane_get_row(lane, TF_LIST_OPEN, !knows, 0));
        }
        g_assert_cmpuint(quiz->n_asked, >=, 6);
        g_assert_cmpuint(quiz->n_right > quiz->n_asked / 2, ==, knows);
        g_assert_cmpuint(quiz->n_right == quiz->n_asked, ==, knows);
    }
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
    g_assert_cmpuint(tf_session_count_stops(tf_player_get_session(player)), ==, 3);
}

static void test_only_own_words_survive_a_change(void)
{
    g_autoptr(TfPlayer) player = open_lesson(6);
    TfSession *session = tf_player_get_session(player);
    g_assert_true(tf_setup_paste(session, "1 2/0 3", NULL));
    tf_setup_annotate(session, "Mine", "", 1, "One move");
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
    g_test_add_func("/player/first-difference", test_first_difference);
    g_test_add_func("/quiz/whole-lesson", test_predict_through_a_lesson);
    g_test_add_func("/setup/bad-option-and-undo", test_a_bad_option_loses_nothing);
    g_test_add_func("/setup/own-words", test_only_own_words_survive_a_change);
    return g_test_run();
}

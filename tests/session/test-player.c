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
        g_assert_cmpuint(tf_session_get_moment(tf_player_get_session(player)).event, ==,
                         g_array_index(way, TfMoment, i).event);
    }
}

static void test_playing_pauses_at_stops(void)
{
    g_autoptr(TfPlayer) player = open_lesson(6);
    tf_player_set_speed(player, 10000);
    tf_player_play(player);
    settle(player);
    g_assert_cmpuint(tf_session_get_moment(tf_player_get_session(player)).step, ==, 200);
    g_assert_cmpuint(take_step(player, TF_UNIT_STOP, true), ==, 1480 + 1);
    g_assert_cmpuint(take_step(player, TF_UNIT_STOP, true), ==,
                     171711 + 1); /* the goal is taken after the last step */
    g_assert_cmpuint(take_step(player, TF_UNIT_STOP, false), ==, 1480 + 1);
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

/* A second click ends a play at once. */
static void test_a_clicker_gives_each_lesson(void)
{
    for (guint number = 1; number <= tf_lesson_count_shipped(); number++) {
        if (number == 11 || number == 13) /* they search for seconds */
            continue;
        g_autoptr(TfPlayer) player = open_lesson(number);
        g_autoptr(TfQuiz) quiz = tf_quiz_new(player);
        g_autoptr(TfLessonRunner) runner = tf_lesson_runner_new(player, quiz);
        TfSession *session = tf_player_get_session(player);
        g_object_set(session, "present", TRUE, NULL);
        g_autoptr(GArray) script = tf_script_make(tf_session_get_lesson(session));
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        for (guint n_clicks = 0;; n_clicks++) {
            const TfPage *page = tf_lesson_runner_get_page(runner);
            TfNodeId nodes[TF_MAX_POINTED];
            guint32 places[TF_MAX_POINTED]; /* a state can be marked before it is reached */
            g_hash_table_add(seen, (gpointer)tf_lesson_runner_get_latest(runner));
            g_assert_cmpuint(n_clicks, <, 40);
            if (page && page->nodes)
                g_assert_cmpuint(
                    tf_session_get_places(session, places) + tf_session_get_pointed(session, 0, nodes) +
                        (tf_session_count_lanes(session) > 1 ? tf_session_get_pointed(session, 1, nodes) : 0),
                    >, 0);
            if (page && page->kind == TF_PAGE_QUESTION)
                g_assert_cmpint(tf_session_get_hidden(session), ==, page->hidden);
            if (!tf_lesson_runner_get_next(runner))
                break;
            tf_lesson_runner_go_on(runner);
            if (tf_player_get_state(player) == TF_PLAYER_SWEEPING)
                tf_lesson_runner_go_on(runner);
            while (!tf_player_is_at_rest(player) ||
                   tf_session_get_lane(session, tf_session_count_lanes(session) - 1)->job)
                g_main_context_iteration(NULL, TRUE);
        }
        g_assert_cmpuint(g_hash_table_size(seen), ==, script->len);
        const TfPage *last = tf_lesson_runner_get_page(runner);
        for (guint n_clicks = 0; tf_lesson_runner_get_page(runner) == NULL ||
                                 tf_lesson_runner_get_page(runner)->kind != TF_PAGE_OPENING;
             n_clicks++) {
            g_assert_cmpuint(n_clicks, <, 40);
            tf_lesson_runner_go_back(runner);
            settle(player);
        }
        tf_player_go_to(player, TF_STEP_END);
        settle(player);
        while (tf_lesson_runner_has_more_here(runner))
            tf_lesson_runner_go_on(runner);
        g_assert_true(tf_lesson_runner_get_page(runner) == last);
        tf_lesson_runner_go_on(runner);
        g_assert_cmpuint(tf_course_find_place(tf_session_get_lesson(session)->number), ==,
                         MIN(tf_course_find_place(number) + 1, tf_lesson_count_shipped() - 1));
    }
}

static void test_playing_by_hand(void)
{
    g_autoptr(TfPlayer) player = open_lesson(3);
    TfSession *session = tf_player_get_session(player);
    TfTileGame *game = tf_tile_game_get(session);
    const TfBoard start = tf_problem_get_puzzle(tf_session_get_problem(session)).start;
    TfBoard board = start;
    for (const char *move = "UDDRR"; *move; move++) {
        const TfBoard before = board;
        tf_board_move(&board, tf_move_from_letter(*move, TF_NOTATION_BLANK));
        tf_tile_game_slide(game, &before, &board);
    }
    while (!strstr(tf_tile_game_get_comment(game), "The optimum is 3: DRR."))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(tf_tile_game_count_moves(game), ==, 5);
    tf_tile_game_undo(game);
    tf_tile_game_ask_for_hint(game);
    while (!strstr(tf_tile_game_get_comment(game), "Slide tile 8."))
        g_main_context_iteration(NULL, TRUE);
    const TfState state = tf_board_to_state(&start);
    g_assert_true(tf_state_equal(&tf_session_get_problem(session)->start, &state));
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

static void set_problem(TfSession *session, const char *text, TfProblemChange change)
{
    g_autoptr(TfProblem) problem = test_problem(text);
    tf_setup_set_problem(session, problem, change);
}

static void test_a_drag_is_one_change_and_keeps_the_end(void)
{
    g_autoptr(TfPlayer) player = open_lesson(5);
    TfSession *session = tf_player_get_session(player);
    set_problem(session, "SG...\n.....\n", TF_PROBLEM_NEW);
    g_assert_cmpstr(tf_setup_get_option(session, 0, TF_OPTION_HEURISTIC), ==, "manhattan");
    tf_player_go_to(player, TF_STEP_END);
    settle(player);
    set_problem(session, "S.G..\n.....\n", TF_PROBLEM_EDITED);
    set_problem(session, "S...G\n.....\n", TF_PROBLEM_EDITED_FURTHER);
    settle(player);
    g_assert_cmpint(tf_session_get_lane(session, 0)->view->status, ==, TF_SOLVED);
    g_assert_cmpuint(tf_session_get_lane(session, 0)->view->summary->path->len, ==, 4);
    tf_setup_undo(session);
    g_autofree char *goals = tf_problem_name_goals(tf_session_get_problem(session));
    g_assert_cmpstr(goals, ==, "0,1");
}

static void test_quick_edits_keep_the_end(void)
{
    g_autoptr(TfPlayer) player = open_lesson(5);
    TfSession *session = tf_player_get_session(player);
    set_problem(session, "SG...\n.....\n", TF_PROBLEM_NEW);
    tf_player_go_to(player, TF_STEP_END);
    settle(player);
    guint n_overtaken = 0;
    stalls = g_rand_new_with_seed(1);
    for (guint i = 0; i < 20; i++) {
        set_problem(session, "S.G..\n.....\n", TF_PROBLEM_EDITED);
        n_overtaken += tf_session_is_at_end(session) ? 0 : 1;
        set_problem(session, "S...G\n.....\n", TF_PROBLEM_EDITED);
        settle(player);
        g_assert_cmpint(tf_session_get_lane(session, 0)->view->status, ==, TF_SOLVED);
    }
    g_clear_pointer(&stalls, g_rand_free);
    g_assert_cmpuint(n_overtaken, >, 0);

    take_step(player, TF_UNIT_EXPANSION, false);
    set_problem(session, "S..G.\n.....\n", TF_PROBLEM_EDITED);
    settle(player);
    g_assert_cmpuint(tf_session_get_moment(session).step, ==, 0);
}

static void test_only_own_words_survive_a_change(void)
{
    g_autoptr(TfPlayer) player = open_lesson(6);
    TfSession *session = tf_player_get_session(player);
    set_problem(session, "1 2/0 3", TF_PROBLEM_NEW);
    TfLesson *annotated = tf_lesson_copy(tf_session_get_lesson(session));
    tf_lesson_set_text(tf_lesson_add_stop(annotated, 1)->texts, "remark", "One move");
    tf_setup_annotate(session, annotated, false);
    g_assert_cmpuint(tf_session_count_stops(session), ==, 1);
    set_problem(session, "0 2/1 3", TF_PROBLEM_NEW);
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
    g_test_add_func("/lesson-runner/course", test_a_clicker_gives_each_lesson);
    g_test_add_func("/game/game", test_playing_by_hand);
    g_test_add_func("/setup/bad-option-and-undo", test_a_bad_option_loses_nothing);
    g_test_add_func("/setup/drag", test_a_drag_is_one_change_and_keeps_the_end);
    g_test_add_func("/setup/quick-edits", test_quick_edits_keep_the_end);
    g_test_add_func("/setup/own-words", test_only_own_words_survive_a_change);
    return g_test_run();
}

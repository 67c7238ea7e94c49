/* Drives the real window. Warnings are fatal. */
#include "lesson/course.h"
#include "session/scenes.h"
#include "session/setup.h"
#include "support/window.h"
#include "window/export/export-sheet.h"
#include "window/picture/picture.h"

#define EIGHT_PUZZLE "--board '7 2 4/5 0 6/8 3 1' --goal blank-first"
#define HARD "--board '14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3' --goal blank-first"

static void assert_picture(const TestWindow *self, guint lane, const char *description)
{
    test_window_settle(self);
    g_autoptr(GPtrArray) pictures = test_find_widgets(self->window, TF_TYPE_PICTURE);
    g_autoptr(GPtrArray) areas = test_find_widgets(pictures->pdata[lane], GTK_TYPE_DRAWING_AREA);
    g_assert_cmpint(gtk_accessible_get_accessible_role(areas->pdata[0]), ==, GTK_ACCESSIBLE_ROLE_IMG);
    g_autofree char *other =
        gtk_test_accessible_check_property(areas->pdata[0], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description);
    g_assert_cmpstr(other, ==, NULL);
}

static bool reads(gpointer top, const char *part)
{
    g_autofree char *text = test_read_labels(top);
    return strstr(text, part);
}

static void assert_reads(gpointer top, const char *part)
{
    g_autofree char *text = test_read_labels(top);
    assert_contains(text, part);
}

static void type_into(gpointer top, const char *text)
{
    g_autoptr(GPtrArray) views = test_find_widgets(top, GTK_TYPE_TEXT_VIEW);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(views->pdata[0]), text, -1);
}

static void send_input(const char *commands)
{
    g_auto(TestRun) run = test_run(
        "xdotool search --onlyvisible --name '^Tilefront$' windowfocus --sync %%1 && xdotool %s", commands);
    g_assert_cmpint(run.status, ==, 0);
}

static void test_step_and_back(void)
{
    g_auto(TestWindow) self = test_window_open("--lesson 5");
    assert_picture(&self, 0, "A*, step 0: 1 open, 0 closed");
    for (int i = 0; i < 5; i++)
        test_window_do(&self, "win.step");
    test_window_do(&self, "win.step-back");
    assert_picture(&self, 0, "A*, step 4: 7 open, 4 closed");
    assert_reads(self.window, "Picked #5: its f = 2 + 3 = 5 was the lowest in OPEN.");
    test_window_do(&self, "win.end");
    assert_picture(&self, 0, "A*, step 6: 8 open, 6 closed, solved in 5 moves");
    test_window_do(&self, "win.start");
    assert_picture(&self, 0, "A*, step 0: 1 open, 0 closed");
}

static void test_keys(void)
{
    g_auto(TestWindow) self = test_window_open(EIGHT_PUZZLE);
    send_input("key Right KP_Right KP_Next");
    wait_until(tf_session_get_moment(self.session).step == 3);
    send_input("key Left");
    wait_until(tf_session_get_moment(self.session).step == 2);
    send_input("mousemove 600 400 click 1 key Right"); /* a click on the picture leaves the keys alone */
    wait_until(tf_session_get_moment(self.session).step == 3);
    send_input("key Tab Home Next"); /* after Tab, only the clicker's keys step */
    wait_until(tf_session_get_moment(self.session).step != 3);
    g_assert_cmpuint(tf_session_get_moment(self.session).step, ==, 4);
    send_input("key Escape End");
    wait_until(tf_session_get_moment(self.session).step == 1480);
    send_input("key Home space");
    wait_until(tf_player_get_state(self.player) == TF_PLAYER_PLAYING &&
               tf_session_get_moment(self.session).step == 1);
    send_input("key space");
    wait_until(tf_player_get_state(self.player) == TF_PLAYER_PAUSED);
}

static void test_play(void)
{
    g_auto(TestWindow) self = test_window_open("");
    tf_player_set_speed(self.player, 30);
    test_window_do(&self, "win.play");
    assert_picture(&self, 0, "A*, step 5: 7 open, 5 closed, solved in 5 moves");
    wait_until(reads(self.window, "Move 5 of 5"));
}

static void start_searching(const TestWindow *self)
{
    tf_player_set_speed(self->player, INFINITY);
    test_window_do(self, "win.play");
    wait_until(tf_session_get_moment(self->session).step > 50000);
}

static void test_change_while_playing(void)
{
    g_auto(TestWindow) self = test_window_open(HARD " --algorithm bfs");
    start_searching(&self);
    g_assert_true(tf_setup_paste(self.session, "1 2 3\n4 5 6\n7 0 8", NULL));
    assert_picture(&self, 0, "Breadth-first, step 0: 1 open, 0 closed");
    g_assert_true(tf_session_release(self.session, 0)); /* nothing is left to free */
    test_window_do(&self, "win.undo");
    g_assert_cmpuint(tf_session_get_lesson(self.session)->puzzle.start.size.rows, ==, 4);
}

static void test_compare(void)
{
    g_auto(TestWindow) self = test_window_open(EIGHT_PUZZLE);
    test_window_do(&self, "win.mode::compare");
    test_window_do(&self, "win.end");
    assert_picture(&self, 0, "A*, step 1480: 826 open, 1480 closed, solved in 26 moves");
    assert_reads(self.window, "116 times fewer expansions: 1,480 against 171,711");
}

static void test_close_while_searching(void)
{
    g_auto(TestWindow) self = test_window_open(HARD " --algorithm iddfs"); /* it would run for years */
    start_searching(&self);
    g_assert_cmpint(tf_player_get_state(self.player), ==, TF_PLAYER_HURRYING);
}

static void test_unsolvable(void)
{
    g_auto(TestWindow) self = test_window_open("--board '2 8 3/1 6 4/7 0 5'");
    assert_reads(self.window, "No moves lead from this start to the goal.");
    test_click(self.window, "Use the goal");
    test_window_do(&self, "win.end");
    assert_picture(&self, 0, "A*, step 5: 7 open, 5 closed, solved in 5 moves");
}

static void test_wall(void)
{
    g_auto(TestWindow) self = test_window_open("--board '8 6 7/2 5 4/3 0 1' --max-steps 100");
    test_window_do(&self, "win.end");
    test_window_settle(&self);
    assert_reads(self.window, "no solution costs less than");
    test_click(self.window, "Try IDA*");
    wait_until(reads(self.window, "Found a solution of 31 moves."));
}

static void test_sheets(void)
{
    g_auto(TestWindow) self = test_window_open("");
    test_window_do(&self, "win.edit");
    wait_until(gtk_widget_get_mapped(GTK_WIDGET(test_find_sheet(&self))));
    type_into(test_find_sheet(&self), "1 2 3\n4 4 6\n7 8 0");
    assert_reads(test_find_sheet(&self), "4");
    type_into(test_find_sheet(&self), "[[1, 2, 3], [_, 8, 4], [7, 6, 5]]");
    test_click(test_find_sheet(&self), "Apply");
    g_assert_cmpstr(tf_board_format(&tf_session_get_lesson(self.session)->puzzle.start).text, ==,
                    "1 2 3/0 8 4/7 6 5");

    test_window_do(&self, "win.check-work");
    type_into(test_find_sheet(&self), "RLR");
    test_click(test_find_sheet(&self), "Check");
    wait_until(reads(test_find_sheet(&self), "Your solution costs 3, and the optimum is 1."));
    gtk_window_close(test_find_sheet(&self));

    g_autofree char *path = g_build_filename(g_get_user_runtime_dir(), "tree.svg", NULL);
    test_window_do(&self, "win.export");
    tf_export_sheet_save(TF_EXPORT_SHEET(gtk_window_get_child(test_find_sheet(&self))), path);
    wait_until(!test_find_sheet(&self));
    g_assert_true(g_file_test(path, G_FILE_TEST_IS_REGULAR));

    test_window_do(&self, "win.manual");
    assert_reads(test_find_sheet(&self), "Predict");
}

static void test_lesson_text_is_not_markup(void)
{
    g_auto(TestWindow) self = test_window_open("");
    g_assert_true(
        tf_setup_paste(self.session, "[Lesson]\nformat=1\ntitle=<i>\ntext=a <b> & c\nstart=1 2/0 3", NULL));
    test_window_settle(&self);
    assert_reads(self.window, "<i>\n");
    assert_reads(self.window, "a <b> & c\n");
}

static void test_notes_are_never_lost(void)
{
    g_auto(TestWindow) self = test_window_open("");
    g_autofree char *path = g_build_filename(g_get_user_runtime_dir(), "mine.tilefront", NULL);
    g_autofree char *save = g_strconcat("win.save-file::", path, NULL);
    test_window_do(&self, "win.edit-notes");
    wait_until(gtk_widget_get_mapped(GTK_WIDGET(test_find_sheet(&self))));
    type_into(test_find_sheet(&self), "My words");
    gtk_window_close(test_find_sheet(&self));
    test_window_do(&self, "win.lesson(2)");
    test_click(test_find_sheet(&self), "Cancel");
    gtk_window_close(GTK_WINDOW(self.window));
    test_click(test_find_sheet(&self), "Cancel");
    assert_reads(self.window, "My words");
    test_window_do(&self, "win.undo");
    test_window_do(&self, "win.redo");
    g_assert_true(tf_setup_is_unsaved(self.session));
    test_window_do(&self, save);
    g_assert_cmpstr(tf_session_get_lesson(self.session)->path, ==, path);
    test_window_do(&self, "win.lesson(2)");
    g_assert_null(test_find_sheet(&self));
}

static void test_lab(void)
{
    g_auto(TestWindow) self = test_window_open(EIGHT_PUZZLE);
    test_window_do(&self, "win.mode::lab");
    test_click(self.window, "Check");
    wait_until(reads(self.window, "overestimates on 78 boards"));
    test_click(self.window, "Open This Board");
    g_assert_false(tf_session_get_look(self.session)->is_in_lab);
    g_assert_cmpstr(tf_session_get_lane(self.session, 0)->options.heuristic, ==, "differing-cells");
}

static void test_experiment(void)
{
    g_auto(TestWindow) self = test_window_open("--versus astar:manhattan:weight=2");
    test_window_do(&self, "win.mode::lab");
    test_click(self.window, "Experiment");
    test_window_settle(&self);
    test_click(self.window, "Take Those of Explore");
    test_click(self.window, "Run");
    test_window_do(&self,
                   "app.language::en"); /* it waits for the experiment, and the new window has the result */
    const TfWindow *old = self.window;
    wait_until((self.window =
                    TF_WINDOW(gtk_application_get_active_window(GTK_APPLICATION(self.application)))) != old);

    wait_until(reads(self.window, "A* (weight 2)"));
    test_click(self.window, "Copy Table");
    g_assert_true(gdk_content_formats_contain_mime_type(
        gdk_clipboard_get_formats(gtk_widget_get_clipboard(GTK_WIDGET(self.window))), "text/html"));
}

static void test_exporting_blocks_nothing(void)
{
    g_auto(TestWindow) self = test_window_open(HARD " --algorithm iddfs --view map");
    g_autofree char *path = g_build_filename(g_get_user_runtime_dir(), "endless.svg", NULL);
    test_window_do(&self, "win.export");
    wait_until(gtk_widget_get_mapped(GTK_WIDGET(test_find_sheet(&self))));
    g_autoptr(GPtrArray) checks = test_find_widgets(test_find_sheet(&self), GTK_TYPE_CHECK_BUTTON);
    gtk_check_button_set_active(checks->pdata[0], TRUE); /* up to the end */
    tf_export_sheet_save(TF_EXPORT_SHEET(gtk_window_get_child(test_find_sheet(&self))), path);
    test_window_do(&self, "win.step");
    g_assert_cmpuint(tf_session_get_moment(self.session).step, ==, 1);
    test_click(test_find_sheet(&self), "Cancel");
    wait_until(!tf_jobs_are_running());
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static GdkSurface *surface_of(const TestWindow *self)
{
    return gtk_native_get_surface(GTK_NATIVE(self->window));
}

static void assert_fits(const TestWindow *self, int width, int height)
{
    test_window_settle(self);
    test_window_wait_for_frame(self);
    g_assert_cmpint(gdk_surface_get_width(surface_of(self)), ==, width);
    g_assert_cmpint(gdk_surface_get_height(surface_of(self)), ==, height);
}

/* A window that asks for more than the screen has would push its controls out of sight. */
static void test_fits_a_small_screen(void)
{
    g_auto(TestWindow) self = test_window_open("");
    gtk_window_set_default_size(GTK_WINDOW(self.window), 1024, 740);
    wait_until(tf_session_get_look(self.session)->room == 1024);
    for (guint i = 0; i < tf_lesson_count_shipped(); i++) {
        tf_setup_open(self.session, tf_lesson_get_shipped(i));
        assert_fits(&self, 1024, 740);
    }
    tf_setup_open(self.session, tf_lesson_new());
    for (guint i = 1; i < TF_MAX_SEARCHES; i++)
        test_window_do(&self, "win.add-search");
    test_window_do(&self, "win.end");
    assert_fits(&self, 1024, 740);
}

static void test_long_texts_fit_a_small_screen(void)
{
    g_auto(TestWindow) self = test_window_open("--lesson 9");
    gtk_window_set_default_size(GTK_WINDOW(self.window), 1024, 740);
    wait_until(tf_session_get_look(self.session)->room == 1024);
    test_window_do(&self, "win.present");
    test_window_do(&self, "win.next-stop");
    assert_fits(&self, 1024, 740);
}

static void test_present_hides_the_controls(void)
{
    g_auto(TestWindow) self = test_window_open("--lesson 5");
    test_window_do(&self, "win.present");
    test_window_do(&self, "win.step");
    assert_picture(&self, 0, "A*, step 1: 3 open, 1 closed");
    g_assert_false(reads(self.window, "Lessons") || reads(self.window, "Expansion"));
    send_input("key Tab");
    wait_until(reads(self.window, "Lessons") && reads(self.window, "Expansion"));
    send_input("key Escape");
    wait_until(!reads(self.window, "Lessons"));
    send_input("mousemove 500 200");
    test_window_settle(&self);
    test_window_settle(&self);
    send_input("mousemove 500 8");
    wait_until(reads(self.window, "Lessons"));
    send_input("mousemove 500 300 key Escape");
    wait_until(!tf_session_get_look(self.session)->is_presenting);
}

static void test_rows_can_be_heard(void)
{
    g_auto(TestWindow) self = test_window_open("--lesson 5");
    test_window_do(&self, "win.step");
    test_window_settle(&self);
    g_autoptr(GPtrArray) rows = test_find_widgets(self.window, GTK_TYPE_LIST_BOX_ROW);
    g_assert_cmpuint(rows->len, ==, 3);
    g_autofree char *other = gtk_test_accessible_check_property(rows->pdata[0], GTK_ACCESSIBLE_PROPERTY_LABEL,
                                                                "#2, 2 8 3/1 0 4/7 6 5, g 1 · h 3 · f 4");
    g_assert_cmpstr(other, ==, NULL);
}

static void test_predict_shows_one_tree(void)
{
    g_auto(TestWindow) self = test_window_open("--lesson 6");
    test_window_do(&self, "win.predict");
    test_window_settle(&self);
    g_autoptr(GPtrArray) pictures = test_find_widgets(self.window, TF_TYPE_PICTURE);
    g_assert_cmpuint(pictures->len, ==, 1);
    g_assert_cmpint(tf_session_make_scene(self.session, 0).kind, ==, TF_PICTURE_TREE);
}

static void test_paste_keeps_the_goal(void)
{
    g_auto(TestWindow) self = test_window_open("");
    g_assert_true(tf_setup_paste(self.session, "1 2 3/4 5 6/8 7 0", NULL));
    g_assert_cmpstr(tf_board_format(&tf_session_get_lesson(self.session)->puzzle.goal).text, ==,
                    "1 2 3/8 0 4/7 6 5");
    g_assert_true(tf_setup_paste(self.session, "1 2 3/4 5 6/7 0 8", NULL));
    assert_reads(self.window, "the goal is now “Blank last”");
}

static void test_both_tie_rules_are_told(void)
{
    g_auto(TestWindow) self = test_window_open("--lesson 9");
    test_window_do(&self, "win.first-difference");
    test_window_settle(&self);
    assert_reads(self.window, "#5 wins the tie with #3 by its lower h: 16 against 17.");
}

static void test_controls_have_names(void)
{
    g_auto(TestWindow) self = test_window_open("--versus bfs");
    g_autoptr(GPtrArray) buttons = test_find_widgets(self.window, GTK_TYPE_BUTTON);
    g_assert_cmpuint(buttons->len, >, 20);
    for (guint i = 0; i < buttons->len; i++)
        g_assert_true(
            gtk_test_accessible_has_relation(buttons->pdata[i], GTK_ACCESSIBLE_RELATION_LABELLED_BY) ||
            gtk_test_accessible_has_property(buttons->pdata[i], GTK_ACCESSIBLE_PROPERTY_LABEL));
}

static void assert_state(const TestWindow *self, const char *action, const char *state)
{
    g_autoptr(GVariant) value = g_action_group_get_action_state(G_ACTION_GROUP(self->window), action);
    g_autofree char *text = g_variant_print(value, FALSE);
    g_assert_cmpstr(text, ==, state);
}

static void test_actions_follow_the_session(void)
{
    g_auto(TestWindow) self = test_window_open("");
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(self.window), "undo"));
    tf_setup_add_search(self.session);
    g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(self.window), "undo"));
    assert_state(&self, "mode", "'compare'");
    assert_state(&self, "show-details", "false");
    test_window_do(&self, "win.overlay");
    test_window_do(&self, "win.picture::tree");
    test_window_do(&self, "win.picture::nonsense");
    assert_state(&self, "picture", "'tree'");
    assert_state(&self, "overlay", "false");
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/step-and-back", test_step_and_back);
    g_test_add_func("/window/keys", test_keys);
    g_test_add_func("/window/present-hides-the-controls", test_present_hides_the_controls);
    g_test_add_func("/window/rows-can-be-heard", test_rows_can_be_heard);
    g_test_add_func("/window/play", test_play);
    g_test_add_func("/window/change-while-playing", test_change_while_playing);
    g_test_add_func("/window/compare", test_compare);
    g_test_add_func("/window/close-while-searching", test_close_while_searching);
    g_test_add_func("/window/unsolvable", test_unsolvable);
    g_test_add_func("/window/wall", test_wall);
    g_test_add_func("/window/sheets", test_sheets);
    g_test_add_func("/window/lesson-text-is-not-markup", test_lesson_text_is_not_markup);
    g_test_add_func("/window/notes-are-never-lost", test_notes_are_never_lost);
    g_test_add_func("/window/lab", test_lab);
    g_test_add_func("/window/experiment", test_experiment);
    g_test_add_func("/window/exporting-blocks-nothing", test_exporting_blocks_nothing);
    g_test_add_func("/window/fits-a-small-screen", test_fits_a_small_screen);
    g_test_add_func("/window/long-texts-fit-a-small-screen", test_long_texts_fit_a_small_screen);
    g_test_add_func("/window/predict-shows-one-tree", test_predict_shows_one_tree);
    g_test_add_func("/window/paste-keeps-the-goal", test_paste_keeps_the_goal);
    g_test_add_func("/window/both-tie-rules-are-told", test_both_tie_rules_are_told);
    g_test_add_func("/window/controls-have-names", test_controls_have_names);
    g_test_add_func("/window/actions-follow-the-session", test_actions_follow_the_session);
    return g_test_run();
}

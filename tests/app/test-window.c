/* Drives the real window. Warnings are fatal. */
#include "lesson/course.h"
#include "session/scenes.h"
#include "session/setup.h"
#include "support/screen.h"
#include "window/export/export-sheet.h"
#include "window/picture/picture.h"
#include "window/widgets/patch-area.h"

#define EIGHT_PUZZLE "--board '7 2 4/5 0 6/8 3 1' --goal blank-first"
#define HARD "--board '14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3' --goal blank-first"

static void assert_picture(const TestWindow *self, guint lane, const char *description)
{
    test_window_settle(self);
    g_autoptr(GPtrArray) pictures = test_find_widgets(self->window, TF_TYPE_PICTURE);
    g_autoptr(GPtrArray) areas = test_find_widgets(pictures->pdata[lane], TF_TYPE_PATCH_AREA);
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

static void test_keys(void)
{
    g_auto(TestWindow) self = test_window_open(EIGHT_PUZZLE);
    test_send_input("key Right KP_Right KP_Next");
    wait_until(tf_session_get_moment(self.session).step == 3);
    test_send_input("key Left");
    wait_until(tf_session_get_moment(self.session).step == 2);
    test_send_input("mousemove 600 400 click 1 key Right"); /* a click on the picture leaves the keys alone */
    wait_until(tf_session_get_moment(self.session).step == 3);
    test_send_input("key Tab Home Next"); /* after Tab, only the clicker's keys step */
    wait_until(tf_session_get_moment(self.session).step != 3);
    g_assert_cmpuint(tf_session_get_moment(self.session).step, ==, 4);
    test_send_input("key Escape End");
    wait_until(tf_session_get_moment(self.session).step == 1480 + 1); /* the goal is taken */
    test_send_input("key Home space");
    wait_until(tf_player_get_state(self.player) == TF_PLAYER_PLAYING &&
               tf_session_get_moment(self.session).step == 1);
    test_send_input("key space");
    wait_until(tf_player_get_state(self.player) == TF_PLAYER_PAUSED);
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
    test_window_do(&self, "win.open-text('1 2 3/4 5 6/7 0 8')");
    wait_until(!tf_jobs_are_running());
    assert_picture(&self, 0, "Breadth-first, step 0: 1 open, 0 closed");
    g_assert_true(tf_session_release(self.session, 0)); /* nothing is left to free */
    test_window_do(&self, "win.undo");
    g_assert_cmpuint(tf_problem_get_size(tf_session_get_problem(self.session)).rows, ==, 4);
}

static void test_close_while_searching(void)
{
    g_auto(TestWindow) self = test_window_open(HARD " --algorithm iddfs"); /* it would run for years */
    start_searching(&self);
    g_assert_cmpint(tf_player_get_state(self.player), ==, TF_PLAYER_HURRYING);
}

static void test_export(void)
{
    g_auto(TestWindow) self = test_window_open("");
    g_autofree char *path = g_build_filename(g_get_user_runtime_dir(), "tree.svg", NULL);
    test_window_do(&self, "win.export");
    tf_export_sheet_save(TF_EXPORT_SHEET(gtk_window_get_child(test_find_sheet(&self))), path);
    wait_until(!test_find_sheet(&self));
    g_assert_true(g_file_test(path, G_FILE_TEST_IS_REGULAR));
}

static void test_experiment(void)
{
    g_auto(TestWindow) self = test_window_open("--versus astar:manhattan:weight=2");
    test_window_do(&self, "win.mode::lab");
    test_click(self.window, "Experiment");
    test_window_settle(&self);
    test_click(self.window, "Take My Current Searches");
    gtk_editable_set_text(GTK_EDITABLE(test_screen_find(self.window, "Depths")), "8");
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

static void test_exporting_a_course(void)
{
    g_auto(TestWindow) self = test_window_open("--graph romania");
    g_autofree char *lessons = g_build_filename(g_get_user_runtime_dir(), "Week 3", NULL);
    g_autofree char *lesson = g_build_filename(lessons, "a.tilefront", NULL);
    g_autofree char *site = g_build_filename(g_get_user_runtime_dir(), "site", NULL);
    g_autofree char *index = g_build_filename(site, "index.html", NULL);
    g_autofree char *contents = NULL;
    g_mkdir_with_parents(lessons, 0700);
    g_assert_true(g_file_set_contents(lesson, "[Lesson]\nformat=2\ntitle=Mine\nstart=0 2/1 3\n", -1, NULL));
    test_window_do(&self, "win.export");
    wait_until(gtk_widget_get_mapped(GTK_WIDGET(test_find_sheet(&self))));
    TfExportSheet *sheet = TF_EXPORT_SHEET(gtk_window_get_child(test_find_sheet(&self)));
    GtkDropDown *what = GTK_DROP_DOWN(test_screen_find(test_find_sheet(&self), "What"));
    gtk_drop_down_set_selected(what, g_list_model_get_n_items(gtk_drop_down_get_model(what)) - 1);
    tf_export_sheet_set_lessons(sheet, lessons);
    tf_export_sheet_save(sheet, site);
    wait_until(!tf_jobs_are_running());
    g_assert_true(g_file_get_contents(index, &contents, NULL, NULL));
    assert_contains(contents, "<h1>Week 3</h1>");
    assert_contains(contents, "<a href=\"a.html\">Mine</a>");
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
    g_assert_false(reads(self.window, "Lessons") || reads(self.window, "To the End"));
    test_send_input("key Tab");
    wait_until(reads(self.window, "Lessons") && reads(self.window, "To the End"));
    test_send_input("key Escape");
    wait_until(!reads(self.window, "Lessons"));
    test_send_input("mousemove 500 200");
    test_window_settle(&self);
    test_window_settle(&self);
    test_send_input("mousemove 500 8");
    wait_until(reads(self.window, "Lessons"));
    test_send_input("mousemove 500 300 key Escape");
    wait_until(!tf_session_get_look(self.session)->is_presenting);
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

static void test_both_tie_rules_are_told(void)
{
    g_auto(TestWindow) self = test_window_open("--lesson 9");
    test_window_do(&self, "win.first-difference");
    test_window_settle(&self);
    assert_reads(self.window, "It wins the tie with #3 by its lower h, and with #6 as the older node.");
}

static void test_controls_have_names(void)
{
    g_auto(TestWindow) self = test_window_open("--versus bfs");
    g_autoptr(GPtrArray) buttons = test_find_widgets(self.window, GTK_TYPE_BUTTON);
    g_assert_cmpuint(buttons->len, >, 15);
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
    assert_state(&self, "show-lists", "false");
    test_window_do(&self, "win.overlay");
    test_window_do(&self, "win.picture::tree");
    test_window_do(&self, "win.picture::nonsense");
    assert_state(&self, "picture", "'tree'");
    assert_state(&self, "overlay", "false");
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    test_stop_animations();
    g_test_add_func("/window/keys", test_keys);
    g_test_add_func("/window/present-hides-the-controls", test_present_hides_the_controls);
    g_test_add_func("/window/change-while-playing", test_change_while_playing);
    g_test_add_func("/window/close-while-searching", test_close_while_searching);
    g_test_add_func("/window/export", test_export);
    g_test_add_func("/window/experiment", test_experiment);
    g_test_add_func("/window/exporting-blocks-nothing", test_exporting_blocks_nothing);
    g_test_add_func("/window/exporting-a-course", test_exporting_a_course);
    g_test_add_func("/window/fits-a-small-screen", test_fits_a_small_screen);
    g_test_add_func("/window/long-texts-fit-a-small-screen", test_long_texts_fit_a_small_screen);
    g_test_add_func("/window/predict-shows-one-tree", test_predict_shows_one_tree);
    g_test_add_func("/window/both-tie-rules-are-told", test_both_tie_rules_are_told);
    g_test_add_func("/window/controls-have-names", test_controls_have_names);
    g_test_add_func("/window/actions-follow-the-session", test_actions_follow_the_session);
    return g_test_run();
}

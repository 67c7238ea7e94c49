/* What the window remembers, however it ends. */
#include "base/file.h"
#include "session/setup.h"
#include "support/window.h"

#define EIGHT_PUZZLE "--board '7 2 4/5 0 6/8 3 1' --goal blank-first"

static void write_settings(const char *text)
{
    g_auto(TestRun) run = test_run(
        "mkdir -p $XDG_CONFIG_HOME/tilefront && printf '%s' >$XDG_CONFIG_HOME/tilefront/settings.ini", text);
    g_assert_cmpint(run.status, ==, 0);
}

static void test_settings_of_format_1(void)
{
    g_auto(TestRun) run =
        test_run("mkdir -p $XDG_CONFIG_HOME/tilefront && cp $G_TEST_SRCDIR/data/settings-1.ini "
                 "$XDG_CONFIG_HOME/tilefront/settings.ini");
    g_assert_cmpint(run.status, ==, 0);
    g_autoptr(TfApplication) application = tf_application_new(tf_preferences_load(), NULL);
    g_autoptr(TfPreferences) preferences = tf_preferences_load();
    const TfSession *session = tf_application_get_model(application)->session;
    g_assert_cmpint(preferences->width, ==, 1200);
    g_assert_cmpstr(preferences->style, ==, "dark");
    g_assert_cmpstr(preferences->recent->pdata[0], ==, "/lessons/week-1.tilefront");
    g_autofree char *start =
        tf_problem_name_state(tf_session_get_problem(session), &tf_session_get_problem(session)->start);
    g_assert_cmpstr(start, ==, "7 2 4/5 0 6/8 3 1");
    g_assert_cmpuint(tf_session_count_lanes(session), ==, 2);
}

static void test_preferences_are_saved(void)
{
    TestWindow self = test_window_open(EIGHT_PUZZLE);
    test_window_do(&self, "app.style::light");
    gtk_window_set_default_size(GTK_WINDOW(self.window), 1111, 700);
    test_window_close(&self);
    g_autoptr(TfPreferences) preferences = tf_preferences_load();
    g_assert_cmpstr(preferences->style, ==, "light");
    g_assert_cmpint(preferences->width, ==, 1111);
    assert_contains(preferences->setup, "7 2 4/5 0 6/8 3 1");
}

static void test_two_windows(void)
{
    write_settings("[Tilefront]\\nformat=1\\nrecent=/old;\\n");
    g_autoptr(TfPreferences) first = tf_preferences_load();
    g_autoptr(TfPreferences) second = tf_preferences_load();
    first->setup = g_strdup("mine");
    tf_preferences_add_recent(first, "/first");
    second->width = 999;
    tf_preferences_add_recent(second, "/second");
    g_assert_true(tf_preferences_save(first, NULL) && tf_preferences_save(second, NULL));

    g_autoptr(TfPreferences) both = tf_preferences_load();
    g_assert_cmpstr(both->setup, ==, "mine");
    g_assert_cmpint(both->width, ==, 999);
    g_assert_cmpuint(both->recent->len, ==, 3);
    g_assert_cmpstr(both->recent->pdata[0], ==, "/second");
}

static void assert_latest_file_holds(const TfPreferences *preferences, const char *part)
{
    g_autoptr(GString) text = tf_file_read(preferences->recent->pdata[0], TF_MAX_LESSON_TEXT, NULL);
    assert_contains(text->str, part);
}

static void test_what_cannot_be_read_is_kept(void)
{
    write_settings("[Tilefront]\\nformat=1\\nsetup=[Lesson]\\\\nformat=9\\\\ntext=My words\\n");
    TfPreferences *preferences = tf_preferences_load();
    g_autoptr(TfApplication) application = tf_application_new(preferences, NULL);
    g_assert_false(tf_session_is_altered(tf_application_get_model(application)->session));
    assert_contains(preferences->complaint, "needs a newer Tilefront");
    assert_latest_file_holds(preferences, "My words");

    write_settings("My words");
    g_autoptr(TfPreferences) damaged = tf_preferences_load();
    assert_contains(damaged->complaint, "settings.ini.unreadable");
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/settings/format-1", test_settings_of_format_1);
    g_test_add_func("/settings/are-saved", test_preferences_are_saved);
    g_test_add_func("/settings/two-windows", test_two_windows);
    g_test_add_func("/settings/unreadable", test_what_cannot_be_read_is_kept);
    return g_test_run();
}

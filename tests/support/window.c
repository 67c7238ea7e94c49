#include "support/window.h"

#include "arguments/arguments.h"
#include "session/setup.h"
#include "window/widgets/sheet.h"

gint64 test_get_patience(void)
{
    const char *seconds = g_getenv("TEST_PATIENCE");
    return seconds ? g_ascii_strtoll(seconds, NULL, 10) * G_TIME_SPAN_SECOND : G_TIME_SPAN_MINUTE;
}

/* When a selection is dropped and taken again within a millisecond, GTK on X11 believes that another program
 * has it and asks for its formats. If the answer then comes, GTK 4.8 leaks the stream that brought it. No
 * test pastes from another program, so the clipboards need no news from the X server. */
static void keep_local(GdkClipboard *clipboard)
{
    g_signal_handlers_block_matched(gdk_clipboard_get_display(clipboard), G_SIGNAL_MATCH_DATA, 0, 0, NULL,
                                    NULL, clipboard);
}

void test_window_init(int *argc, char ***argv)
{
    g_autofree char *home = g_build_filename(g_get_user_runtime_dir(), "tilefront-test", NULL);
    g_setenv("XDG_CONFIG_HOME", home, TRUE);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_setenv("GTK_A11Y", "test", TRUE);
    g_test_init(argc, argv, NULL);
    gtk_init();
    keep_local(gdk_display_get_clipboard(gdk_display_get_default()));
    keep_local(gdk_display_get_primary_clipboard(gdk_display_get_default()));
    g_assert_cmpstr(g_get_user_data_dir(), ==, home);
}

void test_forget_user(void)
{
    g_auto(TestRun) run = test_run("rm -rf \"$TMP\"/*");
    g_assert_cmpint(run.status, ==, 0);
}

void test_stop_animations(void)
{
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE, NULL);
}

void test_send_input(const char *commands)
{
    g_auto(TestRun) run = test_run(
        "xdotool search --onlyvisible --name '^Tilefront$' windowfocus --sync %%1 && xdotool %s", commands);
    g_assert_cmpint(run.status, ==, 0);
}

void test_iterate(void)
{
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(500);
}

static TfLesson *make_lesson(const char *arguments)
{
    g_autofree char *line = g_strconcat("tilefront ", arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_auto(TfArguments) parsed = {0};
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_assert_true(tf_arguments_parse(&parsed, argv, "", "", (const GOptionEntry[]){{0}}, NULL));
    TfLesson *lesson = tf_arguments_make_lesson(&parsed, NULL, NULL);
    g_assert_nonnull(lesson);
    return lesson;
}

TestWindow test_window_open(const char *arguments)
{
    TfApplication *application =
        tf_application_new(tf_preferences_load(), arguments ? make_lesson(arguments) : NULL);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_application_activate(G_APPLICATION(application));
    const TfModel *model = tf_application_get_model(application);
    const TestWindow self = {application,
                             TF_WINDOW(gtk_application_get_active_window(GTK_APPLICATION(application))),
                             model->session, model->player};
    test_window_settle(&self);
    return self;
}

static void open_nothing(GApplication *application)
{
    g_signal_stop_emission_by_name(application, "activate");
}

void test_window_close(TestWindow *self)
{
    g_object_add_weak_pointer(G_OBJECT(self->session), (gpointer *)&self->session);
    while (self->window && test_find_sheet(self))
        gtk_window_close(test_find_sheet(self));
    tf_setup_discard(self->session);
    if (self->window)
        g_timeout_add_once(0, (GSourceOnceFunc)gtk_window_close, self->window);
    g_signal_connect(self->application, "activate", G_CALLBACK(open_nothing), NULL);
    g_assert_cmpint(g_application_run(G_APPLICATION(self->application), 0, NULL), ==, 0);
    g_clear_object(&self->application);
    wait_until(self->session == NULL);
}

void test_window_do(const TestWindow *self, const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_assert_true(g_action_parse_detailed_name(action, &name, &target, NULL));
    g_assert_true(gtk_widget_activate_action_variant(GTK_WIDGET(self->window), name, target));
}

void test_raise_flag(bool *flag)
{
    *flag = true;
}

void test_wait_for_frame_of(GtkWidget *widget)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
    volatile bool is_painted = false;
    const gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(test_raise_flag), (bool *)&is_painted);
    gtk_widget_queue_draw(widget);
    wait_until(is_painted);
    g_signal_handler_disconnect(clock, handler);
}

void test_window_wait_for_frame(const TestWindow *self)
{
    test_wait_for_frame_of(GTK_WIDGET(self->window));
}

void test_window_settle(const TestWindow *self)
{
    wait_until(tf_player_is_at_rest(self->player));
    test_window_wait_for_frame(self);
}

static void collect(GtkWidget *widget, GType type, GPtrArray *found)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (g_type_is_a(G_OBJECT_TYPE(widget), type))
        g_ptr_array_add(found, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect(child, type, found);
}

GPtrArray *test_find_widgets(gpointer top, GType type)
{
    GPtrArray *found = g_ptr_array_new();
    collect(top, type, found);
    return found;
}

char *test_read_labels(gpointer top)
{
    g_autoptr(GPtrArray) labels = test_find_widgets(top, GTK_TYPE_LABEL);
    GString *text = g_string_new("");
    for (guint i = 0; i < labels->len; i++)
        g_string_append_printf(text, "%s\n", gtk_label_get_text(labels->pdata[i]));
    return g_string_free(text, FALSE);
}

void test_click(gpointer top, const char *label)
{
    g_autoptr(GPtrArray) buttons = test_find_widgets(top, GTK_TYPE_BUTTON);
    for (guint i = buttons->len; i-- > 0;) {
        g_autofree char *text = test_read_labels(buttons->pdata[i]);
        if (g_str_has_prefix(text, label)) {
            g_signal_emit_by_name(buttons->pdata[i], "clicked");
            return;
        }
    }
    g_error("No button reads “%s”", label);
}

GtkWindow *test_find_sheet(const TestWindow *self)
{
    return tf_sheet_find(GTK_WINDOW(self->window));
}

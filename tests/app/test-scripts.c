/* Plays the scripts of tests/app/scripts at the real window. The README there lists their commands. */
#include "base/language.h"
#include "draw/report.h"
#include "support/screen.h"
#include "window/widgets/input.h"

typedef struct {
    TestWindow window;
    GString *drawn; /* the texts that have been drawn since the user last did something */
    const char *line;
} Run;

/* A file chooser stands for a sheet too. */
static GtkWindow *get_top(const Run *self)
{
    return test_find_sheet(&self->window) ? test_find_sheet(&self->window) : GTK_WINDOW(self->window.window);
}

static char *read_screen(const Run *self)
{
    g_autofree char *window = test_screen_read(self->window.window);
    g_autofree char *sheet = test_find_sheet(&self->window) ? test_screen_read(get_top(self)) : NULL;
    g_autoptr(GString) text = g_string_new("\n");
    g_string_append(g_string_append(text, window), sheet ? sheet : "");
    g_string_replace(text, "\u00a0", " ", 0);
    g_string_replace(text, "\u2060", "", 0);
    return g_strdup(text->str);
}

static const char *read_drawn(const Run *self)
{
    g_autoptr(GArray) report = tf_report_end();
    for (guint i = 0; i < report->len; i++)
        if (g_array_index(report, TfDrawn, i).kind == TF_DRAWN_TEXT)
            g_string_append_printf(self->drawn, "%s | ", g_array_index(report, TfDrawn, i).text);
    tf_report_begin();
    return self->drawn->str;
}

static void forget_drawn(Run *self)
{
    read_drawn(self);
    g_string_assign(self->drawn, "| ");
}

static void print(Run *self, const char *name, const char *value)
{
    if (!self->window.application)
        return;
    test_window_wait_for_frame(&self->window);
    g_autofree char *screen = read_screen(self);
    g_printerr("--- %s%sDrawn: %s\n", self->line, screen, read_drawn(self));
}

/* Runs the main loop until the condition holds. It shows the screen if that never happens. */
#define await(self, condition)                                                                               \
    for (const gint64 end = g_get_monotonic_time() + test_get_patience(); !(condition); test_iterate())      \
        if (g_get_monotonic_time() > end) {                                                                  \
            print(self, NULL, NULL);                                                                         \
            g_error("This line failed: %s", (self)->line);                                                   \
        }

static GtkWidget *find(Run *self, const char *name)
{
    GtkWidget *widget = NULL;
    await(self, (widget = test_screen_find(get_top(self), name)) && gtk_widget_is_sensitive(widget));
    return widget;
}

/* GTK 4.8 complains if a window goes while one of its popovers awaits a frame. */
static void close_window(Run *self)
{
    if (!self->window.application)
        return;
    g_autoptr(GPtrArray) popovers = test_find_widgets(self->window.window, GTK_TYPE_POPOVER);
    for (guint i = 0; i < popovers->len; i++)
        gtk_popover_popdown(popovers->pdata[i]);
    if (popovers->len > 0)
        test_window_wait_for_frame(&self->window);
    test_window_close(&self->window);
}

static void open_window(Run *self, const char *arguments, const char *value)
{
    close_window(self);
    self->window = test_window_open(g_str_equal(arguments, "as before") ? NULL : arguments);
}

static void act(Run *self, const char *action, const char *times)
{
    for (guint64 i = times ? g_ascii_strtoull(times, NULL, 10) : 1; i > 0; i--) {
        test_window_do(&self->window, action);
        await(self, i == 1 || tf_player_is_at_rest(self->window.player));
    }
}

static void click(Run *self, const char *name, const char *value)
{
    GtkWidget *widget = find(self, name);
    if (GTK_IS_CHECK_BUTTON(widget) || GTK_IS_LIST_BOX_ROW(widget))
        gtk_widget_activate(widget);
    else
        g_signal_emit_by_name(widget, "clicked");
}

static void type(Run *self, const char *name, const char *text)
{
    GtkWidget *widget = find(self, name);
    if (GTK_IS_TEXT_VIEW(widget))
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget)), text ? text : "", -1);
    else if (GTK_IS_RANGE(widget))
        gtk_range_set_value(GTK_RANGE(widget), g_ascii_strtod(text, NULL));
    else
        gtk_editable_set_text(GTK_EDITABLE(widget), text ? text : "");
}

static void enter(Run *self, const char *name, const char *text)
{
    GtkWidget *widget = find(self, name);
    type(self, name, text);
    if (GTK_IS_SPIN_BUTTON(widget))
        gtk_spin_button_update(GTK_SPIN_BUTTON(widget));
    else
        g_signal_emit_by_name(widget, "activate");
}

static void choose(Run *self, const char *name, const char *item)
{
    GtkDropDown *list = GTK_DROP_DOWN(find(self, name));
    GtkStringList *items = GTK_STRING_LIST(gtk_drop_down_get_model(list));
    guint index = 0;
    while (g_strcmp0(gtk_string_list_get_string(items, index), item) != 0)
        g_assert_nonnull(gtk_string_list_get_string(items, index++));
    gtk_drop_down_set_selected(list, index);
}

static void press(Run *self, const char *name, const char *keys)
{
    gpointer controller = test_screen_get_controller(find(self, name), GTK_TYPE_EVENT_CONTROLLER_KEY);
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (char **key = names; *key; key++) {
        gboolean is_handled = FALSE;
        g_signal_emit_by_name(controller, "key-pressed", gdk_keyval_from_name(*key), 0, 0, &is_handled);
        g_assert_true(is_handled);
    }
}

static void send_keys(Run *self, const char *keys, const char *value)
{
    test_window_wait_for_frame(&self->window);
    test_send_input(keys);
}

/* Whatever else awaits a frame is drawn first, so that its texts are not taken for the widget's. */
static bool find_drawn(Run *self, GtkWidget *widget, const char *text, TfPoint *middle)
{
    test_window_settle(&self->window);
    test_wait_for_frame_of(widget);
    forget_drawn(self);
    test_screen_redraw(widget);
    test_wait_for_frame_of(widget);
    g_autoptr(GArray) report = tf_report_end();
    tf_report_begin();
    for (guint i = 0; i < report->len; i++) {
        const TfDrawn *drawn = &g_array_index(report, TfDrawn, i);
        if (drawn->kind == TF_DRAWN_TEXT && g_str_equal(drawn->text, text)) {
            *middle = tf_box_centre(drawn->box);
            return true;
        }
    }
    return false;
}

/* The middle of the first such text that the widget draws. */
static TfPoint locate(Run *self, GtkWidget *widget, const char *text)
{
    const gint64 deadline = g_get_monotonic_time() + test_get_patience();
    TfPoint middle = {0};
    while (!find_drawn(self, widget, text, &middle))
        if (g_get_monotonic_time() > deadline)
            g_error("“%s” is not drawn: %s", text, self->line);
    return middle;
}

static void drag(Run *self, const char *name, const char *texts)
{
    GtkWidget *widget = find(self, name);
    g_auto(GStrv) ends = g_strsplit(texts, " to ", 2);
    const TfPoint from = locate(self, widget, ends[0]);
    const TfPoint to = ends[1] ? locate(self, widget, ends[1]) : from;
    gpointer gesture = test_screen_get_controller(widget, GTK_TYPE_GESTURE_DRAG);
    g_signal_emit_by_name(gesture, "drag-begin", from.x, from.y);
    if (ends[1])
        g_signal_emit_by_name(gesture, "drag-update", to.x - from.x, to.y - from.y);
    g_signal_emit_by_name(gesture, "drag-end", to.x - from.x, to.y - from.y);
}

static void hover(Run *self, const char *name, const char *text)
{
    GtkWidget *widget = find(self, name);
    gpointer motion = test_screen_get_controller(widget, GTK_TYPE_EVENT_CONTROLLER_MOTION);
    if (!text) {
        g_signal_emit_by_name(motion, "leave");
        return;
    }
    const TfPoint inside = locate(self, widget, text);
    graphene_point_t at;
    g_assert_true(gtk_widget_compute_point(widget, gtk_event_controller_get_widget(motion),
                                           &GRAPHENE_POINT_INIT((float)inside.x, (float)inside.y), &at));
    g_signal_emit_by_name(motion, "motion", at.x + 1.0, at.y + 1.0);
    g_signal_emit_by_name(motion, "motion", (double)at.x, (double)at.y);
}

/* Reads up to two numbers, and returns the rest. */
static const char *read_pair(const char *text, TfPoint *pair)
{
    char *end = NULL;
    pair->x = g_ascii_strtod(text, &end);
    pair->y = g_ascii_strtod(end, &end);
    return end;
}

static void move(Run *self, const char *name, const char *place)
{
    GtkWidget *widget = find(self, name);
    TfPoint at;
    if (*read_pair(place, &at))
        g_signal_emit_by_name(test_screen_get_controller(widget, GTK_TYPE_GESTURE_DRAG), "drag-begin", at.x,
                              at.y);
    else
        g_signal_emit_by_name(test_screen_get_controller(widget, GTK_TYPE_EVENT_CONTROLLER_MOTION), "motion",
                              at.x, at.y);
}

static void scroll(Run *self, const char *name, const char *amount)
{
    gpointer controller = test_screen_get_controller(find(self, name), GTK_TYPE_EVENT_CONTROLLER_SCROLL);
    TfPoint clicks_and_times;
    read_pair(amount, &clicks_and_times);
    gboolean is_handled = FALSE;
    for (int i = 0; i < MAX(1, (int)clicks_and_times.y); i++)
        g_signal_emit_by_name(controller, "scroll", 0.0,
                              clicks_and_times.x / tf_scroll_count_clicks(controller, 1), &is_handled);
}

static void focus(Run *self, const char *name, const char *value)
{
    test_window_wait_for_frame(&self->window);
    test_send_input("key Shift_L");
    await(self, gtk_window_is_active(GTK_WINDOW(self->window.window)));
    gtk_widget_grab_focus(find(self, name));
}

/* A path or a URI is dropped as a file, and anything else as text. */
static void drop(Run *self, const char *text, const char *value)
{
    g_auto(GValue) dropped = G_VALUE_INIT;
    if (g_path_is_absolute(text) || g_uri_peek_scheme(text))
        g_value_take_object(g_value_init(&dropped, G_TYPE_FILE), g_file_new_for_commandline_arg(text));
    else
        g_value_set_string(g_value_init(&dropped, G_TYPE_STRING), text);
    gboolean is_taken = FALSE;
    g_signal_emit_by_name(
        test_screen_get_controller(gtk_window_get_child(get_top(self)), GTK_TYPE_DROP_TARGET), "drop",
        &dropped, 0.0, 0.0, &is_taken);
    g_assert_true(is_taken);
}

static void reopens(Run *self, const char *name, const char *value)
{
    GtkApplication *application = GTK_APPLICATION(self->window.application);
    wait_until(TF_WINDOW(gtk_application_get_active_window(application)) != self->window.window);
    self->window.window = TF_WINDOW(gtk_application_get_active_window(application));
}

static void paste(Run *self, const char *text, const char *value)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self->window.window)), text);
    if (GTK_IS_TEXT_VIEW(gtk_window_get_focus(get_top(self))))
        g_signal_emit_by_name(gtk_window_get_focus(get_top(self)), "paste-clipboard");
    else
        test_window_do(&self->window, "win.paste");
}

static void close_top(Run *self, const char *name, const char *value)
{
    gtk_window_close(get_top(self));
}

static void resize(Run *self, const char *width, const char *value)
{
    const int pixels = (int)g_ascii_strtoll(width, NULL, 10);
    gtk_window_set_default_size(GTK_WINDOW(self->window.window), pixels, 800);
    await(self, gdk_surface_get_width(gtk_native_get_surface(GTK_NATIVE(self->window.window))) == pixels);
}

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void save_as(Run *self, const char *suggested, const char *path)
{
    await(self, GTK_IS_FILE_CHOOSER(get_top(self)));
    g_autoptr(GtkWindow) chooser = g_object_ref(get_top(self));
    g_autofree char *name = gtk_file_chooser_get_current_name(GTK_FILE_CHOOSER(chooser));
    g_assert_cmpstr(name, ==, suggested);
    if (path)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), path);
    gtk_dialog_response(GTK_DIALOG(chooser), GTK_RESPONSE_ACCEPT);
    await(self, !gtk_widget_get_visible(GTK_WIDGET(chooser)));
}

G_GNUC_END_IGNORE_DEPRECATIONS

static bool holds(const Run *self, const char *part)
{
    g_autofree char *screen = read_screen(self);
    return strstr(screen, part);
}

static void says(Run *self, const char *part, const char *value)
{
    await(self, holds(self, part));
}

static void shows(Run *self, const char *lines, const char *value)
{
    g_autofree char *whole = g_strconcat("\n", lines, "\n", NULL);
    says(self, whole, NULL);
}

static void lacks(Run *self, const char *part, const char *value)
{
    await(self, !holds(self, part));
}

static void draws(Run *self, const char *texts, const char *value)
{
    g_autofree char *whole = g_strconcat("| ", texts, " |", NULL);
    await(self, strstr(read_drawn(self), whole));
}

static void hides(Run *self, const char *texts, const char *value)
{
    g_autofree char *whole = g_strconcat("| ", texts, " |", NULL);
    forget_drawn(self);
    test_screen_redraw(self->window.window);
    test_window_wait_for_frame(&self->window);
    if (strstr(read_drawn(self), whole))
        g_error("This line failed: %s\nDrawn: %s", self->line, self->drawn->str);
}

static void assert_left_to_right(Run *self, const char *name, const char *value)
{
    await(self, gtk_widget_get_mapped(GTK_WIDGET(get_top(self))));
    g_autoptr(GPtrArray) widgets = test_find_widgets(get_top(self), GTK_TYPE_WIDGET);
    for (guint i = 0; i < widgets->len; i++)
        g_assert_cmpint(gtk_widget_get_direction(widgets->pdata[i]), ==, GTK_TEXT_DIR_LTR);
}

static void offers(Run *self, const char *mime_type, const char *value)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self->window.window));
    await(self, gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), mime_type));
}

static void run_shell(Run *self, const char *command, const char *value)
{
    g_auto(TestRun) run = test_run("cd \"$TMP\" || exit; %s", command);
    if (run.status != 0)
        g_error("This line failed: %s\n%s%s", self->line, run.out, run.err);
}

static bool succeeds(const char *command)
{
    g_auto(TestRun) run = test_run("cd \"$TMP\" || exit; %s", command);
    return run.status == 0;
}

static void until(Run *self, const char *command, const char *value)
{
    await(self, succeeds(command));
}

/* As when the user logs out, or the process is killed: nothing is asked, and the program ends. */
static void send_signal(Run *self, const char *number, const char *value)
{
    g_assert_cmpint(raise((int)g_ascii_strtoll(number, NULL, 10)), ==, 0);
    g_assert_cmpint(g_application_run(G_APPLICATION(self->window.application), 0, NULL), ==, 0);
    g_clear_object(&self->window.application);
}

static void ends(Run *self, const char *name, const char *value)
{
    wait_until(!gtk_application_get_windows(GTK_APPLICATION(self->window.application)));
    self->window.window = NULL;
    test_window_close(&self->window);
}

typedef enum {
    TAKES_VALUE = 1 << 0, /* after " = " */
    IS_DEED = 1 << 1,     /* of the user */
    MAY_GO_ON = 1 << 2,   /* the script does not wait for the work that it begins */
} Flags;

static const struct {
    const char *verb;
    void (*run)(Run *self, const char *name, const char *value);
    guint flags;
} COMMANDS[] = {
    {"open", open_window, IS_DEED},
    {"do", act, IS_DEED | TAKES_VALUE},
    {"begin", act, IS_DEED | MAY_GO_ON},
    {"click", click, IS_DEED},
    {"launch", click, IS_DEED | MAY_GO_ON},
    {"type", type, IS_DEED | TAKES_VALUE},
    {"enter", enter, IS_DEED | TAKES_VALUE},
    {"choose", choose, IS_DEED | TAKES_VALUE},
    {"press", press, IS_DEED | TAKES_VALUE},
    {"xdotool", send_keys, IS_DEED | MAY_GO_ON},
    {"touch", drag, IS_DEED | TAKES_VALUE},
    {"hover", hover, IS_DEED | TAKES_VALUE},
    {"move", move, IS_DEED | TAKES_VALUE},
    {"scroll", scroll, IS_DEED | TAKES_VALUE},
    {"focus", focus, IS_DEED},
    {"drop", drop, IS_DEED},
    {"reopens", reopens},
    {"paste", paste, IS_DEED},
    {"close", close_top, IS_DEED},
    {"resize", resize, IS_DEED},
    {"save-as", save_as, IS_DEED | TAKES_VALUE},
    {"signal", send_signal},
    {"ends", ends},
    {"shows", shows},
    {"says", says},
    {"lacks", lacks},
    {"draws", draws},
    {"hides", hides},
    {"left-to-right", assert_left_to_right},
    {"offers", offers},
    {"run", run_shell},
    {"until", until},
    {"print", print},
};

static void rest(Run *self)
{
    await(self, tf_player_is_at_rest(self->window.player) && !tf_jobs_are_running());
    while (g_main_context_iteration(NULL, FALSE) && tf_player_is_at_rest(self->window.player))
        ;
}

static void play_line(Run *self, const char *line)
{
    g_autoptr(GString) text = g_string_new(line);
    g_string_replace(text, "\\n", "\n", 0);
    g_string_replace(text, "$TMP", g_get_user_data_dir(), 0);
    g_auto(GStrv) words = g_strsplit(text->str, " ", 2);
    gsize i = 0;
    while (!g_str_equal(COMMANDS[i].verb, words[0]))
        g_assert_cmpuint(++i, <, G_N_ELEMENTS(COMMANDS));
    g_auto(GStrv) parts =
        g_strsplit(words[1] ? words[1] : "", " = ", COMMANDS[i].flags & TAKES_VALUE ? 2 : 1);
    self->line = line;
    if (COMMANDS[i].flags & IS_DEED)
        forget_drawn(self);
    COMMANDS[i].run(self, parts[0] ? parts[0] : "", parts[0] ? parts[1] : NULL);
    if ((COMMANDS[i].flags & (IS_DEED | MAY_GO_ON)) == IS_DEED)
        rest(self);
}

static void play(gconstpointer script)
{
    Run self = {.drawn = g_string_new("")};
    g_auto(GStrv) lines = g_strsplit(script, "\n", -1);
    tf_report_begin();
    for (char **line = lines; *line; line++)
        if (**line && **line != '#')
            play_line(&self, *line);
    close_window(&self);
    g_array_unref(tf_report_end());
    g_string_free(self.drawn, TRUE);
}

static void play_afresh(gconstpointer script)
{
    test_forget_user();
    gdk_clipboard_set_content(gdk_display_get_clipboard(gdk_display_get_default()), NULL);
    play(script);
}

/* It is NULL without the sanitizer. */
__attribute__((weak)) void __lsan_do_leak_check(void);

/* GTK's file chooser leaks in GTK, GLib and libcloudproviders, where no suppression can tell those leaks from
 * ours. So the scripts that open it come last, and the one check for leaks comes before the first of them. */
static void play_with_chooser(gconstpointer script)
{
    if (__lsan_do_leak_check)
        __lsan_do_leak_check();
    play_afresh(script);
}

static void add_scripts(char **scripts, bool with_chooser)
{
    for (char **script = scripts; *script; script++) {
        const gsize length = strcspn(*script, "\n");
        g_autofree char *path = g_strdup_printf("/script/%.*s", (int)length, *script);
        if (with_chooser == (strstr(*script, "\nsave-as ") || strstr(*script, "\ndo win.open\n")))
            g_test_add_data_func(path, *script + length, with_chooser ? play_with_chooser : play_afresh);
    }
}

/* The argument is a file of scripts, each under "== name". Without one, it plays its standard input as a
 * second program of the same user. */
int main(int argc, char **argv)
{
    g_autofree char *program = g_canonicalize_filename(argv[0], NULL);
    g_setenv("SECOND", program, TRUE);
    tf_language_init();
    test_window_init(&argc, &argv);
    test_stop_animations();
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(argc > 1 ? argv[1] : "/dev/stdin", &text, NULL, NULL));
    if (argc == 1) {
        play(text);
        return 0;
    }
    g_auto(GStrv) scripts = g_strsplit(text, "\n== ", -1);
    add_scripts(scripts + 1, false);
    add_scripts(scripts + 1, true);
    return g_test_run();
}

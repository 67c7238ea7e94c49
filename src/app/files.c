#include "app/files.h"

#include "app/reading.h"
#include "base/file.h"
#include "base/text.h"
#include "lesson/course.h"
#include "session/setup.h"
#include "window/widgets/chooser.h"
#include "window/widgets/sheet.h"
#include "window/widgets/widgets.h"

/* The chooser and the clipboard answer to the window, which may have closed meanwhile. */
static TfContext *context_of(gpointer window)
{
    return g_object_get_data(window, "files-context");
}

static void remember(TfContext *self, const char *path)
{
    tf_preferences_add_recent(self->preferences, path);
}

static void open_path(gpointer window, const char *path)
{
    tf_read_file(context_of(window), path, remember);
}

/* Asking before each new problem would get in the way of trying things, so a drawing is kept unasked. */
static bool keep_drawn(gpointer window)
{
    TfContext *self = context_of(window);
    g_autoptr(GBytes) text = tf_lesson_format(tf_session_get_lesson(self->model.session));
    g_autoptr(GError) error = NULL;
    g_autofree char *path = tf_preferences_rescue(self->preferences, g_bytes_get_data(text, NULL),
                                                  g_bytes_get_size(text), &error);
    tf_session_tell(self->model.session, "%s",
                    path ? _("The problem that you drew is kept under Lessons, Recent Files.")
                         : error->message);
    return path != NULL;
}

static void on_leaving_drawn(gpointer window)
{
    keep_drawn(window);
}

static void open_text(GSimpleAction *action, GVariant *text, gpointer context)
{
    tf_read_text(context, g_variant_get_string(text, NULL));
}

static void open_shipped(GSimpleAction *action, GVariant *number, gpointer context)
{
    TfLesson *lesson = tf_lesson_get_shipped(g_variant_get_int32(number) - 1);
    if (lesson)
        tf_setup_open(tf_context_get_session(context), lesson);
}

static void open_file(GSimpleAction *action, GVariant *path, gpointer context)
{
    open_path(((TfContext *)context)->window, g_variant_get_string(path, NULL));
}

static void ask_to_open(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    GtkWindow *window = ((TfContext *)context)->window;
    tf_choose_file_to_open(window, open_path);
}

static void leave(gpointer window)
{
    TfSession *session = context_of(window)->model.session;
    if (context_of(window)->is_closing) {
        tf_setup_discard(session);
        gtk_window_destroy(window);
    } else {
        tf_setup_settle(session, true);
    }
}

/* The limit on a lesson's length leaves out its problem, so only the reader can tell of a long one. */
static bool can_be_read_back(GBytes *text, GError **error)
{
    if (g_bytes_get_size(text) <= TF_MAX_LESSON_TEXT)
        return true;
    g_autoptr(TfLesson) lesson = tf_lesson_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), error);
    return lesson != NULL;
}

static void write_lesson(gpointer window, const char *path)
{
    TfSession *session = context_of(window)->model.session;
    g_autoptr(GBytes) text = tf_lesson_format(tf_session_get_lesson(session));
    g_autoptr(GError) error = NULL;
    const bool can_be_opened = can_be_read_back(text, &error);
    if (!tf_session_save(session, path, can_be_opened ? g_steal_pointer(&text) : NULL, error))
        return;
    remember(context_of(window), path);
    tf_setup_mark_saved(session, path);
    if (context_of(window)->leaves_once_saved)
        leave(window);
}

/* The lesson's file, or NULL. */
static char *copy_path(gpointer window)
{
    return g_strdup(tf_session_get_lesson(context_of(window)->model.session)->path);
}

/* The other version becomes a recent file first. If it cannot, nothing is replaced. */
static void replace_other_version(gpointer window, const char *path)
{
    TfContext *self = context_of(window);
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) other = tf_file_read(path, tf_lesson_get_longest_file(), &error);
    g_autofree char *kept =
        other ? tf_preferences_rescue(self->preferences, other->str, other->len, &error) : NULL;
    if (kept)
        write_lesson(window, path);
    else
        tf_session_tell(self->model.session, "%s", error->message);
}

/* Such as week-1-2.tilefront beside week-1.tilefront. */
static char *find_free_name(const char *path)
{
    const gsize stem = strlen(path) - (tf_file_has_ending(path, ".tilefront") ? strlen(".tilefront") : 0);
    for (guint number = 2;; number++) {
        g_autofree char *other = g_strdup_printf("%.*s-%u.tilefront", (int)stem, path, number);
        if (!g_file_test(other, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&other);
    }
}

static void save_with_ending(gpointer window, const char *path);

/* The buttons of both questions. Discarding is of the notes in one, and of the other version in the other. */
typedef enum { ANSWER_CANCEL, ANSWER_DISCARD, ANSWER_SAVE } Answer;

static void on_conflict_answered(gpointer window, guint answer)
{
    g_autofree char *path = copy_path(window);
    g_autofree char *free_name = find_free_name(path);
    if (answer == ANSWER_SAVE)
        tf_choose_file_to_save(window, free_name, save_with_ending);
    else if (answer == ANSWER_DISCARD)
        replace_other_version(window, path);
}

static void save_path(gpointer window, const char *path)
{
    if (!tf_setup_is_changed_elsewhere(context_of(window)->model.session, path)) {
        write_lesson(window, path);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf(
        _("“%s” has been changed elsewhere, perhaps in another window. Save your version under another name, "
          "or replace the file and find the other version under Recent Files."),
        name);
    tf_sheet_ask(window, _("The File Has Changed"), text,
                 (const char *const[]){_("_Cancel"), _("_Replace"), _("_Save As…"), NULL},
                 on_conflict_answered);
}

/* The ending lets the desktop know a lesson. It is not added where that would replace a file unasked. */
static void save_with_ending(gpointer window, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *longer = g_strconcat(path, ".tilefront", NULL);
    const bool is_free = !g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(longer, G_FILE_TEST_EXISTS);
    save_path(window, is_free && !strchr(name, '.') ? longer : path);
}

static void ask_where_to_save(gpointer window)
{
    g_autofree char *path = copy_path(window);
    tf_choose_file_to_save(window, path ? path : "lesson.tilefront", save_with_ending);
}

static void save_lesson(gpointer window)
{
    g_autofree char *path = copy_path(window);
    if (path)
        save_path(window, path);
    else
        ask_where_to_save(window);
}

static void on_answered(gpointer window, guint answer)
{
    context_of(window)->leaves_once_saved = true;
    if (answer == ANSWER_SAVE)
        save_lesson(window);
    else if (answer == ANSWER_DISCARD)
        leave(window);
    else
        tf_setup_settle(context_of(window)->model.session, false);
}

static void ask_about_notes(gpointer window, bool is_closing)
{
    const bool has_file = tf_session_get_lesson(context_of(window)->model.session)->path != NULL;
    context_of(window)->is_closing = is_closing;
    tf_sheet_ask(
        window, _("Save Your Notes?"), _("This lesson has notes that are in no file yet."),
        (const char *const[]){_("_Cancel"), _("_Discard"), has_file ? _("_Save") : _("_Save…"), NULL},
        on_answered);
}

static void on_leaving(gpointer window)
{
    ask_about_notes(window, false);
}

bool tf_files_delay_closing(TfContext *self)
{
    if (tf_setup_is_drawn(self->model.session) && keep_drawn(self->window))
        tf_setup_mark_drawing_kept(self->model.session);
    if (tf_setup_is_unsaved(self->model.session))
        ask_about_notes(self->window, true);
    return tf_setup_is_unsaved(self->model.session);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    TfContext *self = data;
    self->leaves_once_saved = false;
    save_lesson(self->window);
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    TfContext *self = data;
    self->leaves_once_saved = false;
    ask_where_to_save(self->window);
}

static void save_file(GSimpleAction *action, GVariant *path, gpointer data)
{
    TfContext *self = data;
    self->leaves_once_saved = false;
    save_path(self->window, g_variant_get_string(path, NULL));
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkApplication) application = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    GtkWindow *window = gtk_application_get_active_window(application); /* it may have closed since */
    if (window)
        tf_read_text(context_of(window), text ? text : "");
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    GtkWindow *window = ((TfContext *)context)->window;
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    if (gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING))
        gdk_clipboard_read_text_async(clipboard, NULL, on_pasted,
                                      g_object_ref(gtk_window_get_application(window)));
    else
        tf_session_tell(tf_context_get_session(context), _("The clipboard holds no text."));
}

static gboolean on_drop(TfContext *self, const GValue *value)
{
    if (G_VALUE_HOLDS_STRING(value))
        tf_read_text(self, g_value_get_string(value));
    else if (g_file_peek_path(g_value_get_object(value)))
        open_path(self->window, g_file_peek_path(g_value_get_object(value)));
    else
        tf_refuse_remote_file(self->window);
    return TRUE;
}

void tf_files_install(TfContext *self)
{
    static const GActionEntry actions[] = {
        {"lesson", open_shipped, "i"}, {"open", ask_to_open}, {"open-file", open_file, "s"},
        {"open-text", open_text, "s"}, {"save", save},        {"save-as", save_as},
        {"save-file", save_file, "s"}, {"paste", paste},
    };
    tf_context_add_actions(self, actions, G_N_ELEMENTS(actions));
    g_object_set_data(G_OBJECT(self->window), "files-context", self);
    g_signal_connect_object(self->model.session, "leaving", G_CALLBACK(on_leaving), self->window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->model.session, "leaving-drawn", G_CALLBACK(on_leaving_drawn), self->window,
                            G_CONNECT_SWAPPED);
    tf_widget_take_drops(self->window, G_CALLBACK(on_drop), self);
}

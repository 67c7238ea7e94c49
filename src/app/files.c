#include "app/files.h"

#include "base/text.h"
#include "lesson/course.h"
#include "session/setup.h"
#include "space/tiles/read/reader.h"
#include "window/widgets/chooser.h"
#include "window/widgets/sheet.h"
#include "window/widgets/widgets.h"

static void add_item(GMenu *menu, const char *text, const char *action, GVariant *target)
{
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void list_recent(TfContext *self)
{
    g_menu_remove_all(self->recent);
    for (guint i = 0; i < self->preferences->recent->len; i++) {
        g_autofree char *name = g_filename_display_basename(self->preferences->recent->pdata[i]);
        add_item(self->recent, name, "win.open-file",
                 g_variant_new_string(self->preferences->recent->pdata[i]));
    }
}

/* A submenu for each topic, in the order of their first lessons. */
static void list_shipped(TfContext *self)
{
    g_autoptr(GHashTable) topics = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    for (guint i = 0; i < tf_lesson_count_shipped(); i++) {
        g_autoptr(TfLesson) lesson = tf_lesson_get_shipped(i);
        const char *topic = tf_lesson_get_text(lesson->texts, "topic");
        g_autofree char *label = g_strdup_printf("%u. %s", i + 1, tf_lesson_get_text(lesson->texts, "title"));
        if (!g_hash_table_contains(topics, topic)) {
            g_hash_table_insert(topics, g_strdup(topic), g_menu_new());
            g_menu_append_submenu(self->shipped, topic, g_hash_table_lookup(topics, topic));
        }
        add_item(g_hash_table_lookup(topics, topic), label, "win.lesson", g_variant_new_int32((int)i + 1));
    }
}

/* The chooser and the clipboard answer to the window, which may have closed meanwhile. */
static TfContext *context_of(gpointer window)
{
    return g_object_get_data(window, "files-context");
}

static void remember(TfContext *self, const char *path)
{
    tf_preferences_add_recent(self->preferences, path);
    list_recent(self);
}

static void open_path(gpointer window, const char *path)
{
    TfContext *self = context_of(window);
    g_autoptr(GError) error = NULL;
    TfLesson *lesson = tf_lesson_load(path, TF_NO_HINTS, &error);
    if (!lesson) {
        tf_session_tell(self->model.session, "%s", error->message);
        return;
    }
    remember(self, path);
    tf_setup_open(self->model.session, lesson);
}

static void save_path(gpointer window, const char *path)
{
    TfSession *session = context_of(window)->model.session;
    g_autoptr(GBytes) text = tf_lesson_format(tf_session_get_lesson(session));
    g_autoptr(GError) error = NULL;
    const bool can_be_opened = tf_check_length(g_bytes_get_size(text), TF_MAX_LESSON_TEXT, &error);
    if (!tf_session_save(session, path, can_be_opened ? g_steal_pointer(&text) : NULL, error))
        return;
    remember(context_of(window), path);
    tf_setup_mark_saved(session, path);
}

static void take_text(TfContext *self, const char *text)
{
    g_autoptr(GError) error = NULL;
    tf_session_retract(self->model.session); /* it may be about an earlier try */
    if (tf_setup_paste(self->model.session, text ? text : "", &error))
        tf_look_show_lab(self->model.session, false);
    else
        tf_session_tell(self->model.session, "%s", error->message);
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

static void save_file(GSimpleAction *action, GVariant *path, gpointer context)
{
    save_path(((TfContext *)context)->window, g_variant_get_string(path, NULL));
}

static void ask_to_open(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    GtkWindow *window = ((TfContext *)context)->window;
    tf_choose_file_to_open(window, open_path);
}

/* The ending lets the desktop know a lesson. It is not added where that would replace a file unasked. */
static void save_with_ending(gpointer window, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *longer = g_strconcat(path, ".tilefront", NULL);
    const bool is_free = !g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(longer, G_FILE_TEST_EXISTS);
    save_path(window, is_free && !strchr(name, '.') ? longer : path);
}

static const char *suggest_name(const TfContext *self)
{
    const char *path = tf_session_get_lesson(self->model.session)->path;
    return path ? path : "lesson.tilefront";
}

static void leave(gpointer window)
{
    if (context_of(window)->is_closing)
        gtk_window_destroy(window);
    else
        tf_setup_settle(context_of(window)->model.session, true);
}

static void save_and_leave(gpointer window, const char *path)
{
    save_with_ending(window, path);
    if (!tf_setup_is_unsaved(context_of(window)->model.session))
        leave(window);
}

typedef enum { ANSWER_CANCEL, ANSWER_DISCARD, ANSWER_SAVE } Answer;

static void on_answered(gpointer window, guint answer)
{
    if (answer == ANSWER_SAVE)
        tf_choose_file_to_save(window, suggest_name(context_of(window)), save_and_leave);
    else if (answer == ANSWER_DISCARD)
        leave(window);
    else
        tf_setup_settle(context_of(window)->model.session, false);
}

static void ask_about_notes(gpointer window, bool is_closing)
{
    context_of(window)->is_closing = is_closing;
    tf_sheet_ask(window, _("Save Your Notes?"), _("This lesson has notes that are in no file yet."),
                 (const char *const[]){_("_Cancel"), _("_Discard"), _("_Save…"), NULL}, on_answered);
}

static void on_leaving(gpointer window)
{
    ask_about_notes(window, false);
}

bool tf_files_delay_closing(TfContext *self)
{
    if (tf_setup_is_unsaved(self->model.session))
        ask_about_notes(self->window, true);
    return tf_setup_is_unsaved(self->model.session);
}

static void ask_to_save(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    GtkWindow *window = ((TfContext *)context)->window;
    tf_choose_file_to_save(window, suggest_name(context), save_with_ending);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkApplication) application = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    GtkWindow *window = gtk_application_get_active_window(application); /* it may have closed since */
    if (window)
        take_text(context_of(window), text);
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
        take_text(self, g_value_get_string(value));
    else if (g_file_peek_path(g_value_get_object(value)))
        open_path(self->window, g_file_peek_path(g_value_get_object(value)));
    else
        tf_refuse_remote_file(self->window);
    return TRUE;
}

void tf_files_install(TfContext *self)
{
    static const GActionEntry actions[] = {
        {"lesson", open_shipped, "i"}, {"open", ask_to_open},         {"open-file", open_file, "s"},
        {"save", ask_to_save},         {"save-file", save_file, "s"}, {"paste", paste},
    };
    tf_context_add_actions(self, actions, G_N_ELEMENTS(actions));
    g_object_set_data(G_OBJECT(self->window), "files-context", self);
    g_signal_connect_object(self->model.session, "leaving", G_CALLBACK(on_leaving), self->window,
                            G_CONNECT_SWAPPED);
    list_shipped(self);
    list_recent(self);
    tf_widget_take_drops(self->window, G_CALLBACK(on_drop), self);
}

#include "app/files.h"

#include "base/text.h"
#include "reader/reader.h"
#include "session/setup.h"
#include "sheets/chooser.h"

static void remember(TfWindow *self, const char *path)
{
    tf_preferences_add_recent(self->preferences, path);
    tf_window_list_recent(self);
}

static void open_path(gpointer window, const char *path)
{
    TfWindow *self = window;
    g_autoptr(GError) error = NULL;
    TfLesson *lesson = tf_lesson_load(path, TF_ANY_SIZE, &error);
    if (!lesson) {
        tf_session_tell(self->model.session, "%s", error->message);
        return;
    }
    tf_setup_open(self->model.session, lesson);
    remember(self, path);
    tf_window_show_lab(self, false);
}

static void save_path(gpointer window, const char *path)
{
    TfSession *session = TF_WINDOW(window)->model.session;
    g_autoptr(GBytes) text = tf_lesson_format(session->lesson);
    g_autoptr(GError) error = NULL;
    const bool can_be_opened = tf_check_length(g_bytes_get_size(text), TF_MAX_LESSON_TEXT, &error);
    if (!tf_session_save(session, path, can_be_opened ? g_steal_pointer(&text) : NULL, error))
        return;
    remember(window, path);
    session->is_altered = false; /* the texts went into the file, so they are shown again */
    tf_session_notify(session, TF_CHANGE_LOOK);
}

static void take_text(TfWindow *self, const char *text)
{
    g_autoptr(GError) error = NULL;
    tf_notice_dismiss(self->notice); /* it may be about an earlier try */
    if (tf_setup_paste(self->model.session, text ? text : "", &error))
        tf_window_show_lab(self, false);
    else
        tf_session_tell(self->model.session, "%s", error->message);
}

static void open_shipped(GSimpleAction *action, GVariant *number, gpointer window)
{
    TfLesson *lesson = tf_lesson_get_shipped(g_variant_get_int32(number) - 1);
    if (lesson)
        tf_setup_open(TF_WINDOW(window)->model.session, lesson);
    tf_window_show_lab(window, false);
}

static void use_file(GSimpleAction *action, GVariant *path, gpointer window)
{
    (g_str_equal(g_action_get_name(G_ACTION(action)), "open-file") ? open_path : save_path)(
        window, g_variant_get_string(path, NULL));
}

static void ask_to_open(GSimpleAction *action, GVariant *parameter, gpointer window)
{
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

static void ask_to_save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_choose_file_to_save(window, "lesson.tilefront", save_with_ending);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkApplication) application = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    GtkWindow *window = gtk_application_get_active_window(application); /* it may have closed since */
    if (window)
        take_text(TF_WINDOW(window), text);
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(window);
    if (gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING))
        gdk_clipboard_read_text_async(clipboard, NULL, on_pasted,
                                      g_object_ref(gtk_window_get_application(window)));
    else
        tf_session_tell(TF_WINDOW(window)->model.session, _("The clipboard holds no text."));
}

static gboolean on_drop(TfWindow *self, const GValue *value)
{
    if (G_VALUE_HOLDS_STRING(value))
        take_text(self, g_value_get_string(value));
    else if (g_file_peek_path(g_value_get_object(value)))
        open_path(self, g_file_peek_path(g_value_get_object(value)));
    else
        return FALSE;
    return TRUE;
}

void tf_files_install(TfWindow *self)
{
    static const GActionEntry actions[] = {
        {"lesson", open_shipped, "i"}, {"open", ask_to_open},        {"open-file", use_file, "s"},
        {"save", ask_to_save},         {"save-file", use_file, "s"}, {"paste", paste},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, (GType[]){G_TYPE_FILE, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

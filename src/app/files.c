#include "app/files.h"

#include "base/text.h"
#include "reader/reader.h"
#include "session/setup.h"
#include "sheets/chooser.h"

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

static void list_shipped(TfContext *self)
{
    for (guint i = 0; i < tf_lesson_count_shipped(); i++) {
        g_autoptr(TfLesson) lesson = tf_lesson_get_shipped(i);
        g_autofree char *label = g_strdup_printf("%u. %s", i + 1, tf_lesson_get_text(lesson->texts, "title"));
        add_item(self->shipped, label, "win.lesson", g_variant_new_int32((int)i + 1));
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
    TfLesson *lesson = tf_lesson_load(path, TF_ANY_SIZE, &error);
    if (!lesson) {
        tf_session_tell(self->model.session, "%s", error->message);
        return;
    }
    tf_setup_open(self->model.session, lesson);
    remember(self, path);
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
    tf_setup_show_words(session, true); /* they went into the file */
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

static void ask_to_save(GSimpleAction *action, GVariant *parameter, gpointer context)
{
    GtkWindow *window = ((TfContext *)context)->window;
    tf_choose_file_to_save(window, "lesson.tilefront", save_with_ending);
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
        return FALSE;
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
    list_shipped(self);
    list_recent(self);
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, (GType[]){G_TYPE_FILE, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->window), GTK_EVENT_CONTROLLER(target));
}

#include "window/widgets/chooser.h"
#include "window/widgets/sheet.h"

/* GTK 4.10 deprecates this dialog, but its successor is not in 4.8. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void on_response(GtkFileChooser *chooser, int response, gpointer owner)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    const TfFileChosen on_chosen = g_object_get_data(G_OBJECT(chooser), "on-chosen");
    if (file && g_file_peek_path(file))
        on_chosen(owner, g_file_peek_path(file));
    else if (file)
        tf_refuse_remote_file(GTK_WINDOW(gtk_widget_get_root(owner)));
}

static void dismiss(gpointer chooser)
{
    gtk_native_dialog_destroy(chooser);
    g_object_unref(chooser);
}

/* The file need not exist. */
static void suggest(GtkFileChooser *chooser, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    if (g_path_is_absolute(path))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    gtk_file_chooser_set_current_name(chooser, name);
}

static void choose(gpointer owner, GtkFileChooserAction action, const char *name, TfFileChosen on_chosen)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        name ? _("Save As") : C_("verb", "Open"), GTK_WINDOW(gtk_widget_get_root(owner)), action, NULL, NULL);
    if (name)
        suggest(GTK_FILE_CHOOSER(chooser), name);
    g_object_set_data(G_OBJECT(chooser), "on-chosen", on_chosen);
    g_object_set_data_full(owner, "chooser", chooser, dismiss);
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_response), owner, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

G_GNUC_END_IGNORE_DEPRECATIONS

void tf_choose_file_to_open(gpointer owner, TfFileChosen on_chosen)
{
    choose(owner, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, on_chosen);
}

void tf_choose_folder(gpointer owner, TfFileChosen on_chosen)
{
    choose(owner, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, on_chosen);
}

void tf_choose_file_to_save(gpointer owner, const char *suggested_name, TfFileChosen on_chosen)
{
    choose(owner, GTK_FILE_CHOOSER_ACTION_SAVE, suggested_name, on_chosen);
}

void tf_refuse_remote_file(GtkWindow *window)
{
    tf_sheet_ask(window, "Tilefront",
                 _("That place is not a folder of this computer. Use a local folder, and copy the file from "
                   "or to there."),
                 (const char *const[]){_("_Close"), NULL}, NULL);
}

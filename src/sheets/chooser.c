#include "sheets/chooser.h"

/* GTK 4.10 deprecates this dialog, but its successor is not in 4.8. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void on_response(GtkFileChooser *chooser, int response, gpointer owner)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    const TfFileChosen on_chosen = g_object_get_data(G_OBJECT(chooser), "on-chosen");
    if (file && g_file_peek_path(file))
        on_chosen(owner, g_file_peek_path(file));
}

static void dismiss(gpointer chooser)
{
    gtk_native_dialog_destroy(chooser);
    g_object_unref(chooser);
}

static void choose(gpointer owner, const char *name, TfFileChosen on_chosen)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        name ? _("Save As") : _("Open a Lesson or a Board"), GTK_WINDOW(gtk_widget_get_root(owner)),
        name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    if (name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    g_object_set_data(G_OBJECT(chooser), "on-chosen", on_chosen);
    g_object_set_data_full(owner, "chooser", chooser, dismiss);
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_response), owner, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

G_GNUC_END_IGNORE_DEPRECATIONS

void tf_choose_file_to_open(gpointer owner, TfFileChosen on_chosen)
{
    choose(owner, NULL, on_chosen);
}

void tf_choose_file_to_save(gpointer owner, const char *suggested_name, TfFileChosen on_chosen)
{
    choose(owner, suggested_name, on_chosen);
}

#include "sheets/sheet.h"

#include "panels/widgets.h"

gpointer tf_sheet_present(GtkWindow *parent, const TfModel *model, GType type, const char *title)
{
    GtkWidget *panel = g_object_new(type, "vexpand", TRUE, NULL);
    GtkWidget *window =
        g_object_new(GTK_TYPE_WINDOW, "title", title, "titlebar", adw_header_bar_new(), "child", panel,
                     "modal", TRUE, "transient-for", parent, "destroy-with-parent", TRUE, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, keys);
    tf_panels_bind(panel, model);
    tf_widgets_name_controls(panel);
    gtk_window_present(GTK_WINDOW(window));
    return panel;
}

void tf_sheet_close(gpointer panel)
{
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(panel)));
}

void tf_sheet_report_saving(gpointer panel, GtkLabel *message, const char *path, const GError *error)
{
    tf_label_report(message, NULL, error);
    if (error)
        return;
    tf_session_tell_saved(tf_panel_get_session(panel), path);
    tf_sheet_close(panel);
}

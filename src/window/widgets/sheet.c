#include "window/widgets/sheet.h"

#include "window/widgets/widgets.h"

static GtkWidget *make_window(GtkWindow *parent, GtkWidget *panel, const char *title)
{
    GtkWidget *window =
        g_object_new(GTK_TYPE_WINDOW, "title", title, "titlebar", adw_header_bar_new(), "child", panel,
                     "modal", TRUE, "transient-for", parent, "destroy-with-parent", TRUE, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, keys);
    return window;
}

static void on_button(GtkWidget *window, GtkWidget *button)
{
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(window));
    const TfAnswered on_answered = g_object_get_data(G_OBJECT(window), "on-answered");
    const guint index = button ? GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "index")) : 0;
    gtk_window_destroy(GTK_WINDOW(window));
    if (on_answered)
        on_answered(parent, index);
}

static gboolean on_dismissed(GtkWidget *window)
{
    on_button(window, NULL);
    return TRUE;
}

void tf_sheet_ask(GtkWindow *parent, const char *title, const char *text, const char *const *labels,
                  TfAnswered on_answered)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_END, NULL);
    GtkWidget *window = make_window(parent, GTK_WIDGET(box), title);
    gtk_widget_add_css_class(GTK_WIDGET(box), "sheet");
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "width-chars", 44,
                                     "max-width-chars", 56, NULL));
    gtk_box_append(box, GTK_WIDGET(row));
    for (guint i = 0; labels[i]; i++) {
        GtkWidget *button = gtk_button_new_with_mnemonic(labels[i]);
        g_object_set_data(G_OBJECT(button), "index", GUINT_TO_POINTER(i));
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_button), window);
        gtk_box_append(row, button);
    }
    gtk_widget_add_css_class(gtk_widget_get_last_child(GTK_WIDGET(row)), "suggested-action");
    gtk_window_set_focus(GTK_WINDOW(window), gtk_widget_get_last_child(GTK_WIDGET(row)));
    g_object_set_data(G_OBJECT(window), "on-answered", on_answered);
    g_signal_connect(window, "close-request", G_CALLBACK(on_dismissed), NULL);
    gtk_window_present(GTK_WINDOW(window));
}

gpointer tf_sheet_present(GtkWindow *parent, const TfModel *model, GType type, const char *title)
{
    GtkWidget *panel = g_object_new(type, "vexpand", TRUE, NULL);
    GtkWidget *window = make_window(parent, panel, title);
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

GtkWindow *tf_sheet_find(GtkWindow *parent)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_window_get_transient_for(window) == parent && gtk_widget_get_visible(GTK_WIDGET(window)))
            return window;
    }
    return NULL;
}

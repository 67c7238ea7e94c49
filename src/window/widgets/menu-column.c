#include "window/widgets/menu-column.h"

enum { LONGEST_LABEL = 48 }; /* in characters */

static void close_popover(GtkWidget *button)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
}

static void add_button(GtkBox *column, const char *label, const char *action, GVariant *target)
{
    GtkWidget *text =
        g_object_new(GTK_TYPE_LABEL, "label", label, "use-underline", TRUE, "xalign", 0.0, "ellipsize",
                     PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", LONGEST_LABEL, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", text, "has-frame", FALSE, NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(close_popover), NULL);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_box_append(column, button);
}

/* A section or a submenu is set off by a line, under its label if it has one. */
static void add_entry(GtkBox *column, GMenuModel *model, int index)
{
    g_autofree char *label = NULL;
    g_autofree char *action = NULL;
    g_autoptr(GVariant) target =
        g_menu_model_get_item_attribute_value(model, index, G_MENU_ATTRIBUTE_TARGET, NULL);
    g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(model, index);
    g_autoptr(GMenuModel) group = NULL;
    g_menu_model_get_item_attribute(model, index, G_MENU_ATTRIBUTE_LABEL, "s", &label);
    g_menu_model_get_item_attribute(model, index, G_MENU_ATTRIBUTE_ACTION, "s", &action);
    if (!g_menu_link_iter_get_next(links, NULL, &group)) {
        add_button(column, label, action, target);
    } else if (g_menu_model_get_n_items(group) > 0) {
        gtk_box_append(column, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
        if (label)
            gtk_box_append(column, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "css-classes",
                                                (const char *[]){"column-title", NULL}, NULL));
        tf_menu_column_add_entries(column, group);
    }
}

void tf_menu_column_add_entries(GtkBox *column, GMenuModel *model)
{
    for (int i = 0; i < g_menu_model_get_n_items(model); i++)
        add_entry(column, model, i);
}

GtkBox *tf_menu_column_add(GtkBox *columns)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(columns, column);
    return GTK_BOX(column);
}

void tf_menu_column_add_heading(GtkBox *column, const char *heading)
{
    gtk_box_append(column, g_object_new(GTK_TYPE_LABEL, "label", heading, "xalign", 0.0, "css-classes",
                                        (const char *[]){"heading", NULL}, NULL));
}

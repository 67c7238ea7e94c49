#include "window/present/direction-field.h"

#include "base/text.h"
#include "window/widgets/widgets.h"

static GtkWidget *make_flags(const TfDirectionInfo *info, GCallback on_changed, gpointer data)
{
    GtkWidget *grid = gtk_grid_new();
    for (int i = 0; info->names[i]; i++) {
        GtkWidget *box = gtk_check_button_new_with_label(_(info->labels[i]));
        g_signal_connect_object(box, "toggled", on_changed, data, G_CONNECT_SWAPPED);
        gtk_grid_attach(GTK_GRID(grid), box, i % 2, i / 2, 1, 1);
    }
    return grid;
}

GtkWidget *tf_direction_field_new(TfDirection direction, GCallback on_changed, gpointer data)
{
    const TfDirectionInfo *info = &tf_directions[direction];
    if (info->kind == TF_TAKES_FLAGS)
        return make_flags(info, on_changed, data);
    const bool is_count = info->kind == TF_TAKES_COUNT;
    GtkWidget *field = gtk_drop_down_new_from_strings((const char *const[]){NULL});
    for (guint i = 0; is_count ? i <= TF_MAX_QUESTIONS : info->names[i] != NULL; i++)
        tf_drop_down_add(GTK_DROP_DOWN(field), is_count ? TF_COUNT(i) : _(info->labels[i]));
    tf_widget_set_name(field, _(info->label));
    g_signal_connect_object(field, "notify::selected", on_changed, data, G_CONNECT_SWAPPED);
    return field;
}

void tf_direction_field_set(GtkWidget *field, TfDirection direction, guint value)
{
    if (tf_directions[direction].kind != TF_TAKES_FLAGS)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(field), value);
    else
        for (GtkWidget *box = gtk_widget_get_first_child(field); box;
             box = gtk_widget_get_next_sibling(box), value >>= 1)
            gtk_check_button_set_active(GTK_CHECK_BUTTON(box), (value & 1) != 0);
}

guint tf_direction_field_get(GtkWidget *field, TfDirection direction)
{
    if (tf_directions[direction].kind != TF_TAKES_FLAGS)
        return gtk_drop_down_get_selected(GTK_DROP_DOWN(field));
    guint flags = 0;
    for (GtkWidget *box = gtk_widget_get_last_child(field); box; box = gtk_widget_get_prev_sibling(box))
        flags = flags << 1 | (gtk_check_button_get_active(GTK_CHECK_BUTTON(box)) ? 1 : 0);
    return flags;
}

#include "window/widgets/table-view.h"

#include "base/text.h"
#include "window/widgets/widgets.h"

enum { WIDEST_CELL = 34 };

struct _TfTableView {
    TfPanel parent_instance;
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(TfTableView, tf_table_view, TF_TYPE_PANEL)

void tf_table_view_show(TfTableView *self, const TfTable *table)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(self->grid)))
        gtk_grid_remove(self->grid, gtk_widget_get_first_child(GTK_WIDGET(self->grid)));
    for (guint row = 0; table && row <= tf_table_count_rows(table); row++) {
        for (guint column = 0; column < table->columns->len; column++) {
            const bool is_number = g_array_index(table->columns, TfTableColumn, column).is_number;
            g_autofree char *text = tf_table_show_cell(table, row, column);
            GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", is_number ? 1.0 : 0.0,
                                            "hexpand", TRUE, NULL);
            if (tf_text_width(text) > WIDEST_CELL)
                g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", WIDEST_CELL, NULL);
            tf_widget_set_class(label, "column-title", row == 0);
            gtk_grid_attach(self->grid, label, (int)column, (int)row, 1, 1);
        }
    }
}

static void tf_table_view_class_init(TfTableViewClass *klass)
{
    TF_TEMPLATE("table-view");
    TF_CHILD(TfTableView, grid);
}

static void tf_table_view_init(TfTableView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

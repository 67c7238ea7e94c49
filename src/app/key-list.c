#include "app/key-list.h"

#include "app/keys.h"

enum { ROWS_IN_A_COLUMN = 17 };

struct _TfKeyList {
    TfPanel parent_instance;
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(TfKeyList, tf_key_list, TF_TYPE_PANEL)

static void tf_key_list_class_init(TfKeyListClass *klass)
{
    TF_TEMPLATE("key-list");
    TF_CHILD(TfKeyList, grid);
}

static void tf_key_list_init(TfKeyList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    int place = 0;
    for (const TfBinding *binding = tf_bindings; binding->key; binding++) {
        guint key = 0;
        GdkModifierType modifiers = 0;
        if (!binding->label || !gtk_accelerator_parse(binding->key, &key, &modifiers))
            continue;
        g_autofree char *name = gtk_accelerator_get_label(key, modifiers);
        GtkWidget *cap = g_object_new(GTK_TYPE_LABEL, "label", name, "halign", GTK_ALIGN_END, "css-classes",
                                      (const char *[]){"key", NULL}, NULL);
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", _(binding->label), "xalign", 0.0, "margin-end", 18, NULL);
        gtk_grid_attach(self->grid, cap, 2 * (place / ROWS_IN_A_COLUMN), place % ROWS_IN_A_COLUMN, 1, 1);
        gtk_grid_attach_next_to(self->grid, label, cap, GTK_POS_RIGHT, 1, 1);
        place++;
    }
}

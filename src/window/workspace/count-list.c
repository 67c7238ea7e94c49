#include "window/workspace/count-list.h"

#include "explain/counters.h"
#include "window/widgets/widgets.h"

enum { FIRST_LISTED = 2 };

struct _TfCountList {
    TfPanel parent_instance;
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(TfCountList, tf_count_list, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfCountList *self = TF_COUNT_LIST(panel);
    const TfView *view = tf_panel_get_lane(self)->view;
    TfCounter counters[TF_MAX_COUNTERS];
    if (!(change & TF_CHANGE_MOMENT))
        return;
    const guint count = view && !tf_session_hides(tf_panel_get_session(self), TF_HIDE_COUNTS)
                            ? tf_counters_list(view, counters)
                            : 0;
    for (guint i = FIRST_LISTED; i < TF_MAX_COUNTERS; i++) {
        GtkWidget *label = gtk_grid_get_child_at(self->grid, 0, (int)i - FIRST_LISTED);
        GtkWidget *value = gtk_grid_get_child_at(self->grid, 1, (int)i - FIRST_LISTED);
        g_autofree char *meaning = i < count ? tf_counter_explain(view, counters[i].kind) : NULL;
        tf_label_show(GTK_LABEL(label), i < count ? counters[i].label : NULL);
        tf_label_show(GTK_LABEL(value), i < count ? counters[i].text.text : NULL);
        gtk_widget_set_tooltip_text(label, meaning);
    }
}

static void tf_count_list_class_init(TfCountListClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("count-list");
    TF_CHILD(TfCountList, grid);
}

static void tf_count_list_init(TfCountList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int row = 0; row < TF_MAX_COUNTERS - FIRST_LISTED; row++) {
        gtk_grid_attach(self->grid, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL), 0,
                        row, 1, 1);
        gtk_grid_attach(self->grid,
                        g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "css-classes",
                                     (const char *[]){"numeric", "heading", NULL}, NULL),
                        1, row, 1, 1);
    }
}

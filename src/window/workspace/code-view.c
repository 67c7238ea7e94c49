#include "window/workspace/code-view.h"

#include "explain/pseudocode.h"
#include "window/widgets/widgets.h"

struct _TfCodeView {
    TfPanel parent_instance;
    GtkWidget *lines[TF_MAX_CODE_LINES];
};

G_DEFINE_FINAL_TYPE(TfCodeView, tf_code_view, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfCodeView *self = TF_CODE_VIEW(panel);
    const TfLane *lane = tf_panel_get_lane(self);
    const TfPseudocode code = tf_pseudocode_make(&lane->options);
    const bool is_readable = lane->view && !tf_panel_get_look(self)->is_predicting &&
                             tf_session_get_step_seconds(tf_panel_get_session(self)) > 0.05;
    const guint lit = is_readable ? tf_pseudocode_find_line(&code, lane->view) : code.n_lines;
    for (guint i = 0; i < TF_MAX_CODE_LINES; i++) {
        tf_widget_show(self->lines[i], i < code.n_lines);
        if (i >= code.n_lines)
            continue;
        gtk_label_set_label(GTK_LABEL(self->lines[i]), code.lines[i].text);
        tf_widget_set_class(self->lines[i], "lit", i == lit);
        tf_widget_set_class(self->lines[i], "indented", code.lines[i].indent == 1);
        tf_widget_set_class(self->lines[i], "indented-twice", code.lines[i].indent == 2);
    }
}

static void tf_code_view_class_init(TfCodeViewClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("code-view");
}

static void tf_code_view_init(TfCodeView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < TF_MAX_CODE_LINES; i++) {
        self->lines[i] =
            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, NULL);
        gtk_box_append(GTK_BOX(self), self->lines[i]);
    }
}

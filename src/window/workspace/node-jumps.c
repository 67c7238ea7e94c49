#include "window/workspace/node-jumps.h"

#include "session/setup.h"
#include "window/widgets/widgets.h"

struct _TfNodeJumps {
    TfPanel parent_instance;
    GtkWidget *buttons, *generated, *expanded;
};

G_DEFINE_FINAL_TYPE(TfNodeJumps, tf_node_jumps, TF_TYPE_PANEL)

static TfNodeId find_selected(TfNodeJumps *self)
{
    const TfSession *session = tf_panel_get_session(self);
    return tf_session_find_node(session, tf_session_get_selected(session), tf_session_get_focus(session));
}

static void show_jump(GtkWidget *button, const char *format, const char *never, guint64 step)
{
    tf_label_take(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                  step ? g_strdup_printf(format, TF_COUNT(step)) : g_strdup(never));
    gtk_widget_set_sensitive(button, step > 0);
}

/* In a question, selecting is answering, and the steps would tell a node's age. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfNodeJumps *self = TF_NODE_JUMPS(panel);
    const TfNodeId id = find_selected(self);
    const bool is_shown = id != TF_NO_NODE && !tf_panel_get_look(self)->is_predicting &&
                          !tf_session_get_hidden(tf_panel_get_session(self));
    tf_widget_show(self->buttons, is_shown);
    if (!is_shown)
        return;
    const TfNodeInfo node = tf_view_get_node(tf_panel_get_lane(self)->view, id);
    show_jump(self->generated, _("Generated\nat step %s"), _("There from\nthe start"), node.generated_at);
    show_jump(self->expanded, _("Expanded\nat step %s"), _("Not\nexpanded"), node.expanded_at);
}

static void on_jump(TfNodeJumps *self, GtkWidget *button)
{
    if (find_selected(self) == TF_NO_NODE)
        return;
    const TfNodeInfo node = tf_view_get_node(tf_panel_get_lane(self)->view, find_selected(self));
    tf_player_go_to(tf_panel_get_model(self)->player,
                    button == self->generated ? node.generated_at : node.expanded_at);
}

static void on_search_from_here(TfNodeJumps *self)
{
    if (find_selected(self) == TF_NO_NODE)
        return;
    const TfState start = tf_view_get_state(tf_panel_get_lane(self)->view, find_selected(self));
    tf_setup_set_start(tf_panel_get_session(self), &start);
}

static void tf_node_jumps_class_init(TfNodeJumpsClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("node-jumps");
    TF_CHILD(TfNodeJumps, buttons);
    TF_CHILD(TfNodeJumps, generated);
    TF_CHILD(TfNodeJumps, expanded);
    TF_CALLBACK(on_jump);
    TF_CALLBACK(on_search_from_here);
}

static void tf_node_jumps_init(TfNodeJumps *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

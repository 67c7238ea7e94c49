#include "window/workspace/workspace.h"

#include "panels/node-panel.h"
#include "panels/summary.h"
#include "window/present/notes.h"
#include "window/present/quiz-bar.h"
#include "window/widgets/transport.h"
#include "window/widgets/widgets.h"
#include "window/workspace/code-view.h"
#include "window/workspace/node-table.h"
#include "window/workspace/option-list.h"
#include "window/workspace/stage.h"

struct _TfWorkspace {
    TfPanel parent_instance;
    GtkWidget *left, *right, *code, *table;
    TfStage *stage;
    GtkWidget *transport;
};

G_DEFINE_FINAL_TYPE(TfWorkspace, tf_workspace, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfWorkspace *self = TF_WORKSPACE(panel);
    const TfSession *session = tf_panel_get_session(self);
    if (!(change & TF_CHANGE_LOOK))
        return;
    tf_widget_show(self->left, tf_look_shows_part(session, TF_PART_BOARD));

    tf_widget_show(self->code, tf_look_shows_part(session, TF_PART_CODE));
    tf_widget_show(self->table, tf_look_shows_part(session, TF_PART_LISTS));
    tf_widget_show(self->right, gtk_widget_get_visible(self->code) || gtk_widget_get_visible(self->table));
    tf_widget_show(self->transport, tf_look_shows_part(session, TF_PART_TRANSPORT));
    tf_panel_request_size(self, self->left, TF_LEFT_WIDTH, -1);
    tf_panel_request_size(self, self->right, TF_RIGHT_WIDTH, -1);
}

TfPicture *tf_workspace_get_picture(TfWorkspace *self, guint lane)
{
    return tf_stage_get_picture(self->stage, lane);
}

static void tf_workspace_class_init(TfWorkspaceClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_NODE_PANEL);
    g_type_ensure(TF_TYPE_OPTION_LIST);
    g_type_ensure(TF_TYPE_NOTES);
    g_type_ensure(TF_TYPE_QUIZ_BAR);
    g_type_ensure(TF_TYPE_STAGE);
    g_type_ensure(TF_TYPE_SUMMARY);
    g_type_ensure(TF_TYPE_CODE_VIEW);
    g_type_ensure(TF_TYPE_NODE_TABLE);
    g_type_ensure(TF_TYPE_TRANSPORT);
    TF_TEMPLATE("workspace");
    TF_CHILD(TfWorkspace, left);

    TF_CHILD(TfWorkspace, stage);
    TF_CHILD(TfWorkspace, right);
    TF_CHILD(TfWorkspace, code);
    TF_CHILD(TfWorkspace, table);
    TF_CHILD(TfWorkspace, transport);
}

static void tf_workspace_init(TfWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

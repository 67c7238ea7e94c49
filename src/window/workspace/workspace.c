#include "window/workspace/workspace.h"

#include "window/editors/slot.h"
#include "window/present/lesson-pane.h"
#include "window/present/notes.h"
#include "window/present/quiz-bar.h"
#include "window/widgets/transport.h"
#include "window/widgets/widgets.h"
#include "window/workspace/code-view.h"
#include "window/workspace/comparison-bar.h"
#include "window/workspace/count-list.h"
#include "window/workspace/node-jumps.h"
#include "window/workspace/node-table.h"
#include "window/workspace/stage.h"

struct _TfWorkspace {
    TfPanel parent_instance;
    GtkWidget *desk, *editor, *left, *right, *code, *jumps;
    TfStage *stage;
    TfEditorSlot *side, *page;
    GtkWidget *transport;
};

G_DEFINE_FINAL_TYPE(TfWorkspace, tf_workspace, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfWorkspace *self = TF_WORKSPACE(panel);
    const TfSession *session = tf_panel_get_session(self);
    if (!(change & TF_CHANGE_LOOK))
        return;
    const bool is_editing = tf_session_get_look(session)->is_editing && tf_editor_slot_get_child(self->page);
    const bool shows_side =
        tf_look_shows_part(session, TF_PART_BOARD) && tf_editor_slot_get_child(self->side);
    tf_widget_show(self->editor, is_editing);
    tf_widget_show(self->desk, !is_editing);
    tf_widget_show(self->side, shows_side);
    tf_widget_show(self->code, tf_look_shows_part(session, TF_PART_CODE));
    tf_widget_show(self->left, shows_side || tf_look_shows_part(session, TF_PART_CODE));
    tf_widget_show(self->right, tf_look_shows_part(session, TF_PART_LISTS));
    tf_widget_show(self->jumps, tf_session_count_shown(session) >
                                    tf_session_count_columns(session)); /* else a strip has them */
    tf_widget_show(self->transport, !is_editing && tf_look_shows_part(session, TF_PART_TRANSPORT));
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
    g_type_ensure(TF_TYPE_EDITOR_SLOT);
    g_type_ensure(TF_TYPE_COUNT_LIST);
    g_type_ensure(TF_TYPE_NODE_JUMPS);
    g_type_ensure(TF_TYPE_LESSON_PANE);
    g_type_ensure(TF_TYPE_NOTES);
    g_type_ensure(TF_TYPE_QUIZ_BAR);
    g_type_ensure(TF_TYPE_STAGE);
    g_type_ensure(TF_TYPE_COMPARISON_BAR);
    g_type_ensure(TF_TYPE_CODE_VIEW);
    g_type_ensure(TF_TYPE_NODE_TABLE);
    g_type_ensure(TF_TYPE_TRANSPORT);
    TF_TEMPLATE("workspace");
    TF_CHILD(TfWorkspace, left);
    TF_CHILD(TfWorkspace, side);

    TF_CHILD(TfWorkspace, stage);
    TF_CHILD(TfWorkspace, right);
    TF_CHILD(TfWorkspace, code);
    TF_CHILD(TfWorkspace, jumps);
    TF_CHILD(TfWorkspace, desk);
    TF_CHILD(TfWorkspace, editor);
    TF_CHILD(TfWorkspace, page);
    TF_CHILD(TfWorkspace, transport);
}

static void tf_workspace_init(TfWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tf_editor_slot_set_role(self->side, TF_SLOT_SIDE);
    tf_editor_slot_set_role(self->page, TF_SLOT_PAGE);
}

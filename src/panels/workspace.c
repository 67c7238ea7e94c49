#include "panels/workspace.h"

#include "panels/code-view.h"
#include "panels/node-panel.h"
#include "panels/node-table.h"
#include "panels/notes.h"
#include "panels/option-list.h"
#include "panels/quiz-bar.h"
#include "panels/stage.h"
#include "panels/summary.h"
#include "panels/widgets.h"

enum { LEFT_WIDTH = 262, RIGHT_WIDTH = 310, LANE_WIDTH = 300, PRESENTED_LANE_WIDTH = 360, STAGE_WIDTH = 560 };

typedef enum { CHOICE_NONE, CHOICE_SHOWN, CHOICE_HIDDEN } Choice;

struct _TfWorkspace {
    TfPanel parent_instance;
    GtkWidget *left, *setup, *right, *code, *table;
    TfStage *stage;
    TfTransport *transport;
    Choice choices[2][TF_N_PARTS]; /* outside Present, and in it */
    int room;
};

G_DEFINE_FINAL_TYPE(TfWorkspace, tf_workspace, TF_TYPE_PANEL)

bool tf_workspace_shows(TfWorkspace *self, TfPart part)
{
    const TfSession *session = tf_panel_get_session(self);
    const Choice choice = self->choices[session->look.is_presenting][part];
    const guint n_shown = tf_session_count_shown(session);
    const guint lane_width = session->look.is_presenting ? PRESENTED_LANE_WIDTH : LANE_WIDTH;
    const double spare = self->room / session->look.scale - MAX(STAGE_WIDTH, lane_width * n_shown);
    if (choice != CHOICE_NONE)
        return choice == CHOICE_SHOWN;
    if (part == TF_PART_BOARD)
        return spare >= LEFT_WIDTH;
    if (part == TF_PART_CODE || part == TF_PART_LISTS)
        return n_shown == 1 &&
               spare >= RIGHT_WIDTH + (tf_workspace_shows(self, TF_PART_BOARD) ? LEFT_WIDTH : 0);
    return true;
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfWorkspace *self = TF_WORKSPACE(panel);
    if (!(change & TF_CHANGE_LOOK))
        return;
    tf_widget_show(self->left, tf_workspace_shows(self, TF_PART_BOARD));
    tf_widget_show(self->setup, !tf_panel_get_session(self)->look.is_presenting);
    tf_widget_show(self->code, tf_workspace_shows(self, TF_PART_CODE));
    tf_widget_show(self->table, tf_workspace_shows(self, TF_PART_LISTS));
    tf_widget_show(self->right, gtk_widget_get_visible(self->code) || gtk_widget_get_visible(self->table));
    tf_widget_show(self->transport, tf_workspace_shows(self, TF_PART_TRANSPORT));
    tf_stage_show_narration(self->stage, tf_workspace_shows(self, TF_PART_NARRATION));
    tf_panel_request_size(self, self->left, LEFT_WIDTH, -1);
    tf_panel_request_size(self, self->right, RIGHT_WIDTH, -1);
}

void tf_workspace_choose(TfWorkspace *self, TfPart part, bool is_shown)
{
    TfSession *session = tf_panel_get_session(self);
    self->choices[session->look.is_presenting][part] = is_shown ? CHOICE_SHOWN : CHOICE_HIDDEN;
    tf_session_notify(session, TF_CHANGE_LOOK);
}

void tf_workspace_set_room(TfWorkspace *self, int width)
{
    self->room = width;
}

TfPicture *tf_workspace_get_picture(TfWorkspace *self)
{
    const TfSession *session = tf_panel_get_session(self);
    return tf_stage_get_picture(self->stage, MAX(session->focus, tf_session_is_overlaid(session)));
}

TfTransport *tf_workspace_get_transport(TfWorkspace *self)
{
    return self->transport;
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
    TF_CHILD(TfWorkspace, setup);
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

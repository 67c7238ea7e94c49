#include "panels/stage.h"

#include "panels/lane-header.h"
#include "panels/narrator.h"
#include "panels/widgets.h"

typedef enum { ROW_HEADER, ROW_PICTURE, ROW_NARRATOR, N_ROWS } Row;

struct _TfStage {
    TfPanel parent_instance;
    GtkGrid *grid;
    GtkWidget *cells[TF_MAX_SEARCHES][N_ROWS];
};

G_DEFINE_FINAL_TYPE(TfStage, tf_stage, TF_TYPE_PANEL)

/* A search that has failed keeps its sentence and its offer, except in Present, where room is short. */
static bool table_says_all(const TfSession *session)
{
    for (guint i = 0; i < tf_session_count_lanes(session); i++) {
        const TfView *view = tf_session_get_lane(session, i)->view;
        const TfStatus status = view ? view->status : TF_RUNNING;
        if (status != TF_SOLVED && !(status > TF_UNSOLVABLE && tf_session_get_look(session)->is_presenting))
            return false;
    }
    return true;
}

/* A hidden cell waits in the first column: a homogeneous grid asks for room for every column in use. */
static void place(TfStage *self, GtkWidget *cell, bool is_shown, guint column, guint span)
{
    GtkGridLayoutChild *child = GTK_GRID_LAYOUT_CHILD(
        gtk_layout_manager_get_layout_child(gtk_widget_get_layout_manager(GTK_WIDGET(self->grid)), cell));
    tf_widget_show(cell, is_shown);
    gtk_grid_layout_child_set_column(child, is_shown ? (int)column : 0);
    gtk_grid_layout_child_set_column_span(child, (int)span);
    tf_widget_set_class(cell, "divided", column > 0);
}

/* An overlay is the picture of the second search, or of the one in focus, across all columns. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfStage *self = TF_STAGE(panel);
    const TfSession *session = tf_panel_get_session(self);
    const guint n_shown = tf_session_count_shown(session);
    const bool is_summed_up =
        n_shown > 1 && tf_session_get_look(session)->shows_summary && table_says_all(session);
    for (guint i = 0; i < TF_MAX_SEARCHES; i++) {
        GtkWidget **cells = self->cells[i];
        const bool is_shown = tf_session_shows_lane(session, i);
        const guint column = n_shown > 1 ? i : 0;
        place(self, cells[ROW_HEADER], is_shown, column, 1);
        if (tf_session_is_overlaid(session))
            place(self, cells[ROW_PICTURE], i == MAX(tf_session_get_focus(session), 1), 0, n_shown);
        else
            place(self, cells[ROW_PICTURE], is_shown, column, 1);
        place(self, cells[ROW_NARRATOR],
              is_shown && tf_look_shows_part(session, TF_PART_NARRATION) && !is_summed_up, column, 1);
    }
    tf_widget_set_class(self, "crowded", n_shown > (tf_session_get_look(session)->is_presenting ? 1 : 2));
}

TfPicture *tf_stage_get_picture(TfStage *self, guint lane)
{
    return TF_PICTURE(self->cells[lane][ROW_PICTURE]);
}

static void tf_stage_class_init(TfStageClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("stage");
    TF_CHILD(TfStage, grid);
}

static void tf_stage_init(TfStage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < TF_MAX_SEARCHES; i++) {
        self->cells[i][ROW_HEADER] = GTK_WIDGET(tf_lane_header_new(i));
        self->cells[i][ROW_PICTURE] = GTK_WIDGET(tf_picture_new(i));
        self->cells[i][ROW_NARRATOR] = GTK_WIDGET(tf_narrator_new(i));
        for (Row row = 0; row < N_ROWS; row++)
            gtk_grid_attach(self->grid, self->cells[i][row], (int)i, (int)row, 1, 1);
    }
}

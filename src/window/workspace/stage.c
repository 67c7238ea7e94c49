#include "window/workspace/stage.h"

#include "session/question-look.h"
#include "window/editors/slot.h"
#include "window/widgets/widgets.h"
#include "window/workspace/lane-header.h"
#include "window/workspace/narrator.h"
#include "window/workspace/open-strip.h"

enum { SMALLEST_PICTURE = 140 };

typedef enum { ROW_HEADER, ROW_PICTURE, ROW_STRIP, ROW_NARRATOR, N_ROWS } Row;

/* Of the grid. Four searches take the rows of their headers and pictures twice. */
enum { ROWS_A_LANE = ROW_NARRATOR, TOOLS_ROW = 2 * ROWS_A_LANE, SENTENCE_ROW };

struct _TfStage {
    TfPanel parent_instance;
    GtkGrid *grid;
    TfEditorSlot *tools;
    GtkWidget *cells[TF_MAX_SEARCHES][N_ROWS];
};

G_DEFINE_FINAL_TYPE(TfStage, tf_stage, TF_TYPE_PANEL)

/* The lane whose sentence matters most: one that has failed, with its way out, or else the one in focus. */
static guint choose_speaker(const TfSession *session)
{
    guint speaker = tf_session_get_focus(session);
    for (guint i = tf_session_count_lanes(session); i-- > 0;) {
        const TfView *own = tf_session_get_lane(session, i)->view;
        const TfView *other = tf_session_get_lane(session, speaker)->view;
        if (!own || (other && other->status == TF_SOLVED && own->status != TF_SOLVED))
            speaker = i;
    }
    return speaker;
}

/* A hidden cell waits in the first column: a homogeneous grid asks for room for every column in use. */
static void place(TfStage *self, GtkWidget *cell, bool is_shown, guint column, guint row, guint span)
{
    GtkGridLayoutChild *child = GTK_GRID_LAYOUT_CHILD(
        gtk_layout_manager_get_layout_child(gtk_widget_get_layout_manager(GTK_WIDGET(self->grid)), cell));
    tf_widget_show(cell, is_shown);
    gtk_grid_layout_child_set_column(child, is_shown ? (int)column : 0);
    gtk_grid_layout_child_set_row(child, (int)row);
    gtk_grid_layout_child_set_column_span(child, (int)span);
    tf_widget_set_class(cell, "divided", column > 0 && row < TOOLS_ROW);
}

/* An overlay is the picture of the second search, or of the one in focus, across all columns.
 * More than two searches share one narrator, and four leave no room for their strips of OPEN. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfStage *self = TF_STAGE(panel);
    const TfSession *session = tf_panel_get_session(self);
    const guint n_shown = tf_session_count_shown(session);
    const guint n_columns = tf_session_count_columns(session);
    const guint speaker = choose_speaker(session);
    const TfView *spoken = tf_session_get_lane(session, speaker)->view;
    const bool is_summed_up =
        n_shown > 1 && tf_session_is_at_end(session) && spoken && spoken->status == TF_SOLVED;
    const bool narrates = tf_look_shows_part(session, TF_PART_NARRATION) && !is_summed_up &&
                          !tf_session_get_hidden(session) && !tf_session_get_look(session)->is_predicting;

    TfTools *tools = tf_session_get_look(session)->is_predicting || tf_session_get_look(session)->is_writing
                         ? NULL
                         : tf_editor_slot_get_child(self->tools);

    for (guint i = 0; i < TF_MAX_SEARCHES; i++) {
        GtkWidget **cells = self->cells[i];
        tf_picture_set_tools(TF_PICTURE(cells[ROW_PICTURE]), tools);
        const bool is_shown = tf_session_shows_lane(session, i);
        const guint column = i % n_columns;
        const guint top = is_shown && n_shown > 1 ? i / n_columns * ROWS_A_LANE : 0;
        place(self, cells[ROW_HEADER], is_shown, column, top + ROW_HEADER, 1);
        if (tf_session_is_overlaid(session))
            place(self, cells[ROW_PICTURE], i == MAX(tf_session_get_focus(session), 1), 0, ROW_PICTURE,
                  n_columns);
        else
            place(self, cells[ROW_PICTURE], is_shown, column, top + ROW_PICTURE, 1);
        place(self, cells[ROW_STRIP], is_shown && n_shown == n_columns, column, ROW_STRIP, 1);
        if (n_shown > 2)
            place(self, cells[ROW_NARRATOR], narrates && i == speaker, 0, SENTENCE_ROW, n_columns);
        else
            place(self, cells[ROW_NARRATOR], narrates && is_shown, column, SENTENCE_ROW, 1);
    }
    place(self, GTK_WIDGET(self->tools), tools != NULL, 0, TOOLS_ROW, n_columns);
    tf_widget_set_class(self, "crowded", n_shown > 1);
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
    self->tools = g_object_new(TF_TYPE_EDITOR_SLOT, "vexpand", FALSE, NULL);
    tf_editor_slot_set_role(self->tools, TF_SLOT_TOOLS);
    gtk_widget_add_css_class(GTK_WIDGET(self->tools), "tools");
    gtk_grid_attach(self->grid, GTK_WIDGET(self->tools), 0, TOOLS_ROW, 1, 1);
    for (guint i = 0; i < TF_MAX_SEARCHES; i++) {
        self->cells[i][ROW_HEADER] = GTK_WIDGET(tf_lane_header_new(i));
        self->cells[i][ROW_PICTURE] = GTK_WIDGET(tf_picture_new(i));
        gtk_widget_set_size_request(self->cells[i][ROW_PICTURE], SMALLEST_PICTURE, SMALLEST_PICTURE);
        self->cells[i][ROW_STRIP] = GTK_WIDGET(tf_open_strip_new(i));
        self->cells[i][ROW_NARRATOR] = GTK_WIDGET(tf_narrator_new(i));
        for (Row row = 0; row < N_ROWS; row++)
            gtk_grid_attach(self->grid, self->cells[i][row], (int)i, (int)row, 1, 1);
    }
}

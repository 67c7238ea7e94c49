#include "sheets/homework-sheet.h"

#include "lab/homework.h"
#include "panels/board-view.h"
#include "panels/job-bar.h"
#include "panels/widgets.h"

typedef enum { WORK_MOVES, WORK_ORDER, WORK_COUNT } Work;

typedef struct {
    Work work;
    TfPuzzle puzzle;
    TfSpec *spec;
    char *text, *reply;
    GByteArray *moves;
    guint64 step;
} Task;

struct _TfHomeworkSheet {
    TfPanel parent_instance;
    GtkDropDown *work;
    GtkLabel *hint, *reply;
    GtkTextView *text;
    TfBoardView *board;
    TfJobBar *job_bar;
};

G_DEFINE_FINAL_TYPE(TfHomeworkSheet, tf_homework_sheet, TF_TYPE_PANEL)

static void free_task(gpointer data)
{
    g_autofree Task *task = data;
    tf_spec_free(task->spec);
    g_free(task->text);
    g_free(task->reply);
    g_byte_array_unref(task->moves);
}

static gpointer check(gpointer data, TfProgress *progress, GError **error)
{
    Task *task = data;
    if (task->work == WORK_MOVES)
        task->reply =
            tf_homework_check_moves(&task->puzzle, task->spec, task->text, task->moves, progress, error);
    else if (task->work == WORK_ORDER)
        task->reply =
            tf_homework_check_order(&task->puzzle, task->spec, task->text, &task->step, progress, error);
    else
        task->reply = tf_homework_explain_count(&task->puzzle, task->spec, task->text, progress, error);
    return task;
}

static void on_checked(gpointer owner, gpointer result, const GError *error)
{
    TfHomeworkSheet *self = owner;
    const Task *task = result;
    tf_label_report(self->reply, task->reply, error);
    tf_board_view_play(self->board, &task->puzzle, task->moves);
    if (task->work == WORK_ORDER && !error)
        tf_player_go_to(tf_panel_get_model(self)->player, task->step);
}

static void on_check(TfHomeworkSheet *self)
{
    static const TfJobKind job = {check, on_checked, free_task, NULL};
    const TfSession *session = tf_panel_get_session(self);
    Task *task = g_new(Task, 1);
    *task =
        (Task){gtk_drop_down_get_selected(self->work), tf_session_get_lesson(session)->puzzle,
               tf_spec_copy(tf_session_get_lesson(session)->searches->pdata[tf_session_get_focus(session)]),
               tf_text_view_get_text(self->text), .moves = g_byte_array_new()};
    tf_label_show(self->reply, NULL);
    tf_job_bar_start(self->job_bar, &job, task, self);
}

static void on_work(TfHomeworkSheet *self)
{
    static const char *const hints[] = {
        [WORK_MOVES] = N_("Type your moves, such as RDLLU, and see them played."),
        [WORK_ORDER] = N_("Type the boards in the order in which you expanded them, beginning with the "
                          "start: one a line, such as 2 8 3/1 6 4/7 0 5."),
        [WORK_COUNT] = N_("Type a count of nodes from a book or from your own program, and learn which "
                          "conventions give it."),
    };
    gtk_label_set_text(self->hint, _(hints[gtk_drop_down_get_selected(self->work)]));
    tf_label_show(self->reply, NULL);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfHomeworkSheet *self = TF_HOMEWORK_SHEET(panel);
    const TfPuzzle *puzzle = &tf_session_get_lesson(tf_panel_get_session(self))->puzzle;
    if (!(change & TF_CHANGE_SETUP))
        return;
    tf_board_view_show(self->board, &puzzle->start, &puzzle->goal, TF_NO_MOVE);
    gtk_widget_grab_focus(GTK_WIDGET(self->text));
    on_work(self);
}

static void tf_homework_sheet_class_init(TfHomeworkSheetClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_BOARD_VIEW);
    g_type_ensure(TF_TYPE_JOB_BAR);
    TF_TEMPLATE("homework-sheet");
    TF_CHILD(TfHomeworkSheet, work);
    TF_CHILD(TfHomeworkSheet, hint);
    TF_CHILD(TfHomeworkSheet, text);
    TF_CHILD(TfHomeworkSheet, board);
    TF_CHILD(TfHomeworkSheet, job_bar);
    TF_CHILD(TfHomeworkSheet, reply);
    TF_CALLBACK(on_work);
    TF_CALLBACK(on_check);
}

static void tf_homework_sheet_init(TfHomeworkSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

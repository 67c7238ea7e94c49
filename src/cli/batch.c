#include "cli/batch.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/meter.h"
#include "cli/report.h"
#include "space/pool.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/board-list.h"
#include "space/tiles/read/reader.h"

typedef struct {
    const TfArguments *arguments;
    TfFormat format;
    TfHints hints;
    TfProgress *progress;
    GArray *list; /* TfListed */
    TfBudget *budget;
    GRWLock memory; /* held for writing by a search that needs all of it */
    TfPool *pool;
    GMutex mutex;        /* guards the rest */
    GPtrArray *outcomes; /* by line; NULL until done */
    guint n_taken, n_written;
    guint n_boards, n_unsolvable;
    TfGoal other_goal; /* that all the unsolvable can reach */
    bool has_header;
    TfExit exit;
    GError *write_error;
} Batch;

typedef struct {
    TfReport report;
    GString *rows;
    GError *error;
    TfExit exit;
    bool is_unsolvable;
    TfGoal other_goal;
} Outcome;

static void free_outcome(Outcome *outcome)
{
    g_string_free(outcome->rows, TRUE);
    g_clear_error(&outcome->error);
    g_free(outcome);
}

/* Returns false, with no report, if the search shared the memory and ran out of it. */
static bool try_search(const Batch *self, const TfLesson *lesson, const TfOptions *options,
                       TfHeuristic *heuristic, guint line, bool is_alone, Outcome *outcome)
{
    g_autoptr(TfSearch) search = tf_search_new(&lesson->puzzle, options, heuristic, self->budget);
    tf_meter_run(search, G_MAXUINT64);
    if (search->status == TF_MEMORY_LIMIT && !is_alone)
        return false;
    g_autoptr(GString) row = tf_report_row(search, outcome->report, line);
    g_string_append(outcome->rows, row->str);
    outcome->exit = MAX(outcome->exit, tf_exit_for_search(search));
    return true;
}

static void solve_line(Batch *self, guint index, Outcome *outcome)
{
    const TfListed *listed = &g_array_index(self->list, TfListed, index);
    const char *text = listed->text;
    if (listed->fault) {
        tf_refuse(&outcome->error, "%s", listed->fault);
        return;
    }
    g_autoptr(TfLesson) lesson = tf_lesson_read(text, strlen(text), self->hints, &outcome->error);
    if (!lesson || !tf_arguments_apply(self->arguments, lesson, &outcome->error))
        return;
    outcome->is_unsolvable = !tf_board_reaches(&lesson->puzzle.start, &lesson->puzzle.goal);
    outcome->other_goal = tf_goal_find_reachable(&lesson->puzzle.start);
    outcome->report = tf_report_plan(self->format, lesson, true);
    for (guint i = 0; i < lesson->searches->len; i++) {
        TfOptions options;
        tf_spec_resolve(lesson->searches->pdata[i], &lesson->puzzle.goal, &options, NULL);
        g_autoptr(TfHeuristic) heuristic = tf_pool_get(self->pool, options.heuristic, &lesson->puzzle.goal,
                                                       options.cost, self->progress, &outcome->error);
        if (!heuristic)
            return;
        g_rw_lock_reader_lock(&self->memory);
        const bool had_room = try_search(self, lesson, &options, heuristic, listed->line, false, outcome);
        g_rw_lock_reader_unlock(&self->memory);
        if (!had_room) { /* so that a result never depends on what ran beside it */
            G_GNUC_UNUSED g_autoptr(GRWLockWriterLocker) alone = g_rw_lock_writer_locker_new(&self->memory);
            try_search(self, lesson, &options, heuristic, listed->line, true, outcome);
        }
    }
}

static void write_outcome(Batch *self, guint index, Outcome *outcome)
{
    if (outcome->rows->len > 0 && !self->write_error) {
        GString *text = self->has_header ? g_string_new("") : tf_report_header(outcome->report);
        tf_command_write(NULL, g_string_append(text, outcome->rows->str), &self->write_error);
        self->has_header = true;
        self->n_boards++;
        self->other_goal = self->n_unsolvable == 0 || self->other_goal == outcome->other_goal
                               ? outcome->other_goal
                               : TF_GOAL_CUSTOM;
        self->n_unsolvable += outcome->is_unsolvable;
    }
    if (g_error_matches(outcome->error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        outcome->exit = TF_EXIT_NO_SOLUTION;
    } else if (outcome->error && !g_error_matches(outcome->error, TF_ERROR, TF_ERROR_NO_BOARD)) {
        tf_meter_erase();
        g_printerr(_("Line %u: %s"), g_array_index(self->list, TfListed, index).line,
                   outcome->error->message);
        g_printerr("\n");
        outcome->exit = TF_EXIT_BAD_INPUT;
    }
    self->exit = MAX(self->exit, outcome->exit);
    free_outcome(outcome);
}

static gpointer work(gpointer data)
{
    Batch *self = data;
    g_mutex_lock(&self->mutex);
    while (self->n_taken < self->outcomes->len && !self->write_error &&
           !tf_progress_is_cancelled(self->progress)) {
        const guint index = self->n_taken++;
        Outcome *outcome = g_new0(Outcome, 1);
        outcome->rows = g_string_new("");
        g_mutex_unlock(&self->mutex);
        solve_line(self, index, outcome);
        g_mutex_lock(&self->mutex);
        self->outcomes->pdata[index] = outcome;
        for (; self->n_written < self->n_taken && self->outcomes->pdata[self->n_written]; self->n_written++)
            write_outcome(self, self->n_written, self->outcomes->pdata[self->n_written]);
    }
    g_mutex_unlock(&self->mutex);
    return NULL;
}

static GArray *read_list(const TfArguments *arguments, TfHints hints, GError **error)
{
    g_autoptr(GString) input = arguments->board ? g_string_new(arguments->board)
                                                : tf_file_read(arguments->files ? arguments->files[0] : "-",
                                                               TF_MAX_LIST_TEXT, error);
    return input ? tf_read_board_list(input->str, input->len, hints, error) : NULL;
}

/* A list that was made for another goal cannot be solved at all, or only by chance. */
static void suggest_goal(const Batch *self)
{
    const bool is_default = !self->arguments->goal && self->n_unsolvable > 0;
    if (is_default && self->n_unsolvable == self->n_boards && self->other_goal != TF_GOAL_CUSTOM) {
        g_printerr(_("None of these boards can reach the goal, but all can reach another: --goal %s"),
                   tf_goal_get_name(self->other_goal));
        g_printerr("\n");
    }
}

TfExit tf_run_batch(const TfArguments *arguments, TfFormat format, GError **error)
{
    Batch batch = {.arguments = arguments, .format = format};
    g_autoptr(TfSpec) checked = tf_arguments_get_spec(arguments, error);
    batch.hints.is_column_major = arguments->is_column_major;
    g_autoptr(GArray) list = checked && tf_arguments_get_size(arguments, &batch.hints.size, error)
                                 ? read_list(arguments, batch.hints, error)
                                 : NULL;
    if (!list)
        return TF_EXIT_BAD_INPUT;
    g_autoptr(TfPool) pool = tf_pool_new();
    g_autoptr(GPtrArray) outcomes = g_ptr_array_new();
    g_ptr_array_set_size(outcomes, (int)list->len);
    g_autoptr(TfBudget) budget = tf_budget_new();
    batch.budget = budget;
    batch.list = list;
    batch.pool = pool;
    batch.outcomes = outcomes;
    batch.progress = tf_meter_start();
    g_rw_lock_init(&batch.memory);

    GPtrArray *helpers = g_ptr_array_new();
    for (guint i = 1; i < g_get_num_processors(); i++)
        g_ptr_array_add(helpers, g_thread_try_new("batch", work, &batch, NULL));
    work(&batch);
    for (guint i = 0; i < helpers->len; i++)
        g_clear_pointer(&helpers->pdata[i], g_thread_join);
    g_ptr_array_unref(helpers);
    g_rw_lock_clear(&batch.memory);
    if (batch.has_header && !batch.write_error)
        tf_command_write(NULL, g_string_new(tf_format_get_footer(format)), &batch.write_error);
    suggest_goal(&batch);

    if (batch.write_error) {
        g_propagate_error(error, batch.write_error);
        return TF_EXIT_BAD_INPUT;
    }
    if (batch.n_taken < outcomes->len)
        return MAX(batch.exit, TF_EXIT_NO_SOLUTION);
    return batch.has_header || batch.exit != TF_EXIT_SUCCESS
               ? batch.exit
               : tf_exit_for(tf_refuse(error, _("The input holds no board.")));
}

#include "cli/batch.h"

#include "base/file.h"
#include "base/system.h"
#include "base/text.h"
#include "cli/meter.h"
#include "cli/report.h"
#include "space/pool.h"

enum { LONGEST_LIST = 16 << 20 };

typedef struct {
    const TfArguments *arguments;
    TfFormat format;
    TfHints hints; /* without the ends, which are applied to each line */
    const TfKind *kind;
    TfProgress *progress;
    GArray *list; /* TfListedProblem */
    TfBudget *budget;
    GRWLock memory; /* held for writing by a search that needs all of it */
    TfPool *pool;
    GMutex mutex;        /* guards the rest */
    GPtrArray *outcomes; /* by line; NULL until done */
    guint n_taken, n_written;
    guint n_problems, n_unsolvable;
    const char *other_goal; /* that all the unsolvable can reach, or NULL */
    bool has_header;
    TfExit exit;
    GError *write_error;
} Batch;

typedef struct {
    GString *header, *rows;
    GError *error;
    TfExit exit;
    bool is_unsolvable;
    const char *other_goal;
} Outcome;

static void free_outcome(Outcome *outcome)
{
    g_string_free(outcome->header, TRUE);
    g_string_free(outcome->rows, TRUE);
    g_clear_error(&outcome->error);
    g_free(outcome);
}

/* Returns false, with no report, if the search shared the memory and ran out of it. */
static bool try_search(const Batch *self, const TfLesson *lesson, guint index, guint line, bool is_alone,
                       Outcome *outcome)
{
    const TfResources resources = {self->budget, self->pool, self->progress};
    g_autoptr(TfSearch) search =
        tf_search_new(lesson->problem, lesson->searches->pdata[index], &resources, &outcome->error);
    if (!search)
        return true;
    tf_meter_run(search, G_MAXUINT64);
    if (tf_search_get_status(search) == TF_MEMORY_LIMIT && !is_alone)
        return false;
    g_autoptr(GString) row = tf_report_row(search, tf_report_plan(self->format, lesson, true), line);
    g_string_append(outcome->rows, row->str);
    outcome->exit = MAX(outcome->exit, tf_exit_for_search(search));
    return true;
}

static TfLesson *read_line(const Batch *self, const TfListedProblem *listed, GError **error)
{
    if (listed->problem)
        return tf_lesson_new_for(listed->problem);
    if (listed->text)
        return tf_lesson_read(self->kind, listed->text, strlen(listed->text), &self->hints, NULL, error);
    tf_refuse(error, "%s", listed->fault);
    return NULL;
}

static void solve_line(Batch *self, guint index, Outcome *outcome)
{
    const TfListedProblem *listed = &g_array_index(self->list, TfListedProblem, index);
    g_autoptr(TfLesson) lesson = read_line(self, listed, &outcome->error);
    if (!lesson || !tf_arguments_apply(self->arguments, lesson, &outcome->error))
        return;
    const TfProblem *problem = lesson->problem;
    outcome->is_unsolvable = tf_problem_is_unsolvable(problem);
    outcome->other_goal =
        outcome->is_unsolvable && problem->kind->suggest_goal ? problem->kind->suggest_goal(problem) : NULL;
    g_string_free(outcome->header, TRUE);
    outcome->header = tf_report_header(tf_report_plan(self->format, lesson, true), problem);
    for (guint i = 0; i < lesson->searches->len && !outcome->error; i++) {
        g_rw_lock_reader_lock(&self->memory);
        const bool had_room = try_search(self, lesson, i, listed->line, false, outcome);
        g_rw_lock_reader_unlock(&self->memory);
        if (!had_room) { /* so that a result never depends on what ran beside it */
            G_GNUC_UNUSED g_autoptr(GRWLockWriterLocker) alone = g_rw_lock_writer_locker_new(&self->memory);
            try_search(self, lesson, i, listed->line, true, outcome);
        }
    }
}

static void write_outcome(Batch *self, guint index, Outcome *outcome)
{
    if (outcome->rows->len > 0 && !self->write_error) {
        GString *text = g_string_new(self->has_header ? "" : outcome->header->str);
        tf_command_write(NULL, g_string_append(text, outcome->rows->str), &self->write_error);
        self->has_header = true;
        self->n_problems++;
        self->other_goal = self->n_unsolvable == 0 || g_strcmp0(self->other_goal, outcome->other_goal) == 0
                               ? outcome->other_goal
                               : NULL;
        self->n_unsolvable += outcome->is_unsolvable;
    }
    if (g_error_matches(outcome->error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        outcome->exit = TF_EXIT_NO_SOLUTION;
    } else if (outcome->error && !g_error_matches(outcome->error, TF_ERROR, TF_ERROR_NO_BOARD)) {
        tf_meter_erase();
        g_printerr(_("Line %u: %s"), g_array_index(self->list, TfListedProblem, index).line,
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
        outcome->header = g_string_new("");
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

static const TfKind *recognise_list(const GString *input)
{
    for (const TfKind *const *kind = tf_kinds; *kind; kind++)
        if ((*kind)->recognise_list && (*kind)->recognise_list(input->str, input->len))
            return *kind;
    return tf_kinds[0];
}

static GArray *read_list(Batch *self, GError **error)
{
    const char *source = NULL;
    const TfKind *given = tf_arguments_get_kind(self->arguments, &source);
    const char *path = self->hints.file_name ? self->hints.file_name : "-";
    if (given && !given->read_list) {
        tf_refuse(error, _("--batch takes a list of sliding puzzles or a MovingAI scenario."));
        return NULL;
    }
    g_autoptr(GString) input =
        given && !self->hints.file_name ? g_string_new(source) : tf_file_read(path, LONGEST_LIST, error);
    if (!input)
        return NULL;
    self->kind = given ? given : recognise_list(input);
    return self->kind->read_list(input->str, input->len, &self->hints, error);
}

/* A mistake in the options is told once, and not for each line. */
static bool check_options(const Batch *self, const GArray *list, GError **error)
{
    g_autoptr(TfLesson) usual = tf_lesson_new();
    const TfProblem *example = self->kind == usual->problem->kind ? usual->problem : NULL;
    for (guint i = 0; i < list->len && !example; i++)
        example = g_array_index(list, TfListedProblem, i).problem;
    g_autoptr(TfSpec) spec = tf_arguments_get_spec(self->arguments, example, error);
    return spec != NULL;
}

/* A list that was made for another goal cannot be solved at all, or only by chance. */
static void suggest_goal(const Batch *self)
{
    const bool is_default = !self->arguments->goal && self->n_unsolvable > 0;
    if (is_default && self->n_unsolvable == self->n_problems && self->other_goal) {
        g_printerr(_("None of these boards can reach the goal, but all can reach another: --goal %s"),
                   self->other_goal);
        g_printerr("\n");
    }
}

TfExit tf_run_batch(const TfArguments *arguments, TfFormat format, GError **error)
{
    Batch batch = {.arguments = arguments, .format = format};
    batch.hints = tf_arguments_get_hints(arguments);
    batch.hints.start = batch.hints.goal = NULL;
    g_autoptr(GArray) list = read_list(&batch, error);
    if (!list || !check_options(&batch, list, error))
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
    tf_system_keep_freed_memory();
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

#include "check/check.h"

#include "check/case.h"
#include "explain/wording.h"
#include "lab/optimum.h"
#include <math.h>

enum { STEPS_TO_PROVE_OPTIMUM = 50000000 };

static const char *const VERDICTS[] = {"unchecked", "right", "wrong"};
static const char *const CAUSES[] = {NULL,           "blank-counted", "other-heuristic",
                                     "ordered-by-h", "ordered-by-g",  "cheaper-path-ignored",
                                     "illegal-move", "not-at-goal",   "not-optimal",
                                     "other"};

TfSearch *tf_case_start(const TfCase *self, const TfSpec *spec)
{
    const TfTask *task = self->task;
    TfOptions options;
    if (!tf_spec_resolve(spec, &task->puzzle.goal, &options, NULL))
        return NULL;
    options.search_anyway = true;
    options.max_steps = G_MAXUINT64;
    options.max_seconds = INFINITY;
    g_autoptr(TfHeuristic) heuristic =
        tf_pool_get(task->pool, options.heuristic, &task->puzzle.goal, options.cost, task->progress, NULL);
    return heuristic ? tf_search_new(&task->puzzle, &options, heuristic, NULL) : NULL;
}

TfHeuristic *tf_case_get_heuristic(const TfCase *self, const char *text)
{
    return tf_heuristic_validate(text, &self->task->puzzle.goal, NULL)
               ? tf_pool_get(self->task->pool, text, &self->task->puzzle.goal, self->options.cost,
                             self->task->progress, NULL)
               : NULL;
}

TfSpec *tf_spec_vary(const TfSpec *base, const char *changes)
{
    TfSpec *spec = tf_spec_copy(base);
    g_autofree char *spelling =
        g_strconcat(tf_spec_get(base, TF_OPTION_ALGORITHM), *changes ? ":" : "", changes, NULL);
    if (!tf_spec_apply_spelling(spec, spelling, NULL))
        g_assert(strlen(changes) > TF_MAX_FORMULA_LENGTH); /* all else is written in the source */
    return spec;
}

bool tf_case_fault(TfCase *self, TfCause cause, guint first_wrong)
{
    TfCheck *check = self->check;
    if (check->cause != TF_CAUSE_NONE && (check->cause != TF_CAUSE_OTHER || cause == TF_CAUSE_OTHER))
        return false;
    check->cause = cause;
    check->first_wrong = first_wrong;
    return true;
}

guint64 tf_case_find_optimum(TfCase *self, const TfBoard *start)
{
    const TfTask *task = self->task;
    const TfPuzzle puzzle = {*start, task->puzzle.goal};
    const TfCost cost =
        self->options.algorithm->promise == TF_PROMISE_FEWEST_MOVES ? TF_COST_UNIT : self->options.cost;
    if (self->run && self->run->status == TF_SOLVED &&
        tf_options_get_guarantee(&self->run->options) == TF_GUARANTEED &&
        tf_board_equal(start, &task->puzzle.start))
        return self->run->cost;
    g_autoptr(TfHeuristic) quick =
        tf_pool_get(task->pool, "linear-conflict", &puzzle.goal, cost, task->progress, NULL);
    const bool is_hard = tf_size_equal(start->size, (TfSize){4, 4}) && cost == TF_COST_UNIT &&
                         tf_heuristic_evaluate(quick, &task->puzzle.start) > 30;
    g_autoptr(TfHeuristic) strong =
        is_hard ? tf_pool_get(task->pool, "pdb", &puzzle.goal, cost, task->progress, NULL) : NULL;
    const guint64 optimum =
        tf_find_optimal_cost(&puzzle, strong ? strong : quick, cost, STEPS_TO_PROVE_OPTIMUM, task->progress);
    self->has_hit_limit |= optimum == G_MAXUINT64;
    return optimum;
}

TfCheck *tf_check_new(const char *reason)
{
    TfCheck *self = g_new(TfCheck, 1);
    *self = (TfCheck){.n_expansions = -1, .text = g_string_new(reason)};
    return self;
}

void tf_check_free(TfCheck *self)
{
    g_clear_pointer(&self->moves, g_byte_array_unref);
    g_clear_pointer(&self->replay, tf_lesson_free);
    g_free(self->matches);
    g_free(self->read);
    g_string_free(self->text, TRUE);
    g_free(self);
}

static void add_part(GString *list, const char *format, guint64 count)
{
    g_autofree char *item = g_strdup_printf(format, TF_COUNT(count));
    tf_text_add_item(list, item);
}

static char *word_reading(const TfCase *self)
{
    const TfCheck *check = self->check;
    const guint n_counts = self->work->counts->len;
    g_autoptr(GString) list = g_string_new("");
    if (check->n_expansions >= 0 && !(self->work->is_path && check->moves))
        add_part(list, ngettext("%s expansion", "%s expansions", check->n_expansions), check->n_expansions);
    if (check->moves)
        add_part(list, ngettext("a path of %s move", "a path of %s moves", check->moves->len),
                 check->moves->len);
    if (n_counts > 0)
        add_part(list, ngettext("%s count", "%s counts", n_counts), n_counts);
    return list->len ? g_strdup_printf(_("Read: %s."), list->str) : NULL;
}

static void refer_to_other_puzzle(TfCase *self)
{
    const TfPuzzle *other = &self->work->other;
    self->check->is_for_another = true;
    self->check->other = *other;
    if (tf_board_equal(&other->start, &self->task->puzzle.start)) {
        tf_case_fault(self, TF_CAUSE_NOT_AT_GOAL, 0);
        TF_SAY(_("This work makes for another goal: %s."), tf_board_format(&other->goal).text);
    } else {
        TF_SAY(_("This work is about another start: %s."), tf_board_format(&other->start).text);
    }
}

/* A program that gave up or crashed may be right so far, but it is not right. */
static void check_failure(TfCase *self)
{
    const TfWork *work = self->work;
    const bool is_solvable = tf_board_reaches(&self->task->puzzle.start, &self->task->puzzle.goal);
    if (work->solution == TF_MOVES_SOLVE || (self->run && self->run->status == TF_SOLVED))
        return;
    if (work->has_crashed) {
        self->has_crashed = true;
        TF_SAY(_("The program ends with an error message."));
    } else if (work->denies_solution && !is_solvable) {
        self->has_checked = true;
        TF_SAY(_("It is true that this puzzle has no solution."));
    } else if (work->denies_solution && tf_options_get_guarantee(&self->options) == TF_GUARANTEED) {
        tf_case_fault(self, TF_CAUSE_OTHER, 0);
        TF_SAY(_("The work says that it found no solution, but this search must find one."));
    }
}

static void conclude(TfCase *self)
{
    TfCheck *check = self->check;
    if (self->has_hit_limit)
        TF_SAY(_("The check hit a limit before it could judge everything."));
    else if (!self->has_checked && !check->cause && check->text->len == 0)
        TF_SAY(_("Found no expansions, solution or counts for this puzzle. Print each board as you expand "
                 "it, from one run."));
    if (check->cause)
        check->verdict = TF_VERDICT_WRONG;
    else if (self->has_checked && !self->has_hit_limit && !self->has_crashed)
        check->verdict = TF_VERDICT_RIGHT;
    check->read = word_reading(self);
}

TfCheck *tf_check_work(const TfTask *task, const char *bytes, gsize length, GError **error)
{
    TfCase self = {task};
    g_autoptr(GError) cause = NULL;
    if (!tf_spec_resolve(task->spec, &task->puzzle.goal, &self.options, error))
        return NULL;
    g_autoptr(TfWork) work = tf_work_read(bytes, length, &task->puzzle, self.options.notation, &cause);
    g_autoptr(TfCheck) check = tf_check_new(work ? "" : cause->message);
    self.work = work;
    self.check = check;
    if (work && work->is_for_another) {
        refer_to_other_puzzle(&self);
    } else if (work) {
        if (tf_options_keep_open(&self.options))
            tf_check_order(&self);
        else
            tf_check_path_order(&self);
        tf_check_solution(&self);
        check_failure(&self);
        tf_check_counts(&self);
        if (!check->cause)
            tf_find_conventions(&self);
    }
    if (work)
        conclude(&self);
    g_clear_pointer(&self.run, tf_search_free);
    g_clear_pointer(&self.rules, tf_spec_free);
    return task->progress && g_cancellable_set_error_if_cancelled(task->progress->cancellable, error)
               ? NULL
               : g_steal_pointer(&check);
}

const char *tf_verdict_get_label(TfVerdict verdict)
{
    return verdict == TF_VERDICT_RIGHT   ? _("Right.")
           : verdict == TF_VERDICT_WRONG ? _("Wrong.")
                                         : _("Not checked.");
}

TfTable *tf_check_table_new(void)
{
    static const TfTableColumn columns[] = {{"file", N_("File")},
                                            {"name", N_("Name")},
                                            {"verdict", N_("Verdict")},
                                            {"cause", N_("Cause")},
                                            {"first_wrong", N_("First wrong"), true},
                                            {"expansions", N_("Expansions"), true},
                                            {"length", N_("Length"), true},
                                            {"moves", N_("Move sequence")},
                                            {"matches", N_("Matches")},
                                            {"comment", N_("Comment")}};
    return tf_table_new(columns, G_N_ELEMENTS(columns));
}

void tf_check_table_add(TfTable *table, const char *file, const char *name, const TfCheck *check)
{
    g_autoptr(GString) moves = g_string_new("");
    for (guint i = 0; check->moves && i < check->moves->len && check->moves->data[i] != TF_NO_MOVE; i++)
        g_string_append_c(moves, tf_move_letter(check->moves->data[i], TF_NOTATION_BLANK));
    tf_table_add(table, file);
    tf_table_add(table, name);
    tf_table_add(table, VERDICTS[check->verdict]);
    tf_table_add(table, CAUSES[check->cause]);
    tf_table_add_count_if(table, check->first_wrong > 0, check->first_wrong);
    tf_table_add_count_if(table, check->n_expansions >= 0, check->n_expansions);
    tf_table_add_count_if(table, check->moves != NULL, check->moves ? check->moves->len : 0);
    tf_table_add(table, check->moves ? moves->str : NULL);
    tf_table_add(table, check->matches);
    tf_table_add(table, check->text->str);
}

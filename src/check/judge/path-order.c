/* The order of a search that keeps only a path. Programs print such searches in too many ways to call one
 * wrong for it. */
#include "check/judge/candidate.h"
#include "explain/wording.h"

/* What a program may print of it. */
typedef enum { PRINTS_EXPANDED, PRINTS_ENTERED, PRINTS_GENERATED, N_PRINTINGS } Printing;

/* How far a log agrees with a search, printed in one way. */
typedef struct {
    guint n_rows;
    bool has_diverged;
    TfState instead; /* what the search has there, or has after the log's end */
    bool is_goal;    /* that state ends the search */
} Agreement;

static bool is_printed(const TfEvent *event, Printing printing)
{
    return event->kind == TF_EVENT_EXPAND || event->kind == TF_EVENT_FOUND ||
           (printing >= PRINTS_ENTERED && event->kind == TF_EVENT_AT_LIMIT) ||
           (printing == PRINTS_GENERATED && event->kind == TF_EVENT_OVER_BOUND);
}

static void compare_event(Agreement *self, const TfLog *log, const TfView *view, const TfEvent *event)
{
    const TfState state = tf_view_get_state(view, event->node);
    const TfState given = tf_log_get_state(log, MIN(self->n_rows, tf_log_count(log) - 1));
    if (self->n_rows < tf_log_count(log) && tf_state_equal(&state, &given)) {
        self->n_rows++;
        return;
    }
    /* A reader without tags takes a state that is printed twice running for one. */
    const TfState before = tf_log_get_state(log, MAX(self->n_rows, 1) - 1);
    if (!tf_log_is_stated(log) && self->n_rows > 0 && tf_state_equal(&state, &before))
        return;
    *self = (Agreement){self->n_rows, true, state, event->kind == TF_EVENT_FOUND};
}

static bool is_better(const Agreement *self, const Agreement *other)
{
    return self->n_rows != other->n_rows ? self->n_rows > other->n_rows
                                         : (!self->has_diverged || self->is_goal) && other->has_diverged;
}

/* The first `n_skipped` rows are those of a round that only looks at the start. */
static Agreement compare(const TfCase *self, const TfLog *log, TfSearch *search, guint n_skipped)
{
    g_autoptr(TfView) view = tf_view_new_brief(search);
    Agreement all[N_PRINTINGS] = {{n_skipped}, {n_skipped}, {n_skipped}};
    bool goes_on = true;
    for (guint64 step = 0; goes_on && !tf_progress_is_cancelled(self->task->progress); step++) {
        if (step > tf_search_get_counts(search)->expanded)
            tf_search_advance(search, 1);
        if (step > tf_search_get_counts(search)->expanded)
            break;
        tf_view_seek(view, (TfMoment){step, 0});
        goes_on = false;
        for (Printing printing = 0; printing < N_PRINTINGS; printing++) {
            for (guint i = 0; i < view->events->len && !all[printing].has_diverged; i++)
                if (is_printed(tf_view_get_event(view, i), printing))
                    compare_event(&all[printing], log, view, tf_view_get_event(view, i));
            goes_on |= !all[printing].has_diverged;
        }
    }
    Agreement best = all[0];
    for (Printing printing = 1; printing < N_PRINTINGS; printing++)
        best = is_better(&all[printing], &best) ? all[printing] : best;
    return best;
}

static Agreement find_agreement(const TfCase *self, const TfLog *log, const TfHeuristic *heuristic,
                                const TfOptions *options, TfStatus *status)
{
    g_autoptr(TfSpace) space = tf_space_new(self->task->problem, &options->rules);
    g_autoptr(TfSearch) search = tf_case_start(self, space, options, heuristic);
    Agreement best = compare(self, log, search, 0);
    const TfState second = tf_log_get_state(log, MIN(1, tf_log_count(log) - 1));
    if (best.n_rows < tf_log_count(log) && tf_state_equal(&second, &space->problem->start)) {
        const Agreement other = compare(self, log, search, 1);
        best = is_better(&other, &best) ? other : best;
    }
    *status = tf_search_get_status(search);
    return best;
}

bool tf_match_path_search(const TfCase *self, const TfLog *log, const TfHeuristic *heuristic,
                          TfOptions *given, bool *is_complete)
{
    const TfDuplicates dropping = self->task->problem->n_numbers > 0 ? TF_DROP_ON_PATH : TF_DROP_PARENT;
    const TfDuplicates rules[] = {given->duplicates,
                                  tf_options_keep_move_back(given) ? dropping : TF_DROP_NONE};
    g_autoptr(GArray) orders = tf_case_list_orders(self);
    for (guint i = 0; i < G_N_ELEMENTS(rules) * orders->len; i++) {
        TfOptions options = *given;
        TfStatus status = TF_RUNNING;
        options.duplicates = rules[i / orders->len];
        options.rules = g_array_index(orders, TfRules, i % orders->len);
        const Agreement agreement = find_agreement(self, log, heuristic, &options, &status);
        if (agreement.n_rows == tf_log_count(log)) {
            *given = options;
            *is_complete = agreement.has_diverged ? agreement.is_goal : !tf_status_is_limit(status);
            return true;
        }
    }
    return false;
}

static void tell_divergence(TfCase *self, const TfLog *log)
{
    const TfProblem *problem = self->task->problem;
    TfStatus status = TF_RUNNING;
    const Agreement agreement = find_agreement(self, log, self->heuristic, &self->options, &status);
    const TfState own = tf_log_get_state(log, agreement.n_rows);
    if (!agreement.has_diverged && tf_status_is_limit(status)) {
        tf_case_give_up(self, &self->check->search, status);
        return;
    }
    tf_finding_doubt(&self->check->search);
    TF_SAY_OF_SEARCH(_("Your states follow no fixed order of moves, so their order was not checked."));
    if (agreement.has_diverged)
        TF_SAY_OF_SEARCH(_("Where your state number %s is %s, this search has %s."),
                         TF_COUNT(agreement.n_rows + 1), tf_word_state(problem, &own).text,
                         tf_word_state(problem, &agreement.instead).text);
}

void tf_check_path_order(TfCase *self, const TfCandidate *candidate)
{
    TfCheck *check = self->check;
    TfOptions options = self->options;
    if (!tf_match_path_search(self, candidate->log, self->heuristic, &options, &check->is_complete)) {
        tell_divergence(self, candidate->log);
        return;
    }
    /* Without tags, the last descent of a run is taken for its path. */
    check->is_complete |= !tf_log_is_stated(candidate->log) && self->work->routes->len > 0;
    tf_finding_confirm(&check->search);
    TF_SAY_OF_SEARCH("%s", check->is_complete
                               ? _("Every expansion is one that this search may make.")
                               : _("Every expansion so far is one that this search may make."));
    if (!check->is_complete)
        TF_SAY_OF_SEARCH(_("The search goes on."));
    if (!check->is_complete && (candidate->trial.must_end || candidate->log->source == TF_LOG_LISTED))
        tf_finding_doubt(&check->search);
    self->run.options = options;
    self->has_path_run = true;
}

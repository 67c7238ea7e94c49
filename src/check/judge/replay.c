#include "check/judge/replay.h"

enum { MOST_BEFORE = 4, MOST_AFTER = 2, MOST_STEPS_FOR_A_PATH = 200000 };

static void clear_step(gpointer data)
{
    TfComparedStep *step = data;
    g_free(step->own.name);
    g_free(step->right.name);
}

static GArray *begin_steps(TfCheck *check)
{
    g_clear_pointer(&check->steps, g_array_unref);
    check->steps = g_array_new(FALSE, FALSE, sizeof(TfComparedStep));
    g_array_set_clear_func(check->steps, clear_step);
    return check->steps;
}

static TfShownState show_state(const TfCase *self, TfState state)
{
    return (TfShownState){tf_problem_name_state(self->task->problem, &state), state, true};
}

/* The row after the last is the place that the log refuses, or nothing. */
static TfShownState show_row(const TfCase *self, const TfLog *log, guint row)
{
    if (row >= tf_log_count(log))
        return (TfShownState){row == tf_log_count(log) && log->refused.reason ? g_strdup(log->refused.text)
                                                                              : NULL};
    TfShownState shown = show_state(self, tf_log_get_state(log, row));
    memcpy(shown.scores, tf_log_get_row(log, row)->scores, sizeof shown.scores);
    return shown;
}

/* The pick of this index, from 0; or nothing. */
static TfShownState show_pick(const TfCase *self, const TfView *view, guint index)
{
    const TfNodeId id = index < view->counts.expanded    ? tf_view_find_expanded(view, index + 1)
                        : index == view->counts.expanded ? view->solution[0]
                                                         : TF_NO_NODE;
    if (id == TF_NO_NODE)
        return (TfShownState){0};
    const TfNodeInfo node = tf_view_get_node(view, id);
    TfShownState shown = show_state(self, tf_view_get_state(view, id));
    shown.scores[TF_PRINTED_G] = tf_printed_from_amount(node.g);
    if (tf_options_use_h(view->options))
        shown.scores[TF_PRINTED_H] = tf_printed_from_amount(node.h);
    if (tf_options_use_f(view->options))
        shown.scores[TF_PRINTED_F] = tf_printed_from_amount(node.score);
    return shown;
}

static void correct(TfComparedStep *step, TfWrongScore wrong)
{
    if (wrong.is_found && wrong.row + 1 == step->number)
        step->corrections[wrong.name] = tf_printed_from_amount(wrong.truth);
}

/* From the first wrong step on, every score that differs from the same state's right one is marked. */
static void correct_all(TfComparedStep *step, const TfHeuristic *heuristic, bool is_shared)
{
    for (TfScoreName name = 0; name < TF_N_PRINTED; name++) {
        TfPrinted truth = is_shared ? step->right.scores[name] : (TfPrinted){0};
        if (name == TF_PRINTED_H && heuristic && step->own.has_state)
            truth = tf_printed_from_amount(tf_heuristic_estimate(heuristic, &step->own.state));
        if (truth.is_given && step->own.scores[name].is_given &&
            !tf_printed_fits(step->own.scores[name], truth.value))
            step->corrections[name] = truth;
    }
}

/* The rows that the work expands, one for each step. The first `n_shared` are picks that the search may make.
 */
static GArray *list_rows(const TfCandidate *candidate, guint *n_shared)
{
    const TfFollowing *right = &candidate->right;
    GArray *rows = g_array_copy(right->picks);
    guint next = right->n_sound < rows->len ? g_array_index(rows, guint, right->n_sound)
                                            : candidate->subspace->numbers->len;
    next = right->flaw == TF_FLAW_PICK ? right->row : next;
    while (rows->len > 0 && g_array_index(rows, guint, rows->len - 1) >= next)
        g_array_set_size(rows, rows->len - 1);
    *n_shared = rows->len;
    for (; next < tf_log_count(candidate->log); next++)
        g_array_append_val(rows, next);
    return rows;
}

static GArray *list_states(const TfCase *self, const TfLog *log, const GArray *rows, guint count)
{
    GArray *states = tf_states_new(self->task->problem->n_words);
    for (guint i = 0; i < count; i++) {
        const TfState state = tf_log_get_state(log, g_array_index(rows, guint, i));
        tf_states_add(states, &state);
    }
    return states;
}

static TfAmount get_printed(const TfLogRow *row, TfScoreName name)
{
    return row->scores[name].is_given && !row->scores[name].is_negative ? row->scores[name].value
                                                                        : TF_NOT_GIVEN;
}

/* A search that makes these picks, with the numbers that the work prints for them, and ends with the last. */
static TfSpec *make_their_spec(const TfCase *self, const TfLog *log, const GArray *rows,
                               const TfOptions *options)
{
    g_autoptr(GArray) states = list_states(self, log, rows, rows->len);
    g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(TfGuideScores));
    for (guint i = 0; i < rows->len; i++) {
        const TfLogRow *row = tf_log_get_row(log, g_array_index(rows, guint, i));
        const TfGuideScores printed = {get_printed(row, TF_PRINTED_G), get_printed(row, TF_PRINTED_H),
                                       get_printed(row, TF_PRINTED_F)};
        g_array_append_val(scores, printed);
    }
    TfSpec *spec = tf_case_make_spec(self, options);
    g_autofree char *limit = g_strdup_printf("%u", rows->len);
    tf_spec_set(spec, self->task->problem, TF_OPTION_MAX_STEPS, limit, NULL);
    tf_spec_set_guide(spec, (TfGuide){states, .is_foreign = true, .scores = scores});
    return spec;
}

static TfLesson *begin_replay(TfCase *self, TfSpec *theirs)
{
    TfLesson *lesson = tf_lesson_new_for(self->task->problem);
    g_ptr_array_set_size(lesson->searches, 0);
    g_ptr_array_add(lesson->searches, theirs);
    tf_lesson_set_text(lesson->texts, "title", _("Your work"));
    g_clear_pointer(&self->check->replay, tf_lesson_free);
    self->check->replay = lesson;
    return lesson;
}

void tf_show_run(TfCase *self, const TfCandidate *candidate)
{
    if (!self->task->wants_run)
        return;
    begin_replay(self,
                 make_their_spec(self, candidate->log, candidate->right.picks, &candidate->right.options));
    self->check->replay_step = TF_STEP_END;
}

/* `wrong` is the index among `rows` of the first that is wrong. */
static void compare_steps(TfCase *self, const TfCandidate *candidate, const GArray *rows,
                          const TfGuide *shared, guint wrong)
{
    TfOptions options = candidate->right.options;
    options.guide = *shared;
    g_autoptr(TfSearch) search = tf_case_start(self, self->space, &options, self->heuristic);
    tf_search_advance(search, wrong + 1 + MOST_AFTER);
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
    GArray *steps = begin_steps(self->check);
    const guint n_shared = shared->states->len;
    for (guint i = wrong - MIN(wrong, MOST_BEFORE); i <= wrong + MOST_AFTER; i++) {
        const guint row =
            i < rows->len ? g_array_index(rows, guint, i) : tf_log_count(candidate->log) + i - rows->len;
        TfComparedStep step = {row + 1, show_row(self, candidate->log, row), show_pick(self, view, i)};
        if (!step.own.name && !step.right.name)
            break;
        step.is_illegal = step.own.name && row == candidate->subspace->numbers->len;
        step.is_wrong_pick = i == n_shared && !step.is_illegal && (step.own.name || i == wrong);
        correct(&step, candidate->right.score);
        if (i >= wrong)
            correct_all(&step, candidate->heuristic,
                        i < n_shared && options.algorithm->pick == TF_PICK_LOWEST_F);
        g_array_append_val(steps, step);
    }
}

void tf_show_divergence(TfCase *self, const TfCandidate *candidate, const TfFollowing *theirs)
{
    if (!self->task->wants_run)
        return;
    guint n_shared = 0;
    g_autoptr(GArray) rows = list_rows(candidate, &n_shared);
    const guint first_wrong =
        self->check->first_wrong > 0 ? self->check->first_wrong : candidate->right.row + 1;
    guint wrong = 0;
    while (wrong < rows->len && g_array_index(rows, guint, wrong) + 1 < first_wrong)
        wrong++;
    g_autoptr(GArray) shared = list_states(self, candidate->log, rows, n_shared);
    compare_steps(self, candidate, rows, &(TfGuide){shared}, wrong);

    TfLesson *lesson =
        begin_replay(self, make_their_spec(self, candidate->log, theirs ? theirs->picks : rows,
                                           theirs ? &theirs->options : &candidate->right.options));
    /* The correct search keeps to the work's picks for as long as they are sound. */
    TfSpec *correct = tf_case_make_spec(self, &candidate->right.options);
    tf_spec_set_guide(correct, (TfGuide){shared});
    g_ptr_array_add(lesson->searches, correct);
    self->check->replay_step = wrong + 1;
}

void tf_show_wrong_score(TfCase *self, const TfLog *log, TfWrongScore wrong)
{
    if (!self->task->wants_run)
        return;
    GArray *steps = begin_steps(self->check);
    for (guint row = wrong.row - MIN(wrong.row, MOST_BEFORE); row <= wrong.row; row++) {
        TfComparedStep step = {row + 1, show_row(self, log, row), show_row(self, log, row)};
        correct(&step, wrong);
        if (row == wrong.row) {
            memset(step.right.scores, 0, sizeof step.right.scores);
            step.right.scores[wrong.name] = step.corrections[wrong.name];
        }
        g_array_append_val(steps, step);
    }
}

static TfShownState show_stop(const TfCase *self, const GArray *states, const GArray *edges, guint index)
{
    if (index >= states->len)
        return (TfShownState){0};
    TfShownState shown = show_state(self, tf_states_get(states, index));
    TfAmount g = 0;
    for (guint i = 0; i < index; i++)
        g = tf_amount_add(g, g_array_index(edges, TfEdge, i).cost);
    shown.scores[TF_PRINTED_G] = tf_printed_from_amount(g);
    return shown;
}

/* The right side shares the work's path up to its fault, and goes on as the search would from there. */
void tf_show_wrong_route(TfCase *self, const TfRoute *route, guint first_wrong)
{
    if (!self->task->wants_run || self->check->steps || !tf_case_get_heuristic(self))
        return;
    const guint n_shared = MIN(first_wrong - 1, route->edges->len);
    const TfState fork = tf_states_get(route->states, n_shared);
    g_autoptr(TfProblem) rest = tf_problem_move_ends(self->task->problem, &fork, NULL);
    g_autoptr(TfSpace) space = tf_space_new(rest, &self->options.rules);
    g_autoptr(TfSearch) search = tf_case_start(self, space, &self->options, self->heuristic);
    tf_case_finish(self, search, MOST_STEPS_FOR_A_PATH);
    g_autoptr(GArray) states = g_array_set_size(g_array_copy(route->states), n_shared + 1);
    g_autoptr(GArray) edges = g_array_set_size(g_array_copy(route->edges), n_shared);
    const TfSummary *summary = tf_search_get_summary(search);
    for (guint i = 0; i < summary->path->len; i++) {
        const TfState from = tf_states_get(states, states->len - 1);
        const TfEdge edge = tf_summary_get_edge(summary, i);
        const TfState to = tf_space_follow(space, &from, edge);
        tf_states_add(states, &to);
        g_array_append_val(edges, edge);
    }
    GArray *steps = begin_steps(self->check);
    self->check->are_steps_moves = true;
    for (guint i = first_wrong - MIN(first_wrong, MOST_BEFORE); i <= first_wrong + MOST_AFTER; i++) {
        TfComparedStep step = {i, show_stop(self, route->states, route->edges, i),
                               show_stop(self, states, edges, i)};
        step.is_illegal = route->fault && i == route->states->len;
        step.is_wrong_pick = i == first_wrong && !step.is_illegal;
        if (step.is_illegal)
            step.own = (TfShownState){g_strdup(route->stray_name), route->stray, route->has_stray};
        if (!step.own.name && !step.right.name && !step.is_illegal)
            break;
        g_array_append_val(steps, step);
    }
}

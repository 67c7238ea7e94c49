/* Which conventions give exactly the work, if any do? */
#include "check/case.h"
#include "explain/wording.h"
#include "search/view.h"

/* For all the conventions together, and for one beyond the largest count. */
enum { MOST_STEPS = 12000000, SLACK = 8, FIRST_BATCH = 4, LARGEST_BATCH = 1024 };

enum { N_TIES = TF_TIES_BOARD + 1, N_TESTS = TF_TEST_ON_GENERATE + 1, N_RULES = TF_DROP_LATE + 1 };
enum { WITHIN_A_RULE = N_TIES * N_TESTS * TF_N_ORDERS, N_CONVENTIONS = N_RULES * WITHIN_A_RULE };

/* Whether the search, unguided, expands what the work's run does. */
static bool repeats_run(TfSearch *search, const TfSearch *run)
{
    const guint64 n_steps = MIN(tf_search_get_counts(run)->expanded, tf_search_count_guided(run));
    g_autoptr(TfView) own = tf_view_new(search);
    g_autoptr(TfView) theirs = tf_view_new(run);
    tf_view_seek(theirs, (TfMoment){n_steps, 0});
    for (guint64 step = 1, batch = FIRST_BATCH; step <= n_steps; step++) {
        if (step > tf_search_get_counts(search)->expanded) {
            tf_search_advance(search, MIN(batch, n_steps + 1 - step));
            tf_view_seek(own, (TfMoment){G_MAXUINT64, 0});
            batch = MIN(2 * batch, LARGEST_BATCH);
        }
        if (step > tf_search_get_counts(search)->expanded)
            return false;
        const TfBoard boards[] = {tf_view_get_board(own, tf_view_find_expanded(own, step)),
                                  tf_view_get_board(theirs, tf_view_find_expanded(theirs, step))};
        if (!tf_board_equal(&boards[0], &boards[1]))
            return false;
    }
    return run->status != TF_SOLVED || search->status == TF_SOLVED;
}

static bool gives_totals(const TfCase *self, TfSearch *search, guint64 most)
{
    const GArray *counts = self->work->counts;
    const GByteArray *moves = self->check->moves;
    if (counts->len == 0 && !moves)
        return true;
    while (search->status == TF_RUNNING && tf_search_get_counts(search)->expanded <= most &&
           !tf_progress_is_cancelled(self->task->progress))
        tf_search_advance(search, LARGEST_BATCH);
    bool gives_all = search->status != TF_RUNNING && !tf_status_is_limit(search->status) &&
                     (!moves || (moves->len == search->moves->len &&
                                 memcmp(moves->data, search->moves->data, moves->len) == 0));
    for (guint i = 0; i < counts->len; i++)
        gives_all &= tf_search_gives_count(search, &g_array_index(counts, TfCount, i));
    return gives_all;
}

/* How far a search need run before it is known not to give the counts. */
static guint64 find_reach(const TfCase *self)
{
    guint64 reach = MOST_STEPS / 100;
    for (guint i = 0; i < self->work->counts->len; i++) {
        const TfCount *count = &g_array_index(self->work->counts, TfCount, i);
        if (!(count->measures & ~(TF_MEASURE_EXPANDED | TF_MEASURE_GENERATED)))
            return count->value + 1;
        if (count->measures & TF_MEASURE_MAX_OPEN)
            reach = MAX(1000, SLACK * count->value);
    }
    return MAX(reach, self->run ? tf_search_get_counts(self->run)->expanded : 0);
}

static bool set_choice(TfSpec *spec, TfOption option, guint offset, guint count)
{
    if (offset == 0 || !tf_option_applies(option, tf_spec_get_algorithm(spec)))
        return offset == 0;
    return tf_spec_set(spec, option,
                       tf_option_get_choice(option, (tf_spec_get_choice(spec, option) + offset) % count).name,
                       NULL);
}

/* The `index`th convention, of which the first is `base`; or NULL if it does not apply. The nearer come
 * sooner. */
static TfSpec *make_convention(const TfCase *self, const TfSpec *base, guint index)
{

    g_autoptr(TfSpec) spec = tf_spec_copy(base);
    TfOptions options = self->options;
    const guint order = index / (N_TIES * N_TESTS) % TF_N_ORDERS;
    const guint rule = index / (N_TIES * N_TESTS * TF_N_ORDERS);
    const bool has_open = tf_options_keep_open(&options);
    tf_spec_set_guide(spec, (TfGuide){0});
    tf_moves_permute(options.order, order);
    if (order > 0)
        tf_spec_set(spec, TF_OPTION_ORDER, tf_word_order(&options).text, NULL);
    if (!set_choice(spec, TF_OPTION_TIES, index % N_TIES, N_TIES) ||
        !set_choice(spec, TF_OPTION_GOAL_TEST, index / N_TIES % N_TESTS, N_TESTS) ||
        (!has_open && rule > 1) ||
        !set_choice(spec, has_open ? TF_OPTION_DUPLICATES : TF_OPTION_MOVE_BACK, rule,
                    has_open ? N_RULES : 2))
        return NULL;
    return g_steal_pointer(&spec);
}

static void report(TfCase *self, const TfSpec *spec, bool has_log)
{
    guint n_changes = 0;
    for (TfOption option = TF_OPTION_ORDER; option <= TF_OPTION_REOPEN; option++)
        n_changes += !g_str_equal(tf_spec_get(spec, option), tf_spec_get(self->task->spec, option));

    self->has_checked = true;
    /* One count is matched by some order of moves or other as often as not. */
    const bool may_be_chance =
        !has_log && !self->check->moves && self->work->counts->len < 3 &&
        (n_changes > 2 ||
         !g_str_equal(tf_spec_get(spec, TF_OPTION_ORDER), tf_spec_get(self->task->spec, TF_OPTION_ORDER)));
    self->check->matches = may_be_chance ? NULL : tf_spec_spell(spec);
    if (may_be_chance)
        TF_SAY(
            _("So few counts cannot tell which conventions you use. Print the boards as you expand them."));
    else
        TF_SAY(_("This search gives exactly your work: %s"), self->check->matches);
}

void tf_find_conventions(TfCase *self)
{

    const bool has_log = self->rules && !self->work->is_path;
    const guint64 reach = find_reach(self);
    guint64 n_spent = 0;
    if (!has_log && self->work->counts->len == 0 && !self->check->moves)
        return;
    if (has_log && !self->run) {
        report(self, self->rules, true);
        return;
    }
    /* A log has settled the rule for duplicates, unless it is only in the counts that it shows. */
    const guint count = has_log && self->work->counts->len == 0 ? WITHIN_A_RULE : N_CONVENTIONS;
    for (guint index = 0; index < count && n_spent < MOST_STEPS / (self->has_checked ? 4 : 1) &&
                          !tf_progress_is_cancelled(self->task->progress);
         index++) {
        g_autoptr(TfSpec) spec = make_convention(self, has_log ? self->rules : self->task->spec, index);
        g_autoptr(TfSearch) search = spec ? tf_case_start(self, spec) : NULL;
        if (search && (!has_log || repeats_run(search, self->run)) && gives_totals(self, search, reach)) {
            report(self, spec, has_log);
            return;
        }
        n_spent += search ? tf_search_get_counts(search)->expanded : 0;
    }
    if (has_log)
        TF_SAY(_("No fixed convention gives exactly this run, which is no fault: a heap breaks ties in its "
                 "own way."));
    else if (!self->has_checked && n_spent >= MOST_STEPS)
        self->has_hit_limit = true;
    else if (!self->has_checked)
        TF_SAY(_("No convention gives these counts, and this search has no range to hold them to."));
}

/* Could a correct search give the work's counts, all together? */
#include "check/case.h"
#include "explain/wording.h"
#include "search/view.h"

/* How far a search is run to find what its count can be. */
enum { MOST_STEPS = 3000000, BATCH = 256 };

typedef struct {
    guint64 low, high;
} Range;

/* What the totals can be, over all ways of breaking ties. */
typedef struct {
    Range expanded, generated, max_open;
} Ranges;

static bool holds(Range range, guint64 value)
{
    return range.low <= value && value <= range.high;
}

bool tf_search_gives_count(const TfSearch *search, const TfCount *count)
{
    const TfCounts *counts = tf_search_get_counts(search);
    const guint64 kept = counts->generated - counts->duplicates;
    const guint64 popped = counts->expanded + counts->skipped;
    const guint64 value = count->value;
    return (count->measures & TF_MEASURE_EXPANDED &&
            (value == counts->expanded || value == counts->expanded + 1 || value == popped + 1)) ||
           (count->measures & TF_MEASURE_GENERATED &&
            (holds((Range){kept, kept + 1}, value) ||
             holds((Range){counts->generated, counts->generated + 1}, value))) ||
           (count->measures & TF_MEASURE_MAX_OPEN && value == counts->max_open) ||
           (count->measures & TF_MEASURE_LENGTH && (value == search->moves->len || value == search->cost)) ||
           (count->measures & TF_MEASURE_BOARDS && value == search->moves->len + 1);
}

/* For a search that has made at least `low`'s expansions, and at most `high`'s. */
static Ranges make_ranges(const TfCounts *low, const TfCounts *high)
{
    return (Ranges){{low->expanded, high->expanded + high->skipped + 1},
                    {low->generated - low->duplicates, high->generated + 1},
                    {MAX(low->open, 1) - 1, high->generated + 1}};
}

static TfCounts count_at(const TfSearch *search, guint64 step)
{
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){step, 0});
    return view->counts;
}

/* Every node that scores below the optimum must be expanded, and none above it may be. The search is given a
 * goal that it cannot reach, so that it runs through the whole of the last layer. It stops at `most` steps,
 * and returns whether it got there. */
static bool sweep_layers(TfCase *self, const char *rule, guint64 optimum, guint64 most, Ranges *ranges)
{
    g_autoptr(TfSpec) spec = tf_spec_vary(self->task->spec, rule);
    g_autoptr(TfSearch) model = tf_case_start(self, spec);
    if (!model)
        return false;
    TfPuzzle puzzle = model->puzzle;
    tf_board_flip_parity(&puzzle.goal);
    g_autoptr(TfSearch) search = tf_search_new(&puzzle, &model->options, model->heuristic, NULL);
    const guint64 unit = self->options.algorithm->pick == TF_PICK_LOWEST_F ? 100 : 1;
    const TfCounts *counts = tf_search_get_counts(search);
    bool is_past = false;
    while (!is_past && search->status == TF_RUNNING && counts->expanded <= most &&
           !tf_progress_is_cancelled(self->task->progress)) {
        tf_search_advance(search, BATCH);
        is_past = tf_search_get_layer(search, tf_search_count_layers(search) - 1).level > optimum * unit;
    }
    /* A goal that is tested when it is generated can be found a move earlier. */
    const guint64 reach = tf_options_use_h(&self->options) && self->options.cost == TF_COST_UNIT
                              ? 0
                              : tf_cost_of(self->options.cost, tf_size_cells(puzzle.goal.size) - 1);
    guint64 steps[] = {counts->expanded, counts->expanded};
    for (guint i = tf_search_count_layers(search); i-- > 0;) {
        const TfLayer layer = tf_search_get_layer(search, i);
        steps[0] = layer.level + reach * unit >= optimum * unit ? layer.steps_before : steps[0];
        steps[1] = layer.level > optimum * unit ? layer.steps_before : steps[1];
    }
    const TfCounts low = count_at(search, steps[0]);
    const TfCounts high = count_at(search, steps[1]);
    *ranges = make_ranges(&low, &high);
    ranges->expanded = (Range){MAX(low.expanded + 1, self->options.cost == TF_COST_UNIT ? optimum : 0),
                               high.expanded + high.skipped};
    self->has_hit_limit |= search->status == TF_MEMORY_LIMIT;
    return is_past || search->status == TF_EXHAUSTED;
}

static bool fits(const TfCount *count, const Ranges *ranges, Range length, guint64 cost)
{
    return (count->measures & TF_MEASURE_EXPANDED && holds(ranges->expanded, count->value)) ||
           (count->measures & TF_MEASURE_GENERATED && holds(ranges->generated, count->value)) ||
           (count->measures & TF_MEASURE_MAX_OPEN && holds(ranges->max_open, count->value)) ||
           (count->measures & TF_MEASURE_LENGTH && (holds(length, count->value) || count->value == cost)) ||
           (count->measures & TF_MEASURE_BOARDS && count->value > 0 && holds(length, count->value - 1));
}

/* A stated number of expansions narrows what the other counts can be. */
static Ranges narrow(Ranges ranges, const GArray *counts)
{
    for (const TfCount *count = (const TfCount *)counts->data;
         count < (const TfCount *)counts->data + counts->len; count++) {
        if (count->measures != TF_MEASURE_EXPANDED || !holds(ranges.expanded, count->value))
            continue;
        ranges.generated.high = MIN(ranges.generated.high, TF_N_MOVES * count->value + 1);
        ranges.max_open.high = MIN(ranges.max_open.high, TF_N_MOVES * count->value + 1);
    }
    return ranges;
}

static bool is_only_length(const TfCount *count)
{
    return !(count->measures & ~(TF_MEASURE_LENGTH | TF_MEASURE_BOARDS));
}

/* NULL if all fit. */
static const TfCount *find_misfit(const TfCase *self, const Ranges *ranges, Range length, guint64 cost)
{
    const GArray *counts = self->work->counts;
    const Ranges narrowed = narrow(*ranges, counts);
    bool has_length =
        false; /* once one number is the solution's, the others of its kind mean something else */
    for (guint i = 0; i < counts->len; i++) {
        const TfCount *count = &g_array_index(counts, TfCount, i);
        has_length |= is_only_length(count) && fits(count, &narrowed, length, cost);
    }
    for (guint i = 0; i < counts->len; i++) {
        const TfCount *count = &g_array_index(counts, TfCount, i);
        if (!fits(count, &narrowed, length, cost) && !(has_length && is_only_length(count)))
            return count;
    }
    return NULL;
}

static void blame(TfCase *self, const TfCount *count, const Ranges *ranges, Range length)
{
    const bool is_length = count->measures & TF_MEASURE_LENGTH && !(count->measures & TF_MEASURE_GENERATED);
    const Range range = count->measures & TF_MEASURE_EXPANDED    ? ranges->expanded
                        : count->measures & TF_MEASURE_GENERATED ? ranges->generated
                                                                 : ranges->max_open;
    tf_case_fault(self,
                  is_length && !self->check->moves && count->value > length.high + 1 ? TF_CAUSE_NOT_OPTIMAL
                                                                                     : TF_CAUSE_OTHER,
                  0);
    if (is_length)
        TF_SAY(_("Line %u gives the solution as %s, but it is %s."), count->line, TF_COUNT(count->value),
               TF_COUNT(length.high));
    else
        TF_SAY(_("Line %u counts %s, where %s to %s would be expected."), count->line, TF_COUNT(count->value),
               TF_COUNT(range.low), TF_COUNT(range.high));
    if (self->run && count->measures == TF_MEASURE_GENERATED && count->value > range.high)
        TF_SAY(_("That is more than the legal moves give. Check that a move cannot leave the board or wrap "
                 "round its edge."));
}

static bool counts_nodes(const GArray *counts)
{
    for (guint i = 0; i < counts->len; i++)
        if (g_array_index(counts, TfCount, i).measures &
            (TF_MEASURE_EXPANDED | TF_MEASURE_GENERATED | TF_MEASURE_MAX_OPEN))
            return true;
    return false;
}

static guint64 find_largest(const GArray *counts)
{
    guint64 largest = 0;
    for (guint i = 0; i < counts->len; i++)
        largest = MAX(largest, g_array_index(counts, TfCount, i).value);
    return largest;
}

/* Graph search first, and then the rules under which boards are expanded more than once. */
static void judge_by_ranges(TfCase *self, guint64 optimum, Range length, guint64 cost)
{
    static const char *const rules[] = {"duplicates=seen:goal-test=pick", "duplicates=late:goal-test=pick",
                                        "duplicates=parent:goal-test=pick", "duplicates=none:goal-test=pick"};
    const guint64 largest = find_largest(self->work->counts);
    Ranges usual = {0};
    if (!sweep_layers(self, rules[0], optimum, MOST_STEPS, &usual)) {
        self->has_hit_limit = true;
        return;
    }
    const TfCount *misfit = find_misfit(self, &usual, length, cost);
    self->has_checked = true;
    TF_SAY(_("A correct graph search expands between %s and %s nodes here, depending on ties and on whether "
             "the goal is counted."),
           TF_COUNT(usual.expanded.low), TF_COUNT(usual.expanded.high));
    for (gsize i = 1; misfit && i < G_N_ELEMENTS(rules); i++) {
        Ranges other = {0};
        const bool is_whole = sweep_layers(self, rules[i], optimum, MIN(MOST_STEPS, 4 * largest), &other);
        self->has_hit_limit |= !is_whole && 4 * largest > MOST_STEPS;
        if (!find_misfit(self, &other, length, cost)) {
            TF_SAY(_(
                "Your counts are not those of a graph search. A search that lets a board into OPEN more than "
                "once can give them, and so can a bug. Print the boards as you expand them to find out."));
            return;
        }
    }
    if (misfit && !self->has_hit_limit)
        blame(self, misfit, &usual, length);
}

static guint64 add_costs(const TfCase *self, const GByteArray *moves)
{
    TfBoard board = self->task->puzzle.start;
    guint64 cost = 0;
    for (guint i = 0; i < moves->len; i++)
        cost += tf_cost_of(self->options.cost, tf_board_move(&board, moves->data[i]));
    return cost;
}

void tf_check_counts(TfCase *self)
{
    const Range any = {0, G_MAXUINT64};
    const GByteArray *moves = self->check->moves                            ? self->check->moves
                              : self->run && self->run->status == TF_SOLVED ? self->run->moves
                                                                            : NULL;
    const bool is_promised = tf_options_get_guarantee(&self->options) == TF_GUARANTEED &&
                             tf_board_reaches(&self->task->puzzle.start, &self->task->puzzle.goal);
    if (self->work->counts->len == 0 || self->check->cause)
        return;
    const guint64 optimum = is_promised ? tf_case_find_optimum(self, &self->task->puzzle.start) : G_MAXUINT64;
    const guint64 cost = moves ? add_costs(self, moves) : optimum;
    const Range length = moves ? (Range){moves->len, moves->len}
                         : optimum == G_MAXUINT64
                             ? any
                             : (Range){self->options.cost == TF_COST_UNIT ? optimum : 0, optimum};
    const bool has_layers = optimum != G_MAXUINT64 && tf_options_keep_open(&self->options) &&
                            !tf_options_have(&self->options, TF_TRAIT_TWO_SIDED) &&
                            self->options.weight == 100 &&
                            tf_heuristic_find(self->options.heuristic)->is_consistent;
    Ranges ranges = {any, any, any};
    if (self->run && self->run->status == TF_SOLVED && !self->work->is_path) {
        const TfCounts *counts = tf_search_get_counts(self->run);
        ranges = make_ranges(counts, counts);
        /* Copies may have been taken from OPEN and skipped: one at most for each duplicate. */
        ranges.expanded.high = (guint64)self->check->n_expansions + 1 + counts->skipped + counts->duplicates;
        ranges.generated.low = counts->expanded;
        ranges.max_open.low = 1;
    } else if (has_layers && counts_nodes(self->work->counts)) {
        judge_by_ranges(self, optimum, length, cost);
        return;
    }
    const TfCount *misfit = find_misfit(self, &ranges, length, cost);
    self->has_checked |= length.high != G_MAXUINT64 && !counts_nodes(self->work->counts);
    if (misfit)
        blame(self, misfit, &ranges, length);
}

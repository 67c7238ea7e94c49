#include "check/judge/scores.h"

#define ANY_G TF_INFINITE

static TfPrinted get_score(const TfLog *log, guint row, TfScoreName name)
{
    return tf_log_get_row(log, row)->scores[name];
}

/* Many programs never work out the start's h and f, since nothing competes with it. */
static bool is_owed(const TfLog *log, guint row, TfScoreName name)
{
    const TfPrinted score = get_score(log, row, name);
    return score.is_given && (row > 0 || name == TF_PRINTED_G || score.value != 0);
}

static TfAmount estimate(const TfHeuristic *heuristic, const TfLog *log, guint row)
{
    const TfState state = tf_log_get_state(log, row);
    return tf_heuristic_estimate(heuristic, &state);
}

TfWrongScore tf_find_wrong_h(const TfLog *log, guint n_rows, const TfHeuristic *heuristic)
{
    for (guint row = 0; row < n_rows; row++) {
        if (!is_owed(log, row, TF_PRINTED_H))
            continue;
        const TfAmount h = estimate(heuristic, log, row);
        if (!tf_printed_fits(get_score(log, row, TF_PRINTED_H), h))
            return (TfWrongScore){true, TF_PRINTED_H, row, h};
    }
    return (TfWrongScore){0};
}

static bool goes_by_g(const TfOptions *options)
{
    return options->algorithm->pick == TF_PICK_LOWEST_F || tf_options_use_f(options);
}

/* Recursive best-first search raises its f above g + h. */
static bool backs_up_f(const TfOptions *options)
{
    return options->algorithm->loop == TF_LOOP_RECURSIVE;
}

/* Some programs count g from 1. */
static TfAmount find_offset(const TfLog *log)
{
    const TfPrinted first = get_score(log, 0, TF_PRINTED_G);
    const TfPrinted second = tf_log_count(log) > 1 ? get_score(log, 1, TF_PRINTED_G) : (TfPrinted){0};
    return first.value == TF_ONE && second.value > TF_ONE ? TF_ONE : 0;
}

/* A search that does not go by g + h may print that as f, or the score that it does go by. */
static bool has_right_f(const TfScoring *self, guint row, TfAmount g, TfAmount *truth)
{
    const TfOptions *options = self->options;
    const TfPrinted f = get_score(self->log, row, TF_PRINTED_F);
    const TfAmount h = self->heuristic ? estimate(self->heuristic, self->log, row)
                                       : get_score(self->log, row, TF_PRINTED_H).value;
    *truth = tf_options_use_h(options) ? tf_options_get_f(options, g, h) : g;
    if (tf_printed_fits(f, *truth))
        return true;
    if (self->highest_f > *truth)
        return tf_printed_fits(f, CLAMP(f.value, *truth, self->highest_f));
    if (tf_options_use_f(options)) /* a weighted f may be cut down to a whole number */
        return options->weight != TF_PLAIN_WEIGHT && f.value == *truth - *truth % TF_ONE;
    return tf_printed_fits(f, tf_amount_add(g, h));
}

TfWrongScore tf_find_wrong_sum(const TfScoring *self, guint row, TfAmount g)
{
    const TfLog *log = self->log;
    TfAmount f = 0;
    g = tf_amount_add(g, find_offset(log));
    if (is_owed(log, row, TF_PRINTED_G) && !tf_printed_fits(get_score(log, row, TF_PRINTED_G), g))
        return (TfWrongScore){true, TF_PRINTED_G, row, g};
    const bool owes_f = !self->ignores_f && (!backs_up_f(self->options) || self->highest_f > 0) &&
                        is_owed(log, row, TF_PRINTED_F);
    return owes_f && !has_right_f(self, row, g, &f) ? (TfWrongScore){true, TF_PRINTED_F, row, f}
                                                    : (TfWrongScore){0};
}

/* A g with which an earlier row reaches a state. */
typedef struct {
    TfAmount g;
    guint earlier; /* the index and 1 of the next for the same state, or 0 */
} Offer;

typedef struct {
    GArray *offers;
    guint *latest; /* by number, as an Offer's `earlier` */
} Offers;

static void add_offer(Offers *self, guint32 number, TfAmount g)
{
    g_array_append_vals(self->offers, &(Offer){g, self->latest[number]}, 1);
    self->latest[number] = self->offers->len;
}

/* How far `g` is from the one that the row prints, if it prints one. */
static TfAmount measure_miss(const TfLog *log, guint row, TfAmount g)
{
    const TfPrinted printed = get_score(log, row, TF_PRINTED_G);
    g = tf_amount_add(g, find_offset(log));
    return printed.is_given ? MAX(g, printed.value) - MIN(g, printed.value) : 0;
}

/* Sets `g` to the offer that suits the row's scores best: a printed 3 may be 3.414 rounded, but is rather 3.
 * If none suits, returns the fault against the latest. */
static TfWrongScore take_offer(const Offers *self, const TfScoring *scoring, guint row, guint32 number,
                               TfAmount *g)
{
    enum { MOST_TRIED = 1000 };
    TfWrongScore first = {0};
    TfAmount least_miss = TF_INFINITE;
    *g = ANY_G;
    for (guint next = self->latest[number], n_tried = 0; next > 0 && least_miss > 0; n_tried++) {
        const Offer *offer = &g_array_index(self->offers, Offer, next - 1);
        if (offer->g == ANY_G || n_tried == MOST_TRIED)
            return (TfWrongScore){0};
        const TfWrongScore wrong = tf_find_wrong_sum(scoring, row, offer->g);
        const TfAmount miss = wrong.is_found ? TF_INFINITE : measure_miss(scoring->log, row, offer->g);
        if (miss < least_miss) {
            least_miss = miss;
            *g = offer->g;
        }
        first = !first.is_found || (first.name == TF_PRINTED_G && wrong.name != TF_PRINTED_G) ? wrong : first;
        next = offer->earlier;
    }
    return *g == ANY_G ? first : (TfWrongScore){0};
}

/* A search that does not go by g may leave it 0 throughout. */
static bool keeps_no_g(const TfScoring *self)
{
    for (guint row = 0; row < tf_log_count(self->log); row++)
        if (get_score(self->log, row, TF_PRINTED_G).value != 0)
            return false;
    return !goes_by_g(self->options) && tf_log_prints(self->log, TF_PRINTED_G);
}

static void offer_successors(Offers *self, TfScoring *scoring, const TfSubspace *subspace,
                             const TfState *state, TfAmount g, TfHeading heading)
{
    TfEdges edges;
    tf_space_list_edges(subspace->space, state, heading, &edges);
    for (const TfEdge *edge = edges.at; edge < edges.at + edges.count; edge++) {
        const TfAmount next_g = tf_amount_add(g, edge->cost);
        if (!goes_by_g(scoring->options) && edge->cost != TF_ONE) /* its g may be the depth */
            add_offer(self, edge->to, tf_amount_add(g, TF_ONE));
        add_offer(self, edge->to, next_g);
        if (scoring->highest_f > 0) {
            const TfState next = tf_subspace_get_state(subspace, edge->to);
            const TfAmount f = tf_amount_add(next_g, tf_heuristic_estimate(scoring->heuristic, &next));
            scoring->highest_f = MAX(scoring->highest_f, f == TF_INFINITE ? 0 : f);
        }
    }
}

static TfWrongScore follow_sums(TfScoring *scoring, const TfSubspace *subspace)
{
    const TfProblem *problem = subspace->space->problem;
    const bool is_two_sided = tf_options_have(scoring->options, TF_TRAIT_TWO_SIDED);
    const TfLog *log = scoring->log;
    /* A search that goes by no score may call anything f. */
    const bool has_own_f = !goes_by_g(scoring->options) && !tf_options_use_h(scoring->options);
    if (!tf_log_has_scores(log) || (has_own_f && !tf_log_prints(log, TF_PRINTED_G)))
        return (TfWrongScore){0};
    const bool is_g_zero = keeps_no_g(scoring);
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Offer));
    g_autofree guint *latest = g_new0(guint, subspace->states->len);
    Offers offers = {list, latest};
    for (guint row = 0; row < subspace->numbers->len; row++) {
        const TfState state = tf_state_from_number(tf_subspace_get_number(subspace, row));
        if (is_g_zero || tf_state_equal(&state, &problem->start) ||
            (is_two_sided && tf_problem_is_goal(problem, &state)))
            add_offer(&offers, state.number, 0);
        TfAmount g = ANY_G;
        const TfWrongScore wrong = take_offer(&offers, scoring, row, state.number, &g);
        if (wrong.is_found)
            return wrong;
        if (row > 0 && !is_owed(log, row, TF_PRINTED_G) && !is_owed(log, row, TF_PRINTED_F))
            g = ANY_G;
        offer_successors(&offers, scoring, subspace, &state, g, TF_FORWARDS);
        if (is_two_sided)
            offer_successors(&offers, scoring, subspace, &state, g, TF_BACKWARDS);
    }
    return (TfWrongScore){0};
}

TfWrongScore tf_find_unfounded_sum(const TfScoring *scoring, const TfSubspace *subspace)
{
    TfScoring copy = *scoring;
    return tf_options_have(scoring->options, TF_TRAIT_TWO_SIDED) ? (TfWrongScore){0}
                                                                 : follow_sums(&copy, subspace);
}

TfWrongScore tf_find_doubtful_sum(const TfScoring *scoring, const TfSubspace *subspace)
{
    TfScoring copy = *scoring;
    if (backs_up_f(scoring->options) && scoring->heuristic)
        copy.highest_f = 1; /* the least that turns the comparison on; it rises as nodes are generated */
    else if (!tf_options_have(scoring->options, TF_TRAIT_TWO_SIDED))
        return (TfWrongScore){0};
    return follow_sums(&copy, subspace);
}

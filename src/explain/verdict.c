#include "explain/verdict.h"

#include "explain/mention.h"

#define SAY(...) tf_text_add_sentence(text, __VA_ARGS__)

static const char *word_guarantee(const TfSummary *search)
{
    switch (search->guarantee) {
    case TF_DOUBT_ALGORITHM:
        return _(
            "It is not guaranteed optimal: this algorithm takes the first solution that it comes across.");
    case TF_DOUBT_COST:
        return _("It has the fewest moves, but is not guaranteed cheapest: costs are ignored.");
    case TF_DOUBT_INADMISSIBLE: return _("It is not guaranteed optimal: this heuristic can overestimate.");
    case TF_DOUBT_FORMULA: return _("It is not guaranteed optimal: a formula may overestimate.");
    case TF_DOUBT_WEIGHT: return _("It is not guaranteed optimal: a weight above 1 can overestimate.");
    case TF_DOUBT_GOAL_TEST:
        return _("It is not guaranteed optimal: the goal was accepted as soon as it was generated.");
    case TF_DOUBT_REOPEN:
        return _("It is not marked optimal, because reopening is off. That can lose the optimum only if h is "
                 "inconsistent.");
    case TF_DOUBT_FIRST_PATH:
        return _("It is not guaranteed optimal: a cheaper path to a known state is dropped.");
    case TF_DOUBT_INCONSISTENT:
        return _("It is not guaranteed optimal: nothing is reopened, and this heuristic is not consistent.");
    case TF_DOUBT_GUIDE: return _("It is not guaranteed optimal: the order is that of the work.");
    case TF_GUARANTEED: break;
    }
    return _(search->options.algorithm->why_optimal);
}

static void say_solution(GString *text, const TfSummary *search)
{
    const guint length = search->path->len;
    if (length == 0) {
        SAY(_("The start is already the goal."));
        return;
    }
    if (search->ending.met != TF_NO_NODE && search->problem->kind->has_short_names)
        SAY(_("The two sides met at %s."), tf_mention_state(search->problem, &search->ending.meeting).text);
    else if (search->ending.met != TF_NO_NODE)
        SAY(_("The two sides met at #%u and #%u."), search->ending.found, search->ending.met);
    if (!tf_space_has_unit_costs(search->space))
        SAY(ngettext("Found a solution of %s move, at a cost of %s.",
                     "Found a solution of %s moves, at a cost of %s.", length),
            TF_COUNT(length), TF_AMOUNT(search->cost));
    else
        SAY(ngettext("Found a solution of %s move.", "Found a solution of %s moves.", length),
            TF_COUNT(length));
    SAY("%s", word_guarantee(search));
}

static void say_limit(GString *text, const TfSummary *search)
{
    const guint64 expanded = search->counts.expanded;
    if (search->status == TF_STEP_LIMIT && search->options.guide.is_foreign)
        SAY(_("The work ends with this expansion."));
    else if (search->status == TF_STEP_LIMIT)
        SAY(ngettext("Stopped at the limit of %s step.", "Stopped at the limit of %s steps.", expanded),
            TF_COUNT(expanded));
    else if (search->status == TF_TIME_LIMIT)
        SAY(ngettext("Ran out of time after %s expansion.", "Ran out of time after %s expansions.", expanded),
            TF_COUNT(expanded));
    else if (search->ending.is_path_too_long)
        SAY(_("Stopped at the longest path that it can keep: %s moves."), TF_COUNT(search->counts.max_depth));
    else if (search->status == TF_MEMORY_LIMIT)
        SAY(ngettext("Ran out of memory after %s expansion.", "Ran out of memory after %s expansions.",
                     expanded),
            TF_COUNT(expanded));
    else
        SAY(ngettext("Interrupted after %s expansion.", "Interrupted after %s expansions.", expanded),
            TF_COUNT(expanded));
    if (search->lower_bound > 0 && search->lower_bound != TF_INFINITE && search->problem->goals->len > 0)
        SAY(_("It has proved that no solution costs less than %s."), TF_AMOUNT(search->lower_bound));
}

/* Under these rules each state is closed once, so that the size of CLOSED is a count of states. */
static bool counts_states(const TfOptions *options)
{
    return tf_options_drop_reached(options) || tf_options_skip_closed(options);
}

static const char *word_exhaustion(const TfSummary *search)
{
    const TfOptions *options = &search->options;
    const bool has_goal = search->problem->goals->len > 0;
    if (!tf_options_keep_open(options) && search->ending.has_infinite_h)
        return _(
            "Every path has been tried, except past nodes whose h is infinite, and none leads to a goal.");
    if (search->counts.discarded > 0 && tf_options_have(options, TF_TRAIT_CLIMBS))
        return _("The climb has reached a dead end. It threw other choices away, so this does not prove that "
                 "there is no solution.");
    if (search->counts.discarded > 0)
        return _(
            "OPEN ran dry. The beam threw nodes away, so this does not prove that there is no solution.");
    if (has_goal && tf_options_have(options, TF_TRAIT_TWO_SIDED))
        return _("OPEN ran dry and the two sides never met, so there is no solution.");
    if (tf_options_keep_open(options) && counts_states(options))
        return NULL;
    return has_goal ? _("Every path has been tried to its end, and none leads to a goal.")
                    : _("Every path has been tried to its end, so the traversal is complete.");
}

static void say_exhaustion(GString *text, const TfSummary *search)
{
    const guint64 closed = search->counts.closed;
    if (word_exhaustion(search))
        SAY("%s", word_exhaustion(search));
    else if (search->problem->goals->len == 0)
        SAY(ngettext("OPEN ran dry, so the traversal is complete: %s state can be reached.",
                     "OPEN ran dry, so the traversal is complete: %s states can be reached.", closed),
            TF_COUNT(closed));
    else
        SAY(ngettext(
                "OPEN ran dry, so there is no solution: only %s state can be reached, and it is not a goal.",
                "OPEN ran dry, so there is no solution: %s states can be reached, and none is a goal.",
                closed),
            TF_COUNT(closed));
}

char *tf_verdict_for_search(const TfSummary *search)
{
    if (search->status == TF_UNSOLVABLE)
        return search->problem->kind->explain_unsolvable(search->problem);
    GString *text = g_string_new("");
    if (search->status == TF_SOLVED)
        say_solution(text, search);
    else if (search->status == TF_EXHAUSTED)
        say_exhaustion(text, search);
    else if (search->status == TF_CUTOFF && search->problem->goals->len == 0)
        SAY(_("The traversal has gone as far as the depth limit of %s allows."),
            TF_AMOUNT(search->ending.level));
    else if (search->status == TF_CUTOFF && tf_problem_is_unsolvable(search->problem))
        SAY(_("There is no solution within the depth limit of %s, and parity rules out a deeper one."),
            TF_AMOUNT(search->ending.level));
    else if (search->status == TF_CUTOFF)
        SAY(_("There is no solution within the depth limit of %s. A deeper one may exist."),
            TF_AMOUNT(search->ending.level));
    else if (search->status == TF_STUCK)
        SAY(_("Stuck in a local minimum: no successor has an h below %s, and hill-climbing never goes back."),
            TF_AMOUNT(search->ending.level));
    else
        say_limit(text, search);
    return g_string_free(text, FALSE);
}

double tf_summary_get_coverage(const TfSummary *search)
{
    const bool is_counted =
        counts_states(&search->options) && !tf_options_have(&search->options, TF_TRAIT_TWO_SIDED);
    return is_counted ? 100 * (double)search->counts.closed / search->problem->n_states : 0;
}

#include "explain/verdict.h"

#include "explain/wording.h"

#define SAY(...) tf_text_add_sentence(text, __VA_ARGS__)

char *tf_verdict_for_unsolvable(const TfPuzzle *puzzle)
{
    return g_strdup_printf(
        _("No moves lead from this start to the goal. Every move is one swap and takes "
          "the blank one cell, so the swaps that "
          "sort a solvable board and the blank’s distance from its goal cell are both "
          "even or both odd. Here they are %u and %u."),
        tf_board_count_swaps(&puzzle->start, &puzzle->goal),
        tf_size_distance(puzzle->start.size, puzzle->start.cell_of[0], puzzle->goal.cell_of[0]));
}

static const char *word_guarantee(const TfOptions *options)
{
    switch (tf_options_get_guarantee(options)) {
    case TF_DOUBT_ALGORITHM:
        return _(
            "It is not guaranteed optimal: this algorithm takes the first solution that it comes across.");
    case TF_DOUBT_COST:
        return _("It has the fewest moves, but is not guaranteed cheapest: this algorithm ignores costs.");
    case TF_DOUBT_INADMISSIBLE: return _("It is not guaranteed optimal: this heuristic can overestimate.");
    case TF_DOUBT_FORMULA: return _("It is not guaranteed optimal: a formula may overestimate.");
    case TF_DOUBT_WEIGHT: return _("It is not guaranteed optimal: a weight above 1 can overestimate.");
    case TF_DOUBT_GOAL_TEST:
        return _("It is not guaranteed optimal: the goal was accepted when generated, while cheaper paths "
                 "might still wait in OPEN.");
    case TF_DOUBT_REOPEN:
        return _("It is not marked optimal, because reopening is off. That can lose the optimum only if h is "
                 "inconsistent.");
    case TF_DOUBT_FIRST_PATH:
        return _("It is not guaranteed optimal: a cheaper path to a known board is dropped.");
    case TF_DOUBT_INCONSISTENT:
        return _("It is not guaranteed optimal: nothing is reopened, and this heuristic is not consistent.");
    case TF_DOUBT_GUIDE: return _("It is not guaranteed optimal: the order is that of the work.");
    case TF_GUARANTEED: break;
    }
    return _(options->algorithm->why_optimal);
}

static void say_solution(GString *text, const TfSearch *search)
{
    const guint length = search->moves->len;
    if (length == 0) {
        SAY(_("The start is already the goal."));
        return;
    }
    if (search->ending.met != TF_NO_NODE)
        SAY(_("The two sides met: %s and %s hold the same board."), TF_NODE(search->ending.found),
            TF_NODE(search->ending.met));
    if (search->options.cost == TF_COST_TILE)
        SAY(ngettext("Found a solution of %s move, at a cost of %s.",
                     "Found a solution of %s moves, at a cost of %s.", length),
            TF_COUNT(length), TF_COUNT(search->cost));
    else
        SAY(ngettext("Found a solution of %s move.", "Found a solution of %s moves.", length),
            TF_COUNT(length));
    SAY("%s", word_guarantee(&search->options));
}

static void say_limit(GString *text, const TfSearch *search)
{
    const guint64 expanded = tf_search_get_counts(search)->expanded;
    if (search->status == TF_STEP_LIMIT)
        SAY(ngettext("Stopped at the limit of %s step.", "Stopped at the limit of %s steps.", expanded),
            TF_COUNT(expanded));
    else if (search->status == TF_TIME_LIMIT)
        SAY(ngettext("Ran out of time after %s expansion.", "Ran out of time after %s expansions.", expanded),
            TF_COUNT(expanded));
    else if (search->status == TF_MEMORY_LIMIT &&
             tf_search_get_counts(search)->max_depth == TF_MAX_PATH_DEPTH &&
             !tf_options_keep_open(&search->options))
        SAY(_("Stopped at the longest path that it can keep: %s moves."), TF_COUNT(TF_MAX_PATH_DEPTH));
    else if (search->status == TF_MEMORY_LIMIT)
        SAY(ngettext("Ran out of memory after %s expansion.", "Ran out of memory after %s expansions.",
                     expanded),
            TF_COUNT(expanded));
    else
        SAY(ngettext("Interrupted after %s expansion.", "Interrupted after %s expansions.", expanded),
            TF_COUNT(expanded));
    if (tf_search_get_lower_bound(search) > 0)
        SAY(_("It has proved that no solution costs less than %s."),
            TF_COUNT(tf_search_get_lower_bound(search)));
}

char *tf_verdict_for_search(const TfSearch *search)
{
    if (search->status == TF_UNSOLVABLE)
        return tf_verdict_for_unsolvable(&search->puzzle);
    GString *text = g_string_new("");
    const TfCounts *counts = tf_search_get_counts(search);
    if (search->status == TF_SOLVED)
        say_solution(text, search);
    else if (search->status == TF_EXHAUSTED && counts->discarded > 0)
        SAY(_("OPEN ran dry. The beam threw nodes away, so this does not prove that there is no solution."));
    else if (search->status == TF_EXHAUSTED && tf_options_have(&search->options, TF_TRAIT_TWO_SIDED))
        SAY(_("OPEN ran dry: the two sides reached %s boards between them, and never met."),
            TF_COUNT(counts->closed));
    else if (search->status == TF_EXHAUSTED)
        SAY(_("OPEN ran dry: all %s boards that can be reached are in CLOSED, and no path leads from the "
              "start to the goal."),
            TF_COUNT(counts->closed));
    else if (search->status == TF_CUTOFF && !tf_board_reaches(&search->puzzle.start, &search->puzzle.goal))
        SAY(_("There is no solution within the depth limit of %s, and parity rules out a deeper one."),
            TF_COUNT(search->ending.level));
    else if (search->status == TF_CUTOFF)
        SAY(_("There is no solution within the depth limit of %s. A deeper one may exist."),
            TF_COUNT(search->ending.level));
    else if (search->status == TF_STUCK)
        SAY(_("Stuck in a local minimum: no successor has an h below %u, and hill-climbing never goes back."),
            search->ending.level);
    else
        say_limit(text, search);
    return g_string_free(text, FALSE);
}

double tf_search_get_coverage(const TfSearch *search)
{
    const bool counts_boards =
        (tf_options_drop_reached(&search->options) || tf_options_skip_closed(&search->options)) &&
        !tf_options_have(&search->options, TF_TRAIT_TWO_SIDED);
    return counts_boards ? 100 * (double)tf_search_get_counts(search)->closed /
                               tf_size_count_reachable(search->puzzle.start.size)
                         : 0;
}

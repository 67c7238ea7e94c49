#include "teach/verdict.h"

#include "teach/wording.h"

#include <math.h>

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
        return _(
            "It is not guaranteed optimal: without reopening, a cheaper path to a closed board may be lost.");
    default: break;
    }
    if (options->algorithm == TF_ASTAR)
        return _("It is optimal: h never overestimates, and no node in OPEN has a lower f.");
    if (options->algorithm == TF_IDASTAR)
        return _("It is optimal: h never overestimates, and every lower bound was ruled out.");
    return options->algorithm == TF_UCS ? _("It is optimal: every cheaper path was tried first.")
                                        : _("It is optimal: every shorter path was tried first.");
}

static void say_solution(GString *text, const TfSearch *search)
{
    const guint length = search->moves->len;
    if (length == 0) {
        SAY(_("The start is already the goal."));
        return;
    }
    if (search->graph && search->graph->meeting != TF_NO_NODE)
        SAY(_("The two sides met: %s and %s hold the same board."), TF_NODE(search->graph->found),
            TF_NODE(search->graph->meeting));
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
    else if (search->status == TF_EXHAUSTED)
        SAY(_("OPEN ran dry: all %s boards that can be reached are in CLOSED, and no path leads from the "
              "start to the goal."),
            TF_COUNT(counts->closed));
    else if (search->status == TF_CUTOFF)
        SAY(_("There is no solution within the depth limit of %s. A deeper one may exist."),
            TF_COUNT(search->path->walk->state.bound));
    else if (search->status == TF_STUCK)
        SAY(_("Stuck in a local minimum: no successor has an h below %u, and hill-climbing never goes back."),
            search->graph->last_h);
    else
        say_limit(text, search);
    return g_string_free(text, FALSE);
}

const char *tf_advise(const TfSearch *search)
{
    const TfOptions *options = &search->options;
    const guint cells = tf_size_cells(search->puzzle.start.size);
    if (search->status <= TF_UNSOLVABLE || !tf_board_reaches(&search->puzzle.start, &search->puzzle.goal))
        return NULL;
    if (options->algorithm == TF_BEAM && search->status == TF_MEMORY_LIMIT && options->width > 500)
        return "beam:beam-score:width=500";
    if (cells <= TF_MAX_LISTED_CELLS)
        return options->algorithm == TF_IDASTAR && g_str_equal(options->heuristic, "pdb") ? NULL
                                                                                          : "idastar:pdb";
    if (cells <= 16 && (options->algorithm != TF_IDASTAR || !g_str_has_prefix(options->heuristic, "pdb")))
        return "idastar:pdb";
    if (options->algorithm == TF_BEAM && g_str_equal(options->heuristic, "beam-score") &&
        options->width >= 500)
        return NULL;
    return cells <= 36 ? "beam:beam-score:width=" TF_DEFAULT_WIDTH : "beam:beam-score:width=500";
}

double tf_search_get_coverage(const TfSearch *search)
{
    const bool counts_boards =
        search->graph && search->options.duplicates == TF_DROP_SEEN && search->options.algorithm != TF_BIBFS;
    return counts_boards ? 100 * (double)tf_search_get_counts(search)->closed /
                               tf_size_count_reachable(search->puzzle.start.size)
                         : 0;
}

char *tf_name_among(const TfSearch *const *searches, guint n_searches, guint index)
{
    g_autofree const TfOptions **options = g_new(const TfOptions *, n_searches);
    for (guint i = 0; i < n_searches; i++)
        options[i] = &searches[i]->options;
    return tf_word_search_among(&searches[index]->options, options, n_searches);
}

static guint64 expanded_by(const TfSearch *search)
{
    return tf_search_get_counts(search)->expanded;
}

static char *compare_solved(const TfSearch *lean, const char *lean_name, const TfSearch *heavy,
                            const char *heavy_name)
{
    const guint64 few = expanded_by(lean);
    const guint64 many = expanded_by(heavy);
    const double ratio = (double)many / (double)MAX(few, 1);
    if (lean->cost != heavy->cost && lean->options.cost == heavy->options.cost)
        return g_strdup_printf(
            _("%s found a solution of cost %s after %s expansions, and %s one of cost %s after %s."),
            lean_name, TF_COUNT(lean->cost), TF_COUNT(few), heavy_name, TF_COUNT(heavy->cost),
            TF_COUNT(many));
    if (lean->options.cost != heavy->options.cost)
        return g_strdup_printf(_("%s needed %s expansions and %s needed %s, but under different move costs."),
                               lean_name, TF_COUNT(few), heavy_name, TF_COUNT(many));
    if (few == many)
        return g_strdup_printf(_("%s and %s found equally good solutions, each after %s expansions."),
                               lean_name, heavy_name, TF_COUNT(few));
    if (ratio < 1.5 || few == 0)
        return g_strdup_printf(_("%s found as good a solution as %s with fewer expansions: %s against %s."),
                               lean_name, heavy_name, TF_COUNT(few), TF_COUNT(many));
    const TfShortText times = ratio < 10 ? tf_format_hundredths(10 * (guint64)llround(10 * ratio))
                                         : tf_format_count((guint64)llround(ratio));
    return g_strdup_printf(
        _("%s found as good a solution as %s with %s times fewer expansions: %s against %s."), lean_name,
        heavy_name, times.text, TF_COUNT(few), TF_COUNT(many));
}

/* Sets the search that needed the fewest expansions against the one with a cheaper solution, if
 * there is one, and else against the one that needed the most or failed. */
char *tf_verdict_for_comparison(const TfSearch *const *searches, guint n_searches)
{
    guint lean = n_searches;
    for (guint i = 0; i < n_searches; i++)
        if (searches[i]->status == TF_SOLVED &&
            (lean == n_searches || expanded_by(searches[i]) < expanded_by(searches[lean])))
            lean = i;
    if (lean == n_searches)
        return g_strdup(_("None of these searches found a solution."));
    guint heavy = lean == 0;
    for (guint i = 0; i < n_searches; i++) {
        const bool is_cheaper = searches[i]->status == TF_SOLVED && searches[i]->cost < searches[lean]->cost;
        const bool rival_is_cheaper =
            searches[heavy]->status == TF_SOLVED && searches[heavy]->cost < searches[lean]->cost;
        if (i != lean &&
            (is_cheaper != rival_is_cheaper ? is_cheaper
                                            : expanded_by(searches[i]) > expanded_by(searches[heavy])))
            heavy = i;
    }
    g_autofree char *lean_name = tf_name_among(searches, n_searches, lean);
    g_autofree char *heavy_name = tf_name_among(searches, n_searches, heavy);
    if (searches[heavy]->status == TF_SOLVED)
        return compare_solved(searches[lean], lean_name, searches[heavy], heavy_name);
    return g_strdup_printf(
        _("%s found a solution after %s expansions, while %s ended without one after %s (%s)."), lean_name,
        TF_COUNT(expanded_by(searches[lean])), heavy_name, TF_COUNT(expanded_by(searches[heavy])),
        tf_word_status(searches[heavy]->status));
}

TfTable *tf_tabulate_comparison(const TfSearch *const *searches, guint n_searches)
{
    static const TfTableColumn columns[] = {{"search", N_("Search"), false},
                                            {"length", N_("Length"), true},
                                            {"cost", N_("Cost"), true},
                                            {"optimal", N_("Optimal"), false},
                                            {"expanded", N_("Expanded"), true},
                                            {"generated", N_("Generated"), true},
                                            {"max_open", N_("Largest OPEN"), true},
                                            {"branching", N_("Branching"), true},
                                            {"memory", N_("Memory"), true}};
    TfTable *table = tf_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < n_searches; i++) {
        const TfSearch *search = searches[i];
        const TfCounts *counts = tf_search_get_counts(search);
        const bool is_solved = search->status == TF_SOLVED;
        g_autofree char *name = tf_name_among(searches, n_searches, i);
        tf_table_add(table, name);
        tf_table_add(table, is_solved ? TF_DECIMAL(search->moves->len, 0) : "–");
        tf_table_add(table, is_solved ? TF_DECIMAL((double)search->cost, 0) : "–");
        tf_table_add(table, !is_solved ? tf_word_status(search->status)
                            : tf_options_get_guarantee(&search->options) == TF_GUARANTEED
                                ? _("guaranteed")
                                : _("not guaranteed"));
        tf_table_add_count(table, counts->expanded);
        tf_table_add_count(table, counts->generated);
        tf_table_add_count(table, counts->max_open);
        tf_table_add(
            table, search->moves->len
                       ? TF_DECIMAL(tf_effective_branching((double)counts->generated, search->moves->len), 2)
                       : "–");
        tf_table_add(table, tf_format_bytes(tf_search_get_memory(search)).text);
    }
    return table;
}

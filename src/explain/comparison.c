#include "explain/comparison.h"

#include "explain/wording.h"

#include <math.h>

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
        return g_strdup_printf(
            _("%s needed fewer expansions than %s: %s against %s. Both found a solution of cost %s."),
            lean_name, heavy_name, TF_COUNT(few), TF_COUNT(many), TF_COUNT(lean->cost));
    const TfShortText times = ratio < 10 ? tf_format_hundredths(10 * (guint64)llround(10 * ratio))
                                         : tf_format_count((guint64)llround(ratio));
    return g_strdup_printf(
        _("Beside %s, %s needed %s times fewer expansions: %s against %s. Both found a solution of cost %s."),
        heavy_name, lean_name, times.text, TF_COUNT(few), TF_COUNT(many), TF_COUNT(lean->cost));
}

static bool is_guaranteed(const TfSearch *search)
{
    return tf_options_get_guarantee(&search->options) == TF_GUARANTEED;
}

/* Equal costs prove nothing of an algorithm that takes what it comes across. */
static char *mention_luck(char *verdict, const TfSearch *lucky, const char *name, const TfSearch *other)
{
    GString *text = g_string_new(verdict);
    if (lucky->cost == other->cost && lucky->cost > 0 && lucky->options.cost == other->options.cost &&
        is_guaranteed(other) && lucky->options.algorithm->promise == TF_PROMISE_NOTHING)
        tf_text_add_sentence(text, _("%s found the optimum by luck: it guarantees nothing."), name);
    g_free(verdict);
    return g_string_free(text, FALSE);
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
    if (searches[heavy]->status == TF_SOLVED) {
        char *verdict = compare_solved(searches[lean], lean_name, searches[heavy], heavy_name);
        verdict = mention_luck(verdict, searches[lean], lean_name, searches[heavy]);
        return mention_luck(verdict, searches[heavy], heavy_name, searches[lean]);
    }
    return g_strdup_printf(
        _("%s found a solution after %s expansions, while %s ended without one after %s (%s)."), lean_name,
        TF_COUNT(expanded_by(searches[lean])), heavy_name, TF_COUNT(expanded_by(searches[heavy])),
        tf_word_status(searches[heavy]->status));
}

/* It says how far a search spread on its way down, and so means nothing of one that dives. */
static TfShortText word_branching(const TfSearch *search)
{
    const double branching =
        tf_effective_branching((double)tf_search_get_counts(search)->generated, search->moves->len);
    const bool has_meaning = search->moves->len > 0 &&
                             search->options.algorithm->promise != TF_PROMISE_NOTHING &&
                             branching <= TF_N_MOVES;
    return has_meaning ? tf_format_decimal(branching, 2) : (TfShortText){"–"};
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
                                            {"memory", N_("Memory"), true},
                                            {"seconds", N_("Seconds"), true}};
    TfTable *table = tf_table_new(columns, G_N_ELEMENTS(columns));
    for (guint i = 0; i < n_searches; i++) {
        const TfSearch *search = searches[i];
        const TfCounts *counts = tf_search_get_counts(search);
        const bool is_solved = search->status == TF_SOLVED;
        g_autofree char *name = tf_name_among(searches, n_searches, i);
        tf_table_add(table, name);
        tf_table_add(table, is_solved ? TF_DECIMAL(search->moves->len, 0) : "–");
        tf_table_add(table, is_solved ? TF_DECIMAL((double)search->cost, 0) : "–");
        tf_table_add(table, !is_solved              ? tf_word_status(search->status)
                            : is_guaranteed(search) ? _("guaranteed")
                                                    : _("not guaranteed"));
        tf_table_add_count(table, counts->expanded);
        tf_table_add_count(table, counts->generated);
        tf_table_add_count(table, counts->max_open);
        tf_table_add(table, word_branching(search).text);
        tf_table_add(table, tf_format_bytes(tf_search_get_memory(search)).text);
        tf_table_add(table, TF_DECIMAL(search->seconds, 4));
    }
    return table;
}

static bool agree_at(GPtrArray *views, guint64 step)
{
    TfBoard first;
    for (guint i = 0; i < views->len; i++) {
        TfView *view = views->pdata[i];
        tf_view_seek(view, (TfMoment){step, 0});
        const TfBoard board = tf_view_get_board(view, view->current);
        first = i == 0 ? board : first;
        if (view->moment.step < step || !tf_board_equal(&board, &first))
            return false;
    }
    return true;
}

bool tf_follow_agreement(const TfSearch *const *searches, guint n_searches, guint64 *step, guint64 last,
                         gint64 deadline)
{
    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func((GDestroyNotify)tf_view_free);
    for (guint i = 0; i < n_searches; i++)
        g_ptr_array_add(views, tf_view_new_brief(searches[i]));
    for (; *step < last && agree_at(views, *step + 1); ++*step)
        if (g_get_monotonic_time() > deadline)
            return false;
    return true;
}

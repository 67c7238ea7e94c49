#include "explain/comparison.h"

#include "explain/wording.h"

char *tf_name_among(const TfSummary *const *searches, guint n_searches, guint index)
{
    g_autofree const TfOptions **options = g_new(const TfOptions *, n_searches);
    for (guint i = 0; i < n_searches; i++)
        options[i] = &searches[i]->options;
    return tf_word_search_among(&searches[index]->options, options, n_searches);
}

static guint64 expanded_by(const TfSummary *search)
{
    return search->counts.expanded;
}

static bool is_solved(const TfSummary *search)
{
    return search->status == TF_SOLVED;
}

static bool is_guaranteed(const TfSummary *search)
{
    return search->guarantee == TF_GUARANTEED;
}

/* Whether both have the same moves at the same costs, as far as their rules and their spaces tell. */
static bool play_alike(const TfSummary *a, const TfSummary *b)
{
    return a->space->least_cost == b->space->least_cost &&
           a->space->greatest_cost == b->space->greatest_cost && a->space->most_edges == b->space->most_edges;
}

static bool have_same_rules(const TfSummary *a, const TfSummary *b)
{
    for (guint i = 0; i < TF_MAX_RULES; i++)
        if (!g_str_equal(a->options.rules.values[i], b->options.rules.values[i]))
            return false;
    return true;
}

typedef struct {
    const TfSummary *search;
    char *name;
} Side;

/* `lean` solved the problem with the fewest expansions, if any search solved it. */
typedef struct {
    Side lean, other;
} Pair;

static void clear_pair(Pair *pair)
{
    g_free(pair->lean.name);
    g_free(pair->other.name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pair, clear_pair)

static bool is_leaner(const TfSummary *a, const TfSummary *b)
{
    return is_solved(a) != is_solved(b) ? is_solved(a) : expanded_by(a) < expanded_by(b);
}

/* The other is one with a cheaper solution if there is one, and else the one that expanded the most. */
static Pair choose_pair(const TfSummary *const *searches, guint n_searches)
{
    guint lean = 0;
    for (guint i = 1; i < n_searches; i++)
        if (is_leaner(searches[i], searches[lean]))
            lean = i;
    guint other = lean == 0 ? 1 : 0;
    for (guint i = 0; i < n_searches; i++) {
        const bool is_cheaper = is_solved(searches[i]) && searches[i]->cost < searches[lean]->cost;
        const bool other_is_cheaper =
            is_solved(searches[other]) && searches[other]->cost < searches[lean]->cost;
        if (i != lean &&
            (is_cheaper != other_is_cheaper ? is_cheaper
                                            : expanded_by(searches[i]) > expanded_by(searches[other])))
            other = i;
    }
    return (Pair){{searches[lean], tf_name_among(searches, n_searches, lean)},
                  {searches[other], tf_name_among(searches, n_searches, other)}};
}

char *tf_compare_effort(const TfSummary *const *searches, guint n_searches)
{
    g_auto(Pair) pair = choose_pair(searches, n_searches);
    const guint64 few = expanded_by(pair.lean.search);
    const guint64 many = expanded_by(pair.other.search);
    if (few == many)
        return g_strdup_printf(
            ngettext("%s and %s each expanded %s node.", "%s and %s each expanded %s nodes.", few),
            pair.lean.name, pair.other.name, TF_COUNT(few));
    return g_strdup_printf(
        ngettext("%s expanded %s node, and %s %s.", "%s expanded %s nodes, and %s %s.", few), pair.lean.name,
        TF_COUNT(few), pair.other.name, TF_COUNT(many));
}

static char *compare_costs(const Side *cheap, const Side *dear)
{
    const guint short_length = dear->search->path->len;
    const guint long_length = cheap->search->path->len;
    if (short_length < long_length)
        return g_strdup_printf(
            _("%s has fewer moves, %s against %s, but its path costs more: %s against %s."), dear->name,
            TF_COUNT(short_length), TF_COUNT(long_length), TF_AMOUNT(dear->search->cost),
            TF_AMOUNT(cheap->search->cost));
    return g_strdup_printf(_("%s found the cheaper solution, at %s against %s."), cheap->name,
                           TF_AMOUNT(cheap->search->cost), TF_AMOUNT(dear->search->cost));
}

/* Equal costs prove nothing of an algorithm that takes what it comes across. */
static void mention_luck(GString *text, const Side *lucky, const TfSummary *other)
{
    if (other->cost > 0 && is_guaranteed(other) && have_same_rules(lucky->search, other) &&
        lucky->search->options.algorithm->promise == TF_PROMISE_NOTHING)
        tf_text_add_sentence(text, _("That is optimal, but %s does not guarantee it."), lucky->name);
}

static bool have_all_paid(const TfSummary *const *searches, guint n_searches, TfAmount cost)
{
    for (guint i = 0; i < n_searches; i++)
        if (!is_solved(searches[i]) || searches[i]->cost != cost)
            return false;
    return true;
}

char *tf_compare_results(const TfSummary *const *searches, guint n_searches)
{
    g_auto(Pair) pair = choose_pair(searches, n_searches);
    const TfSummary *lean = pair.lean.search;
    const TfSummary *other = pair.other.search;
    if (lean->problem->goals->len == 0)
        return g_strdup(_("There is no goal to find."));
    if (!is_solved(lean))
        return g_strdup(_("None of these searches found a solution."));
    if (!is_solved(other))
        return g_strdup_printf(_("%s found a solution of cost %s, but %s ended without one (%s)."),
                               pair.lean.name, TF_AMOUNT(lean->cost), pair.other.name,
                               tf_word_status(other->status));
    if (!play_alike(lean, other))
        return g_strdup_printf(_("Their solutions cost %s and %s, but under different rules for moves."),
                               TF_AMOUNT(lean->cost), TF_AMOUNT(other->cost));
    if (lean->cost != other->cost)
        return lean->cost < other->cost ? compare_costs(&pair.lean, &pair.other)
                                        : compare_costs(&pair.other, &pair.lean);
    GString *text = g_string_new("");
    if (n_searches <= 2)
        tf_text_add_sentence(text, _("Both found a solution of cost %s."), TF_AMOUNT(lean->cost));
    else if (have_all_paid(searches, n_searches, lean->cost))
        tf_text_add_sentence(text, _("All %u searches found a solution of cost %s."), n_searches,
                             TF_AMOUNT(lean->cost));
    else
        tf_text_add_sentence(text, _("These two found a solution of cost %s."), TF_AMOUNT(lean->cost));
    mention_luck(text, &pair.lean, other);
    mention_luck(text, &pair.other, lean);
    return g_string_free(text, FALSE);
}

char *tf_verdict_for_comparison(const TfSummary *const *searches, guint n_searches)
{
    g_autofree char *effort = tf_compare_effort(searches, n_searches);
    g_autofree char *results = tf_compare_results(searches, n_searches);
    GString *text = g_string_new(effort);
    tf_text_add_sentence(text, "%s", results);
    return g_string_free(text, FALSE);
}

/* It says how far a search spread on its way down, and so means nothing of one that dives. */
static TfShortText word_branching(const TfSummary *search)
{
    const double branching = tf_effective_branching((double)search->counts.generated, search->path->len);
    const bool has_meaning = search->path->len > 0 &&
                             search->options.algorithm->promise != TF_PROMISE_NOTHING &&
                             branching <= search->space->most_edges;
    return has_meaning ? tf_format_decimal(branching, 2) : (TfShortText){"–"};
}

TfTable *tf_tabulate_comparison(const TfSummary *const *searches, guint n_searches)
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
        const TfSummary *search = searches[i];
        const TfCounts *counts = &search->counts;
        g_autofree char *name = tf_name_among(searches, n_searches, i);
        tf_table_add(table, name);
        tf_table_add(table, is_solved(search) ? TF_DECIMAL(search->path->len, 0) : "–");
        tf_table_add(table, is_solved(search) ? TF_PLAIN_AMOUNT(search->cost) : "–");
        tf_table_add(table, !is_solved(search)      ? tf_word_status(search->status)
                            : is_guaranteed(search) ? _("guaranteed")
                                                    : _("not guaranteed"));
        tf_table_add_count(table, counts->expanded);
        tf_table_add_count(table, counts->generated);
        tf_table_add_count(table, counts->max_open);
        tf_table_add(table, word_branching(search).text);
        tf_table_add(table, tf_format_bytes(search->memory).text);
        tf_table_add(table, TF_DECIMAL(search->seconds, 4));
    }
    return table;
}

static bool agree_at(GPtrArray *views, guint64 step)
{
    TfState first;
    for (guint i = 0; i < views->len; i++) {
        TfView *view = views->pdata[i];
        tf_view_seek(view, (TfMoment){step, 0});
        const TfState state = tf_view_get_state(view, view->current);
        first = i == 0 ? state : first;
        if (tf_view_get_step(view) < step || !tf_state_equal(&state, &first))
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

/* "My book says 46": runs the search under every convention, and counts in every way that books do. */
#include "lab/homework.h"

#include "explain/wording.h"

enum {
    N_ORDERS = 24,
    N_TIES = 4,
    N_TESTS = 2,
    N_RULES = 3,
    N_CONVENTIONS = N_TIES * N_TESTS * N_RULES,
    MAX_LISTED = 8
};

static const char *const MEASURES[] = {
    N_("nodes expanded"),
    N_("nodes expanded, counting the goal"),
    N_("nodes generated, duplicates included"),
    N_("nodes generated and the start, duplicates included"),
    N_("nodes generated, without duplicates"),
    N_("nodes generated and the start, without duplicates"),
    N_("the largest OPEN"),
};

typedef struct {
    guint changes; /* from the conventions in use */
    char *text;
} Match;

static guint64 measure(const TfCounts *counts, gsize index)
{
    const guint64 kept = counts->generated - counts->duplicates;
    const guint64 values[G_N_ELEMENTS(MEASURES)] = {
        counts->expanded, counts->expanded + 1, counts->generated, counts->generated + 1, kept,
        kept + 1,         counts->max_open};
    return values[index];
}

/* The `index`th permutation of `order`, of which the first is `order` itself. */
static void permute(TfMove *order, guint index)
{
    for (guint i = 0; i < TF_N_MOVES; index /= TF_N_MOVES - i++) {
        const TfMove move = order[i + index % (TF_N_MOVES - i)];
        order[i + index % (TF_N_MOVES - i)] = order[i];
        order[i] = move;
    }
}

static char *name_change(TfOption option, const char *value)
{
    return g_strdup_printf(C_("option: value", "%s: %s"), _(tf_option_infos[option].label), value);
}

/* Sets the `index`th convention and names what that changes. Returns false if it does not apply. */
static bool vary(TfOptions *options, guint index, GPtrArray *changes)
{
    const TfOption varied[] = {TF_OPTION_TIES, TF_OPTION_GOAL_TEST, TF_OPTION_DUPLICATES};
    const guint before[] = {options->ties, options->goal_test, options->duplicates};
    const guint after[] = {index % N_TIES, index / N_TIES % N_TESTS, index / (N_TIES * N_TESTS)};
    for (gsize i = 0; i < G_N_ELEMENTS(varied); i++) {
        if (after[i] == before[i])
            continue;
        if (!tf_option_applies(varied[i], options->algorithm))
            return false;
        g_ptr_array_add(changes, name_change(varied[i], _(tf_option_get_choice(varied[i], after[i]).label)));
    }
    options->ties = (TfTies)after[0];
    options->goal_test = (TfGoalTest)after[1];
    options->duplicates = (TfDuplicates)after[2];
    return true;
}

/* Gives up once no measure can come to `count` any more. */
static bool finish_within(TfSearch *search, guint64 count, const TfProgress *progress)
{
    const TfCounts *counts = tf_search_get_counts(search);
    while (tf_search_advance(search, 1024) == TF_RUNNING)
        if ((counts->expanded > count &&
             (counts->max_open > count || !tf_options_keep_open(&search->options))) ||
            tf_progress_is_cancelled(progress))
            return false;
    return !tf_status_is_limit(search->status);
}

/* `order` is NULL for the one in use. */
static Match make_match(const char *measured, const GPtrArray *changes, const char *order)
{
    g_autoptr(GString) list = g_string_new("");
    for (guint i = 0; i < changes->len; i++)
        tf_text_add_item(list, changes->pdata[i]);
    if (order) {
        g_autofree char *change = name_change(TF_OPTION_ORDER, order);
        tf_text_add_item(list, change);
    }
    return (Match){changes->len + (order != NULL),
                   list->len ? g_strdup_printf(C_("algorithm (details)", "%s (%s)"), measured, list->str)
                             : g_strdup_printf(_("%s, with the conventions in use"), measured)};
}

static void try_convention(const TfSearch *given, guint index, guint64 count, GArray *matches,
                           const TfProgress *progress)
{
    TfOptions base = given->options;
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
    guint matched = 0; /* a bit for each measure: one move order is enough to name */
    base.max_steps = MIN(MAX(count, 1000) * 8, TF_MAX_HOMEWORK_COUNT);
    if (!vary(&base, index, changes))
        return;
    for (guint order = 0; order < N_ORDERS; order++) {
        TfOptions options = base;
        permute(options.order, order);
        g_autoptr(TfSearch) search = tf_search_new(&given->puzzle, &options, given->heuristic, NULL);
        if (!finish_within(search, count, progress))
            continue;
        for (gsize i = 0; i < G_N_ELEMENTS(MEASURES); i++) {
            if (measure(tf_search_get_counts(search), i) != count || matched >> i & 1)
                continue;
            const Match match =
                make_match(_(MEASURES[i]), changes, order ? tf_word_order(&options).text : NULL);
            g_array_append_val(matches, match);
            matched |= 1U << i;
        }
    }
}

static gint compare_matches(gconstpointer a, gconstpointer b)
{
    return (int)((const Match *)a)->changes - (int)((const Match *)b)->changes;
}

static void clear_match(gpointer match)
{
    g_free(((Match *)match)->text);
}

char *tf_homework_explain_count(const TfPuzzle *puzzle, const TfSpec *spec, const char *text,
                                TfProgress *progress, GError **error)
{
    guint64 count = 0;
    g_autoptr(TfSearch) given = tf_parse_count(text, _("The count"), 0, TF_MAX_HOMEWORK_COUNT, &count, error)
                                    ? tf_search_prepare(puzzle, spec, NULL, progress, error)
                                    : NULL;
    if (!given)
        return NULL;
    g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(Match));
    g_array_set_clear_func(matches, clear_match);
    for (guint index = 0; index < N_CONVENTIONS; index++) {
        if (!tf_progress_report(progress, (double)index / N_CONVENTIONS, error))
            return NULL;
        try_convention(given, index, count, matches, progress);
    }
    if (matches->len == 0)
        return g_strdup_printf(_("No move order, tie rule, goal test or duplicate rule gives %s here. Check "
                                 "the goal, the algorithm and the heuristic."),
                               TF_COUNT(count));
    g_array_sort(matches, compare_matches);
    GString *answer = g_string_new("");
    g_string_printf(answer, _("These give %s, the closest to your conventions first:"), TF_COUNT(count));
    const Match *const closest = &g_array_index(matches, Match, 0);
    for (guint i = 0; i < MIN(matches->len, MAX_LISTED) && closest[i].changes <= closest->changes + 1; i++)
        g_string_append_printf(answer, "\n• %s", closest[i].text);
    return g_string_free(answer, FALSE);
}

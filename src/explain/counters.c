#include "explain/counters.h"

#include "base/text.h"

guint tf_counters_list(const TfView *view, TfCounter *counters)
{
    const TfCounts *counts = &view->counts;
    const TfSummary *search = view->summary;
    const bool is_solved = view->status == TF_SOLVED;
    const bool has_open = tf_view_has_open(view);
    const bool climbs = tf_options_have(&search->options, TF_TRAIT_CLIMBS);
    const bool has_lists = has_open && !climbs;
    const char *bound_label = !tf_options_use_f(&search->options) ? _("Limit")
                              : view->n_rounds > 0                ? _("Bound")
                                                                  : C_("on f", "Limit");
    const char *moves_label =
        is_solved && search->path->len == 1 ? C_("how many", "Move") : C_("how many", "Moves");
    const struct {
        bool is_shown;
        TfCounter counter;
    } all[] = {
        {has_lists, {TF_COUNTER_OPEN, _("Open"), tf_format_count(counts->open)}},
        {has_lists, {TF_COUNTER_CLOSED, _("Closed"), tf_format_count(counts->closed)}},
        {climbs,
         {TF_COUNTER_H, "h",
          tf_format_amount(tf_view_get_node(view, is_solved ? view->solution[0] : view->here).h)}},
        {!has_open, {TF_COUNTER_PATH, _("On the path"), tf_format_count(counts->open)}},
        {!has_lists, {TF_COUNTER_EXPANDED, _("Expanded"), tf_format_count(counts->expanded)}},
        {true, {TF_COUNTER_GENERATED, _("Generated"), tf_format_count(counts->generated)}},
        {is_solved, {TF_COUNTER_MOVES, moves_label, tf_format_count(search->path->len)}},
        {is_solved && !tf_space_has_unit_costs(view->space),
         {TF_COUNTER_COST, _("Cost"), tf_format_amount(search->cost)}},
        {view->bound != TF_INFINITE && !is_solved,
         {TF_COUNTER_BOUND, bound_label, tf_format_amount(view->bound)}},
        {counts->reopened > 0, {TF_COUNTER_REOPENED, _("Reopened"), tf_format_count(counts->reopened)}},
        {counts->skipped > 0, {TF_COUNTER_SKIPPED, _("Skipped"), tf_format_count(counts->skipped)}},
        {counts->discarded > 0 && !climbs,
         {TF_COUNTER_DISCARDED, _("Thrown away"), tf_format_count(counts->discarded)}},
        {true, {TF_COUNTER_DUPLICATES, _("Duplicates"), tf_format_count(counts->duplicates)}},
    };
    guint count = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(all) && count < TF_MAX_COUNTERS; i++)
        if (all[i].is_shown)
            counters[count++] = all[i].counter;
    return count;
}

char *tf_counter_explain(const TfView *view, TfCounterKind kind)
{
    static const char *const texts[] = {
        [TF_COUNTER_OPEN] = N_("Nodes that wait in OPEN: generated and kept, but not yet expanded. The goal "
                               "that ends the search is never expanded, so it still counts here."),
        [TF_COUNTER_CLOSED] = N_("Nodes in CLOSED: all that were expanded, less those that were reopened."),
        [TF_COUNTER_PATH] =
            N_("Nodes on the path from the start, including both ends. The search keeps nothing else."),
        [TF_COUNTER_EXPANDED] = N_("Nodes whose successors were tried, added up over all rounds."),
        [TF_COUNTER_GENERATED] =
            N_("Every successor made, including duplicates but not the start, as Russell and Norvig count. "
               "Without duplicates, as Korf and Nilsson count, it is %s."),
        [TF_COUNTER_DUPLICATES] = N_("Successors that were generated and then dropped as duplicates."),
        [TF_COUNTER_REOPENED] = N_("Nodes that left CLOSED because a cheaper path to their state was found."),
        [TF_COUNTER_DISCARDED] =
            N_("Nodes that left OPEN unexpanded because better ones of their depth were taken."),
        [TF_COUNTER_BOUND] =
            N_("Where the search turns back: above this f if it has a heuristic, and else at this depth."),
        [TF_COUNTER_SKIPPED] =
            N_("Nodes that left OPEN unexpanded because their state was in CLOSED by then."),
        [TF_COUNTER_H] = N_("The h of the node that the climb has reached."),
        [TF_COUNTER_MOVES] = N_("The length of the solution found."),
        [TF_COUNTER_COST] = N_("The sum of the costs of the solution’s moves."),
    };
    if (kind == TF_COUNTER_PATH && view->options->algorithm->loop == TF_LOOP_RECURSIVE)
        return g_strdup(_(
            "Nodes on the path from the start, including both ends. The search also keeps their siblings."));
    return g_strdup_printf(_(texts[kind]), TF_COUNT(view->counts.generated - view->counts.duplicates));
}

char *tf_counters_describe(const TfView *view)
{
    const TfCounts *counts = &view->counts;
    const char *name = _(view->options->algorithm->label);
    const guint length = view->summary->path->len;
    const TfShortText step = tf_format_decimal((double)counts->expanded, 0);
    const TfShortText open = tf_format_decimal((double)counts->open, 0);
    const TfShortText closed = tf_format_decimal((double)counts->closed, 0);
    if (!tf_view_has_open(view) && view->status != TF_SOLVED)
        return g_strdup_printf(_("%s, step %s: %s on the path"), name, step.text, open.text);
    if (!tf_view_has_open(view))
        return g_strdup_printf(
            ngettext("%s, step %s: solved in %u move", "%s, step %s: solved in %u moves", length), name,
            step.text, length);
    if (view->status != TF_SOLVED)
        return g_strdup_printf(_("%s, step %s: %s open, %s closed"), name, step.text, open.text, closed.text);
    return g_strdup_printf(ngettext("%s, step %s: %s open, %s closed, solved in %u move",
                                    "%s, step %s: %s open, %s closed, solved in %u moves", length),
                           name, step.text, open.text, closed.text, length);
}

#include "explain/counters.h"

#include "base/text.h"

guint tf_counters_list(const TfView *view, TfCounter *counters)
{
    const TfCounts *counts = &view->counts;
    const TfSearch *search = view->search;
    const bool is_solved = view->status == TF_SOLVED;
    const bool has_open = tf_view_has_open(view);
    const bool climbs = tf_options_have(&search->options, TF_TRAIT_CLIMBS);
    const bool has_lists = has_open && !climbs;
    const char *bound_label = !tf_options_use_f(&search->options) ? _("Limit")
                              : view->n_rounds > 0                ? _("Bound")
                                                                  : C_("on f", "Limit");
    const struct {
        bool is_shown;
        TfCounter counter;
    } all[] = {
        {has_lists, {TF_COUNTER_OPEN, _("Open"), counts->open}},
        {has_lists, {TF_COUNTER_CLOSED, _("Closed"), counts->closed}},
        {climbs, {TF_COUNTER_H, "h", tf_view_get_node(view, is_solved ? view->solution[0] : view->here).h}},
        {!has_open, {TF_COUNTER_PATH, _("On the path"), counts->open}},
        {!has_lists, {TF_COUNTER_EXPANDED, _("Expanded"), counts->expanded}},
        {true, {TF_COUNTER_GENERATED, _("Generated"), counts->generated}},
        {is_solved, {TF_COUNTER_MOVES, C_("how many", "Moves"), search->moves->len}},
        {is_solved && search->options.cost == TF_COST_TILE, {TF_COUNTER_COST, _("Cost"), search->cost}},
        {view->bound != TF_NO_LIMIT && !is_solved, {TF_COUNTER_BOUND, bound_label, view->bound}},
        {counts->reopened > 0, {TF_COUNTER_REOPENED, _("Reopened"), counts->reopened}},
        {counts->skipped > 0, {TF_COUNTER_SKIPPED, _("Skipped"), counts->skipped}},
        {counts->discarded > 0 && !climbs, {TF_COUNTER_DISCARDED, _("Thrown away"), counts->discarded}},
        {true, {TF_COUNTER_DUPLICATES, _("Duplicates"), counts->duplicates}},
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
                               "stays in OPEN when it is found."),
        [TF_COUNTER_CLOSED] = N_("Nodes in CLOSED: all that were expanded, less those that were reopened."),
        [TF_COUNTER_PATH] =
            N_("Nodes on the path from the start, including both ends. The search keeps nothing else."),
        [TF_COUNTER_EXPANDED] = N_("Nodes whose successors were tried, added up over all rounds."),
        [TF_COUNTER_GENERATED] =
            N_("Every successor made, including duplicates but not the start, as Russell and Norvig count. "
               "Without duplicates, as Korf and Nilsson count, it is %s."),
        [TF_COUNTER_DUPLICATES] = N_("Successors that were generated and then dropped as duplicates."),
        [TF_COUNTER_REOPENED] = N_("Nodes that left CLOSED because a cheaper path to their board was found."),
        [TF_COUNTER_DISCARDED] =
            N_("Nodes that left OPEN unexpanded because better ones of their depth were taken."),
        [TF_COUNTER_BOUND] =
            N_("Where the search turns back: above this f if it has a heuristic, and else at this depth."),
        [TF_COUNTER_SKIPPED] =
            N_("Nodes that left OPEN unexpanded because their board was in CLOSED by then."),
        [TF_COUNTER_H] = N_("The h of the node that the climb has reached."),
        [TF_COUNTER_MOVES] = N_("The length of the solution found."),
        [TF_COUNTER_COST] = N_("The sum of the numbers on the tiles that the solution slides."),
    };
    return g_strdup_printf(_(texts[kind]), TF_COUNT(view->counts.generated - view->counts.duplicates));
}

char *tf_counters_describe(const TfView *view)
{
    const TfCounts *counts = &view->counts;
    const char *name = _(view->search->options.algorithm->label);
    const guint length = view->search->moves->len;
    const TfShortText step = tf_format_decimal((double)counts->expanded, 0);
    const TfShortText open = tf_format_decimal((double)counts->open, 0);
    const TfShortText closed = tf_format_decimal((double)counts->closed, 0);
    if (view->status != TF_SOLVED)
        return g_strdup_printf(_("%s, step %s: %s open, %s closed"), name, step.text, open.text, closed.text);
    return g_strdup_printf(ngettext("%s, step %s: %s open, %s closed, solved in %u move",
                                    "%s, step %s: %s open, %s closed, solved in %u moves", length),
                           name, step.text, open.text, closed.text, length);
}

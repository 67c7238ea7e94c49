#include "explain/counters.h"

#include "base/text.h"

guint tf_counters_list(const TfView *view, TfCounter *counters)
{
    const TfCounts *counts = &view->counts;
    const TfSearch *search = view->search;
    const bool is_solved = view->status == TF_SOLVED;
    const struct {
        bool is_shown;
        TfCounter counter;
    } all[] = {
        {search->graph, {TF_COUNTER_OPEN, _("Open"), counts->open}},
        {search->graph, {TF_COUNTER_CLOSED, _("Closed"), counts->closed}},
        {search->path, {TF_COUNTER_PATH, _("On the path"), counts->open}},
        {search->path, {TF_COUNTER_EXPANDED, _("Expanded"), counts->expanded}},
        {true, {TF_COUNTER_GENERATED, _("Generated"), counts->generated}},
        {is_solved, {TF_COUNTER_MOVES, _("Moves"), search->moves->len}},
        {is_solved && search->options.cost == TF_COST_TILE, {TF_COUNTER_COST, _("Cost"), search->cost}},
        {search->path && !is_solved,
         {TF_COUNTER_BOUND, search->options.algorithm == TF_IDASTAR ? _("Bound") : _("Limit"), view->bound}},
        {counts->reopened > 0, {TF_COUNTER_REOPENED, _("Reopened"), counts->reopened}},
        {counts->discarded > 0, {TF_COUNTER_DISCARDED, _("Thrown away"), counts->discarded}},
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
        [TF_COUNTER_EXPANDED] = N_("Nodes whose successors were tried, added up over all iterations."),
        [TF_COUNTER_GENERATED] =
            N_("Every successor made, including duplicates but not the start, as Russell and Norvig count. "
               "Without duplicates, as Korf and Nilsson count, it is %s."),
        [TF_COUNTER_DUPLICATES] = N_("Successors that were generated and then dropped as duplicates."),
        [TF_COUNTER_REOPENED] = N_("Nodes that left CLOSED because a cheaper path to their board was found."),
        [TF_COUNTER_DISCARDED] =
            N_("Nodes that left OPEN unexpanded because better ones of their depth were taken."),
        [TF_COUNTER_BOUND] =
            N_("Where this iteration turns back: above this f for IDA*, and else at this depth."),
        [TF_COUNTER_MOVES] = N_("The length of the solution found."),
        [TF_COUNTER_COST] = N_("The sum of the numbers on the tiles that the solution slides."),
    };
    return g_strdup_printf(_(texts[kind]), TF_COUNT(view->counts.generated - view->counts.duplicates));
}

char *tf_counters_describe(const TfView *view)
{
    const TfCounts *counts = &view->counts;
    const char *name = _(tf_algorithms[view->search->options.algorithm].label);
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

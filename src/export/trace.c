#include "export/trace.h"

#include "explain/wording.h"
#include "search/ranking.h"

guint64 tf_trace_find_last_step(const TfSearch *search, TfTraceRange range)
{
    const TfCounts *totals = tf_search_get_counts(search);
    const guint64 last = MIN(MIN(range.last, totals->expanded), range.first + TF_MAX_TRACE_STEPS - 1);
    guint64 entries = 0;
    for (guint64 step = range.first; range.with_lists && step <= last; step++) {
        entries += tf_search_sample(search, step).nodes;
        if (entries > TF_MAX_TRACE_ENTRIES)
            return step - 1;
    }
    return last;
}

/* "#7(6)" with its score; a path search's nodes go by their move instead. */
static void append_node(GString *list, const TfView *view, const TfNodeInfo *node)
{
    const TfOptions *options = &view->search->options;
    const TfShortText name = tf_view_has_open(view) ? tf_word_node(node->id)
                             : node->depth          ? tf_word_move(node->move, options)
                                                    : (TfShortText){"S"};
    g_string_append_printf(list, "%s%s(%s)", list->len ? " " : "", name.text, tf_word_score(node).text);
}

static void add_lists(TfTable *table, const TfView *view, TfRanking *ranking)
{
    g_autoptr(GString) open = g_string_new("");
    g_autoptr(GString) closed = g_string_new("");
    tf_ranking_update(ranking, view, (guint)view->counts.open, G_MAXINT64);
    for (guint i = 0; i < ranking->nodes->len; i++) {
        const TfNodeInfo node = tf_view_get_node(
            view, tf_ranking_get(ranking, !tf_view_has_open(view) ? ranking->nodes->len - 1 - i : i));
        append_node(open, view, &node);
    }
    for (guint32 step = 1; tf_view_has_open(view) && step <= view->counts.expanded; step++) {
        const TfNodeInfo node = tf_view_get_node(view, tf_view_find_expanded(view, step));
        if (node.state == TF_NODE_CLOSED)
            append_node(closed, view, &node);
    }
    tf_table_add(table, open->str);
    tf_table_add(table, closed->str);
}

static void add_step(TfTable *table, const TfView *view)
{
    const TfOptions *options = &view->search->options;
    const TfNodeInfo node = tf_view_get_node(view, view->current);
    const TfBoard board = tf_view_get_board(view, view->current);
    g_autoptr(GString) added = g_string_new("");
    for (guint i = 0; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        if (tf_event_adds_node(event)) {
            const TfNodeInfo child = tf_view_get_node(view, event->node);
            append_node(added, view, &child);
        }
    }
    tf_table_add_count(table, view->moment.step);
    tf_table_add(table, !tf_view_has_open(view) ? "" : TF_DECIMAL(node.id, 0));
    tf_table_add(table, tf_board_format(&board).text);
    tf_table_add_count(table, node.g);
    tf_table_add(table, tf_options_use_h(options) ? TF_DECIMAL(node.h, 0) : "");
    tf_table_add(table, tf_word_score(&node).text);
    tf_table_add(table, added->str);
    const guint64 counts[] = {view->counts.generated, view->counts.duplicates, view->counts.open,
                              view->counts.closed};
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        tf_table_add_count(table, counts[i]);
}

TfTable *tf_trace_tabulate(const TfSearch *search, TfTraceRange range, GError **error)
{
    static const TfTableColumn columns[] = {{"step", N_("Step"), true},
                                            {"node", N_("Node"), true},
                                            {"board", N_("Board"), false},
                                            {"g", "g", true},
                                            {"h", "h", true},
                                            {"f", "f", true},
                                            {"added", N_("Added"), false},
                                            {"generated", N_("Generated"), true},
                                            {"duplicates", N_("Duplicates"), true},
                                            {"open", N_("Open"), true},
                                            {"closed", N_("Closed"), true},
                                            {"open_list", N_("OPEN"), false},
                                            {"closed_list", N_("CLOSED"), false}};
    const guint64 last = tf_trace_find_last_step(search, range);
    if (last < MIN(range.last, tf_search_get_counts(search)->expanded)) {
        if (last < range.first)
            tf_refuse(error, _("OPEN and CLOSED are too large to list at step %s. Choose earlier steps."),
                      TF_COUNT(range.first));
        else
            tf_refuse(error, _("This table would be enormous. Choose a range of steps, such as %s to %s."),
                      TF_COUNT(range.first), TF_COUNT(last));
        return NULL;
    }
    TfTable *table = tf_table_new(columns, G_N_ELEMENTS(columns) - (range.with_lists ? 0 : 2));
    g_autoptr(TfView) view = tf_view_new_brief(search);
    g_autoptr(TfRanking) ranking = tf_ranking_new();
    for (guint64 step = range.first; step <= last; step++) {
        tf_view_seek(view, (TfMoment){step, 0});
        add_step(table, view);
        if (range.with_lists)
            add_lists(table, view, ranking);
    }
    return table;
}

bool tf_trace_check_tree_size(const TfView *view, guint limit, GError **error)
{
    if (!tf_view_has_open(view))
        return !view->is_sampled || tf_refuse(error, _("This tree would be enormous. Choose a step near the "
                                                       "beginning of an iteration, or the map."));
    guint32 step = 0;
    while (view->n_nodes > limit && tf_search_sample(view->search, step + 1).nodes <= limit)
        step++;
    return view->n_nodes <= limit ||
           tf_refuse(error,
                     _("This tree would be enormous, with %s nodes. Choose a step up to %s, or the map."),
                     TF_COUNT(view->n_nodes), TF_COUNT(step));
}

GString *tf_trace_write_dot(const TfView *view, GError **error)
{
    static const char *const styles[] = {[TF_NODE_OPEN] = "rounded,dashed",
                                         [TF_NODE_CLOSED] = "rounded",
                                         [TF_NODE_WAITING] = "rounded,dashed",
                                         [TF_NODE_REPLACED] = "rounded,dotted",
                                         [TF_NODE_DISCARDED] = "rounded,dotted"};
    const TfOptions *options = &view->search->options;
    if (!tf_trace_check_tree_size(view, TF_MAX_DOT_NODES, error))
        return NULL;
    GString *dot =
        g_string_new("digraph search {\n  ordering=out;\n  node [shape=box, fontname=monospace];\n");
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(view, id);
        const TfBoard board = tf_view_get_board(view, id);
        g_auto(GStrv) rows = tf_word_grid(&board);
        g_autofree char *grid = g_strjoinv("\\n", rows);
        g_string_append_printf(dot, "  n%u [style=\"%s\", label=\"", id, styles[node.state]);
        if (tf_view_has_open(view))
            g_string_append_printf(dot, "%s\\n", TF_NODE(id));
        g_string_append_printf(dot, "%s\\n%s%s\"", grid, tf_word_working(options, &node).text,
                               tf_word_score(&node).text);
        if (node.expanded_at)
            g_string_append_printf(dot, ", xlabel=\"%s\"", TF_COUNT(node.expanded_at));
        g_string_append(dot,
                        id == view->solution[0] || id == view->solution[1] ? ", peripheries=2];\n" : "];\n");
        if (node.parent != TF_NO_NODE)
            g_string_append_printf(dot, "  n%u -> n%u [label=\" %s\"];\n", node.parent, id,
                                   tf_word_move(node.move, options).text);
    }
    return g_string_append(dot, "}\n");
}

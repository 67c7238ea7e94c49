#include "export/dot.h"

#include "explain/wording.h"

bool tf_check_tree_size(const TfView *view, guint limit, GError **error)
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

GString *tf_dot_write(const TfView *view, TfHidden hidden, GError **error)
{
    static const char *const styles[] = {[TF_NODE_OPEN] = "rounded,dashed",
                                         [TF_NODE_CLOSED] = "rounded",
                                         [TF_NODE_WAITING] = "rounded,dashed",
                                         [TF_NODE_REPLACED] = "rounded,dotted",
                                         [TF_NODE_DISCARDED] = "rounded,dotted"};
    const TfOptions *options = &view->search->options;
    if (!tf_check_tree_size(view, TF_MAX_DOT_NODES, error))
        return NULL;
    GString *dot =
        g_string_new("digraph search {\n  ordering=out;\n  node [shape=box, fontname=monospace];\n");
    if (view->status != TF_RUNNING && view->status != TF_SOLVED) {
        g_autofree char *ending = g_strdup_printf(_("no solution found: %s"), tf_word_status(view->status));
        g_string_append_printf(dot, "  label=\"%s\";\n", ending);
    }
    for (TfNodeId id = 0; id < view->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(view, id);
        const TfBoard board = tf_view_get_board(view, id);
        g_auto(GStrv) rows = tf_word_grid(&board);
        g_autofree char *grid = g_strjoinv("\\n", rows);
        g_string_append_printf(dot, "  n%u [style=\"%s\", label=\"", id, styles[node.state]);
        if (tf_view_has_open(view) && !(hidden & TF_HIDE_NUMBERS))
            g_string_append_printf(dot, "%s\\n", TF_NODE(id));
        g_string_append(dot, grid);
        if (!(hidden & TF_HIDE_SCORES))
            g_string_append_printf(dot, "\\n%s%s", tf_word_working(options, &node).text,
                                   tf_word_score(&node).text);
        g_string_append_c(dot, '"');
        if (node.expanded_at && !(hidden & TF_HIDE_ORDER))
            g_string_append_printf(dot, ", xlabel=\"%s\"", TF_COUNT(node.expanded_at));
        g_string_append(dot,
                        id == view->solution[0] || id == view->solution[1] ? ", peripheries=2];\n" : "];\n");
        if (node.parent != TF_NO_NODE)
            g_string_append_printf(dot, "  n%u -> n%u [label=\" %s\"];\n", node.parent, id,
                                   tf_word_move(node.move, options).text);
    }
    return g_string_append(dot, "}\n");
}

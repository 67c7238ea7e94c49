#include "export/dot.h"

#include "draw/scene.h"
#include "explain/wording.h"

bool tf_check_tree_size(const TfView *view, guint limit, GError **error)
{
    const bool has_map = tf_picture_is_offered(TF_PICTURE_MAP, view->problem, view->options);
    if (!tf_view_has_open(view))
        return !view->is_sampled ||
               tf_refuse(
                   error, "%s",
                   has_map
                       ? _("This tree would be enormous. Choose a step near the beginning of an iteration, "
                           "or the map.")
                       : _("This tree would be enormous. Choose a step near the beginning of an iteration."));
    guint32 step = 0;
    while (view->n_nodes > limit && tf_view_sample(view, step + 1).nodes <= limit)
        step++;
    return view->n_nodes <= limit ||
           tf_refuse(
               error,
               has_map ? _("This tree would be enormous, with %s nodes. Choose a step up to %s, or the map.")
                       : _("This tree would be enormous, with %s nodes. Choose a step up to %s."),
               TF_COUNT(view->n_nodes), TF_COUNT(step));
}

/* Within quotes. A backslash would begin one of Graphviz's escapes, and an ampersand an entity. */
static void append_text(GString *dot, const char *text)
{
    for (; *text; text++) {
        if (*text == '\n')
            g_string_append(dot, "\\n");
        else if (*text == '&')
            g_string_append(dot, "&amp;");
        else
            g_string_append_c(strchr("\"\\", *text) ? g_string_append_c(dot, '\\') : dot, *text);
    }
}

static void append_edge(GString *dot, const TfView *view, const TfNodeInfo *node)
{
    const char *action = tf_space_name_action(view->space, node->action);
    g_string_append_printf(dot, "  n%u -> n%u [label=\" ", node->parent, node->id);
    append_text(dot, action ? action : "");
    g_string_append(dot, "\"];\n");
}

GString *tf_dot_write(const TfView *view, TfHidden hidden, GError **error)
{
    static const char *const styles[] = {[TF_NODE_OPEN] = "rounded,dashed",
                                         [TF_NODE_CLOSED] = "rounded",
                                         [TF_NODE_WAITING] = "rounded,dashed",
                                         [TF_NODE_REPLACED] = "rounded,dotted",
                                         [TF_NODE_DISCARDED] = "rounded,dotted"};
    const TfKind *kind = view->problem->kind;
    const TfOptions *options = view->options;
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
        const TfState state = tf_view_get_state(view, id);
        g_autofree char *name = kind->show_state ? kind->show_state(view->problem, &state)
                                                 : tf_problem_name_state(view->problem, &state);
        g_string_append_printf(dot, "  n%u [style=\"%s\", label=\"", id, styles[node.state]);
        if (!kind->has_short_names && tf_view_has_open(view) && !(hidden & TF_HIDE_NUMBERS))
            g_string_append_printf(dot, "%s\\n", TF_NODE(view, id));
        append_text(dot, name);
        if (!(hidden & TF_HIDE_SCORES))
            g_string_append_printf(dot, "\\n%s%s", tf_word_working(options, &node).text,
                                   tf_word_score(&node).text);
        g_string_append_c(dot, '"');
        if (node.expanded_at && !(hidden & TF_HIDE_ORDER))
            g_string_append_printf(dot, ", xlabel=\"%s\"", TF_COUNT(node.expanded_at));
        g_string_append(dot,
                        id == view->solution[0] || id == view->solution[1] ? ", peripheries=2];\n" : "];\n");
        if (node.parent != TF_NO_NODE)
            append_edge(dot, view, &node);
    }
    return g_string_append(dot, "}\n");
}

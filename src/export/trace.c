#include "export/trace.h"

#include "explain/wording.h"
#include "search/ranking.h"

enum { N_FIRST_COLUMNS = 6 };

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

/* A path search's nodes have no numbers, and go by their move. */
static TfShortText name_node(const TfView *view, const TfNodeInfo *node)
{
    if (tf_view_has_open(view))
        return tf_word_node(node->id);
    return node->depth ? tf_word_move(node->move, &view->search->options) : (TfShortText){"S"};
}

/* "#7(6)", with its score. */
static void append_node(GString *list, const TfView *view, const TfNodeInfo *node)
{
    g_string_append_printf(list, "%s%s(%s)", list->len ? " " : "", name_node(view, node).text,
                           tf_word_score(node).text);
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

static void add_expanded(TfTable *table, const TfView *view)
{
    const TfNodeInfo node = tf_view_get_node(view, view->current);
    const TfBoard board = tf_view_get_board(view, view->current);
    tf_table_add(table, tf_view_has_open(view) ? TF_DECIMAL(node.id, 0) : "");
    tf_table_add(table, tf_board_format(&board).text);
    tf_table_add_count(table, node.g);
    tf_table_add(table, tf_options_use_h(&view->search->options) ? TF_DECIMAL(node.h, 0) : "");
    tf_table_add(table, tf_word_score(&node).text);
}

static void add_counts(TfTable *table, const TfView *view)
{
    g_autoptr(GString) added = g_string_new("");
    for (guint i = 0; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        if (tf_event_adds_node(event)) {
            const TfNodeInfo child = tf_view_get_node(view, event->node);
            append_node(added, view, &child);
        }
    }
    tf_table_add(table, added->str);
    const guint64 counts[] = {view->counts.generated, view->counts.duplicates, view->counts.open,
                              view->counts.closed};
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        tf_table_add_count(table, counts[i]);
}

static bool has_counts(TfTraceRange range)
{
    return !(range.with_lists && range.is_for_people);
}

static TfTable *make_table(TfTraceRange range)
{
    static const TfTableColumn expanded[N_FIRST_COLUMNS] = {
        {"step", N_("Step"), true}, {"node", N_("Node"), true}, {"board", N_("Board"), false},
        {"g", "g", true},           {"h", "h", true},           {"f", "f", true}};
    static const TfTableColumn counts[] = {{"added", N_("Added"), false},
                                           {"generated", N_("Generated"), true},
                                           {"duplicates", N_("Duplicates"), true},
                                           {"open", N_("Size of OPEN"), true},
                                           {"closed", N_("Size of CLOSED"), true}};
    static const TfTableColumn lists[] = {{"open_list", N_("OPEN"), false},
                                          {"closed_list", N_("CLOSED"), false}};
    static const TfTableColumn boards = {"added_boards", N_("Boards of the new nodes"), false};
    TfTable *table = tf_table_new(expanded, G_N_ELEMENTS(expanded));
    if (has_counts(range))
        g_array_append_vals(table->columns, counts, G_N_ELEMENTS(counts));
    if (range.with_lists)
        g_array_append_vals(table->columns, lists, G_N_ELEMENTS(lists));
    if (range.with_boards)
        g_array_append_vals(table->columns, &boards, 1);
    return table;
}

/* Step 0 brings in the start, and for a search from both ends the goal too. */
static void add_boards(TfTable *table, const TfView *view)
{
    g_autoptr(GString) boards = g_string_new("");
    const bool is_start = view->moment.step == 0;
    for (guint i = 0; i < (is_start ? view->n_roots : view->events->len); i++) {
        if (!is_start && !tf_event_adds_node(tf_view_get_event(view, i)))
            continue;
        const TfNodeInfo node =
            tf_view_get_node(view, is_start ? tf_view_get_root(view, i) : tf_view_get_event(view, i)->node);
        const TfBoard board = tf_view_get_board(view, node.id);
        g_string_append_printf(boards, "%s%s: %s", boards->len ? "; " : "", name_node(view, &node).text,
                               tf_board_format(&board).text);
    }
    tf_table_add(table, boards->str);
}

TfTable *tf_trace_tabulate(const TfSearch *search, TfTraceRange range, TfProgress *progress, GError **error)
{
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
    g_autoptr(TfTable) table = make_table(range);
    g_autoptr(TfView) view = tf_view_new_brief(search);
    g_autoptr(TfRanking) ranking = tf_ranking_new();
    for (guint64 step = range.first; step <= last; step++) {
        tf_view_seek(view, (TfMoment){step, 0});
        tf_table_add_count(table, step);
        if (step > 0 || !range.is_for_people)
            add_expanded(table, view);
        while (table->cells->len < N_FIRST_COLUMNS)
            tf_table_add(table, "");
        if (has_counts(range))
            add_counts(table, view);
        if (range.with_lists)
            add_lists(table, view, ranking);
        if (range.with_boards)
            add_boards(table, view);
        if (!tf_progress_report(progress, (double)(step - range.first) / (double)(last - range.first + 1),
                                error))
            return NULL;
    }
    return g_steal_pointer(&table);
}

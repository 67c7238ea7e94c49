#include "export/trace.h"

#include "explain/wording.h"
#include "search/ranking.h"

/* The last step up to which a table from `range.first` stays within the limits. */
static guint64 find_last_step(const TfSearch *search, TfTraceRange range)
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

static bool has_names(const TfView *view)
{
    return view->problem->kind->has_short_names;
}

/* By its state's name or by its number. A path search's nodes have no numbers, and go by their move. */
static char *name_node(const TfView *view, const TfNodeInfo *node)
{
    if (has_names(view)) {
        const TfState state = tf_view_get_state(view, node->id);
        return tf_problem_name_state(view->problem, &state);
    }
    if (tf_view_has_open(view))
        return g_strdup(TF_NODE(view, node->id));
    return g_strdup(node->depth ? tf_space_name_action(view->space, node->action) : "S");
}

/* Which columns a table has. Those for programs are the same for every search. */
typedef struct {
    TfTraceRange range;
    bool has_numbers, has_h, has_f, has_counts, has_boards;
    bool has_path; /* and the bound, in place of OPEN and CLOSED */
} Columns;

static Columns choose_columns(const TfView *view, TfTraceRange range)
{
    const bool is_trimmed = range.is_for_people && has_names(view);
    return (Columns){range,
                     .has_numbers = !is_trimmed,
                     .has_h = !is_trimmed || tf_options_use_h(view->options),
                     .has_f = !is_trimmed || tf_options_use_f(view->options),
                     .has_counts = !(range.with_lists && range.is_for_people),
                     .has_boards = range.with_boards && !has_names(view),
                     .has_path = range.is_for_people && !tf_view_has_open(view)};
}

static void add_column(TfTable *table, bool is_there, TfTableColumn column)
{
    if (is_there)
        g_array_append_val(table->columns, column);
}

static TfTable *make_table(const TfView *view, const Columns *columns)
{
    static const TfTableColumn step = {"step", N_("Step"), true};
    static const TfTableColumn counts[] = {{"added", N_("Added"), false},
                                           {"generated", N_("Generated"), true},
                                           {"duplicates", N_("Duplicates"), true},
                                           {"open", N_("Size of OPEN"), true},
                                           {"closed", N_("Size of CLOSED"), true}};
    const bool has_lists = columns->range.with_lists;
    const bool has_bound = tf_options_use_f(view->options) && tf_options_have(view->options, TF_TRAIT_ROUNDS);
    TfTable *table = tf_table_new(&step, 1);
    add_column(table, columns->has_numbers, (TfTableColumn){"node", N_("Node"), true});
    add_column(table, has_names(view), (TfTableColumn){"state", N_("Expanded"), false});
    add_column(table, !has_names(view), (TfTableColumn){"board", N_("Board"), false});
    add_column(table, true, (TfTableColumn){"g", "g", true});
    add_column(table, columns->has_h, (TfTableColumn){"h", "h", true});
    add_column(table, columns->has_f, (TfTableColumn){"f", "f", true});
    if (columns->has_counts)
        g_array_append_vals(table->columns, counts, G_N_ELEMENTS(counts));
    add_column(table, has_lists && !columns->has_path, (TfTableColumn){"open_list", N_("OPEN"), false});
    add_column(table, has_lists && !columns->has_path, (TfTableColumn){"closed_list", N_("CLOSED"), false});
    add_column(table, has_lists && columns->has_path,
               (TfTableColumn){"bound",
                               has_bound                         ? N_("Bound")
                               : tf_options_use_f(view->options) ? N_("Limit on f")
                                                                 : N_("Limit"),
                               true});
    add_column(table, has_lists && columns->has_path,
               (TfTableColumn){"path", N_("Path after the step"), false});
    add_column(table, columns->has_boards,
               (TfTableColumn){"added_boards", N_("Boards of the new nodes"), false});
    return table;
}

/* "#7(6)" or "Arad (366)", with its score. A name may have spaces and commas in it. */
static void append_node(GString *list, const TfView *view, const TfNodeInfo *node, TfTraceRange range)
{
    g_autofree char *name = name_node(view, node);
    const bool hides_score = (range.hidden & TF_HIDE_SCORES) ||
                             (node->state != TF_NODE_CLOSED && (range.hidden & TF_HIDE_OPEN_SCORES));
    if (list->len > 0)
        g_string_append(list, has_names(view) ? "; " : " ");
    g_string_append(list, name);
    if (!hides_score)
        g_string_append_printf(list, has_names(view) ? " (%s)" : "(%s)", TF_PLAIN_AMOUNT(node->score));
}

/* In picking order; or a path from the start. */
static void add_open(TfTable *table, const TfView *view, TfRanking *ranking, TfTraceRange range)
{
    g_autoptr(GString) open = g_string_new("");
    tf_ranking_update(ranking, view, (guint)view->counts.open, G_MAXINT64);
    for (guint i = 0; i < ranking->nodes->len; i++) {
        const TfNodeInfo node = tf_view_get_node(
            view, tf_ranking_get(ranking, tf_view_has_open(view) ? i : ranking->nodes->len - 1 - i));
        if (!view->is_taking_goal || node.id != view->here)
            append_node(open, view, &node, range);
    }
    tf_table_add(table, open->str);
}

static void add_closed(TfTable *table, const TfView *view, TfTraceRange range)
{
    g_autoptr(GString) closed = g_string_new("");
    for (guint32 step = 1; tf_view_has_open(view) && step <= view->counts.expanded; step++) {
        const TfNodeInfo node = tf_view_get_node(view, tf_view_find_expanded(view, step));
        if (node.state == TF_NODE_CLOSED)
            append_node(closed, view, &node, range);
    }
    tf_table_add(table, closed->str);
}

static void add_lists(TfTable *table, const TfView *view, TfRanking *ranking, const Columns *columns)
{
    const bool shows_bound = view->bound != TF_INFINITE && !(columns->range.hidden & TF_HIDE_SCORES);
    if (columns->has_path)
        tf_table_add(table, shows_bound ? TF_PLAIN_AMOUNT(view->bound) : "");
    add_open(table, view, ranking, columns->range);
    if (!columns->has_path)
        add_closed(table, view, columns->range);
}

/* By the end of its step, recursive best-first search may have raised a node's f to the best one below it. */
static TfAmount get_score_when_picked(TfView *view, const TfNodeInfo *node, const Columns *columns)
{
    const TfMoment moment = view->moment;
    const bool may_differ = view->options->algorithm->loop == TF_LOOP_RECURSIVE && moment.step > 0;
    if (!may_differ || (!columns->range.is_for_people && !has_names(view)))
        return node->score;
    tf_view_seek(view, (TfMoment){moment.step - 1, 1});
    const TfAmount score = tf_view_get_node(view, view->current).score;
    tf_view_seek(view, moment);
    return score;
}

/* The node that was expanded, or the goal that was taken. */
static void add_node(TfTable *table, TfView *view, const Columns *columns)
{
    const TfNodeInfo node = tf_view_get_node(view, view->is_taking_goal ? view->here : view->current);
    const TfState state = tf_view_get_state(view, node.id);
    g_autofree char *name = tf_problem_name_state(view->problem, &state);
    const bool shows_node = view->moment.step > 0 || !columns->range.is_for_people;
    const bool shows_scores = shows_node && !(columns->range.hidden & TF_HIDE_SCORES);
    if (columns->has_numbers)
        tf_table_add(table, shows_node && tf_view_has_open(view) ? TF_DECIMAL(node.id, 0) : "");
    tf_table_add(table, shows_node ? name : "");
    tf_table_add(table, shows_scores ? TF_PLAIN_AMOUNT(node.g) : "");
    if (columns->has_h)
        tf_table_add(table, shows_scores && tf_options_use_h(view->options) ? TF_PLAIN_AMOUNT(node.h) : "");
    if (columns->has_f)
        tf_table_add(table, shows_scores ? TF_PLAIN_AMOUNT(get_score_when_picked(view, &node, columns)) : "");
}

/* Taking the goal changes no count. */
static void add_counts(TfTable *table, const TfView *view, TfTraceRange range)
{
    g_autoptr(GString) added = g_string_new("");
    for (guint i = 0; i < view->events->len; i++) {
        const TfEvent *event = tf_view_get_event(view, i);
        if (tf_event_adds_node(event)) {
            const TfNodeInfo child = tf_view_get_node(view, event->node);
            append_node(added, view, &child, range);
        }
    }
    tf_table_add(table, added->str);
    const guint64 counts[] = {view->counts.generated, view->counts.duplicates, view->counts.open,
                              view->counts.closed};
    const bool shows_counts = !(range.hidden & TF_HIDE_COUNTS) && !view->is_taking_goal;
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        tf_table_add(table, shows_counts ? TF_DECIMAL((double)counts[i], 0) : "");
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
        const TfState state = tf_view_get_state(view, node.id);
        g_autofree char *name = name_node(view, &node);
        g_autofree char *board = tf_problem_name_state(view->problem, &state);
        g_string_append_printf(boards, "%s%s: %s", boards->len ? "; " : "", name, board);
    }
    tf_table_add(table, boards->str);
}

static void add_row(TfTable *table, TfView *view, TfRanking *ranking, const Columns *columns)
{
    if (view->is_taking_goal)
        tf_table_add(table, _("Goal"));
    else
        tf_table_add_count(table, view->moment.step);
    add_node(table, view, columns);
    if (columns->has_counts)
        add_counts(table, view, columns->range);
    if (columns->range.with_lists)
        add_lists(table, view, ranking, columns);
    if (columns->has_boards)
        add_boards(table, view);
}

TfTable *tf_trace_tabulate(const TfSearch *search, TfTraceRange range, TfProgress *progress, GError **error)
{
    guint64 last = find_last_step(search, range);
    if (last < MIN(range.last, tf_search_get_counts(search)->expanded)) {
        if (last < range.first)
            tf_refuse(error, _("OPEN and CLOSED are too large to list at step %s. Choose earlier steps."),
                      TF_COUNT(range.first));
        else
            tf_refuse(error, _("This table would be enormous. Choose a range of steps, such as %s to %s."),
                      TF_COUNT(range.first), TF_COUNT(last));
        return NULL;
    }
    if (range.is_for_people)
        last = MIN(range.last, tf_summary_get_last_moment(tf_search_get_summary(search)));
    g_autoptr(TfView) view = tf_view_new_brief(search);
    const Columns columns = choose_columns(view, range);
    g_autoptr(TfTable) table = make_table(view, &columns);
    g_autoptr(TfRanking) ranking = tf_ranking_new();
    for (guint64 step = range.first; step <= last; step++) {
        tf_view_seek(view, (TfMoment){step, 0});
        add_row(table, view, ranking, &columns);
        if (!tf_progress_report(progress, (double)(step - range.first) / (double)(last - range.first + 1),
                                error))
            return NULL;
    }
    return g_steal_pointer(&table);
}

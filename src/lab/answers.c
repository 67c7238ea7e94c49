#include "lab/answers.h"

#include "search/view.h"

static const char *const NAMES[] = {"order", "path", "cost", "expanded", "generated", "open", NULL};

const char *tf_sheet_part_get_name(TfSheetPart part)
{
    return NAMES[part];
}

bool tf_sheet_parts_parse(const char *text, TfSheetParts *parts, GError **error)
{
    g_auto(GStrv) names = g_regex_split_simple("\\s*[, ]\\s*", *text ? text : ",", G_REGEX_RAW, 0);
    *parts = 0;
    for (char **name = names; *name; name++) {
        const int part = tf_parse_choice(*name, "ask", NAMES, error);
        if (part < 0)
            return false;
        *parts |= 1U << part;
    }
    return true;
}

void tf_answer_add_state(GString *list, const TfProblem *problem, const TfState *state)
{
    g_autofree char *name = tf_problem_name_state(problem, state);
    g_string_append_printf(list, strchr(name, ',') ? "%s(%s)" : "%s%s", list->len ? ", " : "", name);
}

static void add_node(GString *list, const TfProblem *problem, TfAnswerNode node)
{
    if (problem->kind->has_short_names)
        tf_answer_add_state(list, problem, &node.state);
    else
        g_string_append_printf(list, "%s%u", list->len ? ", " : "", node.box);
}

/* A search that keeps only a path has no numbers for its nodes, so their boxes are counted here. */
typedef struct {
    GHashTable *by_key; /* each node's latest box */
    guint count;
} Boxes;

static guint follow_event(Boxes *boxes, const TfView *view, const TfEvent *event)
{
    const TfNodeInfo node = tf_view_get_node(view, event->node);
    const bool begins_round = event->kind == TF_EVENT_EXPAND && node.depth == 0;
    if (begins_round || tf_event_adds_node(event) || event->kind == TF_EVENT_OVER_BOUND ||
        event->kind == TF_EVENT_AT_LIMIT)
        g_hash_table_insert(boxes->by_key, g_memdup2(&node.key, sizeof node.key),
                            GUINT_TO_POINTER(boxes->count++));
    return GPOINTER_TO_UINT(g_hash_table_lookup(boxes->by_key, &node.key));
}

TfAnswerNodes tf_answer_list_nodes(const TfSearch *search)
{
    g_autoptr(TfView) view = tf_view_new(search);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Boxes boxes = {by_key};
    TfAnswerNodes self = {g_array_new(FALSE, FALSE, sizeof(TfAnswerNode))};
    for (guint64 step = 1; step <= tf_search_get_counts(search)->expanded; step++) {
        tf_view_seek(view, (TfMoment){step, 0});
        for (guint i = 0; i < view->events->len; i++) {
            const TfEvent *event = tf_view_get_event(view, i);
            if (event->node == TF_NO_NODE)
                continue;
            const TfAnswerNode node = {tf_view_get_state(view, event->node),
                                       tf_view_has_open(view) ? event->node
                                                              : follow_event(&boxes, view, event)};
            if (event->kind == TF_EVENT_EXPAND)
                g_array_append_val(self.expanded, node);
            if (event->kind == TF_EVENT_FOUND)
                self.goal_box = node.box;
        }
    }
    tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
    if (tf_view_has_open(view))
        self.goal_box = view->solution[0];
    self.n_boxes = tf_view_has_open(view) ? view->n_nodes : boxes.count;
    return self;
}

void tf_answer_nodes_clear(TfAnswerNodes *self)
{
    g_clear_pointer(&self->expanded, g_array_unref);
}

static void list_expansions(const TfSearch *search, GString *list)
{
    g_auto(TfAnswerNodes) nodes = tf_answer_list_nodes(search);
    for (guint i = 0; i < nodes.expanded->len; i++)
        add_node(list, tf_search_get_summary(search)->problem,
                 g_array_index(nodes.expanded, TfAnswerNode, i));
}

static void list_path(const TfSummary *summary, GString *list)
{
    g_autoptr(GArray) states = tf_summary_list_states(summary);
    g_autofree char *moves = summary->problem->kind->has_short_names ? NULL : tf_summary_name_moves(summary);
    g_string_append(list, moves ? moves : "");
    for (guint i = 0; !moves && i < states->len; i++) {
        const TfState state = tf_states_get(states, i);
        tf_answer_add_state(list, summary->problem, &state);
    }
}

static void list_open(const TfSearch *search, GString *list)
{
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
    for (TfNodeId id = 0; id < view->n_nodes; id++)
        if (tf_view_get_node(view, id).state == TF_NODE_OPEN && id != view->solution[0])
            add_node(list, view->problem, (TfAnswerNode){tf_view_get_state(view, id), id});
}

char *tf_answer_write(const TfSearch *search, TfSheetPart part)
{
    const TfSummary *summary = tf_search_get_summary(search);
    GString *text = g_string_new("");
    switch (part) {
    case TF_ASK_ORDER: list_expansions(search, text); break;
    case TF_ASK_PATH: list_path(summary, text); break;
    case TF_ASK_COST: g_string_append(text, TF_PLAIN_AMOUNT(summary->cost)); break;
    case TF_ASK_EXPANDED: g_string_append_printf(text, "%" G_GUINT64_FORMAT, summary->counts.expanded); break;
    case TF_ASK_GENERATED:
        g_string_append_printf(text, "%" G_GUINT64_FORMAT, summary->counts.generated);
        break;
    default: list_open(search, text);
    }
    return g_string_free(text, FALSE);
}

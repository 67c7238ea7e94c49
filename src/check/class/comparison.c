#include "check/class/comparison.h"

/* A worksheet's search is far shorter, but a key may have been written by hand. */
enum { MOST_STEPS = 2000 };

static TfAnswerOutcome judge(bool is_equal)
{
    return is_equal ? TF_ANSWER_EQUAL : TF_ANSWER_DIFFERENT;
}

/* The numbers of boxes, as if they were those of states, so that one comparison serves for both. */
static GArray *read_boxes(const char *text)
{
    g_autoptr(GArray) boxes = tf_states_new(1);
    for (char *at = (char *)text; *at;) {
        if (g_ascii_isdigit(*at)) {
            const guint64 number = g_ascii_strtoull(at, &at, 10);
            const TfState box = tf_state_from_number((guint32)MIN(number, G_MAXUINT32));
            tf_states_add(boxes, &box);
        } else if (g_unichar_isalpha(g_utf8_get_char(at))) {
            return NULL;
        } else {
            at = g_utf8_next_char(at);
        }
    }
    return g_steal_pointer(&boxes);
}

static GArray *read_nodes(const TfComparison *self, const char *text)
{
    return self->task->problem->kind->has_short_names ? tf_reader_read_states(self->reader, text)
                                                      : read_boxes(text);
}

/* Its `expanded` is NULL if the search does not end soon. */
static TfAnswerNodes run_search(const TfTask *task)
{
    g_autoptr(TfSearch) search = tf_search_new(
        task->problem, task->spec, &(TfResources){.pool = task->pool, .progress = task->progress}, NULL);
    return search && tf_search_advance(search, MOST_STEPS) == TF_SOLVED ? tf_answer_list_nodes(search)
                                                                        : (TfAnswerNodes){0};
}

static bool is_goal(const TfComparison *self, const TfState *node, bool is_box)
{
    if (!is_box)
        return tf_problem_is_goal(self->task->problem, node);
    g_auto(TfAnswerNodes) nodes = run_search(self->task);
    return nodes.expanded && node->number == nodes.goal_box;
}

/* An order may end with the goal or without it. */
static TfAnswerOutcome compare_orders(const TfComparison *self, const GArray *given, const GArray *expected,
                                      bool are_boxes)
{
    guint count = given->len;
    const TfState last = tf_states_get(given, count - 1);
    if (count != expected->len && is_goal(self, &last, are_boxes))
        count--;
    guint n_equal = 0;
    for (; n_equal < MIN(count, expected->len); n_equal++) {
        const TfState own = tf_states_get(given, n_equal);
        const TfState right = tf_states_get(expected, n_equal);
        if (!tf_state_equal(&own, &right))
            break;
    }
    const bool is_equal = n_equal == count && count == expected->len;
    self->check->n_expansions = (int)count;
    self->check->first_wrong = is_equal ? 0 : n_equal + 1;
    return judge(is_equal);
}

/* Where the key has boxes, work may give their states instead. */
static GArray *list_expanded_states(const TfComparison *self, const char *expected)
{
    const TfProblem *problem = self->task->problem;
    if (problem->kind->has_short_names)
        return tf_reader_read_states(self->reader, expected);
    g_auto(TfAnswerNodes) nodes = run_search(self->task);
    GArray *states = nodes.expanded ? tf_states_new(problem->n_words) : NULL;
    for (guint i = 0; nodes.expanded && i < nodes.expanded->len; i++)
        tf_states_add(states, &g_array_index(nodes.expanded, TfAnswerNode, i).state);
    return states;
}

static TfAnswerOutcome compare_order(const TfComparison *self, const char *given, const char *expected)
{
    const TfLog *log = self->work->logs->len > 0 ? tf_work_get_log(self->work, 0) : NULL;
    const bool has_log = log && tf_log_is_stated(log) && tf_log_count(log) > 0;
    const bool are_boxes = !has_log && !self->task->problem->kind->has_short_names;
    if (!has_log && !given)
        return self->work->has_order ? TF_ANSWER_UNREADABLE : TF_ANSWER_MISSING;
    if (has_log && log->refused.reason)
        return TF_ANSWER_DIFFERENT;
    g_autoptr(GArray) own = has_log ? g_array_ref(log->states) : read_nodes(self, given);
    g_autoptr(GArray) right = are_boxes ? read_boxes(expected) : list_expanded_states(self, expected);
    return own && own->len > 0 && right ? compare_orders(self, own, right, are_boxes) : TF_ANSWER_UNREADABLE;
}

static TfAnswerOutcome compare_path(const TfComparison *self, const char *given, const char *expected)
{
    g_autoptr(TfRoute) right = tf_reader_read_path(self->reader, expected);
    const GPtrArray *routes = self->work->routes;
    if (routes->len == 0 || !right)
        return given ? TF_ANSWER_UNREADABLE : TF_ANSWER_MISSING;
    bool is_equal = true;
    for (guint i = 0; i < routes->len; i++)
        is_equal &= tf_route_equal(routes->pdata[i], right);
    self->check->n_moves = (int)tf_work_get_route(self->work, 0)->n_moves;
    self->check->moves = g_strdup(tf_work_get_route(self->work, 0)->moves);
    return judge(is_equal);
}

/* A sheet asks for two decimals. More must be right too, but for the key's own rounding to three. */
static TfAnswerOutcome compare_number(const char *given, const char *expected)
{
    TfPrinted own;
    TfAmount right = 0;
    if (!tf_printed_read_answer(given, &own) || tf_amount_read(expected, &right) > TF_NUMBER_ROUNDED)
        return TF_ANSWER_UNREADABLE;
    const TfAmount gap = own.value > right ? own.value - right : right - own.value;
    return judge(!own.is_negative && gap <= (right % TF_ONE == 0 ? 0 : TF_ONE / 100));
}

/* Whether each of `nodes` but the goal is among `others`. Copies of a state in OPEN need be named only once.
 */
static bool is_subset(const TfComparison *self, const GArray *nodes, const GArray *others)
{
    for (guint i = 0; i < nodes->len; i++) {
        const TfState node = tf_states_get(nodes, i);
        guint k = 0;
        while (k < others->len && tf_states_get(others, k).number != node.number)
            k++;
        if (k == others->len && !is_goal(self, &node, !self->task->problem->kind->has_short_names))
            return false;
    }
    return true;
}

static TfAnswerOutcome compare_open(const TfComparison *self, const char *given, const char *expected)
{
    g_autoptr(GArray) own = read_nodes(self, given);
    g_autoptr(GArray) right = read_nodes(self, expected);
    return own && right
               ? judge(own->len <= MOST_STEPS && is_subset(self, own, right) && is_subset(self, right, own))
               : TF_ANSWER_UNREADABLE;
}

TfAnswerOutcome tf_compare_answer(const TfComparison *self, TfSheetPart part, const char *given,
                                  const char *expected)
{
    if (part == TF_ASK_ORDER)
        return compare_order(self, given, expected);
    if (part == TF_ASK_PATH)
        return compare_path(self, given, expected);
    if (!given)
        return TF_ANSWER_MISSING;
    return part == TF_ASK_OPEN ? compare_open(self, given, expected) : compare_number(given, expected);
}

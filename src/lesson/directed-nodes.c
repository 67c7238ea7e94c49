/* The part of directions.h that reads and writes the nodes that a stop names. */
#include "lesson/directions.h"

#include "base/text.h"

/* "5", "#5", or the blank's moves from the start; for any search but the first, after its number and a colon.
 */
typedef struct {
    guint search;
    guint64 number;
    const char *moves; /* or NULL */
} Pointer;

static bool parse_pointer(const char *word, Pointer *pointer)
{
    const bool names_search = *word >= '1' && *word <= '4' && word[1] == ':';
    *pointer = (Pointer){names_search ? (guint)(*word - '1') : 0};
    word += names_search ? 2 : 0;
    if (*word && !word[strspn(word, "UDLRudlr")])
        pointer->moves = word;
    return pointer->moves ||
           g_ascii_string_to_unsigned(word + (*word == '#'), 10, 0, G_MAXINT32, &pointer->number, NULL);
}

/* The states that `text` names, written as a list of goals is. */
static GArray *read_states(const TfProblem *problem, const char *text, GError **error)
{
    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(TfState));
    return problem->kind->read_goals(problem, &(TfHints){.goal = text}, states, error)
               ? g_steal_pointer(&states)
               : NULL;
}

static bool check_count(guint count, GError **error)
{
    return count <= TF_MAX_POINTED ||
           tf_refuse(error, _("A stop can point at up to %d nodes."), TF_MAX_POINTED);
}

bool tf_direction_check_nodes(const TfProblem *problem, const char *text, GError **error)
{
    if (problem->kind->has_short_names) {
        g_autoptr(GArray) states = read_states(problem, text, error);
        return states && check_count(states->len, error);
    }
    g_auto(GStrv) words = tf_direction_split_words(text);
    for (char **word = words; *word; word++)
        if (!parse_pointer(*word, &(Pointer){0}))
            return tf_refuse(error,
                             _("“%s” is not a node. Write its number, as in 5, or its moves, as in UUL. 2:5 "
                               "is node 5 of the second search."),
                             tf_text_excerpt(*word).text);
    return check_count(g_strv_length(words), error);
}

/* A move's action is its place among these. */
static const char LETTERS[] = "UDLR";

static TfNodeId follow(const TfView *view, const char *moves)
{
    TfNodeId id = tf_view_get_root(view, view->n_rounds ? view->n_roots - 1 : 0);
    for (; *moves && id != TF_NO_NODE; moves++) {
        g_autoptr(GArray) children = tf_view_list_children(view, id);
        id = TF_NO_NODE;
        for (guint i = 0; i < children->len; i++)
            if (LETTERS[g_array_index(children, TfChild, i).edge.action] == g_ascii_toupper(*moves))
                id = g_array_index(children, TfChild, i).node;
    }
    return id;
}

/* A path search has no numbers, but 0 is its start all the same. */
static TfNodeId find_pointed(const TfView *view, const Pointer *pointer)
{
    if (pointer->moves)
        return follow(view, pointer->moves);
    if (!tf_view_has_open(view))
        return pointer->number == 0 ? follow(view, "") : TF_NO_NODE;
    return pointer->number < view->n_nodes ? (TfNodeId)pointer->number : TF_NO_NODE;
}

static guint find_named_nodes(const char *text, const TfView *view, TfNodeId nodes[TF_MAX_POINTED])
{
    g_autoptr(GArray) states = text ? read_states(view->problem, text, NULL) : NULL;
    guint count = 0;
    for (guint i = 0; states && i < MIN(states->len, TF_MAX_POINTED); i++) {
        nodes[count] = tf_view_find_state(view, &g_array_index(states, TfState, i));
        count += nodes[count] != TF_NO_NODE;
    }
    return count;
}

guint tf_direction_find_nodes(const char *text, guint search, const TfView *view,
                              TfNodeId nodes[TF_MAX_POINTED])
{
    if (view->problem->kind->has_short_names)
        return find_named_nodes(text, view, nodes);
    g_auto(GStrv) words = text ? tf_direction_split_words(text) : NULL;
    guint count = 0;
    for (char **word = words; word && *word && count < TF_MAX_POINTED; word++) {
        Pointer pointer;
        if (!parse_pointer(*word, &pointer) || pointer.search != search)
            continue;
        nodes[count] = find_pointed(view, &pointer);
        count += nodes[count] != TF_NO_NODE;
    }
    return count;
}

guint tf_direction_find_places(const char *text, const TfProblem *problem, guint32 places[TF_MAX_POINTED])
{
    g_autoptr(GArray) states =
        text && problem->kind->has_short_names ? read_states(problem, text, NULL) : NULL;
    const guint count = states ? MIN(states->len, TF_MAX_POINTED) : 0;
    for (guint i = 0; i < count; i++)
        places[i] = g_array_index(states, TfState, i).number;
    return count;
}

bool tf_direction_names_place(const char *text, const TfProblem *problem, guint32 place)
{
    guint32 places[TF_MAX_POINTED];
    for (guint i = tf_direction_find_places(text, problem, places); i-- > 0;)
        if (places[i] == place)
            return true;
    return false;
}

bool tf_direction_names_node(const char *text, guint search, const TfView *view, TfNodeId id)
{
    if (view->problem->kind->has_short_names)
        return tf_direction_names_place(text, view->problem, tf_view_get_state(view, id).number);
    TfNodeId nodes[TF_MAX_POINTED];
    for (guint i = tf_direction_find_nodes(text, search, view, nodes); i-- > 0;)
        if (nodes[i] == id)
            return true;
    return false;
}

static char *toggle_name(const char *text, const TfProblem *problem, guint32 place)
{
    const TfState toggled = tf_state_from_number(place);
    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(TfState));
    guint32 places[TF_MAX_POINTED];
    const guint count = tf_direction_find_places(text, problem, places);
    for (guint i = 0; i < count; i++) {
        const TfState state = tf_state_from_number(places[i]);
        if (places[i] != place)
            g_array_append_val(states, state);
    }
    if (states->len == count)
        g_array_append_val(states, toggled);
    g_autoptr(TfProblem) listing = tf_problem_move_ends(problem, NULL, states);
    return states->len > 0 ? tf_problem_name_goals(listing) : g_strdup("");
}

char *tf_direction_toggle_place(const char *text, const TfProblem *problem, guint32 place)
{
    const bool is_state = !problem->kind->is_state || problem->kind->is_state(problem, place);
    g_autofree char *alone = is_state ? toggle_name(NULL, problem, place) : NULL;
    return tf_direction_names_place(alone, problem, place) ? toggle_name(text, problem, place) : NULL;
}

static char *spell_pointer(guint search, const TfView *view, TfNodeId id)
{
    GString *word = g_string_new("");
    TfNodeInfo node = tf_view_get_node(view, id);
    if (tf_view_has_open(view) || node.depth == 0)
        g_string_printf(word, "#%u", tf_view_has_open(view) ? id : 0);
    else
        for (; node.parent != TF_NO_NODE; node = tf_view_get_node(view, node.parent))
            g_string_prepend_c(word, LETTERS[node.action]);
    if (search > 0)
        g_string_prepend(word, (const char[]){(char)('1' + search), ':', '\0'});
    return g_string_free(word, FALSE);
}

static char *toggle_pointer(const char *text, guint search, const TfView *view, TfNodeId id)
{
    g_auto(GStrv) words = tf_direction_split_words(text);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *own = spell_pointer(search, view, id);
    for (char **word = words; *word; word++)
        if (!tf_direction_names_node(*word, search, view, id))
            g_strv_builder_add(builder, *word);
    if (!tf_direction_names_node(text, search, view, id))
        g_strv_builder_add(builder, own);
    g_auto(GStrv) kept = g_strv_builder_end(builder);
    return g_strjoinv(", ", kept);
}

/* One node too many is left for tf_direction_check_nodes() to refuse, which says why. */
char *tf_direction_toggle_node(const char *text, guint search, const TfView *view, TfNodeId id)
{
    if (view->problem->kind->has_short_names)
        return tf_direction_toggle_place(text, view->problem, tf_view_get_state(view, id).number);
    g_autofree char *alone = spell_pointer(search, view, id);
    return tf_direction_names_node(alone, search, view, id) ? toggle_pointer(text, search, view, id) : NULL;
}

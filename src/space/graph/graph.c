#include "space/graph/graph.h"

static void clear_node(gpointer data)
{
    TfGraphNode *node = data;
    g_free(node->name);
    g_clear_pointer(&node->order, g_array_unref);
}

static void clear_edge(gpointer data)
{
    g_free(((TfGraphEdge *)data)->action);
}

static void clear_table(gpointer data)
{
    TfGraphTable *table = data;
    g_free(table->name);
    g_free(table->label);
    g_array_unref(table->values);
}

static GArray *new_array(guint element_size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, TRUE, element_size);
    g_array_set_clear_func(array, clear);
    return array;
}

TfGraph *tf_graph_new(void)
{
    TfGraph *self = g_new0(TfGraph, 1);
    self->nodes = new_array(sizeof(TfGraphNode), clear_node);
    self->edges = new_array(sizeof(TfGraphEdge), clear_edge);
    self->tables = new_array(sizeof(TfGraphTable), clear_table);
    self->start = TF_GRAPH_NO_NODE;
    self->goals = new_array(sizeof(guint), NULL);
    self->numbers = g_hash_table_new(g_str_hash, g_str_equal);
    return self;
}

static void index_node(TfGraph *self, guint node)
{
    g_hash_table_insert(self->numbers, tf_graph_get_node(self, node)->name, GUINT_TO_POINTER(node + 1));
}

static GArray *copy_array(GArray *other)
{
    return g_array_append_vals(new_array(g_array_get_element_size(other), NULL), other->data, other->len);
}

TfGraph *tf_graph_copy(const TfGraph *other)
{
    TfGraph *self = tf_graph_new();
    for (guint i = 0; i < other->nodes->len; i++) {
        TfGraphNode node = *tf_graph_get_node(other, i);
        node.name = g_strdup(node.name);
        node.order = node.order ? copy_array(node.order) : NULL;
        g_array_append_val(self->nodes, node);
        index_node(self, i);
    }
    for (guint i = 0; i < other->edges->len; i++)
        tf_graph_add_edge(self, *tf_graph_get_edge(other, i));
    for (guint i = 0; i < other->tables->len; i++) {
        const TfGraphTable *table = tf_graph_get_table(other, i);
        const TfGraphTable copy = {g_strdup(table->name), g_strdup(table->label), copy_array(table->values)};
        g_array_append_val(self->tables, copy);
    }
    self->start = other->start;
    g_array_append_vals(self->goals, other->goals->data, other->goals->len);
    return self;
}

void tf_graph_free(TfGraph *self)
{
    g_hash_table_unref(self->numbers);
    g_array_unref(self->nodes);
    g_array_unref(self->edges);
    g_array_unref(self->tables);
    g_array_unref(self->goals);
    g_free(self);
}

guint tf_graph_find_node(const TfGraph *self, const char *name)
{
    const guint stored = GPOINTER_TO_UINT(g_hash_table_lookup(self->numbers, name));
    return stored > 0 ? stored - 1 : TF_GRAPH_NO_NODE;
}

static bool check_new_name(const TfGraph *self, const char *name, GError **error)
{
    if (!*name)
        return tf_refuse(error, _("A node needs a name."));
    if (g_utf8_strlen(name, -1) > TF_GRAPH_MAX_NAME)
        return tf_refuse(error, _("The name “%s” is longer than the limit of %d characters."),
                         tf_text_excerpt(name).text, TF_GRAPH_MAX_NAME);
    return tf_graph_find_node(self, name) == TF_GRAPH_NO_NODE ||
           tf_refuse(error, _("There is already a node “%s”."), tf_text_excerpt(name).text);
}

guint tf_graph_add_node(TfGraph *self, const char *name, GError **error)
{
    const guint node = self->nodes->len;
    if (node == TF_GRAPH_MAX_NODES) {
        tf_refuse(error, _("A graph may have at most %s nodes."), TF_COUNT(TF_GRAPH_MAX_NODES));
        return TF_GRAPH_NO_NODE;
    }
    if (!check_new_name(self, name, error))
        return TF_GRAPH_NO_NODE;
    g_array_append_vals(self->nodes, &(TfGraphNode){g_strdup(name)}, 1);
    index_node(self, node);
    for (guint i = 0; i < self->tables->len; i++)
        g_array_set_size(tf_graph_get_table(self, i)->values, node + 1);
    return node;
}

bool tf_graph_rename_node(TfGraph *self, guint node, const char *name, GError **error)
{
    char *old_name = tf_graph_get_node(self, node)->name;
    if (g_str_equal(old_name, name))
        return true;
    if (!check_new_name(self, name, error))
        return false;
    g_hash_table_remove(self->numbers, old_name);
    tf_graph_get_node(self, node)->name = g_strdup(name);
    g_free(old_name);
    index_node(self, node);
    return true;
}

static guint renumber(guint node, guint removed)
{
    return node > removed ? node - 1 : node;
}

static void remove_from_list(GArray *list, guint removed)
{
    guint kept = 0;
    for (guint i = 0; i < list->len; i++)
        if (g_array_index(list, guint, i) != removed)
            g_array_index(list, guint, kept++) = renumber(g_array_index(list, guint, i), removed);
    g_array_set_size(list, kept);
}

static void remove_edges_at(TfGraph *self, guint removed)
{
    guint kept = 0;
    for (guint i = 0; i < self->edges->len; i++) {
        TfGraphEdge edge = *tf_graph_get_edge(self, i);
        tf_graph_get_edge(self, i)->action = NULL;
        if (edge.from == removed || edge.to == removed) {
            clear_edge(&edge);
            continue;
        }
        edge.from = renumber(edge.from, removed);
        edge.to = renumber(edge.to, removed);
        *tf_graph_get_edge(self, kept++) = edge;
    }
    g_array_set_size(self->edges, kept);
}

void tf_graph_remove_node(TfGraph *self, guint node)
{
    remove_edges_at(self, node);
    g_hash_table_remove_all(self->numbers);
    g_array_remove_index(self->nodes, node);
    for (guint i = 0; i < self->nodes->len; i++) {
        index_node(self, i);
        if (tf_graph_get_node(self, i)->order)
            remove_from_list(tf_graph_get_node(self, i)->order, node);
    }
    for (guint i = 0; i < self->tables->len; i++)
        g_array_remove_index(tf_graph_get_table(self, i)->values, node);
    remove_from_list(self->goals, node);
    if (self->start != TF_GRAPH_NO_NODE)
        self->start = self->start == node ? TF_GRAPH_NO_NODE : renumber(self->start, node);
}

static char *copy_unless_empty(const char *text)
{
    return text && *text ? g_strdup(text) : NULL;
}

static void replace_text(char **place, const char *text)
{
    char *copy = copy_unless_empty(text);
    g_free(*place);
    *place = copy;
}

void tf_graph_add_edge(TfGraph *self, TfGraphEdge edge)
{
    edge.action = copy_unless_empty(edge.action);
    g_array_append_val(self->edges, edge);
}

void tf_graph_name_action(TfGraph *self, guint edge, const char *action)
{
    replace_text(&tf_graph_get_edge(self, edge)->action, action);
}

void tf_graph_remove_edge(TfGraph *self, guint edge)
{
    g_array_remove_index(self->edges, edge);
}

bool tf_graph_is_table_name(const char *name)
{
    /* The words of formulas, and those of the text format. */
    static const char *const TAKEN[] = {"zero", "perfect", "max", "min",   "abs",
                                        "sqrt", "sum",     "at",  "label", "order"};
    for (gsize i = 0; i < G_N_ELEMENTS(TAKEN); i++)
        if (g_ascii_strcasecmp(name, TAKEN[i]) == 0)
            return false;
    return g_ascii_isalpha(*name) && strlen(name) <= TF_GRAPH_MAX_NAME &&
           !name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")];
}

int tf_graph_find_table(const TfGraph *self, const char *name)
{
    for (guint i = 0; i < self->tables->len; i++)
        if (g_ascii_strcasecmp(tf_graph_get_table(self, i)->name, name) == 0)
            return (int)i;
    return -1;
}

static bool check_new_table(const TfGraph *self, const char *name, GError **error)
{
    if (!tf_graph_is_table_name(name) || tf_graph_find_table(self, name) >= 0)
        return tf_refuse(error, _("A table of estimates cannot be named “%s”. Use a name such as h2."),
                         tf_text_excerpt(name).text);
    return self->tables->len < TF_GRAPH_MAX_TABLES ||
           tf_refuse(error, _("A graph may have at most %d tables of estimates."), TF_GRAPH_MAX_TABLES);
}

int tf_graph_add_table(TfGraph *self, const char *name, GError **error)
{
    if (!check_new_table(self, name, error))
        return -1;
    GArray *values = g_array_set_size(new_array(sizeof(TfAmount), NULL), self->nodes->len);
    g_array_append_vals(self->tables, &(TfGraphTable){g_strdup(name), NULL, values}, 1);
    return (int)self->tables->len - 1;
}

void tf_graph_label_table(TfGraph *self, guint table, const char *label)
{
    replace_text(&tf_graph_get_table(self, table)->label, label);
}

bool tf_graph_is_directed(const TfGraph *self)
{
    for (guint i = 0; i < self->edges->len; i++)
        if (tf_graph_get_edge(self, i)->is_one_way)
            return true;
    return false;
}

static bool is_whole_number(const char *name)
{
    return *name && !name[strspn(name, G_CSET_DIGITS)];
}

int tf_graph_compare_names(const char *a, const char *b)
{
    if (is_whole_number(a) != is_whole_number(b))
        return is_whole_number(a) ? -1 : 1;
    if (!is_whole_number(a))
        return strcmp(a, b);
    const char *a_digits = a + strspn(a, "0");
    const char *b_digits = b + strspn(b, "0");
    if (strlen(a_digits) != strlen(b_digits))
        return strlen(a_digits) < strlen(b_digits) ? -1 : 1;
    const int by_value = strcmp(a_digits, b_digits);
    return by_value != 0 ? by_value : strcmp(a, b);
}

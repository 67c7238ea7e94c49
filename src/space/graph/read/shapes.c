#include "space/graph/read/shapes.h"

TfEdgeList tf_edge_list_make(void)
{
    return (TfEdgeList){g_array_new(FALSE, FALSE, sizeof(TfWrittenEdge)), g_ptr_array_new()};
}

void tf_edge_list_clear(gpointer shape)
{
    g_clear_pointer(&((TfEdgeList *)shape)->edges, g_array_unref);
    g_clear_pointer(&((TfEdgeList *)shape)->nodes, g_ptr_array_unref);
}

void tf_edge_list_add_edge(TfEdgeList *self, TfWrittenEdge edge)
{
    self->has_costs |= edge.cost != NULL;
    g_array_append_val(self->edges, edge);
}

void tf_edge_list_add_odd_item(TfEdgeList *self, guint line)
{
    if (self->n_odd++ == 0)
        self->odd_line = line;
}

static const char *find_text(const TfValue *record, const char *words)
{
    const TfValue *value = tf_value_find(record, words);
    return value && tf_value_is_name(value) ? value->text : NULL;
}

/* Reads a number, or a record such as {'weight': 3}. A number under an unknown key is not passed over. */
static bool find_cost(const TfValue *value, TfWrittenEdge *edge)
{
    if (!value->items) {
        edge->cost = value->text;
        return tf_value_is_name(value) && tf_word_is_number(value->text);
    }
    edge->cost = find_text(value, TF_COST_WORDS);
    edge->action = find_text(value, TF_ACTION_WORDS);
    for (guint i = 0; i < tf_value_count(value) && !edge->cost; i++) {
        const TfValue *item = tf_value_get(value, i);
        if (!item->key || (tf_word_is_number(item->text) &&
                           !tf_word_is_among(item->key, TF_FROM_WORDS "|" TF_TO_WORDS "|id|key|node|name")))
            return item->key && tf_word_is_among(item->key, "label|value") && find_cost(item, edge);
    }
    return true;
}

static bool find_edge(const TfValue *item, TfWrittenEdge *edge)
{
    if (item->second_key) {
        *edge = (TfWrittenEdge){item->key, item->second_key, NULL, edge->way, item->line};
        return !item->items && find_cost(item, edge);
    }
    if (item->key)
        return false;
    if (tf_value_is_map(item)) {
        edge->from = find_text(item, TF_FROM_WORDS "|a");
        edge->to = find_text(item, TF_TO_WORDS "|b");
        return edge->from && edge->to && find_cost(item, edge);
    }
    edge->from = tf_value_get(item, 0)->text;
    edge->to = tf_value_get(item, 1)->text;
    if (tf_value_matches(item, "n9n")) {
        edge->cost = edge->to;
        edge->to = tf_value_get(item, 2)->text;
        return true;
    }
    if (tf_value_matches(item, "9nn")) {
        *edge = (TfWrittenEdge){edge->to, tf_value_get(item, 2)->text, edge->from, edge->way, edge->line};
        return true;
    }
    if (tf_value_matches(item, "???") || tf_value_matches(item, "??g"))
        return find_cost(tf_value_get(item, 2), edge);
    return tf_value_matches(item, "nn") || tf_value_matches(item, "99");
}

TfEdgeList tf_edge_list_find_edges(const TfValue *list, TfWay way)
{
    TfEdgeList self = tf_edge_list_make();
    for (guint i = 0; i < tf_value_count(list); i++) {
        const TfValue *item = tf_value_get(list, i);
        TfWrittenEdge edge = {.way = item->second_key && way == TF_WAY_UNSAID ? TF_WAY_LISTED : way,
                              .line = item->line};
        if (find_edge(item, &edge)) {
            tf_edge_list_add_edge(&self, edge);
            continue;
        }
        tf_edge_list_add_odd_item(&self, item->line);
        const bool is_long = tf_value_count(item) > 3 && tf_value_is_name(tf_value_get(item, 0)) &&
                             tf_value_is_name(tf_value_get(item, 1)) &&
                             tf_value_is_number(tf_value_get(item, 2));
        if (is_long && self.n_long++ == 0)
            self.long_line = item->line;
    }
    return self;
}

static bool find_neighbour(TfEdgeList *self, const TfValue *item, TfWrittenEdge *edge)
{
    if (item->key) {
        edge->to = item->key;
        return find_cost(item, edge);
    }
    if (tf_value_is_map(item)) {
        edge->to = find_text(item, TF_TO_WORDS "|node|name|id|city|vertex");
        if (!edge->to && tf_value_count(item) == 1)
            return find_neighbour(self, tf_value_get(item, 0), edge);
        return edge->to && find_cost(item, edge);
    }
    edge->to = item->items ? tf_value_get(item, 0)->text : item->text;
    if (tf_value_matches(item, "9n")) {
        edge->cost = edge->to;
        edge->to = tf_value_get(item, 1)->text;
        return true;
    }
    if (tf_value_matches(item, "nn9")) {
        edge->action = tf_value_get(item, 1)->text;
        return find_cost(tf_value_get(item, 2), edge);
    }
    self->has_number_pairs |= tf_value_matches(item, "99");
    return tf_value_is_name(item) || (tf_value_matches(item, "??") && find_cost(tf_value_get(item, 1), edge));
}

TfEdgeList tf_edge_list_find_neighbours(const TfValue *map)
{
    TfEdgeList self = tf_edge_list_make();
    for (guint i = 0; i < tf_value_count(map); i++) {
        const TfValue *list = tf_value_get(map, i);
        if (!list->key || list->second_key || (!list->items && list->type != TF_VALUE_NOTHING)) {
            tf_edge_list_add_odd_item(&self, list->line);
            continue;
        }
        g_ptr_array_add(self.nodes, (char *)list->key);
        /* ['B', 3] is no list of two neighbours, and (120, 80) is a position. */
        const bool has_names = !tf_word_is_number(list->key);
        for (guint k = 0; k < tf_value_count(list); k++) {
            const TfValue *item = tf_value_get(list, k);
            TfWrittenEdge edge = {list->key, .way = TF_WAY_LISTED, .line = item->line};
            if (!(has_names && !item->key && tf_value_is_number(item)) && find_neighbour(&self, item, &edge))
                tf_edge_list_add_edge(&self, edge);
            else
                tf_edge_list_add_odd_item(&self, item->line);
        }
    }
    return self;
}

bool tf_edge_list_is_linked(const TfEdgeList *self)
{
    g_autoptr(GHashTable) sources = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < self->nodes->len; i++)
        g_hash_table_add(sources, self->nodes->pdata[i]);
    for (guint i = 0; i < self->edges->len; i++)
        g_hash_table_add(sources, (char *)g_array_index(self->edges, TfWrittenEdge, i).from);
    for (guint i = 0; i < self->edges->len; i++)
        if (g_hash_table_contains(sources, g_array_index(self->edges, TfWrittenEdge, i).to))
            return true;
    return false;
}

void tf_edge_list_read(const TfEdgeList *self, TfFindings *findings)
{
    if (self->n_long > 0)
        tf_findings_refuse(findings, self->long_line,
                           _("An edge is two nodes and a cost. It is not clear what follows them here."));
    if (self->n_odd > 0)
        tf_findings_refuse(findings, self->odd_line,
                           _("This stands among the edges, but cannot be read as an edge."));
    if (self->has_number_pairs)
        tf_findings_note(findings, _("Each pair of numbers was taken as a neighbour and then a cost."));
    for (guint i = 0; i < self->edges->len; i++)
        tf_findings_add_edge(findings, g_array_index(self->edges, TfWrittenEdge, i));
    for (guint i = 0; i < self->nodes->len; i++)
        tf_findings_add_node(findings, self->nodes->pdata[i], 0);
}

/* A sliding puzzle hardly repeats a number in its first rows, and a grid has only digits. */
void tf_edge_list_doubt_numbers(const TfEdgeList *self, TfFindings *findings)
{
    enum { FIRST_ROWS = 3 };
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    guint n_repeats = 0;
    double greatest = 0;
    for (guint i = 0; i < self->edges->len; i++) {
        const TfWrittenEdge *edge = &g_array_index(self->edges, TfWrittenEdge, i);
        const char *const cells[] = {edge->from, edge->to, edge->cost};
        if (!tf_word_is_number(edge->from) && !tf_word_is_number(edge->to) && !tf_word_is_cell(edge->from))
            return;
        for (gsize k = 0; k < G_N_ELEMENTS(cells) && cells[k]; k++) {
            greatest = MAX(greatest, g_ascii_strtod(cells[k], NULL));
            n_repeats += i < FIRST_ROWS && !g_hash_table_add(seen, (char *)cells[k]) ? 1 : 0;
        }
    }
    if (n_repeats < 2 || greatest <= 1)
        tf_findings_doubt(findings, TF_FIT_NO);
    else if (greatest <= 9)
        tf_findings_doubt(findings, TF_FIT_PERHAPS);
}

static bool is_zero(const TfValue *cell)
{
    return tf_value_is_number(cell) && !cell->text[strspn(cell->text, "0.")];
}

static bool is_gap(const TfValue *cell)
{
    TfAmount amount = 0;
    return cell->type == TF_VALUE_NOTHING ||
           (tf_amount_read(cell->text, &amount) == TF_NUMBER_EXACT && amount == TF_INFINITE);
}

static const TfValue *get_cell(const TfValue *rows, guint row, guint column)
{
    return tf_value_get(tf_value_get(rows, row), column);
}

bool tf_value_is_matrix(const TfValue *rows)
{
    const guint size = tf_value_count(rows);
    for (guint i = 0; i < size; i++) {
        if (tf_value_count(tf_value_get(rows, i)) != size || tf_value_get(rows, i)->key)
            return false;
        for (guint k = 0; k < size; k++)
            if (!tf_value_is_number(get_cell(rows, i, k)) && !is_gap(get_cell(rows, i, k)))
                return false;
    }
    return size >= 2;
}

bool tf_matrix_has_empty_diagonal(const TfValue *rows)
{
    for (guint i = 0; i < tf_value_count(rows); i++)
        if (!is_zero(get_cell(rows, i, i)) && !is_gap(get_cell(rows, i, i)))
            return false;
    return true;
}

/* Whether something other than 0 stands for "no edge" off the diagonal, so that 0 can be a cost. */
static bool has_gaps(const TfValue *rows, const GPtrArray *names)
{
    for (guint i = 0; i < tf_value_count(rows); i++) {
        const TfValue *row = tf_value_get(rows, i);
        for (guint k = 0; k < tf_value_count(row); k++)
            if (is_gap(tf_value_get(row, k)) && k < names->len &&
                (row->key ? !g_str_equal(row->key, names->pdata[k]) : i != k))
                return true;
    }
    return false;
}

static bool is_stand_in(const char *number)
{
    return g_str_equal(number, "-1") || (strlen(number) >= 3 && !number[strspn(number, "9")]);
}

/* A number such as -1 or 999 that stands for "no edge", or NULL. It must be repeated, and the matrix must
 * have no 0 that could serve instead. */
static const char *find_stand_in(const TfValue *rows, const GPtrArray *names)
{
    const char *stand_in = NULL;
    guint count = 0;
    for (guint i = 0; i < tf_value_count(rows); i++) {
        const TfValue *row = tf_value_get(rows, i);
        for (guint k = 0; k < MIN(names->len, tf_value_count(row)); k++) {
            const TfValue *cell = tf_value_get(row, k);
            if (is_zero(cell) && (row->key ? !g_str_equal(row->key, names->pdata[k]) : i != k))
                return NULL;
            if (!is_stand_in(cell->text) || (stand_in && !g_str_equal(stand_in, cell->text)))
                continue;
            stand_in = cell->text;
            count++;
        }
    }
    return count > 1 ? stand_in : NULL;
}

void tf_read_matrix(TfFindings *findings, const TfValue *rows, const TfValue *given_names)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < tf_value_count(given_names ? given_names : rows); i++) {
        g_ptr_array_add(names, given_names ? g_strdup(tf_value_get(given_names, i)->text)
                                           : g_strdup_printf("%u", i));
        tf_findings_add_node(findings, names->pdata[i], rows->line);
    }
    if (!given_names)
        tf_findings_note(findings, _("The matrix names no nodes, so they were numbered from 0."));
    const bool has_free_edges = has_gaps(rows, names);
    const char *stand_in = has_free_edges ? NULL : find_stand_in(rows, names);
    if (stand_in) {
        g_autofree char *note = g_strdup_printf(_("In the matrix, %s was taken as no edge."), stand_in);
        tf_findings_note(findings, note);
    }
    for (guint i = 0; i < tf_value_count(rows); i++) {
        const TfValue *row = tf_value_get(rows, i);
        const char *from = row->key ? row->key : names->pdata[i];
        for (guint k = 0; k < MIN(names->len, tf_value_count(row)); k++) {
            const TfValue *cell = tf_value_get(row, k);
            if (is_gap(cell) || g_strcmp0(cell->text, stand_in) == 0 ||
                (is_zero(cell) && (!has_free_edges || g_str_equal(from, names->pdata[k]))))
                continue;
            if (is_zero(cell))
                tf_findings_note(findings,
                                 _("The matrix has another sign for no edge, so 0 was taken as a cost."));
            tf_findings_add_edge(
                findings, (TfWrittenEdge){from, names->pdata[k], cell->text, TF_WAY_LISTED, cell->line});
        }
    }
}

void tf_doubt_matrix(TfFindings *findings, const TfValue *rows)
{
    bool is_symmetric = true;
    bool has_costs = false;
    for (guint i = 0; i < tf_value_count(rows); i++) {
        for (guint k = 0; k < tf_value_count(rows); k++) {
            const TfValue *cell = get_cell(rows, i, k);
            is_symmetric &= g_str_equal(cell->text, get_cell(rows, k, i)->text);
            has_costs |= !is_zero(cell) && !g_str_equal(cell->text, "1");
        }
    }
    if (!tf_matrix_has_empty_diagonal(rows))
        tf_findings_doubt(findings, TF_FIT_NO);
    else if (!is_symmetric || !has_costs)
        tf_findings_doubt(findings, TF_FIT_PERHAPS);
}

/* Every cell of a trace, against a plain search on strings that shares no code with the engine. It has the
 * default conventions, but that the oldest node wins a tie. */
#include "support/support.h"

#define GOAL "123456780"

enum { N_STEPS = 60, MOST_NODES = 4 * N_STEPS + 1 };

typedef struct {
    const char *options;
    int g_weight, h_weight;
    bool costs_tiles;
} Rules;

typedef enum { OPEN, CLOSED, REPLACED } State;

typedef struct {
    char board[10];
    int g, h, f;
    State state;
} Node;

typedef struct {
    const Rules *rules;
    Node nodes[MOST_NODES];
    int n_nodes, generated, duplicates, n_closed;
} Oracle;

static int manhattan(const char *board)
{
    int sum = 0;
    for (int cell = 0; cell < 9; cell++) {
        const int home = board[cell] - '1';
        sum += home < 0 ? 0 : abs(cell / 3 - home / 3) + abs(cell % 3 - home % 3);
    }
    return sum;
}

static void add_node(Oracle *self, const char *board, int g)
{
    Node *node = &self->nodes[self->n_nodes++];
    *node = (Node){.g = g, .h = manhattan(board)};
    node->f = self->rules->g_weight * g + self->rules->h_weight * node->h;
    g_strlcpy(node->board, board, sizeof node->board);
}

static void append_node(GString *list, const Oracle *self, int id)
{
    g_string_append_printf(list, "%s#%d(%d)", list->len ? " " : "", id, self->nodes[id].f);
}

/* Lists OPEN in picking order. Returns its first node. */
static int list_open(const Oracle *self, GString *list, int *count)
{
    int first = -1;
    int highest = 0;
    for (int id = 0; id < self->n_nodes; id++)
        highest = MAX(highest, self->nodes[id].f);
    for (int f = 0; f <= highest; f++) {
        for (int id = 0; id < self->n_nodes; id++) {
            if (self->nodes[id].state != OPEN || self->nodes[id].f != f)
                continue;
            first = first < 0 ? id : first;
            append_node(list, self, id);
            ++*count;
        }
    }
    return first;
}

static void generate(Oracle *self, const char *board, int g, GString *added)
{
    self->generated++;
    for (Node *known = self->nodes; known < self->nodes + self->n_nodes; known++) {
        if (known->state == REPLACED || !g_str_equal(known->board, board))
            continue;
        if (g >= known->g || self->rules->g_weight == 0) {
            self->duplicates++;
            return;
        }
        g_assert_cmpint(known->state, ==, OPEN);
        known->state = REPLACED;
    }
    add_node(self, board, g);
    append_node(added, self, self->n_nodes - 1);
}

static void expand(Oracle *self, Node *node, GString *added)
{
    const int blank = (int)strcspn(node->board, "0");
    const int targets[] = {blank - 3, blank < 6 ? blank + 3 : -1, blank % 3 > 0 ? blank - 1 : -1,
                           blank % 3 < 2 ? blank + 1 : -1};
    node->state = CLOSED;
    self->n_closed++;
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
        if (targets[i] < 0)
            continue;
        Node child = *node;
        child.board[blank] = child.board[targets[i]];
        child.board[targets[i]] = '0';
        generate(self, child.board, node->g + (self->rules->costs_tiles ? child.board[blank] - '0' : 1),
                 added);
    }
}

static void append_list(GString *row, const GString *list)
{
    g_string_append_printf(row, list->len ? ",\"%s\"" : ",%s", list->str);
}

static GString *work_out(const Rules *rules, const char *start)
{
    Oracle self = {rules};
    GString *table =
        g_string_new("step,node,board,g,h,f,added,generated,duplicates,open,closed,open_list,closed_list\n");
    g_autoptr(GString) closed = g_string_new("");
    add_node(&self, start, 0);
    for (int step = 1, id = 0; step <= N_STEPS && !g_str_equal(self.nodes[id].board, GOAL); step++) {
        g_autoptr(GString) added = g_string_new("");
        g_autoptr(GString) open = g_string_new("");
        Node *node = &self.nodes[id];
        const char *b = node->board;
        int n_open = 0;
        expand(&self, node, added);
        append_node(closed, &self, id);
        g_string_append_printf(table, "%d,%d,\"%c %c %c/%c %c %c/%c %c %c\",%d,", step, id, b[0], b[1], b[2],
                               b[3], b[4], b[5], b[6], b[7], b[8], node->g);
        if (rules->h_weight > 0)
            g_string_append_printf(table, "%d", node->h);
        g_string_append_printf(table, ",%d", node->f);
        id = list_open(&self, open, &n_open);
        append_list(table, added);
        g_string_append_printf(table, ",%d,%d,%d,%d", self.generated, self.duplicates, n_open, self.n_closed);
        append_list(table, open);
        append_list(table, closed);
        g_string_append_c(table, '\n');
    }
    return table;
}

static void test_cells(gconstpointer data)
{
    static const char *const starts[] = {"162453708", "413705826", "724506831"};
    const Rules *rules = data;
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(GString) expected = work_out(rules, starts[i]);
        g_auto(TestRun) run =
            test_run("$CLI trace --board %s --algorithm %s --ties oldest --lists --to %d --format csv",
                     starts[i], rules->options, N_STEPS);
        g_assert_cmpstr(run.out, ==, expected->str);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/trace/astar", &(Rules){"astar", 1, 1}, test_cells);
    g_test_add_data_func("/trace/bfs", &(Rules){"bfs", 1, 0}, test_cells);
    g_test_add_data_func("/trace/greedy", &(Rules){"greedy", 0, 1}, test_cells);
    g_test_add_data_func("/trace/cost-is-not-depth", &(Rules){"ucs --cost tile", 1, 0, true}, test_cells);
    return g_test_run();
}

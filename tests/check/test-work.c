/* Checking work: the cases in data/work, and random runs of a student's program with a bug planted in it. */
#include "check/check.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/boards.h"
#include "space/tiles/shuffle.h"
#include "space/tiles/tile-kind.h"
#include "support/support.h"
#include <math.h>

static TfCheck *check_text(const TfProblem *problem, const char *spelling, const char *text)
{
    g_autoptr(TfSpec) spec = test_spec(spelling);
    return tf_check_work(&(TfTask){problem, spec}, text, strlen(text), NULL);
}

static char *show_member(JsonObject *object, const char *name)
{
    JsonNode *node = json_object_get_member(object, name);
    return node ? json_to_string(node, FALSE) : g_strdup("null");
}

static void assert_case(JsonObject *given, const char *output)
{
    g_autoptr(JsonObject) result = test_parse_object(output);
    if (json_object_has_member(given, "or_unchecked") &&
        g_str_equal(json_object_get_string_member(result, "verdict"), "unchecked"))
        return;
    JsonObject *expected = json_object_get_object_member(given, "expect");
    g_autoptr(GList) fields = json_object_get_members(expected);
    for (const GList *field = fields; field; field = field->next) {
        g_autofree char *wanted = show_member(expected, field->data);
        g_autofree char *found = show_member(result, field->data);
        if (!g_str_equal(wanted, found))
            g_error("“%s” is not %s in %s", (const char *)field->data, wanted, output);
    }
    JsonObject *patterns =
        json_object_has_member(given, "patterns") ? json_object_get_object_member(given, "patterns") : NULL;
    g_autoptr(GList) names = patterns ? json_object_get_members(patterns) : NULL;
    for (const GList *name = names; name; name = name->next)
        if (!g_regex_match_simple(json_object_get_string_member(patterns, name->data),
                                  json_object_get_string_member_with_default(result, name->data, ""), 0, 0))
            g_error("“%s” does not fit its pattern in %s", (const char *)name->data, output);
}

static void test_cases(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("work/index.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        g_autofree char *arguments =
            test_join_arguments(json_object_get_array_member(cases->pdata[i], "args"));
        g_auto(TestRun) run = test_run("cd $G_TEST_SRCDIR/data/work && $CLI check %s %s --format json",
                                       json_object_get_string_member(cases->pdata[i], "file"), arguments);
        assert_case(cases->pdata[i], run.out);
        g_assert_cmpint(run.status, ==, strstr(run.out, "\"verdict\":\"right\"") ? 0 : 1);
    }
}

/* ---- A student's A*, which shares nothing with the engine ---- */

typedef struct {
    TfBoard board;
    int g, h, parent;
    bool is_open;
} Node;

typedef struct {
    TfPuzzle puzzle;
    TfCause bug;
    GRand *random;
    GArray *nodes, *order;
    bool has_shown; /* a pick that no correct search could make, or an illegal board */
} Student;

static Node *node_at(const Student *self, int index)
{
    return &g_array_index(self->nodes, Node, index);
}

static int estimate(const Student *self, const TfBoard *board, TfCause bug)
{
    int h = 0;
    for (guint tile = bug != TF_CAUSE_BLANK_COUNTED; tile < tf_size_cells(board->size); tile++) {
        const int distance =
            (int)tf_size_distance(board->size, board->cell_of[tile], self->puzzle.goal.cell_of[tile]);
        h += bug == TF_CAUSE_OTHER_HEURISTIC ? distance > 0 : distance;
    }
    return h;
}

static int pick(Student *self)
{
    int best = -1;
    double least = INFINITY;
    int least_f = G_MAXINT;
    for (int i = 0; i < (int)self->nodes->len; i++) {
        const Node *node = node_at(self, i);
        const double key = (self->bug == TF_CAUSE_ORDERED_BY_H ? 0 : node->g) +
                           (self->bug == TF_CAUSE_ORDERED_BY_G ? 0 : node->h) +
                           g_rand_double(self->random) / 2;
        if (node->is_open && key < least) {
            least = key;
            best = i;
        }
        least_f =
            node->is_open ? MIN(least_f, node->g + estimate(self, &node->board, TF_CAUSE_NONE)) : least_f;
    }
    const bool is_misordered =
        node_at(self, best)->g + estimate(self, &node_at(self, best)->board, TF_CAUSE_NONE) > least_f;
    self->has_shown |= is_misordered && self->bug < TF_CAUSE_CHEAPER_PATH_IGNORED;
    return best;
}

static void add_successor(Student *self, int parent, guint cell)
{
    Node child = {node_at(self, parent)->board, node_at(self, parent)->g + 1, .parent = parent,
                  .is_open = true};
    tf_board_slide(&child.board, cell);
    child.h = estimate(self, &child.board, self->bug);
    for (int i = (int)self->nodes->len; i-- > 0;) {
        if (!tf_board_equal(&node_at(self, i)->board, &child.board))
            continue;
        if (node_at(self, i)->g <= child.g || self->bug == TF_CAUSE_CHEAPER_PATH_IGNORED ||
            self->bug == TF_CAUSE_ORDERED_BY_H)
            return;
        node_at(self, i)->is_open = false;
        break;
    }
    g_array_append_val(self->nodes, child);
}

static void run_student(Student *self)
{
    const TfSize size = self->puzzle.start.size;
    g_array_append_vals(
        self->nodes, &(Node){self->puzzle.start, 0, estimate(self, &self->puzzle.start, self->bug), -1, true},
        1);
    while (self->order->len < 150) {
        const int n = pick(self);
        const guint blank = node_at(self, n)->board.cell_of[0];
        node_at(self, n)->is_open = false;
        g_array_append_val(self->order, n);
        self->has_shown |= n > 0 && tf_board_find_move(&node_at(self, node_at(self, n)->parent)->board,
                                                       &node_at(self, n)->board) == TF_NO_MOVE;
        if (tf_board_equal(&node_at(self, n)->board, &self->puzzle.goal))
            return;
        for (TfMove move = TF_UP; move < TF_NO_MOVE; move++) {
            guint cell = tf_size_neighbour(size, blank, move);
            if (self->bug == TF_CAUSE_ILLEGAL_MOVE && move >= TF_LEFT)
                cell = move == TF_LEFT ? blank - 1 : blank + 1;
            if (cell < tf_size_cells(size))
                add_successor(self, n, cell);
        }
    }
}

typedef struct {
    const char *before, *tile, *between, *row, *after, *blank;
} Style;

/* G, H, F and N stand for the scores and the number of the expansion. */
static const Style STYLES[] = {
    {"Expanding g=G h=H\n[", "%d", ", ", "]\n[", "]\n", "0"},
    {"N [", "%d", ", ", ", ", "] G H F\n", "0"},
    {"N\t", "%d", "\t", "\t", "\tG\tH\tF\n", "0"},
    {"第N次扩展：f(n)=F\n", "%2d", " ", "\n", "\n\n", "  "},
    {"+--+--+\n|", "%2d", "|", "|\n+--+--+\n|", "|\n+--+--+\ng: G, h: H\n\n", "  "},
    {"Knoten N: ((", "%d", ", ", "), (", "))\n", "None"},
    {"G H F\n", "%d", " ", "\r\n", "\r\n", "_"},
    {"12:30:05 INFO \033[32mnode\033[0m ['", "%d", "', '", "', '", "'] heuristic: H\n", " "},
    {"", "%d", ",", "\n", "\n\n", ""},
};

static void print_around(GString *out, const char *pattern, const Node *node, guint number)
{
    for (const char *c = pattern; *c; c++) {
        const bool is_field =
            strchr("GHFN", *c) && !g_ascii_isalpha(c[1]) && (c == pattern || !g_ascii_isalpha(c[-1]));
        if (is_field)
            g_string_append_printf(out, "%d",
                                   *c == 'G'   ? node->g
                                   : *c == 'H' ? node->h
                                   : *c == 'F' ? node->g + node->h
                                               : (int)number);
        else
            g_string_append_c(out, *c);
    }
}

static void print_node(GString *out, const Style *style, const Node *node, guint number)
{
    print_around(out, style->before, node, number);
    for (guint cell = 0; cell < tf_size_cells(node->board.size); cell++) {
        g_string_append(out, cell == 0 ? "" : cell % node->board.size.cols ? style->between : style->row);
        if (node->board.tile_at[cell])
            g_string_append_printf(out, style->tile, node->board.tile_at[cell]);
        else
            g_string_append(out, style->blank);
    }
    print_around(out, style->after, node, number);
}

static char *print_run(const Student *self, const Style *style)
{
    GString *out = g_string_new("Solver 2.1\n");
    int n = 0;
    for (guint i = 0; i < self->order->len; i++)
        print_node(out, style, node_at(self, n = g_array_index(self->order, int, i)), i + 1);
    if (!tf_board_equal(&node_at(self, n)->board, &self->puzzle.goal) || g_rand_boolean(self->random))
        return g_string_free(out, FALSE);
    g_string_append_printf(out, "\nNodes expanded: %u\nSolved in %d moves. From the goal back:\n",
                           self->order->len - 1, node_at(self, n)->g);
    for (; n >= 0; n = node_at(self, n)->parent)
        g_string_append_printf(out, "%s\n", tf_board_format(&node_at(self, n)->board).text);
    return g_string_free(out, FALSE);
}

static void test_planted_bugs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_named[TF_CAUSE_MISSING_MOVE] = {0};
    for (guint round = 0; round < 630; round++) {
        const guint8 side = round % 2 ? 4 : 3;
        const TfBoard goal = tf_goal_make_board(round % 5 % 3, (TfSize){side, side});
        g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
        g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(int));
        Student student = {{tf_shuffle_by_moves(&goal, 18, random), goal},
                           round % TF_CAUSE_MISSING_MOVE,
                           random,
                           nodes,
                           order};
        run_student(&student);
        g_autofree char *text = print_run(&student, &STYLES[round % G_N_ELEMENTS(STYLES)]);
        g_autoptr(TfProblem) problem = tf_tile_problem_new(&student.puzzle);
        g_autoptr(TfCheck) check = check_text(problem, "astar", text);
        const bool is_named = check->cause == student.bug;
        /* A short run may fit two bugs. */
        if (student.bug == TF_CAUSE_NONE ? check->verdict != TF_VERDICT_RIGHT
                                         : student.has_shown && !is_named && order->len > 25)
            g_error("Round %u, bug %d: %s\n%s", round, student.bug, check->text->str, text);
        n_named[student.bug] += is_named;
    }
    for (guint bug = 0; bug < TF_CAUSE_MISSING_MOVE; bug++)
        g_assert_cmpuint(n_named[bug], >=, bug == TF_CAUSE_CHEAPER_PATH_IGNORED ? 1 : 30);
}

static void test_shapes(void)
{
    static const struct {
        const char *spelling, *text;
        TfVerdict verdict;
        const char *says;
    } cases[] = {
        {"astar", "上 上 左 下 右", TF_VERDICT_RIGHT, "optimal"},
        {"astar", "1. oben\n2. oben\n3. links\n4. unten\n5. rechts\n", TF_VERDICT_RIGHT, "optimal"},
        {"astar", "Move order: U D L R\nPath: R <- D <- L <- U <- U", TF_VERDICT_RIGHT, "optimal"},
        {"astar", "Tiles: 6, 8, 2, 1, 8", TF_VERDICT_RIGHT, "optimal"},
        {"astar", "Tiles: 6, 8, 2, 7, 8", TF_VERDICT_WRONG, "Move 4 cannot be made"},
        {"astar", "Lab group 6 8 2 7 8 sends you its kind regards", TF_VERDICT_UNCHECKED, "Found no"},
        {"astar", "UULDRRL", TF_VERDICT_WRONG, "strays at move 6"},
        {"astar", "283164705\n283104765\n203184765\n023184765\n123084765\n123804765", TF_VERDICT_RIGHT,
         "optimal"},
        {"astar", "1 2 3/4 5 6/0 7 8\n1 2 3/4 5 6/7 0 8", TF_VERDICT_UNCHECKED, "another start"},
        {"bfs:conventions=nilsson", "Nodes expanded: 26", TF_VERDICT_RIGHT, "gives your counts"},
        {"bfs", "Nodes expanded: 3", TF_VERDICT_WRONG, "would be expected"},
        {"bfs", "Nodes expanded: 34\nNodes generated: 900", TF_VERDICT_WRONG, "Line 2"},
        {"iddfs", "283164705 283164705 283104765 283164075 283164750 283164705 283104765", TF_VERDICT_RIGHT,
         "Every expansion"},
        {"astar:misplaced",
         "Expand 283164705\n child 283104765\n child 283164075\n child 283164750\nExpand 283104765\n child "
         "203184765\n child 283014765\n child 283140765\nExpand 283014765\n",
         TF_VERDICT_RIGHT, "so far"},
        {"astar", "Shuffled with 100 moves\nStep cost: 1\nUULDR", TF_VERDICT_RIGHT, "optimal"},
        {"astar", "[(-1, 0), (-1, 0), (0, -1), (1, 0), (0, 1)]", TF_VERDICT_RIGHT, "optimal"},
        {"astar", "283164705\n283104765\nNo solution found", TF_VERDICT_WRONG, "must find one"},
        {"astar", "283164705\n283104765\nTypeError: x", TF_VERDICT_UNCHECKED, "error message"},
        {"astar", "283164705\n283104765\n...\n123084765", TF_VERDICT_UNCHECKED, "not checked"},
        {"bfs", "Search  Expanded  Length\nBFS     3         5", TF_VERDICT_WRONG, "Line 2 counts 3"},
        {"bfs", "Generated, with duplicates: 5", TF_VERDICT_WRONG, "counts 5"},
    };
    g_autoptr(TfProblem) puzzle = test_problem(NILSSON);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TfCheck) check = check_text(puzzle, cases[i].spelling, cases[i].text);
        assert_contains(check->text->str, cases[i].says);
        g_assert_cmpint(check->verdict, ==, cases[i].verdict);
    }
}

#define REOPENING                                                                                            \
    "start: S\ngoal: G\nS -> A: 1\nS -> B: 3\nA -> B: 1\nB -> G: 5\nh(S) = 0\nh(A) = 5\nh(B) = 0\nh(G) = "   \
    "0\n"
#define ROOM "S..\n.#.\n..G\n"

/* `says` is a part of what the student is told. */
static void test_sentences(void)
{
    static const struct {
        const char *problem, *spelling, *text;
        TfVerdict verdict;
        const char *says;
    } cases[] = {
        {NILSSON, "astar", "Start: 283164705\nGoal: 123456780\nMoves: UULDR", TF_VERDICT_WRONG,
         "another goal: 1 2 3/4 5 6/7 8 0"},
        {NILSSON, "astar", "Sorry, I was ill. I only got through 7 steps", TF_VERDICT_UNCHECKED,
         "nothing says"},
        {NILSSON, "astar", "Solution: UULDR\nLength: 9", TF_VERDICT_WRONG, "length as 9. It should be 5."},
        {NILSSON, "dfs", "Solution: UULDR\nNodes expanded: 2", TF_VERDICT_WRONG, "path alone takes"},
        {NILSSON, "astar", "EXPAND [[2 8 3]\n [1 6 4]\n [7 0 5]] g=0 h=6", TF_VERDICT_WRONG,
         "h = 6. It should be 5."},
        {NILSSON, "astar:max-steps=1", "EXPAND 283164705\nEXPAND 283104765\nEXPAND 203184765",
         TF_VERDICT_UNCHECKED, "step limit"},
        {"romania", "astar", "path: Arad, Sibiu, Fagarash", TF_VERDICT_UNCHECKED,
         "“Fagarash” names no state"},
        {"romania", "astar", "order: Arad, Sibiu", TF_VERDICT_UNCHECKED, "Rimnicu Vilcea is still in OPEN"},
        {"romania", "astar", "Arad, Sibiu, Timisoara", TF_VERDICT_UNCHECKED, "an order or a path"},
        {"romania", "astar", "path: Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest (cost 400)",
         TF_VERDICT_UNCHECKED, "in brackets"},
        {"romania", "astar:weight=2", "path: Arad, Zerind, Oradea, Sibiu, Fagaras, Bucharest",
         TF_VERDICT_UNCHECKED, "finds one for 450"},
        {"romania", "dfs", "path: Arad, Zerind, Oradea, Sibiu, Rimnicu Vilcea, Craiova, Pitesti, Bucharest",
         TF_VERDICT_RIGHT, "Your solution reaches the goal."},
        {"romania", "beam", "path: Arad, Zerind, Oradea, Sibiu, Rimnicu Vilcea, Craiova, Pitesti, Bucharest",
         TF_VERDICT_RIGHT, "Your solution reaches the goal."},
        {"romania", "ucs", "expanded: 8", TF_VERDICT_UNCHECKED, "or for the goal test may give that"},
        {"romania", "ucs", "expanded: 3", TF_VERDICT_WRONG, "counts 3, where 12 to 13 would be expected"},
        {"romania", "astar", "cost: 418", TF_VERDICT_RIGHT, "418 in line 1 is right"},
        {"romania", "astar", "order: Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest", TF_VERDICT_WRONG,
         "never tries the move from Sibiu to Fagaras"},
        {"romania", "greedy", "order: Arad, Sibiu, Fagaras\nopen: Bucharest, Timisoara, Zerind, Oradea",
         TF_VERDICT_WRONG, "leaves out Rimnicu Vilcea"},
        {REOPENING, "astar", "order: S B A B G\npath: S A B G, cost: 7", TF_VERDICT_RIGHT, "is optimal"},
        {REOPENING, "astar", "order: S B A G\npath: S B G", TF_VERDICT_UNCHECKED, "never reopens"},
        {REOPENING, "astar:reopen=yes", "order: S B A G\npath: S B G", TF_VERDICT_WRONG, "never reopens"},
        {REOPENING, "iddfs", "order: S, S, A, B, S, A, B, B, G", TF_VERDICT_RIGHT, "Every expansion is"},
        {REOPENING, "ucs", "Shortest path from S to G is: ['S', 'A', 'B', 'G']", TF_VERDICT_RIGHT,
         "is optimal"},
        {REOPENING, "ucs", "UCS path: S B G", TF_VERDICT_WRONG, "costs 8"},
        {REOPENING, "bfs", "BFS traversal from node S:\nS A B G", TF_VERDICT_RIGHT, "Every expansion is"},
        {REOPENING, "bfs", "BFS traversal path: S A B G", TF_VERDICT_UNCHECKED, "Found no"},
        {REOPENING, "ucs", "cost: 7 or 8", TF_VERDICT_UNCHECKED, "is no number"},
        {"romania", "astar",
         "EXPAND Arad f=366\nEXPAND Sibiu f=393\nEXPAND Fagaras f=275\nEXPAND Bucharest f=211",
         TF_VERDICT_WRONG, "should go first. Print g= and h="},
        {ROOM, "bfs", "path: down, down, right, right", TF_VERDICT_RIGHT, "is optimal"},
        {ROOM, "bfs", "path: (0,0) (0,1) (1,1) (2,1) (2,2)", TF_VERDICT_WRONG, "The cell 1,1 is a wall."},
        {ROOM, "bfs", "EXPAND (0, 0)\nEXPAND (-1, 0)", TF_VERDICT_WRONG, "-1,0 is outside the grid"},
        {"S.G\n...\n", "astar", "EXPAND 0,0\nEXPAND 1,0\nEXPAND 2,0", TF_VERDICT_UNCHECKED, "column first"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TfProblem) problem = test_problem(cases[i].problem);
        g_autoptr(TfCheck) check = check_text(problem, cases[i].spelling, cases[i].text);
        assert_contains(check->text->str, cases[i].says);
        g_assert_cmpint(check->verdict, ==, cases[i].verdict);
    }
}

static void test_line_endings(void)
{
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    g_autoptr(TfProblem) problem = test_problem(REOPENING);
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *text = g_strjoin(endings[i], "order: S B A B G", "path: S A B G", "cost: 8", NULL);
        g_autoptr(TfCheck) check = check_text(problem, "astar", text);
        assert_contains(check->text->str, "Every expansion is one that this search may make.");
        assert_contains(check->text->str, "Line 3 gives the cost as 8. It should be 7.");
    }
}

static void test_moves_past_a_wall_are_counted(void)
{
    g_autoptr(TfProblem) room = test_problem(ROOM);
    g_autoptr(TfCheck) check = check_text(room, "bfs", "path: (0,0) (0,1) (1,1) (2,1) (2,2)");
    g_assert_cmpint(check->n_moves, ==, 4);
}

/* Each filter turns the rows of a trace into some program's output. */
static void test_other_boards_around_the_log(void)
{
    static const char *const filters[] = {
        "cat",
        "cut -f3,9 | sed 's/\\t/\\n    -> /; s/;/\\n    -> /g'",
        "cut -f3 | sed 's|$| goal 1 2 3/4 5 6/7 8 0|'",
        "cut -f3 | sed -E 's|/| |g; s/[0-9]/np.int64(&),/g'",
        "cut -f3; $CLI trace --board 813402765 --heuristic misplaced --format tsv | cut -f3",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(filters); i++) {
        g_auto(TestRun) run = test_run("$CLI trace --board 813402765 --lists --format tsv | { %s; } | $CLI "
                                       "check - --board 813402765 --format json",
                                       filters[i]);
        assert_contains(run.out, "\"verdict\":\"right\",\"expansions\":36,");
    }
}

static void test_a_right_count_is_never_impossible(void)
{
    g_autoptr(TfProblem) puzzle = test_problem("0 7 2 1/4 3 6 5");
    g_autoptr(TfCheck) largest = check_text(puzzle, "bfs", "Largest OPEN: 2034");
    g_assert_cmpint(largest->verdict, ==, TF_VERDICT_RIGHT);
    g_autoptr(TfProblem) eight = test_problem(EIGHT);
    g_autoptr(TfCheck) between = check_text(eight, "astar", "Expanded: 2,500");
    g_assert_cmpint(between->verdict, ==, TF_VERDICT_RIGHT);
    assert_contains(between->text->str, "between 1,452 and 4,086");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/work/cases", test_cases);
    g_test_add_func("/work/planted-bugs", test_planted_bugs);
    g_test_add_func("/work/shapes", test_shapes);
    g_test_add_func("/work/sentences", test_sentences);
    g_test_add_func("/work/line-endings", test_line_endings);
    g_test_add_func("/work/past-a-wall", test_moves_past_a_wall_are_counted);
    g_test_add_func("/work/other-boards", test_other_boards_around_the_log);
    g_test_add_func("/work/right-counts", test_a_right_count_is_never_impossible);
    return g_test_run();
}

/* Checking work: the cases in data/work, and random runs of a student's program with a slip planted in it. */
#include "check/check.h"
#include "lab/exercises.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/boards.h"
#include "space/tiles/shuffle.h"
#include "support/support.h"
#include <math.h>

static TfCheck *check_text(const TfPuzzle *puzzle, const char *spelling, const char *text)
{
    g_autoptr(TfSpec) spec = test_spec(spelling);
    return tf_check_work(&(TfTask){*puzzle, spec}, text, strlen(text), NULL);
}

static void test_cases(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("work/index.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        g_autofree char *arguments =
            test_join_arguments(json_object_get_array_member(cases->pdata[i], "args"));
        g_auto(TestRun) run = test_run("$CLI check $G_TEST_SRCDIR/data/work/%s %s --format json",
                                       json_object_get_string_member(cases->pdata[i], "file"), arguments);
        JsonObject *expected = json_object_get_object_member(cases->pdata[i], "expect");
        test_assert_fields(run.out, expected);
        g_assert_cmpint(run.status, ==,
                        !g_str_equal(json_object_get_string_member(expected, "verdict"), "right"));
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
    TfCause slip;
    GRand *random;
    GArray *nodes, *order;
    bool has_shown; /* a pick that no correct search could make, or an illegal board */
} Student;

static Node *node_at(const Student *self, int index)
{
    return &g_array_index(self->nodes, Node, index);
}

static int estimate(const Student *self, const TfBoard *board, TfCause slip)
{
    int h = 0;
    for (guint tile = slip != TF_CAUSE_BLANK_COUNTED; tile < tf_size_cells(board->size); tile++) {
        const int distance =
            (int)tf_size_distance(board->size, board->cell_of[tile], self->puzzle.goal.cell_of[tile]);
        h += slip == TF_CAUSE_OTHER_HEURISTIC ? distance > 0 : distance;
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
        const double key = (self->slip == TF_CAUSE_ORDERED_BY_H ? 0 : node->g) +
                           (self->slip == TF_CAUSE_ORDERED_BY_G ? 0 : node->h) +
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
    self->has_shown |= is_misordered && self->slip < TF_CAUSE_CHEAPER_PATH_IGNORED;
    return best;
}

static void add_successor(Student *self, int parent, guint cell)
{
    Node child = {node_at(self, parent)->board, node_at(self, parent)->g + 1, .parent = parent,
                  .is_open = true};
    tf_board_slide(&child.board, cell);
    child.h = estimate(self, &child.board, self->slip);
    for (int i = (int)self->nodes->len; i-- > 0;) {
        if (!tf_board_equal(&node_at(self, i)->board, &child.board))
            continue;
        if (node_at(self, i)->g <= child.g || self->slip == TF_CAUSE_CHEAPER_PATH_IGNORED ||
            self->slip == TF_CAUSE_ORDERED_BY_H)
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
        self->nodes,
        &(Node){self->puzzle.start, 0, estimate(self, &self->puzzle.start, self->slip), -1, true}, 1);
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
            if (self->slip == TF_CAUSE_ILLEGAL_MOVE && move >= TF_LEFT)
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

static void test_planted_slips(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_named[TF_CAUSE_NOT_AT_GOAL] = {0};
    for (guint round = 0; round < 630; round++) {
        const guint8 side = round % 2 ? 4 : 3;
        const TfBoard goal = tf_goal_make_board(round % 5 % 3, (TfSize){side, side});
        g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
        g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(int));
        Student student = {{tf_shuffle_by_moves(&goal, 18, random), goal},
                           round % TF_CAUSE_NOT_AT_GOAL,
                           random,
                           nodes,
                           order};
        run_student(&student);
        g_autofree char *text = print_run(&student, &STYLES[round % G_N_ELEMENTS(STYLES)]);
        g_autoptr(TfCheck) check = check_text(&student.puzzle, "astar", text);
        const bool is_named = check->cause == student.slip;
        /* A short run may fit two slips. */
        if (student.slip == TF_CAUSE_NONE ? check->verdict != TF_VERDICT_RIGHT
                                          : student.has_shown && !is_named && order->len > 25)
            g_error("Round %u, slip %d: %s\n%s", round, student.slip, check->text->str, text);
        n_named[student.slip] += is_named;
    }
    for (guint slip = 0; slip < TF_CAUSE_NOT_AT_GOAL; slip++)
        g_assert_cmpuint(n_named[slip], >=, slip == TF_CAUSE_CHEAPER_PATH_IGNORED ? 1 : 30);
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
        {"astar", "UULDRRL", TF_VERDICT_WRONG, "strays at move 6"},
        {"astar", "283164705\n283104765\n203184765\n023184765\n123084765\n123804765", TF_VERDICT_RIGHT,
         "optimal"},
        {"astar", "1 2 3/4 5 6/0 7 8\n1 2 3/4 5 6/7 0 8", TF_VERDICT_UNCHECKED, "another start"},
        {"bfs:conventions=nilsson", "Nodes expanded: 26", TF_VERDICT_RIGHT, "gives exactly"},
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
    const TfPuzzle puzzle = test_puzzle(NILSSON);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TfCheck) check = check_text(&puzzle, cases[i].spelling, cases[i].text);
        assert_contains(check->text->str, cases[i].says);
        g_assert_cmpint(check->verdict, ==, cases[i].verdict);
    }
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

static void test_work_goes_to_its_owner(void)
{
    g_auto(TestRun) run =
        test_run("cd $TMP && printf 'First name,Last "
                 "name,ID\\nAnn,,1\\nJosé,García,2\\n李明,,3\\n李明,,4\\n' >names.csv &&"
                 "$CLI worksheet --roster names.csv --key key.csv --output a.pdf && ! $CLI worksheet "
                 "--roster names.csv --key names.csv --output a.pdf &&"
                 "mkdir work && cd work && touch Joanna.txt garcia_jose.txt 4-李明.txt ann.py && cd .. &&"
                 "$CLI check work --key key.csv --format csv | cut -d, -f1,2 | head -n 5 | tr -d '\"'");
    g_assert_cmpstr(run.out, ==,
                    "file,name\nwork/4-李明.txt,李明 "
                    "4\nwork/Joanna.txt,\nwork/ann.py,\nwork/garcia_jose.txt,José García\n");
}

static void test_a_title_is_no_student(void)
{
    g_auto(TestRun) run =
        test_run("cd $TMP && printf '人工智能 点名册,\\n2026 秋,\\n学号,姓名\\n1,李明\\n' >names.csv &&"
                 "$CLI worksheet --roster names.csv --key key.csv --output a.pdf && cut -d, -f1 key.csv");
    g_assert_cmpstr(run.out, ==, "name\n\"李明\"\n");
}

static void test_a_right_count_is_never_impossible(void)
{
    const TfPuzzle puzzle = test_puzzle("0 7 2 1/4 3 6 5");
    g_autoptr(TfCheck) largest = check_text(&puzzle, "bfs", "Largest OPEN: 2034");
    g_assert_cmpint(largest->verdict, ==, TF_VERDICT_RIGHT);
    const TfPuzzle eight = test_puzzle(EIGHT);
    g_autoptr(TfCheck) between = check_text(&eight, "astar", "2,500");
    g_assert_cmpint(between->verdict, ==, TF_VERDICT_RIGHT);
    assert_contains(between->text->str, "between 1,452 and 4,086");
}

static void test_a_class_is_set_and_marked(void)
{
    g_auto(TestRun) run = test_run(
        "cd $TMP && printf 'id,Name\\n1,Li\\n2,Li Wei\\n3,=王芳\\n4,Ana\\n' >names.csv && mkdir work &&"
        "$CLI worksheet --roster names.csv --expansions 9 --key key.csv --output sheets.pdf &&"
        "sed -n 2p key.csv | cut -d, -f4 >work/li_hw1.txt && sed -n 3p key.csv | cut -d, -f4 "
        ">work/LI-WEI.txt &&"
        "echo UDU >work/王芳.txt && echo U >work/stranger.txt &&"
        "$CLI check work --key key.csv --format csv | cut -d, -f2,3;"
        "(echo name,answer; sed -n 5p key.csv | cut -d, -f1,4) >answers.csv;"
        "$CLI check answers.csv --key key.csv --format csv | sed -n 2p | cut -d, -f2,3");
    g_assert_cmpstr(
        run.out, ==,
        "name,verdict\n\"Li Wei\",right\nLi,right\n,unchecked\n\"'=王芳\",wrong\nAna,unchecked\nAna,right\n");
}

static void test_enough_exercises(void)
{
    static const char *const spellings[] = {"astar",  "bfs",   "ucs:cost=tile", "dfs",
                                            "greedy", "iddfs", "idastar"};
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(TfSpec) spec = test_spec(spellings[i]);
        const TfExercisePlan plan = {tf_goal_make_board(TF_GOAL_BLANK_LAST, (TfSize){3, 3}), spec, 200,
                                     .n_expansions = 8, .may_vary_goal = true};
        g_autoptr(GPtrArray) exercises = tf_exercises_make(&plan, NULL, NULL);
        g_assert_nonnull(exercises);
        for (guint k = 0; k < exercises->len; k++) {
            const TfSearch *search = exercises->pdata[k];
            g_assert_cmpint(abs((int)tf_search_get_counts(search)->expanded - 8), <=, 1);
            g_assert_true(tf_search_get_counts(search)->expanded > search->moves->len ||
                          g_str_equal(spellings[i], "dfs"));
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/work/cases", test_cases);
    g_test_add_func("/work/planted-slips", test_planted_slips);
    g_test_add_func("/work/shapes", test_shapes);
    g_test_add_func("/work/other-boards", test_other_boards_around_the_log);
    g_test_add_func("/class/owners", test_work_goes_to_its_owner);
    g_test_add_func("/class/title", test_a_title_is_no_student);
    g_test_add_func("/work/right-counts", test_a_right_count_is_never_impossible);
    g_test_add_func("/class/set-and-mark", test_a_class_is_set_and_marked);
    g_test_add_func("/class/enough-exercises", test_enough_exercises);
    return g_test_run();
}

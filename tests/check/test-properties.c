/* Over all kinds, algorithms, print styles and tie rules: a correct run is never called wrong, and a planted
 * fault is never called right. */
#include "check/check.h"
#include "support/random-problems.h"
#include "support/student.h"

typedef enum {
    FAULT_NONE,
    FAULT_PICK,
    FAULT_G,
    FAULT_H,
    FAULT_F,
    FAULT_PATH,
    FAULT_COST,
    FAULT_COUNT,
    N_FAULTS
} Fault;

/* In a row, $ stands for the state and %G, %H and %F for its scores. */
typedef struct {
    const char *opening, *row, *between, *closing;
    const char *path, *arrow, *cost, *count;
    bool needs_boards;
} Style;

static const Style STYLES[] = {
    {"", "EXPAND $ g=%G h=%H f=%F", "\n", "\n", "path: ", " -> ", "cost: ", "expanded: "},
    {"Solver 2.1\n", "EXPAND $, h=%H, g=%G", "\n  pushed 3 nodes\n", "\n", "Path: ", "; ",
     "Total cost: ", "Nodes expanded: "},
    {"", "EXPAND $", "\r\n", "\r\n", "PATH: ", " ", "COST: ", "Expanded: "},
    {"order: ", "$", "; ", "\n", "path: ", " → ", "cost: ", "expanded: "},
    {"扩展顺序：", "$", "、", "\n", "路径：", "→", "代价：", "扩展节点数："},
    {"", "Taking g(n) = %G and h(n) = %H:\n$", "\n\n", "\n", "Solution: ", " -> ",
     "Cost of the path = ", "Number of nodes expanded: ", true},
    {"", "[$]\nf=%F g=%G", "\n\n", "\n\n", "Path:\n", "\n", "Cost: ", "Expanded nodes: ", true},
    {"", "$", "\n", "\nDone\n", "Path: ", ", ", "cost: ", "expanded: ", true},
};

typedef struct {
    const Student *student;
    const Style *style;
    Fault fault;
    GString *text;
    bool has_fault;
} Printer;

static void print_state(const Printer *self, int node)
{
    g_autofree char *name =
        tf_problem_name_state(self->student->task->problem, &student_get_node(self->student, node)->state);
    g_string_append(self->text, name);
}

static void print_amount(Printer *self, TfAmount amount, bool is_faulty)
{
    self->has_fault |= is_faulty && amount != TF_INFINITE;
    g_string_append(self->text, TF_PLAIN_AMOUNT(is_faulty ? tf_amount_add(amount, 1000 * TF_ONE) : amount));
}

static void print_row(Printer *self, int index, bool is_faulty)
{
    const StudentNode *node = student_get_node(self->student, index);
    const bool uses_h = tf_options_use_h(&self->student->task->options);
    for (const char *c = self->style->row; *c; c++) {
        if (*c == '$')
            print_state(self, index);
        else if (*c != '%')
            g_string_append_c(self->text, *c);
        else if (*++c == 'G')
            print_amount(self, node->g, is_faulty && self->fault == FAULT_G);
        else if (*c == 'H')
            print_amount(self, node->h, is_faulty && self->fault == FAULT_H && uses_h);
        else
            print_amount(self, tf_amount_add(node->g, node->h), is_faulty && self->fault == FAULT_F);
    }
}

/* Its fault is to leave out a state between two that no edge joins. */
static void print_path(Printer *self, int index)
{
    const StudentNode *node = student_get_node(self->student, index);
    if (node->parent >= 0) {
        const int before = student_get_node(self->student, node->parent)->parent;
        const bool is_faulty =
            self->fault == FAULT_PATH && !self->has_fault && before >= 0 &&
            !tf_space_find_edge(self->student->task->space, &student_get_node(self->student, before)->state,
                                &node->state, &(TfEdge){0});
        self->has_fault |= is_faulty;
        print_path(self, is_faulty ? before : node->parent);
        g_string_append(self->text, self->style->arrow);
    }
    print_state(self, index);
}

static void print_work(Printer *self, GRand *random)
{
    const Student *student = self->student;
    const Style *style = self->style;
    const guint n_printed = student->printed->len;
    const bool ends_at_goal =
        student->goal > 0 && g_array_index(student->printed, int, n_printed - 1) == student->goal;
    const guint count = n_printed - (ends_at_goal && g_rand_boolean(random) ? 1 : 0);
    const guint faulty_row =
        student->habit == PRINTS_COPIES || count < 2 ? count : (guint)g_rand_int_range(random, 1, (int)count);
    g_string_append(self->text, style->opening);
    for (guint row = 0; row < count; row++) {
        print_row(self, g_array_index(student->printed, int, row), row == faulty_row);
        g_string_append(self->text, row + 1 < count ? style->between : style->closing);
    }
    /* Without the state that was taken too soon, the order only stops early. */
    self->has_fault |= student->was_careless && count == student->printed->len;
    if (student->goal < 0 || (self->fault < FAULT_PATH && g_rand_boolean(random)))
        return;
    g_string_append(self->text, style->path);
    print_path(self, student->goal);
    g_string_append_printf(self->text, "\n\n%s", style->cost);
    print_amount(self, student_get_node(student, student->goal)->g, self->fault == FAULT_COST);
    g_string_append_printf(self->text, "\n%s", style->count);
    print_amount(self, tf_amount_from_count(student->n_expanded), self->fault == FAULT_COUNT);
}

static TfProblem *make_problem(GRand *random, guint kind)
{
    return kind == 0   ? test_make_puzzle(random, 12)
           : kind == 1 ? test_make_graph(random)
                       : test_make_grid(random);
}

static char *make_spelling(GRand *random, guint kind)
{
    const char *rule = kind == 0 ? TEST_ANY(random, "", "", ":cost=tile")
                       : kind == 2
                           ? TEST_ANY(random, "", ":neighbours=8", ":neighbours=8:heuristic=euclidean")
                           : "";
    const bool is_astar = g_rand_int_range(random, 0, 8) == 0; /* which is set most often */
    const char *name =
        is_astar ? "astar" : tf_algorithms[g_rand_int_range(random, 0, (int)tf_n_algorithms)].name;
    const char *size = g_str_equal(name, "beam")  ? TEST_ANY(random, ":width=1", ":width=2", ":width=3")
                       : g_str_equal(name, "dls") ? TEST_ANY(random, ":depth-limit=2", ":depth-limit=5")
                                                  : "";
    return g_strconcat(name, rule, size, NULL);
}

static void test_right_is_not_wrong_and_wrong_is_not_right(void)
{
    enum { N_KINDS = 3 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const guint n_rounds = g_test_thorough() ? 30000 : 2000;
    guint verdicts[N_KINDS][2][TF_VERDICT_WRONG + 1] = {0};
    for (guint round = 0; round < n_rounds; round++) {
        const guint kind = round % N_KINDS;
        g_autoptr(TfProblem) problem = make_problem(random, kind);
        g_autofree char *spelling = make_spelling(random, kind);
        g_autoptr(TfSpec) spec = test_spec(spelling);
        if (!tf_spec_resolve(spec, problem, &(TfOptions){0}, NULL))
            continue;
        g_autoptr(TfSearch) model = test_search(problem, spelling);
        const Fault fault =
            g_rand_boolean(random) ? FAULT_NONE : (Fault)g_rand_int_range(random, 1, N_FAULTS);
        const TfPick pick = tf_search_get_summary(model)->options.algorithm->pick;
        const bool dives = pick == TF_PICK_DEEPEST || pick == TF_PICK_BEST_CHILD;
        g_auto(Student) student = {tf_search_get_summary(model), random, g_rand_int_range(random, 0, N_TIES),
                                   g_rand_int_range(random, 0, N_HABITS),
                                   fault == FAULT_PICK && !dives ? g_rand_int_range(random, 1, 4) : 0};
        student_search(&student);
        const Style *style = &STYLES[g_rand_int_range(random, 0, G_N_ELEMENTS(STYLES))];
        if (style->needs_boards && kind > 0)
            continue;
        g_autoptr(GString) text = g_string_new("");
        Printer printer = {&student, style, fault, text};
        print_work(&printer, random);
        if (student.was_careless && !printer.has_fault)
            continue;
        g_autoptr(TfCheck) check =
            tf_check_work(&(TfTask){problem, spec, .wants_run = true}, text->str, text->len, NULL);
        /* Bare boards that lead straight to the goal are a path, however they were picked. */
        const TfVerdict verdict =
            student.was_careless && style->needs_boards ? check->search.verdict : check->verdict;
        verdicts[kind][printer.has_fault ? 1 : 0][verdict]++;
        if (check->verdict == TF_VERDICT_UNCHECKED && g_test_verbose())
            g_test_message("Round %u is unchecked: %s", round, check->text->str);
        if (verdict == (printer.has_fault ? TF_VERDICT_RIGHT : TF_VERDICT_WRONG)) {
            g_autofree char *written = problem->kind->format(problem);
            tf_text_replace(&written, "^at\\(.*\n", "");
            g_test_fail_printf("Round %u", round);
            g_printerr("Round %u, %s, habit %d, fault %d\n%s\n%s\n%s\n\n", round, spelling, student.habit,
                       printer.has_fault ? fault : FAULT_NONE, written, text->str, check->text->str);
        }
    }
    /* A checker that said nothing would pass so far. */
    for (guint kind = 0; kind < N_KINDS; kind++) {
        const guint *correct = verdicts[kind][0];
        const guint *faulty = verdicts[kind][1];
        g_test_message("Kind %u: correct runs %u right and %u unchecked; faults %u wrong and %u unchecked",
                       kind, correct[TF_VERDICT_RIGHT], correct[TF_VERDICT_UNCHECKED],
                       faulty[TF_VERDICT_WRONG], faulty[TF_VERDICT_UNCHECKED]);
        g_assert_cmpuint(correct[TF_VERDICT_RIGHT], >, 5 * correct[TF_VERDICT_UNCHECKED]);
        g_assert_cmpuint(faulty[TF_VERDICT_WRONG], >, 5 * faulty[TF_VERDICT_UNCHECKED]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/check/properties", test_right_is_not_wrong_and_wrong_is_not_right);
    return g_test_run();
}

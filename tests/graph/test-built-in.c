/* Each built-in graph shows the effect that it is there for. */
#include "support/support.h"

#include "kinds/built-in.h"
#include "space/graph/graph-kind.h"

static void test_effects(void)
{
    static const struct {
        const char *graph, *search;
        guint cost;
    } cases[] = {
        {"romania", "astar", 418},
        {"romania", "greedy", 450},
        {"reopening", "astar:reopen=yes", 6},
        {"reopening", "astar:reopen=no", 8},
        {"overestimate", "astar", 7},
        {"overestimate", "ucs", 5},
        {"misled-greedy", "greedy", 14},
        {"misled-greedy", "astar", 8},
        {"late-goal-test", "astar", 6},
        {"late-goal-test", "astar:goal-test=generate", 10},
        {"water-jugs", "bfs", 6},
        {"river-crossing", "bfs", 7},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s, %s", cases[i].graph, cases[i].search);
        g_autoptr(TfSearch) search = test_solve(cases[i].graph, cases[i].search);
        g_assert_cmpuint(tf_search_get_summary(search)->cost, ==, tf_amount_from_count(cases[i].cost));
    }
}

static void test_positions(void)
{
    for (const TfBuiltIn *built_in = tf_built_ins; built_in->name; built_in++) {
        g_autoptr(TfProblem) problem = tf_built_in_load(built_in);
        for (guint i = 0; problem->kind == &tf_graph_kind && i < problem->n_numbers; i++)
            g_assert_true(tf_graph_get_node(tf_graph_problem_get_graph(problem), i)->has_position);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/graph/built-in/effects", test_effects);
    g_test_add_func("/graph/built-in/positions", test_positions);
    return g_test_run();
}

/* What must hold of every search, over seeded random problems and options of every kind. */
#include "search/ranking.h"
#include "support/random-problems.h"

typedef void (*Property)(const TfSearch *search, const char *spelling, GRand *random);

static const TfProblem *problem_of(const TfSearch *search)
{
    return tf_search_get_summary(search)->problem;
}

static void check_property(gconstpointer property)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint round = 0; round < 3 * 40 * tf_n_algorithms; round++) {
        g_autoptr(TfProblem) problem = round % 3 == 0   ? test_make_puzzle(random, 30)
                                       : round % 3 == 1 ? test_make_graph(random)
                                                        : test_make_grid(random);
        g_autofree char *options =
            test_make_spelling(random, problem, &tf_algorithms[round / 3 % tf_n_algorithms]);
        g_autofree char *spelling =
            g_strconcat(options, round % 3 ? ":max-steps=200" : ":max-steps=1500", NULL);
        if (g_test_verbose()) {
            g_autofree char *text = problem->kind->format(problem);
            g_test_message("%s %s", text, spelling);
        }
        g_autoptr(TfSearch) search = test_search(problem, spelling);
        tf_search_finish(search, NULL);
        ((Property)property)(search, spelling, random);
    }
}

static void assert_same_counts(const TfCounts *a, const TfCounts *b)
{
    for (gsize i = 0; i < sizeof *a / sizeof(guint64); i++)
        g_assert_cmpuint(((const guint64 *)a)[i], ==, ((const guint64 *)b)[i]);
}

static bool has_edge(const TfSpace *space, const TfState *state, TfEdge edge)
{
    TfEdges edges;
    tf_space_list_edges(space, state, TF_FORWARDS, &edges);
    for (guint i = 0; i < edges.count; i++)
        if (memcmp(&edges.at[i], &edge, sizeof edge) == 0)
            return true;
    return false;
}

static void solution_replays(const TfSearch *search, const char *spelling, GRand *random)
{
    const TfSummary *summary = tf_search_get_summary(search);
    TfState state = summary->problem->start;
    TfAmount cost = 0;
    for (guint i = 0; i < summary->path->len; i++) {
        const TfEdge edge = tf_summary_get_edge(summary, i);
        g_assert_true(has_edge(summary->space, &state, edge));
        state = tf_space_follow(summary->space, &state, edge);
        cost += edge.cost;
    }
    g_assert_cmpint(tf_problem_is_goal(summary->problem, &state), ==, summary->status == TF_SOLVED);
    g_assert_cmpuint(cost, ==, summary->cost);
}

static void slices_equal_one_go(const TfSearch *search, const char *spelling, GRand *random)
{
    g_autoptr(TfSearch) sliced = test_search(problem_of(search), spelling);
    while (tf_search_advance(sliced, g_rand_int_range(random, 0, 1 << g_rand_int_range(random, 1, 9))) ==
           TF_RUNNING)
        continue;
    g_assert_cmpint(tf_search_get_status(sliced), ==, tf_search_get_status(search));
    assert_same_counts(tf_search_get_counts(sliced), tf_search_get_counts(search));
    const GArray *path = tf_search_get_summary(search)->path;
    const GArray *sliced_path = tf_search_get_summary(sliced)->path;
    g_assert_cmpmem(sliced_path->data, sliced_path->len * sizeof(TfEdge), path->data,
                    path->len * sizeof(TfEdge));
}

static void assert_same_nodes(const TfView *a, const TfView *b)
{
    g_assert_cmpuint(a->n_nodes, ==, b->n_nodes);
    guint64 in_state[TF_NODE_DISCARDED + 1] = {0};
    for (TfNodeId id = 0; id < a->n_nodes; id++) {
        const TfNodeInfo node = tf_view_get_node(a, id);
        const TfNodeInfo other = tf_view_get_node(b, id);
        g_assert_true(node.state == other.state && node.parent == other.parent && node.g == other.g &&
                      node.expanded_at == other.expanded_at);
        in_state[node.state]++;
    }
    g_assert_cmpuint(in_state[TF_NODE_OPEN], ==, a->counts.open);
    g_assert_true(!tf_view_has_open(a) || in_state[TF_NODE_CLOSED] == a->counts.closed);
}

static void view_equals_fresh_search(const TfSearch *search, const char *spelling, GRand *random)
{
    g_autoptr(TfView) view = tf_view_new(search);
    const guint64 total = tf_search_get_counts(search)->expanded;
    for (guint i = 0; i < 3; i++) {
        const guint64 step = i == 0 ? total : (guint64)g_rand_int_range(random, 0, (int)total + 1);
        g_autoptr(TfSearch) fresh = test_search(problem_of(search), spelling);
        tf_search_advance(fresh, step);
        g_autoptr(TfView) fresh_view = tf_view_new(fresh);
        tf_view_seek(view, (TfMoment){step, 0});
        tf_view_seek(fresh_view, (TfMoment){step, 0});
        g_assert_cmpint(view->status, ==, fresh_view->status);
        assert_same_counts(&view->counts, tf_search_get_counts(fresh));
        assert_same_nodes(view, fresh_view);
        tf_view_seek(view, (TfMoment){step, g_rand_int_range(random, 1, 8)});
        assert_same_nodes(view, view);
    }
}

static void ranking_foretells_the_pick(const TfSearch *search, const char *spelling, GRand *random)
{
    g_autoptr(TfView) view = tf_view_new(search);
    g_autoptr(TfView) end = tf_view_new(search);
    tf_view_seek(end, (TfMoment){G_MAXUINT64, 0});
    g_autoptr(TfRanking) ranking = tf_ranking_new();
    const guint32 total = tf_view_has_open(view) ? (guint32)tf_search_get_counts(search)->expanded : 0;
    for (guint i = 0; i < MIN(total, 12); i++) {
        const guint32 step = g_rand_int_range(random, 0, (int)total);
        tf_view_seek(view, (TfMoment){step, 0});
        g_assert_true(tf_ranking_update(ranking, view, 20, G_MAXINT64));
        g_assert_cmpuint(ranking->nodes->len, ==, MIN(20, view->counts.open));
        g_assert_cmpuint(tf_ranking_get(ranking, 0), ==, tf_view_find_expanded(end, step + 1));
        const TfNodeId last = tf_ranking_get(ranking, ranking->nodes->len - 1);
        guint ahead = 0;
        for (TfNodeId id = 0; id < view->n_nodes; id++)
            ahead += tf_view_get_node(view, id).state == TF_NODE_OPEN && tf_view_precedes(view, id, last);
        g_assert_cmpuint(ahead, ==, ranking->nodes->len - 1);
    }
}

static void goal_is_taken_after_the_last_step(const TfSearch *search, const char *spelling, GRand *random)
{
    const TfSummary *summary = tf_search_get_summary(search);
    const guint64 last = summary->counts.expanded;
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){last, 0});
    g_assert_false(view->is_taking_goal);
    g_assert_cmpint(view->status, ==, tf_summary_takes_goal(summary) ? TF_RUNNING : summary->status);

    tf_view_seek(view, (TfMoment){last + 1, 0});
    g_assert_cmpint(view->status, ==, summary->status);
    g_assert_cmpuint(tf_view_get_step(view), ==, last);
    assert_same_counts(&view->counts, &summary->counts);
    g_assert_cmpint(view->is_taking_goal, ==, tf_summary_takes_goal(summary));
    if (view->is_taking_goal) {
        const TfState state = tf_view_get_state(view, view->here);
        g_assert_true(tf_problem_is_goal(view->problem, &state));
        g_assert_cmpuint(view->events->len, ==, 2);
        g_assert_cmpint(tf_view_get_event(view, 0)->kind, ==, TF_EVENT_PICK);
        assert_same_nodes(view, view);
    }
}

static void climbs_only_downwards(const TfSearch *search, const char *spelling, GRand *random)
{
    g_autoptr(TfView) view = tf_view_new(search);
    tf_view_seek(view, (TfMoment){G_MAXUINT64, 0});
    for (guint64 step = 2; tf_options_have(view->options, TF_TRAIT_CLIMBS) && step <= view->counts.expanded;
         step++)
        g_assert_cmpuint(tf_view_get_node(view, tf_view_find_expanded(view, step)).h, <,
                         tf_view_get_node(view, tf_view_find_expanded(view, step - 1)).h);
}

static void test_rows_are_complete(void)
{
    for (const TfAlgorithm *row = tf_algorithms; row < tf_algorithms + tf_n_algorithms; row++) {
        g_assert_true(row->name && row->label && row->help && row->code && row->on_start && row->on_pick);
        g_assert_true(row->loop && row->pick && row->score && row->promise);
        g_assert_cmpint(row->loop != TF_LOOP_OPEN, ==, row->pick == TF_PICK_ON_PATH);
        g_assert_cmpint(row->why_optimal != NULL, ==, row->promise != TF_PROMISE_NOTHING);
        g_assert_cmpint(row->on_round != NULL, ==, (row->traits & TF_TRAIT_ROUNDS) != 0);
        g_assert_cmpint(row->score != TF_SCORE_G, ==,
                        tf_option_applies(TF_OPTION_HEURISTIC, row, &tf_tile_kind));
    }
}

static void test_branching(void)
{
    g_assert_cmpfloat_with_epsilon(tf_effective_branching(2 + 4 + 8, 3), 2, 1e-9);
    g_assert_cmpfloat_with_epsilon(tf_effective_branching(52, 5), 1.92,
                                   0.005); /* Russell and Norvig's example */
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/search/solution-replays", (gconstpointer)solution_replays, check_property);
    g_test_add_data_func("/search/slices-equal-one-go", (gconstpointer)slices_equal_one_go, check_property);
    g_test_add_data_func("/search/view-equals-fresh-search", (gconstpointer)view_equals_fresh_search,
                         check_property);
    g_test_add_data_func("/search/ranking-foretells-the-pick", (gconstpointer)ranking_foretells_the_pick,
                         check_property);
    g_test_add_data_func("/search/climbs-only-downwards", (gconstpointer)climbs_only_downwards,
                         check_property);
    g_test_add_data_func("/search/goal-is-taken", (gconstpointer)goal_is_taken_after_the_last_step,
                         check_property);
    g_test_add_func("/search/rows-are-complete", test_rows_are_complete);
    g_test_add_func("/search/branching", test_branching);
    return g_test_run();
}

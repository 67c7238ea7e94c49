#include "draw/map.h"
#include "draw/tree.h"
#include "support/support.h"

static const char *const SPECS[] = {
    "astar", "astar:manhattan:weight=3", "bfs:max-steps=3000", "dfs", "idastar",
    "bibfs", "beam:manhattan:width=20"};

static void assert_tidy(const TfTree *tree)
{
    g_assert_cmpuint(tree->focus, >, 0);
    for (guint i = 2; i < tree->items->len; i++) {
        const TfTreeItem *left = tf_tree_item(tree, i - 1);
        const TfTreeItem *right = tf_tree_item(tree, i);
        if (left->place.y == right->place.y && left->kind == TF_ITEM_CARD && right->kind == TF_ITEM_CARD)
            g_assert_cmpfloat(right->place.x - left->place.x, >, tree->card.x);
    }
}

static void test_trees_are_tidy_and_small(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SPECS); i++) {
        g_autoptr(TfSearch) search = test_solve(EIGHT, SPECS[i]);
        g_autoptr(TfView) view = tf_view_new(search);
        for (guint64 step = 0; step < 1000000; step = 3 * step + 1) {
            tf_view_seek(view, (TfMoment){step, 0});
            g_autoptr(TfTree) tree = tf_tree_new(view, view->current, step % 2);
            assert_tidy(tree);
            g_assert_cmpuint(tf_tree_item(tree, tree->focus)->node.id, ==, view->current);
            g_assert_cmpuint(tree->items->len, <, tree->is_folded ? 200 : 4 * TF_MAX_TREE_NODES);
        }
    }
}

static TfMapCell add_up(const TfMap *map)
{
    TfMapCell sum = {0};
    for (guint side = 0; side < 2; side++) {
        for (const TfMapRing *ring = map->rings[side]; ring < map->rings[side] + map->n_rings; ring++) {
            for (guint bin = ring->first; bin < ring->end; bin++) {
                sum.total += ring->cells[bin].total;
                sum.open += ring->cells[bin].open;
                sum.closed += ring->cells[bin].closed;
            }
        }
    }
    return sum;
}

static void test_maps_count_every_node_in_both_directions(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (gsize i = 0; i < G_N_ELEMENTS(SPECS); i++) {
        g_autoptr(TfSearch) search = test_solve(EIGHT, SPECS[i]);
        g_autoptr(TfView) view = tf_view_new(search);
        g_autoptr(TfMap) map = tf_map_new(view);
        for (guint round = 0; round < 12; round++) {
            tf_view_seek(view, (TfMoment){g_rand_int(random) % (tf_search_get_counts(search)->expanded + 1),
                                          round % 4});
            g_assert_true(tf_map_update(map, G_MAXINT64));
            const TfMapCell sum = add_up(map);
            g_assert_cmpuint(sum.total, ==,
                             view->n_nodes -
                                 (view->n_rounds ? tf_view_get_root(view, view->n_roots - 1) : 0));
            g_assert_cmpuint(sum.open, ==, view->counts.open);
            if (tf_view_has_open(view))
                g_assert_cmpuint(sum.closed, ==, view->counts.closed);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tree/tidy-and-small", test_trees_are_tidy_and_small);
    g_test_add_func("/map/counts", test_maps_count_every_node_in_both_directions);
    return g_test_run();
}

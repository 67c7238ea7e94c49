#include "draw/pictures/plane/plane.h"
#include "draw/tiles/map/map.h"
#include "support/support.h"

static const char *const SPECS[] = {
    "astar", "astar:manhattan:weight=3", "bfs:max-steps=3000", "dfs", "idastar",
    "bibfs", "beam:manhattan:width=20"};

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

static void test_planes_count_every_node_in_both_directions(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (gsize i = 0; i < G_N_ELEMENTS(SPECS); i++) {
        g_autoptr(TfSearch) search = test_solve(EIGHT, SPECS[i]);
        g_autoptr(TfView) view = tf_view_new(search);
        g_autoptr(TfPlane) plane = tf_plane_new(view);
        for (guint round = 0; round < 12; round++) {
            tf_view_seek(view, (TfMoment){g_rand_int(random) % (tf_search_get_counts(search)->expanded + 1),
                                          round % 4});
            g_assert_true(tf_plane_update(plane, G_MAXINT64));
            TfPlaneCell sum = {0};
            for (const TfPlaneColumn *column = plane->columns; column < plane->columns + plane->n_columns;
                 column++) {
                for (guint row = column->first; row < column->end; row++) {
                    sum.open += column->cells[row].open;
                    sum.closed += column->cells[row].closed;
                }
            }
            g_assert_cmpuint(sum.open, ==, view->counts.open);
            if (tf_view_has_open(view))
                g_assert_cmpuint(sum.closed, ==, view->counts.closed);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/plane/counts", test_planes_count_every_node_in_both_directions);
    g_test_add_func("/map/counts", test_maps_count_every_node_in_both_directions);
    return g_test_run();
}

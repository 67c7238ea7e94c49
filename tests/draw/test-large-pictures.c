/* The pictures that are not trees: the map, the plane, the climb and parity. */
#include "draw/pictures/plane/plane.h"
#include "draw/support/reading.h"
#include "draw/support/stage.h"
#include "draw/tiles/map/map.h"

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

static TfPoint get_middle(const GPtrArray *shapes, guint index)
{
    return tf_box_centre(((TfDrawn *)shapes->pdata[index])->box);
}

/* A map's first shape is its innermost ring. */
static TfPoint find_centre(const GArray *map)
{
    return tf_box_centre(g_array_index(map, TfDrawn, 0).box);
}

/* "DEPTH at DEGREES", clockwise from the top. The first ring of a roomy map is at depth 1. */
static void read_place(GString *text, const GArray *map, TfPoint at)
{
    const TfPoint centre = find_centre(map);
    const double spacing = g_array_index(map, TfDrawn, 0).box.width / 2;
    const long depth = lround(hypot(at.x - centre.x, at.y - centre.y) / spacing);
    const long degrees = lround(atan2(at.x - centre.x, centre.y - at.y) * 180 / G_PI + 360) % 360;
    g_string_append_printf(text, "%s%ld at %ld", text->len ? ", " : "", depth, depth ? degrees : 0);
}

/* The start's moves are U, R and L, and each has a third of the circle. U has three moves in turn. */
static void test_map_places_nodes_by_their_moves(void)
{
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--view map --step 2");
    g_autoptr(GArray) map = test_stage_draw(stage, ROOMY);
    g_autoptr(GPtrArray) open = test_select(map, TF_DRAWN_FILL, "open");
    g_autoptr(GString) places = g_string_new("");
    g_autoptr(GString) found = g_string_new("");
    for (guint i = 0; i + 1 < open->len; i++) { /* the last is the legend's */
        read_place(places, map, get_middle(open, i));
        g_string_append_printf(found, " #%u", test_stage_find_node(stage, ROOMY, get_middle(open, i)));
    }
    assert_text(places->str, "1 at 180, 1 at 300, 2 at 20, 2 at 60, 2 at 100");
    assert_text(found->str, " #3 #1 #5 #6 #4");
    g_assert_cmpuint(test_stage_find_node(stage, ROOMY, (TfPoint){5, 5}), ==, TF_NO_NODE);
    assert_reads(map, TF_TEXT_Y_TICK, "1 | 2 | 3 | 4 | 5");
    assert_reads(map, TF_TEXT_LEGEND, "open | closed | current | rings: depth");
    assert_text(test_read_shapes(map, stage->viewport.panes[0].field),
                "6 closed line, 1 current, 1 current line, 1 grey line, 5 open, 7 paper, 5 rule line");
    assert_near(find_centre(map).x, ROOMY.x / 2);

    g_autoptr(GPtrArray) edges = test_select(map, TF_DRAWN_STROKE, "closed");
    g_string_truncate(places, 0);
    for (guint i = 0; i < edges->len; i++)
        read_place(places, map, test_get_corner(edges->pdata[i], 0));
    assert_text(places->str, "0 at 0, 0 at 0, 0 at 0, 1 at 60, 1 at 60, 1 at 60");
}

static void test_map_traces_the_solution(void)
{
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--view map --point 3");
    stage->scenes[0].selected = 6;
    g_autoptr(GArray) map = test_stage_draw(stage, ROOMY);
    g_autoptr(GPtrArray) lines = test_select(map, TF_DRAWN_STROKE, "solution");
    g_autoptr(GPtrArray) pointed = test_select(map, TF_DRAWN_FILL, "highlight");
    g_autoptr(GString) places = g_string_new("");
    const TfDrawn *path = lines->pdata[0];
    for (int i = 0; i < (int)path->corners->len; i++)
        read_place(places, map, test_get_corner(path, i));
    assert_text(places->str, "0 at 0, 1 at 60, 2 at 20, 3 at 30, 4 at 30, 5 at 25");
    g_assert_cmpuint(test_stage_find_node(stage, ROOMY, get_middle(pointed, 0)), ==, 3);
    assert_text(test_read_board(map, EVERYWHERE), "2 8 3/1 4 0/7 6 5");
}

static void test_map_colours(void)
{
    static const char *const cases[][4] = {
        {BOOK "--step 3 --colour f",
         "f = 4: 2 nodes | f = 5: 2 nodes | f = 6: 4 nodes | f = 7: 1 node | rings: depth", "",
         "1 band 0 line, 4 band 2 line, 1 band 3 line, 1 current, 3 current line, 1 grey line, 7 paper, 5 "
         "rule line"},
        {BOOK "--step 3 --colour time", "expanded early to late | rings: depth", "",
         "1 current, 1 current line, 1 grey line, 6 open, 2 other line, 7 paper, 11 rule line"},
        {SMALL "--algorithm bibfs", "open | closed | solution | rings: depth",
         "From the start | From the goal",
         "13 open, 4 paper, 2 rule line, 9 series 0 line, 12 series 1 line, 2 solution, 1 solution dashes, 2 "
         "solution line"},
        {SMALL "--algorithm idastar --heuristic misplaced --step 4",
         "left behind | turned back | current | rings: depth", "",
         "2 closed line, 1 current, 1 current line, 3 open, 6 paper, 5 rule line"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestStage) stage = test_stage_new("--view map %s", cases[i][0]);
        g_autoptr(GArray) map = test_stage_draw(stage, ROOMY);
        assert_reads(map, TF_TEXT_LEGEND, cases[i][1]);
        assert_reads(map, TF_TEXT_LABEL, cases[i][2]);
        assert_text(test_read_shapes(map, stage->viewport.panes[0].field), cases[i][3]);
    }
    g_autoptr(GArray) timed = test_draw_picture(BOOK "--view map --step 3 --colour time");
    g_autoptr(GPtrArray) expanded = test_select(timed, TF_DRAWN_STROKE, "other");
    g_assert_cmpfloat(((TfDrawn *)expanded->pdata[0])->colour.blue, >,
                      ((TfDrawn *)expanded->pdata[1])->colour.blue);
}

/* The key beside the words must run from the colour of the first expansion to that of the last. */
static void test_key_to_time(void)
{
    g_autoptr(GArray) map = test_draw_picture(BOOK "--view map --step 3 --colour time");
    const TfBox words = test_find_text(map, TF_TEXT_LEGEND, "expanded early to late")->box;
    const TfDrawn *early = test_find_fill(map, (TfPoint){words.x - 51, words.y + words.height / 2});
    const TfDrawn *late = test_find_fill(map, (TfPoint){words.x - 8, words.y + words.height / 2});
    g_assert_nonnull(early);
    g_assert_nonnull(late);
    g_assert_cmpfloat_with_epsilon(early->colour.blue, tf_colour_on_ramp(0).blue, 0.1);
    g_assert_cmpfloat_with_epsilon(late->colour.blue, tf_colour_on_ramp(1).blue, 0.1);
}

static void test_maps_overlaid(void)
{
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--versus bfs --view map --step 2");
    stage->scenes[0].overlay = stage->scenes[1].data;
    g_autoptr(GArray) map = test_stage_draw(stage, ROOMY);
    assert_reads(map, TF_TEXT_LEGEND, "Breadth-first | A* | rings: depth");
    assert_text(test_read_shapes(map, stage->viewport.panes[0].field),
                "2 current, 2 current line, 7 paper, 5 rule line, 3 series 0, 4 series 0 line, 5 series 1, 6 "
                "series 1 line");
    stage->scenes[0].hidden = TF_HIDE_NAME;
    g_autoptr(GArray) unnamed = test_stage_draw(stage, ROOMY);
    assert_reads(unnamed, TF_TEXT_LEGEND, "1 | 2 | rings: depth");
}

static void test_map_zooms_around_the_pointer(void)
{
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--view map --step 2");
    g_autoptr(GArray) whole = test_stage_draw(stage, ROOMY);
    g_autoptr(GPtrArray) before = test_select(whole, TF_DRAWN_FILL, "current");
    const TfPoint anchor = get_middle(before, 0);
    tf_viewport_zoom(&stage->viewport, 2, &anchor);
    g_autoptr(GArray) near = test_stage_draw(stage, ROOMY);
    g_autoptr(GPtrArray) after = test_select(near, TF_DRAWN_FILL, "current");
    assert_near(get_middle(after, 0).x, anchor.x);
    assert_near(get_middle(after, 0).y, anchor.y);
    assert_near(find_centre(near).x, anchor.x + 2 * (find_centre(whole).x - anchor.x));
}

static void test_which_picture_is_chosen(void)
{
    static const char *const cases[][3] = {
        {DEEP, "", "5 | 10 | 15 | 20 | 25"},
        {DEEP "--algorithm dfs --max-steps 3000",
         "Manhattan distance, which this search ignores | g, the cost so far",
         "0 | 2 | 4 | 6 | 8 | 10 | 12 | 14 | 16 | 18 | 20 | 22 | 24 | 26 | 28 | 30"},
        {DEEP "--algorithm dfs --max-steps 3000 --view map", "", "25 | 50 | 100 | 200 | 1,000"},
        {DEEP "--algorithm hill", "h, the estimate | Moves",
         "0 | 2 | 4 | 6 | 8 | 10 | 12 | 14 | 16 | 18 | 20"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) picture = test_draw_picture(cases[i][0]);
        assert_reads(picture, TF_TEXT_AXIS, cases[i][1]);
        assert_reads(picture, TF_TEXT_Y_TICK, cases[i][2]);
    }
}

static void test_rivals_share_a_scale(void)
{
    static const char *const kinds[] = {"map", "plane"};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *arguments = g_strconcat(DEEP "--versus bfs:max-steps=300 --what ", kinds[i], NULL);
        g_autoptr(GArray) figure = test_draw_figure(arguments);
        for (TfTextRole role = TF_TEXT_X_TICK; role <= TF_TEXT_Y_TICK; role++)
            assert_text(test_read(figure, role, (TfBox){0, 0, 580, 700}),
                        test_read(figure, role, (TfBox){580, 0, 580, 700}));
    }
}

static cairo_surface_t *paint(TestStage *stage, double density)
{
    const TfTheme theme = tf_theme_make(TF_THEME_PRINT, false);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 600, 600);
    const TfCanvas canvas = {cairo_create(image), &theme, 300, 300, density};
    cairo_set_source_rgb(canvas.cr, 1, 1, 1);
    cairo_paint(canvas.cr);
    cairo_scale(canvas.cr, 2, 2);
    tf_viewport_draw(&stage->viewport, &canvas, &stage->scenes[0]);
    cairo_destroy(canvas.cr);
    cairo_surface_flush(image);
    return image;
}

/* Frees the images. */
static guint count_unlike_pixels(cairo_surface_t *one, cairo_surface_t *other)
{
    const guint8 *a = cairo_image_surface_get_data(one);
    const guint8 *b = cairo_image_surface_get_data(other);
    guint count = 0;
    for (guint i = 0; i < 600 * 600 * 4; i += 4)
        count += abs(a[i] - b[i]) + abs(a[i + 1] - b[i + 1]) + abs(a[i + 2] - b[i + 2]) > 120;
    cairo_surface_destroy(one);
    cairo_surface_destroy(other);
    return count;
}

/* The screen has a pen of pixels, and keeps its map from frame to frame. Print has neither. */
static void test_screen_is_like_print(void)
{
    g_autoptr(TestStage) screen = test_stage_new(BOOK "--view map --step 2");
    g_autoptr(TestStage) print = test_stage_new(BOOK "--view map --step 2");
    for (guint change = 0; change < 7; change++) {
        for (guint i = 0; i < 2; i++) {
            TestStage *stage = i ? screen : print;
            switch (change) {
            case 1: test_stage_seek(stage, 6); break;
            case 2: stage->scenes[0].colouring = TF_COLOUR_BY_F; break;
            case 3: stage->scenes[0].hidden = TF_HIDE_SCORES; break;
            case 4: tf_viewport_zoom(&stage->viewport, 2, NULL); break;
            case 5: tf_viewport_pan(&stage->viewport, (TfPoint){20, 0}); break;
            case 6: tf_viewport_pan(&stage->viewport, (TfPoint){0, 20}); break;
            default: break;
            }
        }
        g_assert_cmpuint(count_unlike_pixels(paint(screen, 2), paint(print, 0)), <, 150);
    }
}

static TfPoint place_on_chart(const GArray *chart, double x, double y)
{
    const double x0 = test_read_axis(chart, TF_TEXT_X_TICK, 0);
    const double y0 = test_read_axis(chart, TF_TEXT_Y_TICK, 0);
    return (TfPoint){(x - x0) / (test_read_axis(chart, TF_TEXT_X_TICK, 1) - x0),
                     (y - y0) / (test_read_axis(chart, TF_TEXT_Y_TICK, 1) - y0)};
}

static void read_point(GString *text, const GArray *chart, TfPoint at)
{
    g_string_append_printf(text, "(%ld, %ld)", lround(test_read_axis(chart, TF_TEXT_X_TICK, at.x)),
                           lround(test_read_axis(chart, TF_TEXT_Y_TICK, at.y)));
}

static void test_plane_has_each_node_at_its_g_and_h(void)
{
    static const struct {
        guint g, h;
        const char *colour, *count;
    } cells[] = {{1, 5, "pale open", "g 1, h 5: 2 nodes, 2 open"},
                 {2, 3, "pale closed", "g 2, h 3: 2 nodes, 0 open"},
                 {3, 4, "pale open", "g 3, h 4: 2 nodes, 2 open"},
                 {5, 2, "pale open", "g 5, h 2: 1 node, 1 open"},
                 {0, 4, "pale closed", "g 0, h 4: 1 node, 0 open"},
                 {5, 0, "solution", "g 5, h 0: 1 node, 1 open"},
                 {2, 2, NULL, ""},
                 {8, 8, NULL, ""}};
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--view plane");
    g_autoptr(GArray) plane = test_stage_draw(stage, ROOMY);
    assert_reads(plane, TF_TEXT_BOUND, "f = 5");
    assert_text(
        test_read_shapes(plane, stage->viewport.panes[0].field),
        "1 current dashes, 5 pale closed, 6 pale open, 2 paper, 22 rule line, 1 solution, 1 solution line");
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
        const TfPoint at = place_on_chart(plane, cells[i].g, cells[i].h);
        const TfDrawn *cell = test_find_fill(plane, at);
        g_assert_cmpstr(cell ? test_name_colour(cell->colour) : NULL, ==, cells[i].colour);
        stage->viewport.pointer = &at;
        g_autoptr(GArray) pointed = test_stage_draw(stage, ROOMY);
        assert_reads(pointed, TF_TEXT_COUNTER, cells[i].count);
        g_assert_cmpint(strstr(test_read_shapes(pointed, EVERYWHERE), "1 ink, 1 ink line") != NULL, ==,
                        cell != NULL);
    }
    g_assert_cmpfloat(test_find_fill(plane, place_on_chart(plane, 2, 3))->colour.red, <,
                      test_find_fill(plane, place_on_chart(plane, 0, 4))->colour.red);
}

static void test_plane_lines(void)
{
    static const char *const cases[][4] = {
        {BOOK "--step 3", "(2, 3)(1, 3)(0, 4)", "f = 5", "(0, 5)(5, 0)"},
        {BOOK "--step 2 --algorithm greedy", "(1, 3)(0, 4)", "h = 3", "(-1, 3)(10, 3)"},
        {SMALL "--step 5 --algorithm bfs", "(2, 3)(1, 4)(0, 5)", "g = 2", "(2, 10)(2, 0)"},
        {SMALL "--step 2 --algorithm dls --depth-limit 4", "(2, 3)(1, 4)(0, 5)", "limit 4", "(4, 10)(4, 0)"},
        {SMALL "--step 2 --algorithm dfs", "(1, 4)(0, 5)", "", ""}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestStage) stage = test_stage_new("--view plane %s", cases[i][0]);
        g_autoptr(GArray) plane = test_stage_draw(stage, ROOMY);
        g_autoptr(GPtrArray) lines = test_select(plane, TF_DRAWN_STROKE, "current");
        g_autoptr(GString) path = g_string_new("");
        g_autoptr(GString) frontier = g_string_new("");
        for (guint k = 0; k + 1 < lines->len; k++) { /* the last is the legend's */
            const TfDrawn *line = lines->pdata[k];
            for (int n = 0; n < (int)line->corners->len; n++)
                read_point(line->is_dashed ? frontier : path, plane,
                           tf_point_lerp(test_get_corner(line, n), tf_box_centre(line->box), 0.02));
        }
        assert_text(path->str, cases[i][1]);
        assert_reads(plane, TF_TEXT_BOUND, cases[i][2]);
        assert_text(frontier->str, cases[i][3]);
    }
}

/* A move changes g and the Manhattan distance by one each, so every other cell is empty. */
static void test_plane_of_diamonds(void)
{
    g_autoptr(TestStage) stage = test_stage_new(SMALL "--view plane --algorithm bfs --step 2 --point 2");
    stage->scenes[0].hovered = 3;
    g_autoptr(GArray) plane = test_stage_draw(stage, ROOMY);
    assert_text(test_read_board(plane, EVERYWHERE), "2 8 3/1 6 4/7 5 0");
    g_autoptr(GPtrArray) pointed = test_select(plane, TF_DRAWN_FILL, "highlight");
    assert_near(get_middle(pointed, 0).y, place_on_chart(plane, 1, 6).y);
    stage->scenes[0].hovered = TF_NO_NODE;
    g_autoptr(GArray) plain = test_stage_draw(stage, ROOMY);
    static const TfPoint tips[] = {{0.7, 0}, {-0.7, 0}, {0, 0.7}, {0, -0.7}};
    for (gsize i = 0; i < G_N_ELEMENTS(tips); i++) {
        const TfPoint at = place_on_chart(plain, 1 + tips[i].x, 4 + tips[i].y);
        assert_text(test_name_colour(test_find_fill(plain, at)->colour), "pale closed");
        stage->viewport.pointer = &at;
        g_autoptr(GArray) counted = test_stage_draw(stage, ROOMY);
        assert_reads(counted, TF_TEXT_COUNTER, "g 1, h 4: 1 node, 0 open");
    }
}

/* Far out the cells are merged, and still they hold every node once. */
static void test_plane_of_a_deep_search(void)
{
    g_autoptr(TestStage) stage = test_stage_new(DEEP "--algorithm dfs --max-steps 700 --view plane");
    g_autoptr(GArray) plane = test_stage_draw(stage, (TfPoint){200, 240});
    guint64 n_nodes = 0;
    guint64 n_open = 0;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GRegex) count = g_regex_new("^g \\d+–\\d+, h [\\d–]+: (\\d+) nodes?, (\\d+) open$", 0, 0, NULL);
    for_each_drawn(cell, plane)
    {
        if (cell->kind != TF_DRAWN_FILL || !g_str_has_prefix(test_name_colour(cell->colour), "pale"))
            continue;
        const TfPoint at = tf_box_centre(cell->box);
        stage->viewport.pointer = &at;
        g_autoptr(GArray) pointed = test_stage_draw(stage, (TfPoint){200, 240});
        const char *text = test_read(pointed, TF_TEXT_COUNTER, EVERYWHERE);
        g_auto(GStrv) parts = g_regex_split(count, text, 0);
        g_assert_cmpuint(g_strv_length(parts), ==, 4);
        if (g_hash_table_add(seen, (gpointer)text)) {
            n_nodes += g_ascii_strtoull(parts[1], NULL, 10);
            n_open += g_ascii_strtoull(parts[2], NULL, 10);
        }
    }
    g_assert_cmpuint(n_nodes - n_open, ==, 700);
    g_assert_cmpuint(n_nodes, ==, stage->scenes[0].view->n_nodes);
}

static void test_climb(void)
{
    g_autoptr(TestStage) stage = test_stage_new(SMALL "--algorithm hill --step 2");
    static const TfPoint sizes[] = {{900, 640}, {420, 300}, {300, 500}};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GArray) climb = test_stage_draw(stage, sizes[i]);
        g_autoptr(GPtrArray) nodes = test_select(climb, TF_DRAWN_NODE, NULL);
        g_autoptr(GString) places = g_string_new("");
        for (guint k = 0; k < nodes->len; k++) {
            const TfDrawn *node = nodes->pdata[k];
            if (node->box.height < 30) {
                read_point(places, climb, tf_box_centre(node->box));
                g_string_append_printf(places, " %s %s; ", test_read(climb, TF_TEXT_SCORE, node->box),
                                       test_name_colour(node->colour));
            } else {
                g_assert_cmpuint(test_stage_find_node(stage, sizes[i], tf_box_centre(node->box)), ==,
                                 node->node);
                g_assert_cmpint(node->box.y > test_find_text(climb, TF_TEXT_AXIS, "Moves")->box.y, ==,
                                sizes[i].x < 400);
            }
        }
        assert_text(places->str,
                    "(1, 6) 6 discarded; (2, 3) 3 open; (2, 5) 5 open; (0, 5) 5 current; (1, 4) 4 current; ");
        assert_reads(climb, TF_TEXT_NODE, "#4 | #5 | #6");
        assert_reads(climb, TF_TEXT_LABEL, "Neighbours");
        g_assert_cmpuint(test_stage_find_node(stage, sizes[i], (TfPoint){5, 5}), ==, TF_NO_NODE);
    }
    g_autoptr(GArray) solved = test_draw_picture(SMALL "--algorithm hill");
    assert_text(test_read_shapes(solved, EVERYWHERE), "3 discarded, 1 open, 1 open dashes, 4 paper, 20 rule "
                                                      "line, 14 shaded, 6 solution, 6 solution line, 2 tile");
    g_autoptr(GArray) stuck = test_draw_picture("--board '1 2 3/6 4 8/0 5 7' --algorithm hill");
    g_autoptr(GPtrArray) floor = test_select(stuck, TF_DRAWN_STROKE, "discarded");
    assert_reads(stuck, TF_TEXT_LABEL, "none is lower | Neighbours");
    assert_near(get_middle(floor, 0).y, place_on_chart(stuck, 0, 8).y);
}

/* Each move is one swap, and the blank is 0, 1 or 2 cells from its corner. */
static void test_parity(void)
{
    static const char *const cases[][3] = {
        {"--board '1 2 3/4 5 6/0 7 8'", "Move 2 | Move 1 | Start | Goal",
         "0 | 0 | even | 1 | 1 | even | 2 | 2 | even | 0 | 0 | even"},
        {"--board '2 1 3/4 5 6/7 8 0' --search-anyway --step 0", "Start | Goal",
         "1 | 0 | odd | 0 | 0 | even"},
        {"--board '2 1 3/4 5 6/7 8 0' --search-anyway --step 0 --hide scores", "Start | Goal",
         "1 | 0 | ? | 0 | 0 | ?"},
        {BOOK, "Move 5 | Move 4 | Move 3 | Move 2 | Goal",
         "0 | 0 | even | 1 | 1 | even | 2 | 2 | even | 3 | 1 | even | 0 | 0 | even"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestStage) stage = test_stage_new("--view parity --max-steps 9 %s", cases[i][0]);
        g_autoptr(GArray) picture = test_stage_draw(stage, ROOMY);
        g_autofree char *labels =
            g_strconcat("Swaps that sort it | Blank’s distance | Their sum | ", cases[i][1], NULL);
        assert_reads(picture, TF_TEXT_LABEL, labels);
        assert_reads(picture, TF_TEXT_CELL, cases[i][2]);
        const TfBox goal =
            tf_box_around(tf_box_centre(test_find_text(picture, TF_TEXT_LABEL, "Goal")->box), 140, 640);
        assert_text(test_read_board(picture, goal), i < 3 ? "1 2 3/4 5 6/7 8 0" : "1 2 3/8 0 4/7 6 5");
        assert_near(tf_box_centre(test_find_text(picture, TF_TEXT_LABEL, "Swaps that sort it")->box).y - 1,
                    tf_box_centre(test_find_text(picture, TF_TEXT_CELL, i % 3 ? "1" : "0")->box).y);
    }
}

static void test_long_rounds_say_that_they_are_sampled(void)
{
    g_autoptr(GArray) map = test_draw_picture(DEEP "--algorithm dls --depth-limit 24 --max-steps 400000");
    assert_contains(test_read(map, TF_TEXT_LEGEND, EVERYWHERE), "earlier steps are sampled");
    test_assert_legible(map, "a sampled search");
}

int main(int argc, char **argv)
{
    test_drawing_init(&argc, &argv);
    g_test_add_func("/picture/choice", test_which_picture_is_chosen);
    g_test_add_func("/picture/shared-scale", test_rivals_share_a_scale);
    g_test_add_func("/picture/climb", test_climb);
    g_test_add_func("/picture/parity", test_parity);
    g_test_add_func("/map/counts", test_maps_count_every_node_in_both_directions);
    g_test_add_func("/map/places", test_map_places_nodes_by_their_moves);
    g_test_add_func("/map/solution", test_map_traces_the_solution);
    g_test_add_func("/map/colours", test_map_colours);
    g_test_add_func("/map/key-to-time", test_key_to_time);
    g_test_add_func("/map/overlay", test_maps_overlaid);
    g_test_add_func("/map/zoom", test_map_zooms_around_the_pointer);
    g_test_add_func("/map/screen", test_screen_is_like_print);
    g_test_add_func("/plane/counts", test_planes_count_every_node_in_both_directions);
    g_test_add_func("/plane/cells", test_plane_has_each_node_at_its_g_and_h);
    g_test_add_func("/plane/lines", test_plane_lines);
    g_test_add_func("/plane/diamonds", test_plane_of_diamonds);
    g_test_add_func("/plane/deep", test_plane_of_a_deep_search);
    g_test_add_func("/picture/sampled", test_long_rounds_say_that_they_are_sampled);
    return g_test_run();
}

/* The tree: what its cards say, where they stand, how they are marked, and what a click finds. */
#include "draw/support/reading.h"
#include "draw/support/stage.h"

#define GOAL "1 2 3/8 0 4/7 6 5"

/* The oracle works on a 3×3 board as it reads: a tile is every other character. */
static int find_cell(const char *board, int tile)
{
    return (int)(strchr(board, tile) - board) / 2;
}

static guint count_misplaced(const char *board)
{
    guint count = 0;
    for (int tile = '1'; tile <= '8'; tile++)
        count += find_cell(board, tile) != find_cell(GOAL, tile);
    return count;
}

/* The blank's move from one board to the other, or "" if they are not one move apart. */
static const char *find_move(const char *from, const char *to)
{
    guint n_changed = 0;
    for (guint i = 0; from[i]; i++)
        n_changed += from[i] != to[i];
    const int shift = n_changed == 2 ? find_cell(to, '0') - find_cell(from, '0') : 0;
    return shift == -3 ? "U" : shift == 3 ? "D" : shift == -1 ? "L" : shift == 1 ? "R" : "";
}

/* Follows the edge that ends on a card. The root has none. */
static const TfDrawn *find_parent(const GArray *report, const TfDrawn *card)
{
    const TfBox top = tf_box_around((TfPoint){tf_box_centre(card->box).x, card->box.y}, 1, 1);
    for_each_drawn(edge, report)
    {
        if (edge->kind != TF_DRAWN_STROKE || !tf_box_holds(top, test_get_corner(edge, -1)))
            continue;
        for_each_drawn(parent, report)
        {
            if (parent->kind == TF_DRAWN_NODE &&
                tf_box_holds(tf_box_grow(parent->box, 1), test_get_corner(edge, 0)))
                return parent;
        }
    }
    return NULL;
}

static guint count_fills_in(const GArray *report, const char *colour, TfBox box)
{
    g_autoptr(GPtrArray) fills = test_select(report, TF_DRAWN_FILL, colour);
    guint count = 0;
    for (guint i = 0; i < fills->len; i++)
        count += tf_box_holds(box, tf_box_centre(((TfDrawn *)fills->pdata[i])->box));
    return count;
}

static void assert_card_is_true(const GArray *figure, const TfDrawn *card, double weight)
{
    const char *board = test_read_board(figure, card->box);
    const TfDrawn *parent = find_parent(figure, card);
    const guint h = count_misplaced(board);
    guint g = 0;
    for (const TfDrawn *above = parent; above; above = find_parent(figure, above))
        g++;
    g_autofree char *score = g_strdup_printf("%g", g + weight * h);
    g_autofree char *working =
        weight == 1 ? g_strdup_printf("%u+%u", g, h) : g_strdup_printf("%u+%g×%u", g, weight, h);
    assert_text(test_read(figure, TF_TEXT_SCORE, card->box), score);
    assert_text(test_read(figure, TF_TEXT_WORKING, card->box), working);
    g_assert_cmpuint(count_fills_in(figure, "shaded", card->box), ==, 8 - h);
    if (!parent) {
        assert_text(board, "2 8 3/1 6 4/7 0 5");
        return;
    }
    const char *move = find_move(test_read_board(figure, parent->box), board);
    const char *title = test_read(figure, TF_TEXT_NODE, card->box);
    const TfBox above = {card->box.x, card->box.y - 16, card->box.width, 16};
    g_autofree char *number = g_strdup_printf("#%u", card->node);
    assert_text(title, *title == '#' ? number : move);
    assert_text(test_read(figure, TF_TEXT_MOVE, above), *title == '#' ? move : "");
    g_assert_cmpfloat(card->box.y, >, parent->box.y + parent->box.height);
}

static void test_cards_are_true(void)
{
    static const struct {
        const char *arguments;
        double weight;
    } cases[] = {{BOOK "--what tree", 1},
                 {BOOK "--what tree --weight 1.5", 1.5},
                 {BOOK "--what tree --weight 0.5", 0.5},
                 {SMALL "--what tree --algorithm idastar --heuristic misplaced", 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) figure = test_draw_figure(cases[i].arguments);
        g_autoptr(GPtrArray) cards = test_select(figure, TF_DRAWN_NODE, NULL);
        g_assert_cmpuint(cards->len, >=, 14);
        for (guint k = 0; k < cards->len; k++)
            assert_card_is_true(figure, cards->pdata[k], cases[i].weight);
    }
}

static void test_books_figure(void)
{
    static const TfNodeId expanded[] = {0, 2, 4, 5, 9, 11};
    g_autoptr(GArray) figure = test_draw_figure(BOOK "--what tree --show duplicates");
    assert_reads(figure, TF_TEXT_NAME, "A* (Misplaced tiles)");
    assert_reads(figure, TF_TEXT_COUNTER, "6 expanded, 18 generated, 8 open");
    assert_reads(figure, TF_TEXT_LEGEND, "open | closed | duplicate | solution");
    assert_reads(figure, TF_TEXT_MOVE, "L | R | L | R | U | D | R | D | U | U | L | D | R");
    assert_text(test_read(figure, TF_TEXT_NODE, test_find_node(figure, 11)->box), "#11");
    for (guint i = 0; i < G_N_ELEMENTS(expanded); i++) {
        const char order[] = {(char)('1' + i), '\0'};
        assert_text(
            test_read(figure, TF_TEXT_ORDER, tf_box_grow(test_find_node(figure, expanded[i])->box, 9)),
            order);
    }
    /* Six cards and five edges of the solution; 8 other edges and 5 to crosses; and the legend's keys. */
    assert_text(test_read_shapes(figure, EVERYWHERE),
                "1 closed, 2 closed line, 10 grey line, 8 open dashes, 13 rule line, 69 shaded, 5 solution, "
                "12 solution line, 43 tile");
    const TfBox left = test_find_node(figure, 1)->box;
    const TfBox middle = test_find_node(figure, 2)->box;
    const TfBox right = test_find_node(figure, 3)->box;
    g_assert_cmpfloat(left.x + left.width, <, middle.x);
    g_assert_cmpfloat(middle.x + middle.width, <, right.x);
    assert_near(tf_box_centre(test_find_node(figure, 0)->box).x, (left.x + right.x + right.width) / 2);
}

static const char *read_mark(const GArray *report, TfNodeId node)
{
    return test_read_shapes(report, test_find_node(report, node)->box);
}

/* The colour of each node, by its number. */
static char *read_colours(const GArray *report, TfNodeId count)
{
    GString *text = g_string_new("");
    for (TfNodeId node = 0; node < count; node++)
        g_string_append_printf(text, "%s%s", node ? ", " : "",
                               test_name_colour(test_find_node(report, node)->colour));
    return g_string_free(text, FALSE);
}

static void test_marks_of_cards(void)
{
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--step 3 --point 6");
    stage->scenes[0].selected = 1;
    g_autoptr(GArray) tree = test_stage_draw(stage, ROOMY);
    assert_reads(tree, TF_TEXT_NODE, "#8 | #7 | #6 | #5 | #4 | #3 | #2 | #1 | #0");
    assert_reads(tree, TF_TEXT_MOVE, "L | R | U | R | U | D | U | L");
    assert_reads(tree, TF_TEXT_LEGEND, "open | closed | current");
    assert_text(read_mark(tree, 0), "1 closed line, 4 shaded, 4 tile");
    assert_text(read_mark(tree, 1), "1 current line, 1 open dashes, 3 shaded, 5 tile");
    assert_text(read_mark(tree, 3), "1 open dashes, 3 shaded, 5 tile");
    assert_text(read_mark(tree, 4), "1 current, 1 current line, 5 shaded, 3 tile");
    assert_text(read_mark(tree, 6), "1 highlight line, 1 open dashes, 4 shaded, 4 tile");
    assert_text(read_mark(tree, 7), "1 current, 1 open dashes, 1 pale open, 5 shaded, 3 tile");
    const TfBox here = test_find_node(tree, 4)->box;
    for_each_drawn(lit, tree)
    {
        if (lit->kind == TF_DRAWN_FILL && g_str_equal(test_name_colour(lit->colour), "current") &&
            test_boxes_overlap(lit->box, here, 0))
            assert_text(test_read(tree, TF_TEXT_TILE, lit->box), "1");
    }
    /* Edges: two on the path, two to the new nodes, and four others. */
    assert_text(test_read_shapes(tree, stage->viewport.panes[0].field),
                "2 closed line, 3 current, 4 current line, 1 highlight line, 6 open dashes, 2 open line, 2 "
                "pale open, 4 rule line, 38 shaded, 34 tile");
}

static void test_marks_of_discs(void)
{
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--step 4");
    g_autoptr(GArray) tree = test_stage_draw(stage, (TfPoint){200, 140});
    g_autofree char *colours = read_colours(tree, 11);
    assert_text(colours, "current, open, current, open, closed, current, open, open, open, open, open");
    assert_reads(tree, TF_TEXT_SCORE, "7 | 5 | 7 | 6 | 6 | 5 | 5 | 6 | 4 | 6 | 4");
    assert_text(read_mark(tree, 4), "1 closed");
    assert_text(read_mark(tree, 3), "1 open, 1 paper");
    assert_text(read_mark(tree, 9), "1 open, 1 open line, 1 pale open");
    assert_text(test_read_shapes(tree, EVERYWHERE),
                "1 closed, 3 current, 2 current line, 2 grey line, 7 open, 4 open line, 2 pale open, 5 "
                "paper, 2 paper line, 9 rule line");
    stage->scenes[0].hovered = 3;
    g_autoptr(GArray) hovered = test_stage_draw(stage, (TfPoint){200, 140});
    assert_text(test_read_board(hovered, EVERYWHERE), "2 8 3/1 6 4/7 5 0");
    assert_reads(hovered, TF_TEXT_WORKING, "1+5");
    const TfBox name = test_find_text(hovered, TF_TEXT_NODE, "#3")->box;
    assert_text(test_name_colour(test_find_fill(hovered, tf_box_centre(name))->colour), "paper");
    g_assert_false(test_boxes_overlap(name, test_find_node(hovered, 3)->box, 0));
    g_assert_true(tf_box_holds((TfBox){0, 0, 200, 140}, tf_box_centre(name)));
}

/* The other nodes that the sentence names are discs with their numbers. */
static void test_few_cards_are_where_the_action_is(void)
{
    static const char *const cases[][2] = {{"--step 4", "#10 | #9 | #5 | #2"},
                                           {"--step 4 --point 3", "#3"},
                                           {"", "#12"},
                                           {"--step 1 --hide order", "#3 | #2 | #1"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestStage) stage = test_stage_new(BOOK "%s", cases[i][0]);
        g_autoptr(GArray) tree = test_stage_draw(stage, (TfPoint){380, i < 3 ? 230 : 110});
        assert_reads(tree, TF_TEXT_NODE, cases[i][1]);
    }
}

static void test_bands_of_f(void)
{
    g_autoptr(GArray) tree = test_draw_picture(BOOK "--step 3 --colour f");
    g_autofree char *colours = read_colours(tree, 9);
    /* The second band has the colour of the current node. */
    assert_text(colours, "band 0, band 2, band 0, band 2, current, current, band 2, band 2, band 3");
    assert_reads(tree, TF_TEXT_LEGEND, "f = 4: 2 nodes | f = 5: 2 nodes | f = 6: 4 nodes | f = 7: 1 node");
    g_autoptr(GArray) weighted = test_draw_picture(BOOK "--step 1 --colour f --weight 1.5 --hide counts");
    assert_reads(weighted, TF_TEXT_LEGEND, "5 ≤ f < 6 | 6 ≤ f < 7 | 8 ≤ f < 9");
    g_autoptr(GArray) many = test_draw_picture(DEEP "--algorithm dfs --max-steps 9 --colour f --hide counts");
    assert_reads(many, TF_TEXT_LEGEND, "0 ≤ g < 2 | 2 ≤ g < 4 | 4 ≤ g < 6 | 6 ≤ g < 8 | 8 ≤ g < 10");
}

static void test_other_searches(void)
{
    static const struct {
        const char *arguments, *legend, *labels, *bounds, *counts, *working, *shapes;
    } cases[] = {
        {"iddfs --step 3", "left behind | turned back | current", "", "limit 0 | limit 1 | limit 2",
         "0 expanded | 1 expanded | 2 expanded", "g | g | g | g | g | g | g | g | g | g | g",
         "3 closed line, 4 current, 4 current line, 3 discarded dashes, 18 discarded line, 2 grey line, 1 "
         "pale "
         "current, 3 pale discarded, 5 rule line, 45 shaded, 43 tile"},
        {"idastar --heuristic misplaced --step 3", "left behind | turned back | current", "",
         "bound 4 | bound 5", "2 expanded | 1 expanded",
         "1+3 | 0+4 | 2+4 | 2+3 | 2+3 | 1+5 | 1+5 | 1+3 | 0+4",
         "3 closed line, 1 current, 4 current line, 2 discarded dashes, 11 discarded line, 1 pale "
         "current, 6 rule line, 38 shaded, 34 tile"},
        {"rbfs --heuristic misplaced --order LURD --step 3", "waiting | forgotten | current", "", "", "",
         "3+4 | 3+3 | 2+4 | 2+3 | >2+3 | 1+5 | 1+3 | 1+5 | 0+4",
         "3 current, 6 current line, 7 discarded line, 2 grey line, 5 open dashes, 2 pale discarded, 5 rule "
         "line, 38 shaded, 34 tile"},
        {"bibfs --step 2", "open | closed | current", "From the start | From the goal", "", "",
         "g | g | g | g | g | g | g | g | g",
         "2 closed line, 4 current, 2 current line, 8 open dashes, 4 open line, 4 pale open, 3 rule "
         "line, 51 shaded, 21 tile"},
        {"beam --width 1 --step 2", "open | closed | thrown away | current", "", "", "",
         "h | h | h | h | h | h | h",
         "2 closed line, 4 current, 3 current line, 5 discarded line, 2 grey line, 4 open dashes, 3 open "
         "line, 3 "
         "pale open, 3 rule line, 29 shaded, 27 tile"},
        {"bfs --duplicates late --step 5", "open | closed | skipped | current", "", "", "",
         "g | g | g | g | g | g | g | g | g | g | g | g | g | g | g",
         "5 closed line, 4 current, 4 current line, 3 discarded line, 10 open dashes, 3 open line, "
         "3 pale open, 9 rule line, 61 shaded, 59 tile"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestStage) stage = test_stage_new(SMALL "--algorithm %s", cases[i].arguments);
        g_autoptr(GArray) tree = test_stage_draw(stage, (TfPoint){1500, 600});
        assert_reads(tree, TF_TEXT_LEGEND, cases[i].legend);
        assert_reads(tree, TF_TEXT_LABEL, cases[i].labels);
        assert_reads(tree, TF_TEXT_BOUND, cases[i].bounds);
        assert_reads(tree, TF_TEXT_COUNTER, cases[i].counts);
        assert_reads(tree, TF_TEXT_WORKING, cases[i].working);
        assert_text(test_read_shapes(tree, EVERYWHERE), cases[i].shapes);
    }
}

static void test_sides_meet(void)
{
    g_autoptr(GArray) figure = test_draw_figure(SMALL "--algorithm bibfs --what tree");
    g_autoptr(GPtrArray) strokes = test_select(figure, TF_DRAWN_STROKE, "solution");
    g_autoptr(GPtrArray) ends = g_ptr_array_new();
    for (guint i = 0; i < strokes->len; i++) {
        const TfDrawn *link = strokes->pdata[i];
        for_each_drawn(card, figure)
        {
            const TfBox box = tf_box_grow(card->box, 1);
            if (link->is_dashed && card->kind == TF_DRAWN_NODE &&
                (tf_box_holds(box, test_get_corner(link, 0)) || tf_box_holds(box, test_get_corner(link, -1))))
                g_ptr_array_add(ends, (gpointer)test_read_board(figure, box));
        }
    }
    g_assert_cmpuint(ends->len, ==, 2);
    assert_text(ends->pdata[0], ends->pdata[1]);
    g_assert_cmpfloat(test_find_text(figure, TF_TEXT_LABEL, "From the start")->box.x, <,
                      test_find_text(figure, TF_TEXT_LABEL, "From the goal")->box.x);
}

static void test_clicks_find_what_is_drawn(void)
{
    static const guint steps[] = {3, 30, 200};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(TestStage) stage = test_stage_new(DEEP "--show duplicates --step %u", steps[i]);
        for (guint round = 0; round < 2; round++) {
            g_autoptr(GArray) tree = test_stage_draw(stage, ROOMY);
            g_autoptr(GPtrArray) nodes = test_select(tree, TF_DRAWN_NODE, NULL);
            g_assert_cmpuint(nodes->len, >, 0);
            for (guint k = 0; k < nodes->len; k++) {
                const TfDrawn *node = nodes->pdata[k];
                if (tf_box_holds(node->clip, tf_box_centre(node->box)))
                    g_assert_cmpuint(test_stage_find_node(stage, ROOMY, tf_box_centre(node->box)), ==,
                                     node->node);
            }
            g_assert_cmpuint(test_stage_find_node(stage, ROOMY, (TfPoint){1, ROOMY.y - 1}), ==, TF_NO_NODE);
            tf_viewport_zoom(&stage->viewport, 2, NULL);
        }
    }
}

static TfPoint locate(TestStage *stage, TfNodeId node)
{
    g_autoptr(GArray) tree = test_stage_draw(stage, ROOMY);
    return tf_box_centre(test_find_node(tree, node)->box);
}

static void test_camera(void)
{
    g_autoptr(TestStage) stage = test_stage_new(DEEP "--step 200");
    const TfNodeId here = stage->scenes[0].view->here;
    const TfPoint whole = locate(stage, here);
    g_autoptr(GArray) dots = test_stage_draw(stage, ROOMY);
    assert_reads(dots, TF_TEXT_SCORE, "");
    tf_viewport_pan(&stage->viewport, (TfPoint){50, 50});
    assert_near(locate(stage, here).x, whole.x);

    tf_viewport_follow(&stage->viewport);
    const TfPoint followed = locate(stage, here);
    assert_near(followed.x, ROOMY.x / 2);
    g_autoptr(GArray) discs = test_stage_draw(stage, ROOMY);
    g_assert_cmpstr(test_read(discs, TF_TEXT_SCORE, EVERYWHERE), !=, "");
    tf_viewport_pan(&stage->viewport, (TfPoint){30, -20});
    assert_near(locate(stage, here).x, followed.x + 30);
    assert_near(locate(stage, here).y, followed.y - 20);

    tf_viewport_show_whole(&stage->viewport);
    assert_near(locate(stage, here).x, whole.x);
    assert_near(locate(stage, here).y, whole.y);
}

static void test_new_nodes_grow_from_their_parent(void)
{
    g_autoptr(TestStage) stage = test_stage_new(BOOK "--step 1");
    const TfTheme theme = tf_theme_make(TF_THEME_PRINT, false);
    const TfCanvas ruler = {NULL, &theme, ROOMY.x, ROOMY.y};
    g_assert_false(tf_viewport_update(&stage->viewport, &ruler, &stage->scenes[0]));
    const TfPoint parent = locate(stage, 2);
    test_stage_seek(stage, 2);
    g_assert_true(tf_viewport_update(&stage->viewport, &ruler, &stage->scenes[0]));
    g_assert_false(tf_viewport_update(&stage->viewport, &ruler, &stage->scenes[0]));
    const TfPoint end = locate(stage, 4);
    for (guint half = 0; half < 2; half++) {
        stage->viewport.progress = half / 2.0;
        assert_near(locate(stage, 4).x, tf_lerp(parent.x, end.x, half / 2.0));
        assert_near(locate(stage, 4).y, tf_lerp(parent.y, end.y, half / 2.0));
    }
}

/* They move only when the cards must shrink, which is no sooner than on a slide by itself. */
static void test_nodes_stay_put_from_slide_to_slide(void)
{
    g_autoptr(GPtrArray) slides = test_draw_slides(BOOK "--show none --step 6", 1024);
    guint n_stays = 0;
    g_assert_cmpuint(slides->len, ==, 7);
    for (guint i = 1; i < slides->len; i++) {
        g_autofree char *arguments = g_strdup_printf(BOOK "--show none --step %u", i);
        g_autoptr(GArray) alone = test_draw_slide(arguments, 1024);
        const TfBox root = test_find_node(slides->pdata[i], 0)->box;
        const TfBox before = test_find_node(slides->pdata[i - 1], 0)->box;
        g_assert_cmpfloat(root.height, >=, test_find_node(alone, 0)->box.height);
        assert_reads(slides->pdata[i], TF_TEXT_MOVE, test_read(alone, TF_TEXT_MOVE, EVERYWHERE));
        n_stays += root.x == before.x && root.y == before.y;
    }
    g_assert_cmpuint(n_stays, >=, 3);
}

/* A picture that has been on screen looks like a fresh one, whatever has changed since. */
static void test_picture_follows_each_change(void)
{
    static const char *const changes[] = {"--view map", "--view plane",      "--view parity", "--colour f",
                                          "--hide f",   "--show duplicates", "--point 6"};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(changes); i++) {
        const TfPoint size = i % 2 ? ROOMY : (TfPoint){380, 230};
        g_autoptr(TestStage) old = test_stage_new(BOOK "--step 4 --point 3");
        g_autoptr(TestStage) fresh = test_stage_new(BOOK "--step 4 --point 3 %s", changes[i / 2]);
        g_array_unref(test_stage_draw(old, size));
        const TfView *view = old->scenes[0].view;
        old->scenes[0] = fresh->scenes[0];
        old->scenes[0].view = view;
        g_autoptr(GArray) changed = test_stage_draw(old, size);
        g_autoptr(GArray) expected = test_stage_draw(fresh, size);
        assert_text(test_read_shapes(changed, EVERYWHERE), test_read_shapes(expected, EVERYWHERE));
        assert_reads(changed, TF_TEXT_NODE, test_read(expected, TF_TEXT_NODE, EVERYWHERE));
    }
}

static void test_slides_board_is_the_marked_node(void)
{
    g_autofree char *lesson =
        test_write_lesson("[Lesson]\nformat=2\nstart=2 8 3/1 6 4/7 0 5\ngoal=spiral\n[Stop "
                          "1]\nstep=1\npoint=R\nremark=This one.\n");
    g_autoptr(GPtrArray) slides = test_draw_slides(lesson, 1024);
    assert_text(test_read_board(slides->pdata[slides->len - 1], (TfBox){0, 40, 148, 140}),
                "2 8 3/1 6 4/7 5 0");
}

int main(int argc, char **argv)
{
    test_drawing_init(&argc, &argv);
    g_test_add_func("/tree/cards-are-true", test_cards_are_true);
    g_test_add_func("/tree/book", test_books_figure);
    g_test_add_func("/tree/card-marks", test_marks_of_cards);
    g_test_add_func("/tree/disc-marks", test_marks_of_discs);
    g_test_add_func("/tree/few-cards", test_few_cards_are_where_the_action_is);
    g_test_add_func("/tree/bands", test_bands_of_f);
    g_test_add_func("/tree/other-searches", test_other_searches);
    g_test_add_func("/tree/sides-meet", test_sides_meet);
    g_test_add_func("/tree/clicks", test_clicks_find_what_is_drawn);
    g_test_add_func("/tree/camera", test_camera);
    g_test_add_func("/tree/growth", test_new_nodes_grow_from_their_parent);
    g_test_add_func("/tree/slides", test_nodes_stay_put_from_slide_to_slide);
    g_test_add_func("/tree/changes", test_picture_follows_each_change);
    g_test_add_func("/tree/marked-board", test_slides_board_is_the_marked_node);
    return g_test_run();
}

/* Present, asserted on its layout and on what it asks cairo and Pango to draw. */
#include "draw/pictures/tree/picture.h"
#include "draw/slide.h"
#include "draw/viewport.h"
#include "export/view-set.h"
#include "support/support.h"

#include <pango/pangocairo.h>

#define LARGE                                                                                                \
    "9 8 2 3 11 5/1 7 16 15 10 6/13 14 21 4 17 12/19 20 27 22 23 18/25 26 28 29 0 24/31 32 33 34 35 30"

static const TfPoint SCREENS[] = {{1024, 768}, {1280, 720}};
static const guint64 STEPS[] = {0, 1, 6, 50, 5000};
static double smallest_text;

static void note_size(cairo_t *cr, double size)
{
    double unused = 0;
    cairo_user_to_device_distance(cr, &unused, &size);
    smallest_text = fmin(smallest_text, size);
}

/* The linker sends every text through these. */
void __real_cairo_show_glyphs(cairo_t *cr, const cairo_glyph_t *glyphs, int count);
void __real_cairo_show_text(cairo_t *cr, const char *text);
void __real_pango_cairo_show_layout(cairo_t *cr, PangoLayout *layout);

static void note_font(cairo_t *cr)
{
    cairo_matrix_t font;
    cairo_get_font_matrix(cr, &font);
    note_size(cr, font.yy);
}

void __wrap_cairo_show_glyphs(cairo_t *cr, const cairo_glyph_t *glyphs, int count)
{
    note_font(cr);
    __real_cairo_show_glyphs(cr, glyphs, count);
}

void __wrap_cairo_show_text(cairo_t *cr, const char *text)
{
    note_font(cr);
    __real_cairo_show_text(cr, text);
}

void __wrap_pango_cairo_show_layout(cairo_t *cr, PangoLayout *layout)
{
    note_size(cr, pango_units_to_double(
                      pango_font_description_get_size(pango_layout_get_font_description(layout))));
    __real_pango_cairo_show_layout(cr, layout);
}

static bool overlap(TfBox a, TfBox b)
{
    return fmin(a.x + a.width, b.x + b.width) - fmax(a.x, b.x) > 0.01 &&
           fmin(a.y + a.height, b.y + b.height) - fmax(a.y, b.y) > 0.01;
}

static void assert_whole(const TfTree *tree, const TfView *view, TfBox field)
{
    guint n_nodes = 0;
    for (guint i = 0; i < tree->items->len; i++) {
        const TfMark *mark = &tf_tree_item(tree, i)->mark;
        n_nodes += mark->shape != TF_SHAPE_CROSS;
        g_assert_true(tf_box_holds(field, (TfPoint){mark->box.x, mark->box.y}));
        g_assert_true(
            tf_box_holds(field, (TfPoint){mark->box.x + mark->box.width, mark->box.y + mark->box.height}));
        for (guint k = 0; k < i; k++)
            g_assert_false(overlap(mark->box, tf_tree_item(tree, k)->mark.box));
    }
    g_assert_cmpuint(n_nodes, ==, view->n_nodes);
}

static bool crosses(TfPoint from, TfPoint to, TfBox box)
{
    if (box.y > to.y || box.y + box.height < from.y)
        return false;
    for (guint i = 0; i <= 50; i++)
        if (tf_box_holds(tf_box_grow(box, -1), tf_point_lerp(from, to, i / 50.0)))
            return true;
    return false;
}

static void assert_edges_keep_clear(const TfTree *tree)
{
    const TfTreeFrame frame = {tree, 1};
    for (guint i = 0; i < tree->items->len; i++) {
        const TfTreeItem *item = tf_tree_item(tree, i);
        if (item->parent == i)
            continue;
        const TfTreeEdge edge = tf_tree_route(&frame, item);
        for (guint k = 0; k < tree->items->len; k++)
            if (k != i && k != item->parent)
                g_assert_false(crosses(edge.leaving, edge.arriving, tf_tree_item(tree, k)->mark.box));
    }
}

static bool has_ink(cairo_surface_t *surface, TfBox box, double scale)
{
    cairo_surface_flush(surface);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    for (int y = (int)(box.y * scale); y < (box.y + box.height) * scale - 1; y++)
        for (int x = (int)(box.x * scale); x < (box.x + box.width) * scale - 1; x++)
            if (pixels[y * cairo_image_surface_get_width(surface) + x] != 0)
                return true;
    return false;
}

/* Returns the detail of the first tree, or -1 if there is none. */
static int check_slide(TfSlide *slide, TfPoint screen)
{
    const TfTheme theme = tf_theme_make(TF_THEME_LIGHT, true);
    const double scale = screen.y / TF_SLIDE_HEIGHT;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)screen.x, (int)screen.y);
    const TfCanvas canvas = {cairo_create(surface), &theme, screen.x / scale, TF_SLIDE_HEIGHT, scale};
    const TfSlideLayout layout = tf_slide_lay_out(&canvas, slide);
    double area = 0;
    int detail = -1;
    smallest_text = INFINITY;
    cairo_scale(canvas.cr, scale, scale);
    for (guint i = slide->n_scenes; i-- > 0;) {
        const TfBox box = layout.pictures[i];
        g_auto(TfViewport) viewport = {0};
        const TfCanvas part = tf_canvas_enter(&canvas, box);
        tf_viewport_reset(&viewport);
        tf_viewport_draw(&viewport, &part, &slide->scenes[i]);
        tf_canvas_leave(&part);
        g_assert_true(has_ink(surface, box, scale));
        if (viewport.tree) {
            assert_whole(viewport.tree, slide->scenes[i].view, viewport.field);
            assert_edges_keep_clear(viewport.tree);
        }
        for (guint k = 0; viewport.tree && k < viewport.tree->items->len; k++) {
            const TfBox node = tf_tree_item(viewport.tree, k)->mark.box;
            g_assert_true(has_ink(
                surface, tf_box_grow((TfBox){box.x + node.x, box.y + node.y, node.width, node.height}, 1),
                scale));
        }
        detail = viewport.tree ? (int)viewport.tree->detail : -1;
        area += box.width * box.height;
    }
    tf_draw_slide(&canvas, slide, &layout);
    g_assert_cmpfloat(smallest_text, >=, screen.y / 48 - 0.01);
    g_assert_cmpfloat(smallest_text, <, screen.y / 24);
    if (!(slide->panels & TF_SHOW_CODE))
        g_assert_cmpfloat(area / (canvas.width * canvas.height), >=, 0.55);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(surface);
    return detail;
}

static int check_searches(const TfSearch *const *searches, guint count, guint64 step, TfPoint screen,
                          TfPanels panels)
{
    g_auto(TfStills) stills = tf_stills_make(searches, count);
    const TfScene model = tf_scene_make(NULL);
    TfSlide slide = {&searches[0]->puzzle, count, .panels = panels};
    g_assert_true(tf_stills_take(&stills, step, &model, slide.scenes, NULL, NULL));
    for (guint i = 0; i < count; i++)
        slide.options[i] = &searches[i]->options;
    g_auto(TfCaption) caption =
        count > 1 ? tf_caption_compare((const TfView *const *)stills.views, count, 0)
                  : tf_caption_narrate(stills.views[0], stills.rankings[0], TF_TELL_BRIEFLY);
    slide.caption = caption;
    return check_slide(&slide, screen);
}

static void test_every_algorithm(gconstpointer puzzle)
{
    g_autoptr(GPtrArray) searches = g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free);
    for (guint i = 0; i < tf_n_algorithms; i++) {
        g_autofree char *spelling =
            g_strconcat(tf_algorithms[i].name, ":max-steps=6000:depth-limit=12", NULL);
        g_ptr_array_add(searches, test_solve(puzzle, spelling));
    }
    for (guint i = 0; i < searches->len; i++) {
        const TfSearch *const *first = (const TfSearch *const *)searches->pdata + i;
        for (guint k = 0; k < G_N_ELEMENTS(STEPS); k++) {
            check_searches(first, 1, STEPS[k], SCREENS[(i + k) % 2],
                           TF_SHOW_OPEN | (k == 2 ? TF_SHOW_CODE : 0));
            check_searches(first, MIN(2 + k % 3, searches->len - i), STEPS[k], SCREENS[(i + k + 1) % 2],
                           TF_SHOW_OPEN);
        }
    }
}

static void test_detail_gives_way(void)
{
    g_autoptr(TfSearch) nilsson = test_solve(NILSSON, "astar:misplaced:conventions=nilsson");
    g_autoptr(TfSearch) search = test_solve(EIGHT, "astar");
    const TfSearch *const *small = (const TfSearch *[]){nilsson};
    const TfSearch *const *large = (const TfSearch *[]){search};
    g_assert_cmpint(check_searches(small, 1, 6, SCREENS[1], TF_SHOW_OPEN), <=, TF_DETAIL_PLAIN_CARDS);
    g_assert_cmpint(check_searches(small, 1, 6, SCREENS[0], TF_SHOW_OPEN), <=, TF_DETAIL_PLAIN_CARDS);
    g_assert_cmpint(check_searches(large, 1, 50, SCREENS[1], TF_SHOW_OPEN), ==, TF_DETAIL_FEW_CARDS);
    g_assert_cmpint(check_searches(large, 1, 200, SCREENS[1], TF_SHOW_OPEN), ==, TF_DETAIL_DOTS);
    g_assert_cmpint(check_searches(large, 1, 1400, SCREENS[1], TF_SHOW_OPEN), ==, -1);
}

static void test_edges_among_cards(gconstpointer puzzle)
{
    g_autoptr(TfSearch) search = test_solve(puzzle, "astar:max-steps=60");
    for (guint64 step = 1; step < 60; step++)
        check_searches((const TfSearch *[]){search}, 1, step, SCREENS[1], TF_SHOW_OPEN);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/slide/3x3", EIGHT, test_every_algorithm);
    g_test_add_data_func("/slide/6x6", LARGE, test_every_algorithm);
    g_test_add_func("/slide/detail", test_detail_gives_way);
    g_test_add_data_func("/slide/edges/3x3", EIGHT, test_edges_among_cards);
    g_test_add_data_func("/slide/edges/6x6", LARGE, test_edges_among_cards);
    return g_test_run();
}

/* A picture that is kept in patches is the picture drawn whole, and costs only what changed. */
#include "draw/patchwork.h"
#include "draw/support/stage.h"
#include "space/grid/edits.h"

enum { WIDTH = 700, HEIGHT = 520 };

typedef struct {
    TestStage *stage;
    TfTheme theme;
    double enlargement; /* as in Present */
    int scale;          /* of the screen */
    TfPatchwork patchwork;
} Screen;

static TfCanvas make_canvas(const Screen *self, cairo_t *cr)
{
    return (TfCanvas){cr, &self->theme, WIDTH / self->enlargement, HEIGHT / self->enlargement,
                      self->enlargement * self->scale};
}

static void draw(gpointer data, cairo_t *cr)
{
    Screen *self = data;
    const TfCanvas canvas = make_canvas(self, cr);
    cairo_scale(cr, self->enlargement, self->enlargement);
    tf_viewport_draw(&self->stage->viewport, &canvas, &self->stage->scenes[0]);
}

static void fingerprint(gpointer data, const TfPatches *patches)
{
    Screen *self = data;
    const TfCanvas canvas = make_canvas(self, NULL);
    const TfPatches scaled = tf_patches_scale(patches, self->enlargement);
    tf_viewport_fingerprint(&self->stage->viewport, &canvas, &self->stage->scenes[0], &scaled);
}

static cairo_t *begin_image(const Screen *self)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH * self->scale, HEIGHT * self->scale);
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    cairo_scale(cr, self->scale, self->scale);
    return cr;
}

/* Makes a frame and checks it. Returns how many patches were drawn for it. */
static int show_frame(Screen *self, const char *what)
{
    cairo_t *patched = begin_image(self);
    cairo_t *whole = begin_image(self);
    int n_drawn = 0;
    tf_patchwork_update(&self->patchwork, &(TfPainter){draw, fingerprint, self}, WIDTH, HEIGHT, self->scale);
    for (int i = 0; i < self->patchwork.n_patches; i++) {
        tf_patch_paint(&self->patchwork.patches[i], patched);
        n_drawn += self->patchwork.patches[i].was_drawn;
    }
    tf_viewport_clear_cache(&self->stage->viewport);
    draw(self, whole);

    const guchar *a = cairo_image_surface_get_data(cairo_get_target(patched));
    const guchar *b = cairo_image_surface_get_data(cairo_get_target(whole));
    const int stride = cairo_image_surface_get_stride(cairo_get_target(whole));
    const int length = stride * HEIGHT * self->scale;
    for (int i = memcmp(a, b, (gsize)length) == 0 ? length : 0; i < length; i++) {
        if (a[i] != b[i]) {
            g_test_fail_printf("At step %" G_GUINT64_FORMAT " and scale %d, %s: pixel %d,%d has %d for %d",
                               self->stage->scenes[0].view->moment.step, self->scale, what, i % stride / 4,
                               i / stride, a[i], b[i]);
            break;
        }
    }
    cairo_destroy(patched);
    cairo_destroy(whole);
    return n_drawn;
}

typedef struct {
    const char *name, *arguments;
    guint64 step;
    bool says_what_changed;
    bool is_overlaid;
} Case;

static void seek(Screen *self, const Case *test, guint64 step)
{
    test_stage_seek(self->stage, step);
    if (test->is_overlaid)
        self->stage->scenes[0].overlay = self->stage->scenes[1].data;
}

static void walk(Screen *self, const Case *test)
{
    TfScene *scene = &self->stage->scenes[0];
    const int offsets[] = {0, 1, 2, 1, 9, -4};
    int fewest = G_MAXINT;
    for (gsize i = 0; i < G_N_ELEMENTS(offsets); i++) {
        seek(self, test, test->step + (guint64)offsets[i]);
        const int n_drawn = show_frame(self, "after a step");
        fewest = MIN(fewest, n_drawn);
    }
    if (test->says_what_changed) {
        g_assert_cmpint(fewest, <=, self->patchwork.n_patches / 2);
        g_assert_cmpint(show_frame(self, "with no change"), ==, 0);
    }
    scene->hovered = scene->view->n_nodes - 1;
    show_frame(self, "under the pointer");
    scene->hovered = TF_NO_NODE;
    scene->pointed[scene->n_pointed++] = scene->view->n_nodes / 2;
    show_frame(self, "with a node pointed at");
    tf_viewport_zoom(&self->stage->viewport, 2.5,
                     &(TfPoint){0.4 * WIDTH / self->enlargement, 0.5 * HEIGHT / self->enlargement});
    show_frame(self, "zoomed");
    seek(self, test, test->step);
    show_frame(self, "zoomed, after a step");
    seek(self, test, TF_STEP_END);
    show_frame(self, "at the end");
}

static void test_patches(gconstpointer data)
{
    const Case *test = data;
    for (int scale = 1; scale <= 2; scale++) {
        g_autoptr(TestStage) stage = test_stage_new("%s", test->arguments);
        Screen screen = {stage, tf_theme_make(TF_THEME_LIGHT, false), scale == 1 ? 1.3 : 1, scale};
        walk(&screen, test);
        tf_patchwork_clear(&screen.patchwork);
    }
}

/* It has more cells than are looked at one by one. */
static char *write_large_maze(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(TfGrid) grid = tf_grid_new(301, 301);
    g_autoptr(TfProblem) empty = tf_grid_make_problem(grid, 0, NULL, 0);
    g_autoptr(TfProblem) maze = tf_grid_fill_with_maze(empty, random);
    g_autofree char *text = tf_grid_kind.format(maze);
    char *path = g_build_filename(g_get_user_data_dir(), "large.grid", NULL);
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static void test_large_grid(gconstpointer algorithm)
{
    g_autofree char *path = write_large_maze();
    g_autofree char *arguments = g_strdup_printf("--grid %s --algorithm %s", path, (const char *)algorithm);
    test_patches(&(Case){NULL, arguments, 9000, true});
}

int main(int argc, char **argv)
{
    static const Case cases[] = {
        {"tree", BOOK "--view tree", 4},
        {"map", DEEP "--view map", 150, true},
        {"map-from-both-ends", DEEP "--view map --algorithm bibfs --colour f", 300, true},
        {"map-of-rounds", DEEP "--view map --algorithm idastar", 200},
        {"maps-overlaid", DEEP "--view map --versus greedy", 100, true, true},
        {"small-grid", "--grid wall", 7, true},
        {"grid-of-rounds", "--grid wall --algorithm idastar", 25},
        {"middling-grid", "--grid terrain --neighbours 8", 100, true},
        {"grids-overlaid", "--grid trap --versus bfs", 40, true, true},
        {"grid-beside-tree", "--grid wall --view both", 5},
    };
    test_drawing_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/patches/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_patches);
    }
    g_test_add_data_func("/patches/large-grid", "astar", test_large_grid);
    g_test_add_data_func("/patches/long-path", "dfs", test_large_grid);
    return g_test_run();
}

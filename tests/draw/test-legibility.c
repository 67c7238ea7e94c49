/* No text is clipped, cut short or covered, in any picture, in English or in Chinese. */
#include "base/language.h"
#include "draw/charts/timeline.h"
#include "draw/node-rows.h"
#include "draw/support/reading.h"
#include "draw/support/stage.h"
#include "export/deck.h"

static const char *const PUZZLES[] = {SMALL, DEEP, FIFTEEN, (LARGE "--cost tile ")};
static const guint STEPS[] = {0, 2, 7, 40, 3000};

typedef struct {
    const char *language;
    void (*check)(void);
} Trial;

static void assert_legible(GArray *report, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Frees the report. */
static void assert_legible(GArray *report, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *what = g_strdup_vprintf(format, values);
    va_end(values);
    test_assert_legible(report, what);
    g_array_unref(report);
}

static char *name_search(guint algorithm, guint variant)
{
    return g_strdup_printf("%s--algorithm %s --max-steps 3000 --depth-limit 12 ",
                           PUZZLES[(algorithm + variant) % G_N_ELEMENTS(PUZZLES)],
                           tf_algorithms[algorithm].name);
}

static void check_pictures(void)
{
    static const char *const views[] = {"", "--view map", "--view plane", "--view parity", "--colour f"};
    static const TfPoint sizes[] = {{360, 300}, {560, 420}, {1000, 640}};
    for (guint i = 0; i < tf_n_algorithms; i++) {
        for (guint k = 0; k < G_N_ELEMENTS(views); k++) {
            g_autofree char *search = name_search(i, k);
            g_autoptr(TestStage) stage = test_stage_new("%s--show duplicates %s", search, views[k]);
            for (guint n = 0; n < G_N_ELEMENTS(STEPS); n++) {
                const TfPoint size = sizes[(i + n) % G_N_ELEMENTS(sizes)];
                test_stage_seek(stage, STEPS[n]);
                assert_legible(test_stage_draw(stage, size), "%s%s --step %u, %g wide", search, views[k],
                               STEPS[n], size.x);
            }
        }
    }
    g_autoptr(TestStage) deep = test_stage_new(DEEP "--algorithm dfs --max-steps 150 --view parity");
    assert_legible(test_stage_draw(deep, sizes[1]), "parity at a depth of three digits");
}

static void check_panels(void)
{
    for (guint i = 0; i < tf_n_algorithms; i++) {
        g_autofree char *search = name_search(i, 0);
        g_autoptr(TestStage) stage = test_stage_new("%s--versus greedy", search);
        const TfView *view = stage->scenes[0].view;
        for (guint width = 260; width < 1000; width += 320) {
            const TfTimelineScene timeline = {stage->draft.searches, 2, 1, view->counts.expanded};
            tf_draw_timeline(test_canvas_begin((TfPoint){width, 70}), &timeline, NULL, 0);
            assert_legible(test_canvas_end(), "the timeline of %s, %u wide", search, width);
            const TfCanvas *canvas = test_canvas_begin((TfPoint){width, 120});
            tf_draw_node_header(canvas, view, TF_HIDE_NOTHING);
            tf_draw_node_row(canvas, view, &(TfNodeRow){view->n_nodes - 1}, TF_NODE_HEADER_HEIGHT);
            assert_legible(test_canvas_end(), "the table of %s, %u wide", search, width);
        }
    }
}

static void check_figures(void)
{
    static const char *const kinds[] = {"tree --step 5 --show duplicates", "map --colour f --step 300",
                                        "plane --step 300", "chart",
                                        "chart --versus greedy --versus astar:linear-conflict:weight=1.5"};
    for (guint i = 0; i < tf_n_algorithms; i++) {
        for (guint k = 0; k < G_N_ELEMENTS(kinds); k++) {
            g_autofree char *search = name_search(i, k);
            g_autofree char *arguments = g_strconcat(search, "--what ", kinds[k], NULL);
            assert_legible(test_draw_figure(arguments), "%s", arguments);
        }
    }
    static const char *const others[] = {
        FIFTEEN "--what puzzle", DEEP "--what solution", LARGE "--what tree --step 3 --weight 1.5",
        DEEP "--what tree --step 24 --weight 1.5 --cost tile --colour f", DEEP "--what tree --step 110"};
    for (guint i = 0; i < G_N_ELEMENTS(others); i++)
        assert_legible(test_draw_figure(others[i]), "%s", others[i]);
}

static void check_slides(void)
{
    static const char *const extras[] = {"--show open,code", "--show open,shares", "--versus greedy",
                                         "--versus bfs --versus astar:misplaced --versus idastar", ""};
    for (guint i = 0; i < tf_n_algorithms; i++) {
        for (guint k = 0; k < G_N_ELEMENTS(extras); k++) {
            const double width = (i + k) % 2 ? 768 : 1024;
            g_autofree char *search = name_search(i, k);
            g_autofree char *arguments =
                g_strdup_printf("%s%s --step %u", search, extras[k], STEPS[(i + k) % 4]);
            assert_legible(test_draw_slide(arguments, width), "%s, %g wide", arguments, width);
        }
    }
}

/* Every third lesson, with its searches cut short. */
static void check_course(void)
{
    for (guint number = 1; number <= 6; number++) {
        g_autofree char *arguments = g_strdup_printf("--lesson %u --max-steps 2000", 3 * number + 1);
        g_autoptr(GPtrArray) slides = test_draw_slides(arguments, number % 2 ? 768 : 1024);
        for (guint i = 0; i < slides->len; i++)
            assert_legible(g_array_ref(slides->pdata[i]), "slide %u of %s", i + 1, arguments);
    }
}

static void test_in_language(gconstpointer data)
{
    const Trial *trial = data;
    if (tf_language_set(trial->language))
        trial->check();
    else
        g_test_skip("This system cannot switch to that language");
    tf_language_set("");
}

/* cairo's own text would draw each of these as the same empty box. */
static void test_labels_in_any_script(void)
{
    static const char *const labels[] = {"北京", "Αθήνα", "القاهرة"};
    const TfTextStyle style = {20, {0, 0, 0, 1}, TF_ALIGN_CENTRE};
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        const TfCanvas *canvas = test_canvas_begin((TfPoint){200, 100});
        g_assert_cmpfloat(tf_measure_figures(canvas, labels[i], style), ==,
                          tf_measure_words(canvas, labels[i], style));
        tf_draw_figures(canvas, labels[i], (TfPoint){100, 50}, style);
        tf_draw_words(canvas, labels[i], (TfPoint){100, 50}, style);
        g_autoptr(GArray) report = test_canvas_end();
        g_assert_cmpuint(report->len, ==, 2);
        g_assert_cmpmem(&g_array_index(report, TfDrawn, 0).box, sizeof(TfBox),
                        &g_array_index(report, TfDrawn, 1).box, sizeof(TfBox));
    }
}

int main(int argc, char **argv)
{
    static const char *const languages[] = {"en", "zh_CN"};
    static const struct {
        const char *name;
        void (*check)(void);
    } checks[] = {{"pictures", check_pictures},
                  {"panels", check_panels},
                  {"figures", check_figures},
                  {"slides", check_slides},
                  {"course", check_course}};
    test_drawing_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
        for (gsize k = 0; k < G_N_ELEMENTS(checks); k++) {
            g_autofree char *path = g_strdup_printf("/legibility/%s/%s", languages[i], checks[k].name);
            g_test_add_data_func_full(path, g_memdup2(&(Trial){languages[i], checks[k].check}, sizeof(Trial)),
                                      test_in_language, g_free);
        }
    }
    g_test_add_func("/legibility/scripts", test_labels_in_any_script);
    return g_test_run();
}

#include "draw/support/stage.h"

#include "arguments/arguments.h"
#include "base/language.h"
#include "export/deck.h"
#include "export/pictures.h"

static TfTheme theme;
static TfCanvas canvas;

void test_drawing_init(int *argc, char ***argv)
{
    test_init(argc, argv);
    tf_language_init();
    theme = tf_theme_make(TF_THEME_PRINT, false);
}

static guint read_direction(TfDirection direction, const char *text, guint value)
{
    g_assert_true(!text || tf_direction_parse(direction, text, &value, NULL));
    return value;
}

static TfHandoutKind read_kind(const char *name)
{
    TfHandoutKind kind = 0;
    g_assert_true(tf_handout_kind_parse(name, &kind, NULL));
    return kind;
}

/* Returns whether they name a handout. */
static bool read_arguments(TestStage *self, const char *line)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) argv = NULL;
    g_auto(TfArguments) arguments = {0};
    g_autofree char *what = NULL;
    g_autofree char *colour = NULL;
    g_autofree char *hide = NULL;
    g_autofree char *show = NULL;
    const GOptionEntry entries[] = {{"what", 0, 0, G_OPTION_ARG_STRING, &what, "", ""},
                                    {"colour", 0, 0, G_OPTION_ARG_STRING, &colour, "", ""},
                                    {"hide", 0, 0, G_OPTION_ARG_STRING, &hide, "", ""},
                                    {"show", 0, 0, G_OPTION_ARG_STRING, &show, "", ""},
                                    {"point", 0, 0, G_OPTION_ARG_STRING, &self->pointed, "", ""},
                                    {0}};
    g_autofree char *command = g_strconcat("test ", line, NULL);
    if (g_shell_parse_argv(command, NULL, &argv, &error) &&
        tf_arguments_parse(&arguments, argv, "", "", entries, &error))
        self->lesson = tf_arguments_make_lesson(&arguments, NULL, &error);
    g_assert_no_error(error);
    g_assert(self->lesson);
    self->handout = (TfHandout){.kind = read_kind(what ? what : "slides"),
                                .lesson = self->lesson,
                                .last_step = TF_STEP_END,
                                .follows_lesson = !arguments.step,
                                .staging = {self->lesson->picture,
                                            read_direction(TF_DIRECT_COLOUR, colour, TF_COLOUR_BY_STATE),
                                            read_direction(TF_DIRECT_SHOW, show, TF_SHOW_OPEN)},
                                .hidden = read_direction(TF_DIRECT_HIDE, hide, TF_HIDE_NOTHING)};
    g_assert_true(!arguments.step || tf_step_parse(arguments.step, &self->handout.last_step, NULL));
    return what != NULL;
}

TestStage *test_stage_new(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    TestStage *self = g_new0(TestStage, 1);
    const bool is_handout = read_arguments(self, line);
    self->draft = (TfDraft){&self->handout, .remarks = g_string_new("")};
    g_assert_true(tf_draft_search(&self->draft, is_handout ? self->handout.last_step : TF_STEP_END, NULL));
    tf_viewport_reset(&self->viewport);
    if (is_handout)
        return self;
    self->view_set = tf_view_set_make(self->draft.searches, self->draft.n_searches);
    self->model = tf_scene_make(NULL);
    self->model.kind = self->handout.staging.picture;
    self->model.colouring = self->handout.staging.colouring;
    self->model.hidden = self->handout.hidden;
    self->model.shows_dropped = (self->handout.staging.panels & TF_SHOW_DUPLICATES) != 0;
    self->model.shows_legend = true;
    test_stage_seek(self, self->handout.last_step);
    return self;
}

void test_stage_seek(TestStage *self, guint64 step)
{
    TfScene *scene = &self->scenes[0];
    g_assert_true(
        tf_view_set_seek(&self->view_set, (TfMoment){step, 0}, &self->model, self->scenes, NULL, NULL));
    scene->n_pointed = tf_direction_find_nodes(self->pointed, 0, scene->view, scene->pointed);
}

void test_stage_free(TestStage *self)
{
    tf_viewport_reset(&self->viewport);
    tf_view_set_clear(&self->view_set);
    tf_draft_clear(&self->draft);
    g_string_free(self->draft.remarks, TRUE);
    tf_lesson_free(self->lesson);
    g_free(self->pointed);
    g_free(self);
}

char *test_write_lesson(const char *text)
{
    char *path = g_build_filename(g_get_user_data_dir(), "lesson.tilefront", NULL);
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

const TfCanvas *test_canvas_begin(TfPoint size)
{
    cairo_surface_t *surface =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, size.x, size.y});
    canvas = (TfCanvas){cairo_create(surface), &theme, size.x, size.y};
    cairo_surface_destroy(surface);
    tf_report_begin();
    return &canvas;
}

GArray *test_canvas_end(void)
{
    g_assert_cmpint(cairo_status(canvas.cr), ==, CAIRO_STATUS_SUCCESS);
    g_assert_false(cairo_has_current_point(canvas.cr));
    cairo_destroy(canvas.cr);
    return tf_report_end();
}

GArray *test_stage_draw(TestStage *self, TfPoint size)
{
    tf_viewport_draw(&self->viewport, test_canvas_begin(size), &self->scenes[0]);
    return test_canvas_end();
}

TfNodeId test_stage_find_node(TestStage *self, TfPoint size, TfPoint point)
{
    return tf_viewport_find_node(&self->viewport, &(TfCanvas){NULL, &theme, size.x, size.y}, &self->scenes[0],
                                 point);
}

GArray *test_draw_picture(const char *arguments)
{
    g_autoptr(TestStage) stage = test_stage_new("%s", arguments);
    return test_stage_draw(stage, ROOMY);
}

GArray *test_draw_figure(const char *arguments)
{
    g_autoptr(TestStage) stage = test_stage_new("%s", arguments);
    tf_report_begin();
    g_autoptr(GBytes) file = tf_draft_draw(&stage->draft, TF_IMAGE_SVG, NULL);
    g_assert_nonnull(file);
    return tf_report_end();
}

static GPtrArray *draw_deck(const TestStage *stage, double width)
{
    GPtrArray *reports = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_auto(TfDeck) deck = {0};
    g_assert_true(tf_deck_begin(&deck, &stage->draft, (TfPoint){width, TF_SLIDE_HEIGHT}, true, NULL));
    for (guint i = 0; i < deck.frames->len; i++) {
        g_assert_true(tf_deck_turn(&deck, i, NULL));
        tf_report_begin();
        g_autoptr(GBytes) file = tf_deck_make_image(&deck, TF_IMAGE_SVG, NULL);
        g_assert_nonnull(file);
        g_ptr_array_add(reports, tf_report_end());
    }
    return reports;
}

GPtrArray *test_draw_slides(const char *arguments, double width)
{
    g_autoptr(TestStage) stage = test_stage_new("--what slides %s", arguments);
    return draw_deck(stage, width);
}

GArray *test_draw_slide(const char *arguments, double width)
{
    g_autoptr(TestStage) stage = test_stage_new("--what slides %s", arguments);
    stage->handout.first_step = MIN(stage->handout.last_step, TF_MAX_STEPS);
    g_autoptr(GPtrArray) reports = draw_deck(stage, width);
    g_assert_cmpuint(reports->len, ==, 1);
    return g_array_ref(reports->pdata[0]);
}

#include "export/page-pictures.h"

#include "draw/kinds/drawing.h"
#include "draw/slide-side.h"
#include "explain/counters.h"
#include "export/html.h"

/* The room that page.css leaves for pictures on a screen of 1024 by 640, and on a phone of 390. */
enum { WIDE_WIDTH = 990, WIDE_HEIGHT = 380, RIVAL_HEIGHT = 360, PHONE_WIDTH = 374 };
enum { PHONE_HEIGHT = 330, STACKED_HEIGHT = 290, SPACE_HEIGHT = 440, CODE_WIDTH = 250, GAP = 12, MARGIN = 4 };
/* Less than this is not cut from the top of a picture, lest it jump as labels and halos come and go. */
enum { LEAST_CUT = 30 };

static const char *const slot_classes[TF_N_SLOTS] = {"wide", "phone", "phone"};

TfPagePictures tf_page_pictures_make(TfDeck *deck)
{
    return (TfPagePictures){deck, tf_image_store_new()};
}

void tf_page_pictures_clear(TfPagePictures *self)
{
    for (guint search = 0; search < TF_MAX_SEARCHES; search++)
        for (TfPictureSlot slot = 0; slot < TF_N_SLOTS; slot++)
            g_clear_pointer(&self->plans[search][slot].tree, tf_tree_free);
    g_clear_pointer(&self->images, tf_image_store_free);
    g_clear_error(&self->error);
}

/* The page has the pseudo-code as text. */
static TfSlide leave_out_code(const TfSlide *slide)
{
    TfSlide plain = *slide;
    plain.panels &= ~TF_SHOW_CODE;
    return plain;
}

static double measure_side(const TfDeck *deck)
{
    const TfSlide slide = leave_out_code(&deck->slide);
    return ceil(tf_slide_side_get_width(&(TfCanvas){NULL, &deck->theme, WIDE_WIDTH, WIDE_HEIGHT}, &slide));
}

/* A slot that is not used has no size. */
static TfPictureRoom find_room(const TfDeck *deck, guint search, TfPictureSlot slot)
{
    const TfScene *scene = &deck->slide.scenes[search];
    const guint count = deck->slide.n_scenes;
    const bool has_both = tf_scene_get_wanted(scene) == TF_PICTURE_BOTH && scene->large == TF_PICTURE_SPACE;
    if (slot == TF_SLOT_WIDE) {
        const double width =
            WIDE_WIDTH - measure_side(deck) - (tf_slide_shows_code(&deck->slide) ? CODE_WIDTH : 0);
        return (TfPictureRoom){{floor(width / count) - GAP, count > 1 ? RIVAL_HEIGHT : WIDE_HEIGHT},
                               scene->kind};
    }
    const TfPoint size = {PHONE_WIDTH, has_both || count > 1 ? STACKED_HEIGHT : PHONE_HEIGHT};
    if (slot == TF_SLOT_PHONE && (has_both || tf_scene_get_wanted(scene) == TF_PICTURE_SPACE))
        return (TfPictureRoom){{PHONE_WIDTH, SPACE_HEIGHT}, TF_PICTURE_SPACE};
    if (slot == TF_SLOT_PHONE)
        return (TfPictureRoom){size, scene->kind};
    const bool wants_tree = has_both && (count == 1 || scene->kind == TF_PICTURE_BOTH);
    return (TfPictureRoom){wants_tree ? size : (TfPoint){0, 0}, TF_PICTURE_TREE};
}

bool tf_page_pictures_turn(TfPagePictures *self, guint index, GError **error)
{
    if (!tf_deck_stage(self->deck, index, error))
        return false;
    const guint count = self->deck->slide.n_scenes;
    TfPictureRoom rooms[TF_MAX_SEARCHES][TF_N_SLOTS];
    for (guint search = 0; search < count; search++)
        for (TfPictureSlot slot = 0; slot < TF_N_SLOTS; slot++)
            rooms[search][slot] = find_room(self->deck, search, slot);
    for (guint search = 0; search < count; search++)
        for (TfPictureSlot slot = 0; slot < TF_N_SLOTS; slot++)
            if (rooms[search][slot].size.x > 0 &&
                !tf_deck_plan(self->deck, index, search, &rooms[search][slot], &self->plans[search][slot],
                              error))
                return false;
    return tf_deck_stage(self->deck, index, error);
}

static void begin_image(const TfPagePictures *self, TfFigure *figure, TfPoint size)
{
    tf_figure_begin(figure, TF_IMAGE_SVG, size, 0);
    figure->canvas.theme = &self->deck->theme;
}

static void finish_image(TfPagePictures *self, TfFigure *figure, GString *out, const char *class,
                         const char *description)
{
    const int width = (int)figure->canvas.width;
    const int height = (int)figure->canvas.height;
    g_autoptr(GBytes) svg = tf_figure_finish(figure, self->error ? NULL : &self->error);
    if (svg)
        tf_html_append(
            out,
            "<img class=\"%s\" alt=\"%s\" width=\"%d\" height=\"%d\" style=\"--width:%d;--height:%d\" "
            "data-image=\"%u\">",
            class, description, width, height, width, height, tf_image_store_add(self->images, svg));
}

static char *describe(const TfScene *scene)
{
    return scene->hidden & (TF_HIDE_NAME | TF_HIDE_COUNTS | TF_HIDE_SCORES)
               ? tf_caption_name_moment(&scene->view, 1)
               : tf_counters_describe(scene->view);
}

/* The room without what is left blank at its top and its foot, since a phone has no height to spare. */
static TfBox find_band(TfViewport *viewport, const TfTheme *theme, const TfScene *scene, TfBox room)
{
    cairo_surface_t *record = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, room.width, room.height});
    cairo_t *cr = cairo_create(record);
    TfBox ink = {0};
    tf_viewport_draw(viewport, &(TfCanvas){cr, theme, room.width, room.height}, scene);
    cairo_destroy(cr);
    cairo_recording_surface_ink_extents(record, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_surface_destroy(record);
    const double top = ink.y < LEAST_CUT ? 0 : floor(ink.y - MARGIN);
    return (TfBox){0, top, room.width, fmin(room.height, ceil(ink.y + ink.height + MARGIN)) - top};
}

void tf_page_pictures_add_search(TfPagePictures *self, GString *out, guint search)
{
    g_autofree char *description = describe(&self->deck->slide.scenes[search]);
    for (TfPictureSlot slot = 0; slot < TF_N_SLOTS; slot++) {
        const TfPictureRoom room = find_room(self->deck, search, slot);
        if (room.size.x == 0)
            continue;
        TfScene scene = self->deck->slide.scenes[search];
        scene.kind = room.kind;
        g_auto(TfViewport) viewport = {0};
        tf_viewport_reset(&viewport);
        viewport.plan = self->plans[search][slot].tree;
        tf_viewport_update(&viewport, &(TfCanvas){NULL, &self->deck->theme, room.size.x, room.size.y},
                           &scene);
        if (slot == TF_SLOT_PHONE_TREE && !viewport.tree) /* it has outgrown its room */
            continue;
        const TfBox whole = {0, 0, room.size.x, room.size.y};
        const TfBox band =
            slot == TF_SLOT_WIDE ? whole : find_band(&viewport, &self->deck->theme, &scene, whole);
        TfFigure figure;
        begin_image(self, &figure, (TfPoint){band.width, band.height});
        const TfCanvas part = tf_canvas_enter(&figure.canvas, (TfBox){0, -band.y, whole.width, whole.height});
        tf_viewport_draw(&viewport, &part, &scene);
        tf_canvas_leave(&part);
        finish_image(self, &figure, out, slot_classes[slot],
                     slot == TF_SLOT_PHONE_TREE ? _("The search tree") : description);
    }
}

void tf_page_pictures_add_side(TfPagePictures *self, GString *out)
{
    const TfSlide slide = leave_out_code(&self->deck->slide);
    const TfSideDrawing *side = tf_drawing_get(slide.problem)->side;
    if (!side)
        return;
    g_autofree char *description = side->describe(&slide);
    TfFigure figure;
    begin_image(self, &figure, (TfPoint){measure_side(self->deck), WIDE_HEIGHT});
    side->draw(&figure.canvas, &slide);
    finish_image(self, &figure, out, "wide side", description);
    begin_image(self, &figure, (TfPoint){PHONE_WIDTH, ceil(side->measure_row(&slide, PHONE_WIDTH))});
    side->draw_row(&figure.canvas, &slide);
    finish_image(self, &figure, out, "phone side", description);
}

TfPoint tf_page_pictures_measure_state(const TfProblem *problem)
{
    const TfStateDrawing *drawing = tf_drawing_get(problem)->state;
    return drawing->measure_alone ? drawing->measure_alone(problem) : (TfPoint){0, 0};
}

void tf_page_pictures_add_state(TfPagePictures *self, GString *out, const TfScene *scene, TfNodeId id)
{
    const TfProblem *problem = scene->view->problem;
    const TfPoint size = tf_page_pictures_measure_state(problem);
    const TfState state = tf_view_get_state(scene->view, id);
    if (size.x == 0)
        return;
    g_autofree char *name = tf_problem_name_state(problem, &state);
    TfFigure figure;
    begin_image(self, &figure, size);
    tf_drawing_get(problem)->state->draw_alone(&figure.canvas, problem, &state, scene->hidden);
    finish_image(self, &figure, out, "state", name);
}

char *tf_page_pictures_pack(const TfPagePictures *self, GError **error)
{
    if (!self->error)
        return tf_image_store_pack(self->images);
    g_propagate_error(error, g_error_copy(self->error));
    return NULL;
}

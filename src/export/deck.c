#include "export/deck.h"

#include "base/text.h"
#include "explain/hidden-caption.h"

static TfCanvas make_ruler(const TfDeck *self, TfPoint size)
{
    return (TfCanvas){NULL, &self->theme, size.x, size.y};
}

static TfCanvas get_picture_ruler(const TfDeck *self, guint search)
{
    return make_ruler(self,
                      (TfPoint){self->layout.pictures[search].width, self->layout.pictures[search].height});
}

/* A narration would tell whatever is hidden. */
static TfCaption make_caption(const TfDeck *self, const TfSlideFrame *frame)
{
    const TfViewSet *view_set = &self->view_set;
    if (frame->caption.text && *frame->caption.text)
        return (TfCaption){g_strdup(frame->caption.heading), g_strdup(frame->caption.text),
                           frame->caption.tone};
    if (self->draft->handout->hidden)
        return (TfCaption){tf_caption_name_moment((const TfView *const *)view_set->views, view_set->count)};
    if (frame->hidden)
        return tf_caption_narrate_hiding((const TfView *const *)view_set->views, view_set->count,
                                         self->draft->handout->focus, frame->hidden);
    if (view_set->count > 1)
        return tf_caption_compare((const TfView *const *)view_set->views, view_set->count,
                                  self->draft->handout->focus);
    return tf_caption_narrate(view_set->views[0], tf_view_data_get_ranking(view_set->data[0]),
                              TF_TELL_BRIEFLY);
}

static void point_at_subject(const TfSlideFrame *frame, TfScene *scene)
{
    const TfQuestion *question = tf_frame_get_question(frame);
    if (!question || !question->has_subject)
        return;
    scene->pointed[0] = tf_view_find_key(scene->view, question->subject);
    scene->n_pointed = scene->pointed[0] == TF_NO_NODE ? 0 : 1;
}

bool tf_deck_stage(TfDeck *self, guint index, GError **error)
{
    const TfHandout *handout = self->draft->handout;
    const TfSlideFrame *frame = tf_frame_at(self->frames, index);
    if (self->staged == frame)
        return true;
    self->staged = NULL;
    TfScene model = tf_scene_make(NULL);
    model.kind = frame->staging.picture;
    model.colouring = frame->staging.colouring;
    model.hidden = frame->hidden | handout->hidden;
    model.shows_dropped = (frame->staging.panels & TF_SHOW_DUPLICATES) != 0;
    self->slide = (TfSlide){handout->lesson->problem, self->view_set.count, handout->focus,
                            .panels = frame->staging.panels, .caption_room = self->caption_room};
    if (!tf_view_set_seek(&self->view_set, (TfMoment){frame->step, frame->event}, &model, self->slide.scenes,
                          self->draft->progress, error))
        return false;
    for (guint i = 0; i < self->view_set.count; i++) {
        TfScene *scene = &self->slide.scenes[i];
        scene->n_pointed = tf_direction_find_nodes(frame->nodes, i, scene->view, scene->pointed);
        scene->n_places = tf_direction_find_places(frame->nodes, scene->view->problem, scene->places);
        self->slide.options[i] = scene->view->options;
    }
    point_at_subject(frame, &self->slide.scenes[0]);
    tf_caption_clear(&self->caption);
    self->caption = make_caption(self, frame);
    if (self->has_captions)
        self->slide.caption = self->caption;
    const TfCanvas ruler = make_ruler(self, self->size);
    self->layout = tf_slide_lay_out(&ruler, &self->slide);
    self->staged = frame;
    return true;
}

bool tf_deck_begin(TfDeck *self, const TfDraft *draft, TfPoint size, bool has_captions, GError **error)
{
    *self = (TfDeck){draft,
                     tf_frames_make(draft, error),
                     size,
                     has_captions,
                     tf_theme_make(TF_THEME_LIGHT, true),
                     tf_view_set_make(draft->searches, draft->n_searches)};
    for (guint i = 0; self->frames && has_captions && i < self->frames->len;
         i++) { /* all get the most room */
        if (!tf_deck_stage(self, i, error))
            return false;
        self->caption_room = self->layout.caption.height;
        self->staged = NULL;
    }
    return self->frames != NULL;
}

void tf_deck_clear(TfDeck *self)
{
    for (guint i = 0; i < TF_MAX_SEARCHES; i++) {
        tf_viewport_reset(&self->viewports[i]);
        g_clear_pointer(&self->plans[i].tree, tf_tree_free);
    }
    tf_caption_clear(&self->caption);
    tf_view_set_clear(&self->view_set);
    g_clear_pointer(&self->frames, g_array_unref);
}

static bool runs_on(const TfSlideFrame *frame, const TfSlideFrame *next)
{
    return next->step - frame->step <= 1 && next->staging.picture == frame->staging.picture &&
           next->staging.panels == frame->staging.panels;
}

static bool can_stand_for(const TfTree *later, const TfTree *earlier)
{
    return tf_tree_is_as_readable(later, earlier) &&
           tf_tree_item(later, 0)->mark.node.key == tf_tree_item(earlier, 0)->mark.node.key;
}

/* Takes the last tree that can stand for the one of frame `index`. */
bool tf_deck_plan(TfDeck *self, guint index, guint search, const TfPictureRoom *room, TfTreePlan *plan,
                  GError **error)
{
    if (index < plan->end)
        return true;
    g_clear_pointer(&plan->tree, tf_tree_free);
    plan->end = index + 1;
    for (guint i = index; i == index || (i < self->frames->len && runs_on(tf_frame_at(self->frames, i - 1),
                                                                          tf_frame_at(self->frames, i)));
         i++) {
        if (!tf_deck_stage(self, i, error))
            return false;
        const TfCanvas ruler = room ? make_ruler(self, room->size) : get_picture_ruler(self, search);
        TfScene scene = self->slide.scenes[search];
        scene.kind = room ? room->kind : scene.kind;
        g_autoptr(TfTree) tree = tf_viewport_make_plan(&ruler, &scene);
        if (!tree || (plan->tree && !can_stand_for(tree, plan->tree)))
            break;
        g_clear_pointer(&plan->tree, tf_tree_free);
        *plan = (TfTreePlan){g_steal_pointer(&tree), i + 1};
    }
    return true;
}

bool tf_deck_turn(TfDeck *self, guint index, GError **error)
{
    for (guint i = 0; i < self->view_set.count; i++)
        if (!tf_deck_plan(self, index, i, NULL, &self->plans[i], error))
            return false;
    if (!tf_deck_stage(self, index, error))
        return false;
    for (guint i = 0; i < self->view_set.count; i++) {
        const TfCanvas ruler = get_picture_ruler(self, i);
        tf_viewport_reset(&self->viewports[i]);
        self->viewports[i].plan = self->plans[i].tree;
        tf_viewport_update(&self->viewports[i], &ruler, &self->slide.scenes[i]);
    }
    return tf_progress_report(self->draft->progress, (double)index / self->frames->len, error);
}

static void draw(TfDeck *self, const TfFigure *figure)
{
    const TfCanvas canvas = {figure->canvas.cr, &self->theme, self->size.x, self->size.y,
                             figure->canvas.density};
    tf_draw_slide(&canvas, &self->slide, &self->layout);
    for (guint i = 0; i < self->view_set.count; i++) {
        const TfCanvas part = tf_canvas_enter(&canvas, self->layout.pictures[i]);
        tf_viewport_draw(&self->viewports[i], &part, &self->slide.scenes[i]);
        tf_canvas_leave(&part);
    }
}

GBytes *tf_deck_make_image(TfDeck *self, TfImageFormat format, GError **error)
{
    TfFigure figure;
    tf_figure_begin(&figure, format, self->size, 0);
    draw(self, &figure);
    return tf_figure_finish(&figure, error);
}

GBytes *tf_deck_make_pdf(const TfDraft *draft, GError **error)
{
    g_auto(TfDeck) self = {0};
    if (!tf_deck_begin(&self, draft, TF_SLIDE_SIZE, true, error))
        return NULL;
    g_autofree char *title = tf_draft_make_title(draft);
    TfFigure figure;
    tf_figure_begin(&figure, TF_IMAGE_PDF, TF_SLIDE_SIZE, 0);
    tf_figure_set_title(&figure, title);
    guint n_drawn = 0;
    for (; n_drawn < self.frames->len && tf_deck_turn(&self, n_drawn, error); n_drawn++) {
        draw(&self, &figure);
        cairo_show_page(figure.canvas.cr);
    }
    const bool is_whole = n_drawn == self.frames->len;
    g_autoptr(GBytes) bytes = tf_figure_finish(&figure, is_whole ? error : NULL);
    return is_whole ? g_steal_pointer(&bytes) : NULL;
}

GBytes *tf_deck_make_preview(const TfDraft *draft, GError **error)
{
    g_auto(TfDeck) self = {0};
    return tf_deck_begin(&self, draft, TF_SLIDE_SIZE, true, error) && tf_deck_turn(&self, 0, error)
               ? tf_deck_make_image(&self, TF_IMAGE_PREVIEW, error)
               : NULL;
}

GPtrArray *tf_deck_make_images(const TfDraft *draft, TfImageFormat format, GError **error)
{
    g_auto(TfDeck) self = {0};
    if (!tf_deck_begin(&self, draft, TF_SLIDE_SIZE, true, error))
        return NULL;
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (guint i = 0; i < self.frames->len; i++) {
        GBytes *image = tf_deck_turn(&self, i, error) ? tf_deck_make_image(&self, format, error) : NULL;
        if (!image)
            return NULL;
        g_ptr_array_add(images, image);
    }
    return g_steal_pointer(&images);
}

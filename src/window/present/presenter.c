#include "window/present/presenter.h"

#include "draw/strip.h"
#include "session/scenes.h"
#include "window/present/quiz-bar.h"
#include "window/widgets/patch-area.h"
#include "window/widgets/transport.h"
#include "window/widgets/widgets.h"

enum { WORDS_A_SECOND = 10 }; /* at most, while playing; nobody reads faster */

struct _TfPresenter {
    TfPanel parent_instance;
    GtkOverlay *overlay;
    GtkWidget *backdrop, *quiz, *controls, *blank;
    GtkWidget *pictures[TF_MAX_SEARCHES];
    GtkWidget
        *parts[TF_N_SLIDE_PARTS]; /* a drawing costs its whole area, so none lies beneath the pictures */
    TfCaption caption;
    gint64 worded_at;
    TfSlideLayout layout;
    bool is_laid_out; /* that waits for GTK's layout, when the quiz has its font and can be measured */
    guint lanes[TF_MAX_SEARCHES]; /* of the slide's scenes */
};

G_DEFINE_FINAL_TYPE(TfPresenter, tf_presenter, TF_TYPE_PANEL)

/* In Practise the quiz stands in the caption's place. */
static TfSlide make_slide(TfPresenter *self)
{
    const TfLook *look = tf_panel_get_look(self);
    TfSlide slide = tf_session_make_slide(tf_panel_get_session(self), self->lanes);
    if (!look->is_predicting)
        slide.caption = self->caption;
    return slide;
}

static TfSlideLayout lay_out(TfPresenter *self)
{
    const double scale = tf_panel_get_look(self)->scale;
    const TfCanvas canvas = tf_panel_make_canvas(self, self->backdrop, NULL);
    TfSlide slide = make_slide(self);
    TfSlideLayout layout = tf_slide_lay_out(&canvas, &slide);
    int least = 0;
    int height = 0;
    if (!gtk_widget_get_visible(self->quiz))
        return layout;
    gtk_widget_measure(self->quiz, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_measure(self->quiz, GTK_ORIENTATION_VERTICAL, MAX(least, (int)(layout.caption.width * scale)),
                       &height, NULL, NULL, NULL);
    slide.caption_room = (height + 1) / scale;
    return tf_slide_lay_out(&canvas, &slide);
}

static TfSlidePart find_part(const TfPresenter *self, gconstpointer widget)
{
    TfSlidePart part = 0;
    while (part < TF_N_SLIDE_PARTS && self->parts[part] != widget)
        part++;
    return part;
}

static GdkRectangle to_pixels(TfPresenter *self, TfBox box)
{
    const double scale = tf_panel_get_look(self)->scale;
    return (GdkRectangle){(int)(box.x * scale), (int)(box.y * scale), (int)(box.width * scale),
                          (int)(box.height * scale)};
}

static void draw(gpointer area, cairo_t *cr)
{
    TfPresenter *self = TF_PRESENTER(gtk_widget_get_ancestor(area, TF_TYPE_PRESENTER));
    const TfSlidePart part = find_part(self, area);
    const GdkRectangle place = to_pixels(self, tf_slide_locate_part(&self->layout, part));
    cairo_translate(cr, -place.x, -place.y);
    const TfCanvas canvas = tf_panel_make_canvas(self, self->backdrop, cr);
    const TfSlide slide = make_slide(self);
    tf_draw_slide_part(&canvas, &slide, &self->layout, part);
}

static void on_resize(TfPresenter *self)
{
    self->is_laid_out = false;
}

static gboolean place_child(TfPresenter *self, GtkWidget *child, GdkRectangle *place)
{
    const TfSession *session = tf_panel_get_session(self);
    if (!self->is_laid_out)
        self->layout = lay_out(self);
    self->is_laid_out = true;
    const TfSlidePart part = find_part(self, child);
    TfBox box = part < TF_N_SLIDE_PARTS ? tf_slide_locate_part(&self->layout, part) : self->layout.caption;
    if (child == self->controls || child == self->blank)
        return FALSE;
    for (guint i = 0; i < tf_session_count_shown(session); i++)
        if (child == self->pictures[self->lanes[i]])
            box = self->layout.pictures[i];
    *place = to_pixels(self, box);
    int least = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    place->width = MAX(place->width, least);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, place->width, &least, NULL, NULL, NULL);
    place->height = MAX(place->height, least);
    return TRUE;
}

static void update_caption(TfPresenter *self)
{
    const TfModel *model = tf_panel_get_model(self);
    g_autofree char *before = tf_caption_join(&self->caption);
    tf_caption_clear(&self->caption);
    self->caption = tf_lesson_runner_make_caption(model->runner);
    if (!self->caption.text && tf_look_shows_part(model->session, TF_PART_NARRATION) &&
        !tf_panel_get_look(self)->is_predicting)
        self->caption =
            tf_session_narrate_all(model->session, tf_player_get_unit(model->player) == TF_UNIT_LINE);
    g_autofree char *text = tf_caption_join(&self->caption);
    if (!g_str_equal(before, text))
        tf_widget_announce(self->backdrop, text);
}

static bool may_words_wait(TfPresenter *self, TfChange change)
{
    const TfPlayer *player = tf_panel_get_model(self)->player;
    return !(change & ~(TF_CHANGE_MOMENT | TF_CHANGE_PLAYER)) &&
           tf_player_get_state(player) == TF_PLAYER_PLAYING && tf_player_get_speed(player) > WORDS_A_SECOND &&
           g_get_monotonic_time() - self->worded_at < G_USEC_PER_SEC / WORDS_A_SECOND;
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfPresenter *self = TF_PRESENTER(panel);
    const TfSession *session = tf_panel_get_session(self);
    const TfLook *look = tf_panel_get_look(self);
    for (guint i = 0; i < TF_MAX_SEARCHES; i++)
        tf_widget_show(self->pictures[i], tf_session_is_overlaid(session)
                                              ? i == MAX(tf_session_get_focus(session), 1)
                                              : tf_session_shows_lane(session, i));
    tf_widget_show(self->blank, look->is_blank);
    tf_widget_show(self->quiz, look->is_predicting);
    tf_widget_show(self->controls, look->reveals_controls || tf_look_shows_part(session, TF_PART_TRANSPORT));
    if (change == TF_CHANGE_NEEDS || !gtk_widget_get_mapped(GTK_WIDGET(self)) || may_words_wait(self, change))
        return;
    self->worded_at = g_get_monotonic_time();
    update_caption(self);
    self->is_laid_out = false;
    gtk_widget_queue_allocate(GTK_WIDGET(self->overlay));
    for (TfSlidePart part = 0; part < TF_N_SLIDE_PARTS; part++)
        gtk_widget_queue_draw(self->parts[part]);
}

/* The cards of a strip can be pointed at like the nodes of a picture. */
static void on_pressed(TfPresenter *self, int n_presses, double x, double y)
{
    TfSession *session = tf_panel_get_session(self);
    const TfSlide slide = make_slide(self);
    for (guint i = 0; i < slide.n_scenes; i++) {
        const TfBox strip = slide.n_scenes == 1 ? self->layout.strip : self->layout.low_strips[i];
        const TfNodeId id = slide.scenes[i].view && strip.height > 0
                                ? tf_strip_find_node(&tf_panel_get_look(self)->theme, &slide.scenes[i], strip,
                                                     tf_panel_scale_point(self, x, y))
                                : TF_NO_NODE;
        if (id != TF_NO_NODE) {
            tf_session_choose(session, self->lanes[i], id);
            return;
        }
    }
    tf_session_select(session, tf_session_get_focus(session), TF_NO_NODE);
}

static void on_blank_pressed(TfPresenter *self)
{
    g_object_set(tf_panel_get_session(self), "blank", FALSE, NULL);
}

TfPicture *tf_presenter_get_picture(TfPresenter *self, guint lane)
{
    return TF_PICTURE(self->pictures[lane]);
}

static void finalize(GObject *object)
{
    tf_caption_clear(&TF_PRESENTER(object)->caption);
    G_OBJECT_CLASS(tf_presenter_parent_class)->finalize(object);
}

static void tf_presenter_class_init(TfPresenterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_QUIZ_BAR);
    g_type_ensure(TF_TYPE_TRANSPORT);
    TF_TEMPLATE("presenter");
    TF_CHILD(TfPresenter, overlay);
    TF_CHILD(TfPresenter, backdrop);
    TF_CHILD(TfPresenter, quiz);
    TF_CHILD(TfPresenter, controls);
    TF_CHILD(TfPresenter, blank);
    TF_CALLBACK(on_blank_pressed);
    TF_CALLBACK(on_resize);
    TF_CALLBACK(on_pressed);
    TF_CALLBACK(place_child);
}

static GtkWidget *add_beneath_quiz(TfPresenter *self, GtkWidget *child)
{
    gtk_overlay_add_overlay(self->overlay, child);
    gtk_widget_insert_before(child, GTK_WIDGET(self->overlay), self->quiz);
    return child;
}

static void tf_presenter_init(TfPresenter *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (TfSlidePart part = 0; part < TF_N_SLIDE_PARTS; part++) {
        GtkWidget *area = g_object_new(TF_TYPE_PATCH_AREA, "can-target", FALSE, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        tf_patch_area_set_painter(TF_PATCH_AREA(area), (TfPainter){draw, .data = area});
        self->parts[part] = add_beneath_quiz(self, area);
    }
    for (guint i = 0; i < TF_MAX_SEARCHES; i++)
        self->pictures[i] = add_beneath_quiz(self, GTK_WIDGET(tf_picture_new(i)));
}

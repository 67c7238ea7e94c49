#include "draw/strip.h"

#include "base/text.h"

enum { MARGIN = 14, TITLE = 98, GAP = 6, REST = 92, SHORT_REST = 20, NARROW = 480 };

static bool is_low(TfBox box)
{
    return box.height < TF_STRIP_HEIGHT - 4;
}

const char *tf_strip_word_title(const TfScene *scene)
{
    return tf_view_has_open(scene->view) ? _("OPEN") : _("Path");
}

const char *tf_strip_word_order(const TfScene *scene)
{
    const TfOptions *options = scene->view->options;
    if (!tf_view_has_open(scene->view))
        return _("deepest last");
    if (scene->view->is_taking_goal)
        return _("goal taken");
    if (scene->hidden & TF_HIDE_ORDER)
        return _("oldest first");
    if (scene->hidden & TF_HIDE_NAME || tf_options_have(options, TF_TRAIT_TWO_SIDED))
        return _("next first");
    switch (options->algorithm->pick) {
    case TF_PICK_OLDEST: return _("a queue");
    case TF_PICK_DEEPEST:
    case TF_PICK_BEST_CHILD: return _("a stack");
    case TF_PICK_LOWEST_F:
    case TF_PICK_LOWEST_H: return _("best first");
    default: return _("next first");
    }
}

static TfNodeRole find_role(const TfView *view, TfNodeId id, bool is_last)
{
    if (tf_view_has_open(view))
        return id == view->solution[0] || (view->is_taking_goal && id == view->here) ? TF_ROLE_SOLUTION
                                                                                     : TF_ROLE_NONE;
    return view->status == TF_SOLVED ? TF_ROLE_SOLUTION : is_last ? TF_ROLE_HERE : TF_ROLE_PATH;
}

/* Returns whether the first `count` nodes fit. Cards have one width, and discs each their own. */
static bool try_count(TfStrip *self, const TfTheme *theme, const TfScene *scene, TfBox box, guint count)
{
    const TfView *view = scene->view;
    TfNodeId nodes[TF_MAX_STRIP_CARDS];
    double widest = 0;
    self->count = tf_scene_list_front(scene, nodes, count);
    for (guint i = 0; i < self->count; i++) {
        TfNodeMark *mark = &self->cards[i];
        *mark =
            (TfNodeMark){tf_view_get_node(view, nodes[i]), is_low(box) ? TF_SHAPE_DISC : TF_SHAPE_LOW_CARD,
                         find_role(view, nodes[i], i + 1 == self->count), .is_labelled = true};
        const TfPoint size = tf_mark_measure(theme, scene, mark);
        mark->box = tf_box_around(tf_box_centre(box), size.x, size.y);
        widest = fmax(widest, size.x);
    }
    double x = box.x + TITLE;
    for (guint i = 0; i < self->count; i++) {
        TfBox *card = &self->cards[i].box;
        card->x = x;
        card->width = is_low(box) ? card->width : widest;
        x += card->width + (is_low(box) ? GAP / 2 : GAP);
    }
    const double rest = view->counts.open <= self->count    ? 0
                        : is_low(box) || box.width < NARROW ? SHORT_REST
                                                            : REST;
    return x + rest + GAP <= box.x + box.width;
}

TfStrip tf_strip_lay_out(const TfTheme *theme, const TfScene *scene, TfBox box)
{
    TfStrip self;
    if (try_count(&self, theme, scene, box, TF_MAX_STRIP_CARDS))
        return self;
    guint fits = 0;
    for (guint too_many = self.count; fits + 1 < too_many;) {
        const guint middle = (fits + too_many) / 2;
        if (try_count(&self, theme, scene, box, middle))
            fits = middle;
        else
            too_many = middle;
    }
    try_count(&self, theme, scene, box, fits);
    return self;
}

/* How many there are besides. Where there is no room to say it, an ellipsis shows that there are some. */
static void draw_rest(const TfCanvas *canvas, const TfScene *scene, TfBox box, const TfStrip *strip)
{
    const TfBox last = strip->cards[strip->count - 1].box;
    const TfPoint at = {last.x + last.width + 8, tf_box_centre(box).y};
    const double room = box.x + box.width - at.x - 2;
    const TfTextStyle style = {is_low(box) ? TF_SMALLEST_TEXT : 13, canvas->theme->faint_ink,
                               .role = TF_TEXT_COUNTER};
    g_autofree char *rest =
        g_strdup_printf(tf_view_has_open(scene->view) ? _("and %s more") : _("after %s more"),
                        TF_COUNT(scene->view->counts.open - strip->count));
    const double height = tf_measure_paragraph(canvas, rest, room, style);
    if (height <= box.height - 12 || tf_measure_words(canvas, rest, style) < room)
        tf_draw_paragraph(canvas, rest, (TfBox){at.x, at.y - height / 2, room, box.height}, style);
    else if (tf_view_has_open(scene->view))
        tf_draw_words(canvas, "…", at, style);
}

void tf_draw_strip(const TfCanvas *canvas, const TfScene *scene, TfBox box)
{
    const TfTheme *theme = canvas->theme;
    const TfStrip self = tf_strip_lay_out(theme, scene, box);
    const double middle = tf_box_centre(box).y;
    tf_draw_words(
        canvas, tf_strip_word_title(scene), (TfPoint){box.x + MARGIN, middle - (is_low(box) ? 7 : 9)},
        (TfTextStyle){is_low(box) ? 13 : 17, tf_view_has_open(scene->view) ? theme->open : theme->current,
                      .is_bold = true});
    tf_draw_words(canvas, tf_strip_word_order(scene),
                  (TfPoint){box.x + MARGIN, middle + (is_low(box) ? 7 : 11)},
                  (TfTextStyle){TF_SMALLEST_TEXT, theme->faint_ink});
    for (guint i = 0; i < self.count; i++)
        tf_draw_mark(canvas, scene, &self.cards[i], NULL);
    if (self.count > 0 && scene->view->counts.open > self.count && !(scene->hidden & TF_HIDE_COUNTS))
        draw_rest(canvas, scene, box, &self);
}

TfNodeId tf_strip_find_node(const TfTheme *theme, const TfScene *scene, TfBox box, TfPoint point)
{
    const TfStrip self = tf_strip_lay_out(theme, scene, box);
    for (guint i = 0; i < self.count; i++)
        if (tf_box_holds(self.cards[i].box, point))
            return self.cards[i].node.id;
    return TF_NO_NODE;
}

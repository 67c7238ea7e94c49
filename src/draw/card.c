#include "draw/card.h"

#include "draw/kinds/drawing.h"
#include "draw/report.h"
#include "draw/stamp.h"

enum { DISC = 21, DOT = 16, CROSS_LABEL = 15, TAG_HEIGHT = 18, WIDEST_NAME = 220 };

static bool hides_score(const TfScene *scene, const TfNodeInfo *node)
{
    const bool waits =
        node->state == TF_NODE_WAITING || (node->state == TF_NODE_OPEN && tf_view_has_open(scene->view));
    return scene->hidden & TF_HIDE_SCORES || (scene->hidden & TF_HIDE_OPEN_SCORES && waits);
}

bool tf_card_shows_parts(const TfScene *scene, const TfNodeInfo *node)
{
    return hides_score(scene, node) && !(scene->hidden & TF_HIDE_SCORES);
}

TfShortText tf_card_word_parts(const TfOptions *options, const TfNodeInfo *node)
{
    TfShortText text = {"g"};
    if (!tf_options_use_f(options))
        text.text[0] = tf_options_use_h(options) ? 'h' : 'g';
    else if (options->weight != TF_PLAIN_WEIGHT)
        g_snprintf(text.text, sizeof text.text, "%s+%s×%s", TF_AMOUNT(node->g),
                   TF_HUNDREDTHS(options->weight), TF_AMOUNT(node->h));
    else
        g_snprintf(text.text, sizeof text.text, "%s%s+%s",
                   node->score > tf_amount_add(node->g, node->h) ? ">" : "", TF_AMOUNT(node->g),
                   TF_AMOUNT(node->h));
    return text;
}

TfShortText tf_card_word_score(const TfScene *scene, const TfNodeInfo *node)
{
    if (!hides_score(scene, node))
        return tf_word_score(node);
    return scene->shows_order ? (TfShortText){""} : (TfShortText){"?"};
}

double tf_card_guess_width(const char *figures, double size)
{
    return 0.6 * size * (double)g_utf8_strlen(figures, -1);
}

static bool has_names(const TfScene *scene)
{
    return scene->view->problem->kind->has_short_names;
}

static double measure_name(const TfTheme *theme, const char *name, bool is_bold)
{
    return fmin(WIDEST_NAME, tf_measure_words(&(TfCanvas){.theme = theme}, name,
                                              (TfTextStyle){TF_SMALLEST_TEXT, .is_bold = is_bold}));
}

TfName tf_card_word_title(const TfScene *scene, const TfNodeInfo *node)
{
    return has_names(scene) || tf_scene_shows_numbers(scene)
               ? tf_word_node(scene->view, node->id)
               : tf_word_move(scene->view->space, (TfEdge){node->action});
}

/* A disc has the name of its state where those are short, and else its score. A labelled one has both. */
typedef struct {
    TfName name;
    TfShortText score;
    double name_width, score_width;
} DiscText;

static DiscText word_disc(const TfTheme *theme, const TfScene *scene, const TfNodeMark *mark)
{
    const TfNodeInfo *node = &mark->node;
    DiscText text = {0};
    if (has_names(scene) || mark->is_labelled) {
        text.name = tf_card_word_title(scene, node);
        text.name_width = *text.name.text ? measure_name(theme, text.name.text, has_names(scene)) + 7 : 0;
    }
    if (!has_names(scene) || mark->is_labelled) {
        const bool has_parts = tf_card_shows_parts(scene, node);
        text.score =
            has_parts ? tf_card_word_parts(scene->view->options, node) : tf_card_word_score(scene, node);
        const TfShortText longest = has_parts ? text.score : tf_word_score(node);
        text.score_width =
            tf_card_guess_width(longest.text, TF_SMALLEST_TEXT) + (text.name_width > 0 ? 8 : 0);
    }
    return text;
}

static TfPoint measure_disc(const TfTheme *theme, const TfScene *scene, const TfNodeMark *mark)
{
    const DiscText text = word_disc(theme, scene, mark);
    return (TfPoint){fmax(DISC, text.name_width + text.score_width + 7), DISC};
}

/* Where the edge led, or "". */
static TfName word_cross(const TfScene *scene, const TfNodeMark *mark)
{
    if (has_names(scene))
        return tf_word_move(scene->view->space, mark->edge);
    return mark->duplicate != TF_NO_NODE && tf_scene_shows_numbers(scene)
               ? tf_word_node(scene->view, mark->duplicate)
               : (TfName){""};
}

static TfPoint measure_cross(const TfTheme *theme, const TfScene *scene, const TfNodeMark *mark)
{
    const TfName name = word_cross(scene, mark);
    if (!*name.text)
        return (TfPoint){TF_CROSS_SIZE, TF_CROSS_SIZE};
    return (TfPoint){fmax(TF_CROSS_SIZE, measure_name(theme, name.text, false) + 2),
                     TF_CROSS_SIZE + CROSS_LABEL};
}

TfPoint tf_mark_measure(const TfTheme *theme, const TfScene *scene, const TfNodeMark *mark)
{
    switch (mark->shape) {
    case TF_SHAPE_DOT: return (TfPoint){DOT, DOT};
    case TF_SHAPE_DISC: return measure_disc(theme, scene, mark);
    case TF_SHAPE_CROSS: return measure_cross(theme, scene, mark);
    default:
        return tf_drawing_get(scene->view->problem)
            ->state->measure_card(theme, scene, &mark->node, mark->shape);
    }
}

static TfColour choose_colour(const TfTheme *theme, const TfNodeMark *mark, const TfBands *bands)
{
    if (mark->role == TF_ROLE_SOLUTION)
        return theme->solution;
    if (bands)
        return tf_colour_of_band(tf_bands_find(bands, mark->node.score));
    if (mark->role == TF_ROLE_HERE ||
        (mark->role == TF_ROLE_PATH &&
         (!tf_shape_is_upright_card(mark->shape) || mark->node.state == TF_NODE_OPEN)))
        return theme->current;
    return tf_theme_get_state(theme, mark->node.state);
}

void tf_card_strike_out(const TfCanvas *canvas, const TfNodeMark *mark, double width, double scale)
{
    const TfBox box = mark->box;
    if (mark->node.state < TF_NODE_REPLACED)
        return;
    tf_outline_line(canvas, (TfPoint){box.x + 3, box.y + box.height - 3},
                    (TfPoint){box.x + width, box.y + 3});
    tf_stroke(canvas, tf_colour_fade(canvas->theme->discarded, 0.6), 1.5 * scale, 0);
}

/* Waiting nodes have a broken line, and new ones are tinted. */
static void draw_card(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark, TfColour colour)
{
    const TfBox box = mark->box;
    const double scale = box.height / tf_mark_measure(canvas->theme, scene, mark).y;
    const bool is_bold = mark->role >= TF_ROLE_HERE;
    const bool waits = mark->node.state == TF_NODE_WAITING ||
                       (mark->node.state == TF_NODE_OPEN && mark->role == TF_ROLE_NONE);
    if (tf_scene_is_new(scene, &mark->node)) {
        tf_outline_box(canvas, box, 7 * scale);
        tf_fill(canvas, tf_colour_mix(canvas->theme->paper, colour, 0.16));
    }
    tf_outline_box(canvas, box, 7 * scale);
    tf_stroke(canvas, colour, (is_bold ? 3 : 1.6) * scale,
              waits && tf_shape_is_upright_card(mark->shape) ? 5 * scale : 0);
    tf_drawing_get(scene->view->problem)->state->draw_card(canvas, scene, mark, colour, scale);
    if (scene->shows_order && mark->node.expanded_at && !(scene->hidden & TF_HIDE_ORDER))
        tf_draw_badge(canvas, TF_COUNT(mark->node.expanded_at),
                      (TfPoint){box.x + 4 * scale, box.y - 5 * scale},
                      (TfTextStyle){TF_SMALLEST_TEXT * scale, canvas->theme->paper, TF_ALIGN_CENTRE, true,
                                    .role = TF_TEXT_ORDER},
                      colour);
}

static void draw_disc_text(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark,
                           TfColour colour)
{
    const DiscText text = word_disc(canvas->theme, scene, mark);
    const double scale = mark->box.height / DISC;
    const TfPoint middle = tf_box_centre(mark->box);
    const TfPoint at = {middle.x - text.score_width * scale / 2, middle.y};
    if (*text.name.text)
        tf_draw_words_within(canvas, text.name.text, at,
                             (TfTextStyle){TF_SMALLEST_TEXT * scale, colour, TF_ALIGN_CENTRE,
                                           has_names(scene), .role = TF_TEXT_NODE},
                             WIDEST_NAME * scale);
    if (*text.name.text && has_names(scene) && mark->node.state >= TF_NODE_REPLACED) {
        tf_outline_line(canvas, (TfPoint){at.x - text.name_width * scale / 2, at.y},
                        (TfPoint){at.x + text.name_width * scale / 2, at.y});
        tf_stroke(canvas, colour, 1, 0);
    }
    if (text.name_width > 0 && *text.score.text) {
        const double x = at.x + text.name_width * scale / 2;
        tf_outline_line(canvas, (TfPoint){x, middle.y - 6 * scale}, (TfPoint){x, middle.y + 6 * scale});
        tf_stroke(canvas, tf_colour_fade(colour, 0.5), 1, 0);
    }
    tf_draw_figures(canvas, text.score.text, (TfPoint){middle.x + text.name_width * scale / 2, middle.y},
                    (TfTextStyle){TF_SMALLEST_TEXT * scale, colour, TF_ALIGN_CENTRE, !has_names(scene),
                                  .role = TF_TEXT_SCORE});
}

/* Expanded nodes are filled. Those that grew from the goal are square. */
static void draw_disc(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark, TfColour colour)
{
    const TfTheme *theme = canvas->theme;
    const double height = mark->box.height;
    const double line = fmin(1.6, height / 5);
    const bool is_filled = mark->node.state == TF_NODE_CLOSED || mark->role != TF_ROLE_NONE || height < 5;
    const double rounding = mark->node.is_backward ? 0.15 : 0.5;
    const TfColour inside =
        tf_colour_mix(theme->paper, colour, tf_scene_is_new(scene, &mark->node) ? 0.28 : 0);
    tf_stamp_box(canvas, mark->box, (TfRoundedBox){rounding, colour, is_filled ? 0 : line, inside});
    if (mark->shape == TF_SHAPE_DISC)
        draw_disc_text(canvas, scene, mark, is_filled ? theme->paper : colour);
}

/* Under it stands where the edge led. */
static void draw_cross(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark)
{
    const TfBox box = mark->box;
    const double scale = box.height / measure_cross(canvas->theme, scene, mark).y;
    const double side = TF_CROSS_SIZE * scale;
    const TfBox arms = tf_box_around((TfPoint){tf_box_centre(box).x, box.y + side / 2}, side / 2, side / 2);
    tf_outline_line(canvas, (TfPoint){arms.x, arms.y}, (TfPoint){arms.x + arms.width, arms.y + arms.height});
    tf_outline_line(canvas, (TfPoint){arms.x, arms.y + arms.height}, (TfPoint){arms.x + arms.width, arms.y});
    tf_stroke(canvas, canvas->theme->faint_ink, 1.5, 0);
    if (has_names(scene) || mark->is_labelled)
        tf_draw_words_within(canvas, word_cross(scene, mark).text,
                             (TfPoint){tf_box_centre(box).x, (box.y + side + box.y + box.height) / 2},
                             (TfTextStyle){TF_SMALLEST_TEXT * scale, canvas->theme->faint_ink,
                                           TF_ALIGN_CENTRE, .role = TF_TEXT_MOVE},
                             box.width);
}

static void draw_halo(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark)
{
    const TfNodeId id = mark->node.id;
    const bool is_pointed = tf_scene_points_at(scene, id);
    const bool is_speck =
        mark->shape == TF_SHAPE_DOT && (mark->role == TF_ROLE_HERE || tf_scene_is_new(scene, &mark->node));
    if (!is_pointed && !is_speck && id != scene->selected && !tf_scene_hovers_over(scene, id))
        return;
    const double radius = mark->shape <= TF_SHAPE_LOW_CARD ? 7 : mark->box.height / 2;
    tf_outline_box(canvas, tf_box_grow(mark->box, 3.5), radius + 3.5);
    if (is_pointed)
        tf_stroke(canvas, canvas->theme->highlight, 5, 0);
    else
        tf_stroke(canvas,
                  tf_colour_fade(is_speck && mark->role == TF_ROLE_NONE ? canvas->theme->open
                                                                        : canvas->theme->current,
                                 id == scene->selected ? 0.6 : 0.35),
                  4, 0);
}

void tf_draw_mark(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark, const TfBands *bands)
{
    if (mark->shape == TF_SHAPE_CROSS) {
        draw_cross(canvas, scene, mark);
        return;
    }
    const TfColour colour = choose_colour(canvas->theme, mark, bands);
    tf_report_node(canvas, mark->node.id, mark->box, colour);
    draw_halo(canvas, scene, mark);
    if (tf_shape_is_upright_card(mark->shape) || mark->shape == TF_SHAPE_LOW_CARD)
        draw_card(canvas, scene, mark, colour);
    else
        draw_disc(canvas, scene, mark, colour);
}

void tf_draw_open_card(const TfCanvas *canvas, const TfScene *scene, TfNodeId id, TfBox near)
{
    TfNodeMark mark = {tf_view_get_node(scene->view, id), TF_SHAPE_CARD};
    const TfPoint size = tf_mark_measure(canvas->theme, scene, &mark);
    const double above = near.y - size.y - 12;
    mark.box = (TfBox){fmax(6, fmin(tf_box_centre(near).x - size.x / 2, canvas->width - size.x - 6)),
                       above >= 6 ? above : fmin(near.y + near.height + 12, canvas->height - size.y - 6),
                       size.x, size.y};
    tf_outline_box(canvas, tf_box_grow(mark.box, 6), 12);
    tf_fill(canvas, canvas->theme->paper);
    tf_draw_mark(canvas, scene, &mark, NULL);
}

TfPoint tf_tag_measure(const TfTheme *theme, const TfScene *scene, TfNodeId id)
{
    return (TfPoint){measure_name(theme, TF_NODE(scene->view, id), true) + 10, TAG_HEIGHT};
}

void tf_draw_tag(const TfCanvas *canvas, const TfScene *scene, TfNodeId id, TfBox box)
{
    const TfTheme *theme = canvas->theme;
    tf_outline_box(canvas, box, 5);
    tf_fill(canvas, theme->paper);
    tf_outline_box(canvas, box, 5);
    tf_stroke(canvas, theme->faint_ink, 1, 0);
    tf_draw_words_within(
        canvas, TF_NODE(scene->view, id), tf_box_centre(box),
        (TfTextStyle){TF_SMALLEST_TEXT, theme->ink, TF_ALIGN_CENTRE, true, .role = TF_TEXT_NODE},
        box.width - 8);
}

#include "draw/card.h"

#include "draw/tiles/board.h"
#include "explain/wording.h"

enum { PAD = 4, LEAST_CARD = 58, TICKET = 50, DISC = 21, DOT = 16, CROSS = 14, SCORE_SIZE = 20 };

static const double DIGIT = 0.6; /* of the size of the text */
static const double TICKET_PITCH = 14.8;

typedef struct {
    TfShortText name, score, working;
} Texts;

static bool hides_score(const TfScene *scene, const TfNodeInfo *node)
{
    const bool waits =
        node->state == TF_NODE_WAITING || (node->state == TF_NODE_OPEN && tf_view_has_open(scene->view));
    return scene->hidden & TF_HIDE_SCORES || (scene->hidden & TF_HIDE_OPEN_SCORES && waits);
}

/* A ticket or a disc has one line, which gives g and h where only their sum is hidden. */
static bool shows_parts(const TfScene *scene, const TfNodeInfo *node)
{
    return hides_score(scene, node) && !(scene->hidden & TF_HIDE_SCORES);
}

static TfShortText word_parts(const TfOptions *options, const TfNodeInfo *node)
{
    TfShortText text = {"g"};
    if (!tf_options_use_f(options))
        text.text[0] = tf_options_use_h(options) ? 'h' : 'g';
    else if (options->weight != 100)
        g_snprintf(text.text, sizeof text.text, "%u+%s×%u", node->g, TF_HUNDREDTHS(options->weight), node->h);
    else
        g_snprintf(text.text, sizeof text.text, "%s%u+%u",
                   node->score > 100 * ((guint64)node->g + node->h) ? ">" : "", node->g, node->h);
    return text;
}

static Texts word_node(const TfScene *scene, const TfNodeInfo *node)
{
    const TfOptions *options = &scene->view->search->options;
    Texts texts = {0};
    if (tf_view_has_open(scene->view) && (!scene->shows_order || scene->keeps_numbers) &&
        !(scene->hidden & TF_HIDE_NUMBERS))
        texts.name = tf_word_node(node->id);
    else if (node->depth > 0)
        texts.name = tf_word_move(node->move, options);
    if (!hides_score(scene, node))
        texts.score = tf_word_score(node);
    else if (!scene->shows_order)
        texts.score = (TfShortText){"?"};
    if (!(scene->hidden & TF_HIDE_SCORES))
        texts.working = word_parts(options, node);
    return texts;
}

static double guess_width(TfShortText text, double size)
{
    return DIGIT * size * (double)g_utf8_strlen(text.text, -1);
}

/* A ticket has room for the 8-puzzle's board only. */
static double get_pitch(TfSize size, TfShape shape)
{
    if (shape == TF_SHAPE_CARD)
        return TF_READABLE_PITCH;
    return size.rows <= 3 && tf_size_cells(size) <= 10 ? TICKET_PITCH : 0;
}

static double get_height(TfSize size, TfShape shape)
{
    return shape == TF_SHAPE_TICKET ? TICKET : MAX(LEAST_CARD, size.rows * TF_READABLE_PITCH + 7);
}

/* Hidden texts take their room all the same, so that nothing moves when they are shown. */
TfPoint tf_mark_measure(const TfScene *scene, const TfNodeInfo *node, TfShape shape)
{
    const TfSize size = scene->view->search->puzzle.start.size;
    if (shape == TF_SHAPE_DOT || shape == TF_SHAPE_CROSS)
        return shape == TF_SHAPE_DOT ? (TfPoint){DOT, DOT} : (TfPoint){CROSS, CROSS};
    const TfShortText score = tf_word_score(node);
    if (shape == TF_SHAPE_DISC)
        return (TfPoint){
            fmax(DISC, guess_width(shows_parts(scene, node) ? word_parts(&scene->view->search->options, node)
                                                            : score,
                                   TF_SMALLEST_TEXT) +
                           7),
            DISC};
    double text =
        fmax(guess_width(score, SCORE_SIZE),
             tf_view_has_open(scene->view) ? guess_width(tf_word_node(node->id), TF_SMALLEST_TEXT) : 0);
    if (shape == TF_SHAPE_CARD || scene->hidden & TF_HIDE_OPEN_SCORES)
        text = fmax(text, guess_width(word_parts(&scene->view->search->options, node), TF_SMALLEST_TEXT));
    return (TfPoint){size.cols * get_pitch(size, shape) + fmax(text, 29) + 3 * PAD, get_height(size, shape)};
}

static TfColour choose_colour(const TfTheme *theme, const TfMark *mark, const TfBands *bands)
{
    if (mark->role == TF_ROLE_SOLUTION)
        return theme->solution;
    if (bands)
        return tf_colour_of_band(tf_bands_find(bands, (double)mark->node.score / 100));
    if (mark->role == TF_ROLE_HERE ||
        (mark->role == TF_ROLE_PATH && (mark->shape != TF_SHAPE_CARD || mark->node.state == TF_NODE_OPEN)))
        return theme->current;
    return tf_theme_get_state(theme, mark->node.state);
}

static void draw_texts(const TfCanvas *canvas, const TfScene *scene, const TfMark *mark, TfColour colour,
                       double scale)
{
    const TfSize size = scene->view->search->puzzle.start.size;
    const Texts texts = word_node(scene, &mark->node);
    const double left = mark->box.x + (PAD + size.cols * get_pitch(size, mark->shape)) * scale;
    const bool is_card = mark->shape == TF_SHAPE_CARD;
    const TfPoint at = {(left + mark->box.x + mark->box.width) / 2,
                        tf_box_centre(mark->box).y + (is_card ? 0 : 7 * scale)};
    const TfTextStyle small = {TF_SMALLEST_TEXT * scale, canvas->theme->faint_ink, TF_ALIGN_CENTRE};
    tf_draw_figures(canvas, texts.name.text, (TfPoint){at.x, at.y - 18.5 * scale}, small);
    const bool has_parts = !is_card && shows_parts(scene, &mark->node);
    tf_draw_figures(canvas, has_parts ? texts.working.text : texts.score.text, at,
                    (TfTextStyle){(has_parts ? TF_SMALLEST_TEXT + 1 : SCORE_SIZE) * scale, colour,
                                  TF_ALIGN_CENTRE, true});
    if (is_card)
        tf_draw_figures(canvas, texts.working.text, (TfPoint){at.x, at.y + 18 * scale},
                        (TfTextStyle){small.size, colour, TF_ALIGN_CENTRE});
    if (scene->shows_order && mark->node.expanded_at && !(scene->hidden & TF_HIDE_ORDER))
        tf_draw_badge(canvas, TF_COUNT(mark->node.expanded_at),
                      (TfPoint){mark->box.x + 4 * scale, mark->box.y - 5 * scale},
                      (TfTextStyle){small.size, canvas->theme->paper, TF_ALIGN_CENTRE, true}, colour);
}

/* Waiting nodes have a broken line, and those that are gone are struck out. */
static void draw_card(const TfCanvas *canvas, const TfScene *scene, const TfMark *mark, TfColour colour)
{
    const TfBoard board = tf_view_get_board(scene->view, mark->node.id);
    const TfBox box = mark->box;
    const double scale = box.height / get_height(board.size, mark->shape);
    const double pitch = get_pitch(board.size, mark->shape) * scale;
    const bool is_bold = mark->role >= TF_ROLE_HERE && !(scene->hidden & TF_HIDE_ORDER && scene->shows_order);
    const bool is_new = tf_scene_is_new(scene, &mark->node);
    const bool waits = mark->node.state == TF_NODE_WAITING ||
                       (mark->node.state == TF_NODE_OPEN && mark->role == TF_ROLE_NONE);
    if (is_new) {
        tf_outline_box(canvas, box, 7 * scale);
        tf_fill(canvas, tf_colour_mix(canvas->theme->paper, colour, 0.16));
    }
    tf_outline_box(canvas, box, 7 * scale);
    tf_stroke(canvas, colour, (is_bold ? 3 : 1.6) * scale,
              waits && mark->shape == TF_SHAPE_CARD ? 5 * scale : 0);
    const TfSmallBoard small = {
        &board, scene->hidden & TF_HIDE_SHADING ? NULL : &scene->view->search->puzzle.goal,
        mark->role == TF_ROLE_HERE || is_new ? tf_find_moved_tile(&board, mark->node.move) : 0};
    if (pitch > 0)
        tf_draw_small_board(
            canvas, small, (TfPoint){box.x + PAD * scale + board.size.cols * pitch / 2, tf_box_centre(box).y},
            pitch);
    draw_texts(canvas, scene, mark, colour, scale);
    if (mark->node.state >= TF_NODE_REPLACED) {
        tf_outline_line(canvas, (TfPoint){box.x + 3, box.y + box.height - 3},
                        (TfPoint){box.x + board.size.cols * pitch + PAD, box.y + 3});
        tf_stroke(canvas, tf_colour_fade(canvas->theme->discarded, 0.6), 1.5 * scale, 0);
    }
}

/* Expanded nodes are filled. Those that grew from the goal are square. */
static void draw_disc(const TfCanvas *canvas, const TfScene *scene, const TfMark *mark, TfColour colour)
{
    const TfTheme *theme = canvas->theme;
    const double height = mark->box.height;
    const double line = fmin(1.6, height / 5);
    const bool is_filled = mark->node.state == TF_NODE_CLOSED || mark->role != TF_ROLE_NONE || height < 5;
    const Texts texts = mark->shape == TF_SHAPE_DISC ? word_node(scene, &mark->node) : (Texts){0};
    const double rounding = mark->node.is_backward ? 0.15 : 0.5;
    tf_outline_box(canvas, mark->box, rounding * height);
    tf_fill(canvas, colour);
    if (!is_filled) {
        tf_outline_box(canvas, tf_box_grow(mark->box, -line), rounding * (height - 2 * line));
        tf_fill(canvas, tf_colour_mix(theme->paper, colour, tf_scene_is_new(scene, &mark->node) ? 0.28 : 0));
    }
    if (mark->shape == TF_SHAPE_DISC)
        tf_draw_figures(canvas, shows_parts(scene, &mark->node) ? texts.working.text : texts.score.text,
                        tf_box_centre(mark->box),
                        (TfTextStyle){TF_SMALLEST_TEXT * height / DISC, is_filled ? theme->paper : colour,
                                      TF_ALIGN_CENTRE, true});
}

static void draw_cross(const TfCanvas *canvas, TfBox box)
{
    const TfBox arms = tf_box_grow(box, -0.25 * box.width);
    tf_outline_line(canvas, (TfPoint){arms.x, arms.y}, (TfPoint){arms.x + arms.width, arms.y + arms.height});
    tf_outline_line(canvas, (TfPoint){arms.x, arms.y + arms.height}, (TfPoint){arms.x + arms.width, arms.y});
    tf_stroke(canvas, canvas->theme->faint_ink, 1.5, 0);
}

static void draw_halo(const TfCanvas *canvas, const TfScene *scene, const TfMark *mark)
{
    const TfNodeId id = mark->node.id;
    const bool is_pointed = tf_scene_points_at(scene, id);
    const bool is_speck =
        mark->shape == TF_SHAPE_DOT && (mark->role == TF_ROLE_HERE || tf_scene_is_new(scene, &mark->node));
    if (!is_pointed && !is_speck && id != scene->selected && id != scene->hovered)
        return;
    const double radius = mark->shape <= TF_SHAPE_TICKET ? 7 : mark->box.height / 2;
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

void tf_draw_mark(const TfCanvas *canvas, const TfScene *scene, const TfMark *mark, const TfBands *bands)
{
    if (mark->shape == TF_SHAPE_CROSS) {
        draw_cross(canvas, mark->box);
        return;
    }
    const TfColour colour = choose_colour(canvas->theme, mark, bands);
    draw_halo(canvas, scene, mark);
    if (mark->shape == TF_SHAPE_CARD || mark->shape == TF_SHAPE_TICKET)
        draw_card(canvas, scene, mark, colour);
    else
        draw_disc(canvas, scene, mark, colour);
}

void tf_draw_open_card(const TfCanvas *canvas, const TfScene *scene, TfNodeId id, TfBox near)
{
    TfMark mark = {tf_view_get_node(scene->view, id), TF_SHAPE_CARD};
    const TfPoint size = tf_mark_measure(scene, &mark.node, TF_SHAPE_CARD);
    const double above = near.y - size.y - 12;
    mark.box = (TfBox){fmax(6, fmin(tf_box_centre(near).x - size.x / 2, canvas->width - size.x - 6)),
                       above >= 6 ? above : fmin(near.y + near.height + 12, canvas->height - size.y - 6),
                       size.x, size.y};
    tf_outline_box(canvas, tf_box_grow(mark.box, 6), 12);
    tf_fill(canvas, canvas->theme->paper);
    tf_draw_mark(canvas, scene, &mark, NULL);
}

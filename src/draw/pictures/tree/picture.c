#include "draw/pictures/tree/picture.h"

#include "draw/pen.h"
#include "draw/pictures/rounds.h"
#include "draw/pictures/scene-legend.h"
#include "explain/wording.h"

enum { MOST_STROKES = 250, MOST_TAGS = 8 };

/* It runs down from `from` to `leaving`, across to `arriving`, and down to `to`. Mostly it only runs across.
 */
typedef struct {
    TfPoint from, leaving, arriving, to;
} Edge;

TfBox tf_tree_locate(const TfTreeFrame *self, const TfTreeItem *item)
{
    TfBox box = item->mark.box;
    box.x = self->corner.x + tf_lerp(item->origin.x, box.x, self->progress);
    box.y = self->corner.y + tf_lerp(item->origin.y, box.y, self->progress);
    return box;
}

static bool is_in_sight(const TfCanvas *canvas, TfBox a, TfBox b)
{
    return fmax(a.x + a.width, b.x + b.width) > 0 && fmin(a.x, b.x) < canvas->width &&
           fmax(a.y + a.height, b.y + b.height) > 0 && fmin(a.y, b.y) < canvas->height;
}

/* Edges end at the middle of a disc, and at the edge of a card. */
static TfPoint find_anchor(const TfTreeItem *item, TfBox box, bool is_below)
{
    TfPoint at = tf_box_centre(box);
    if (tf_shape_is_upright_card(item->mark.shape) || item->mark.shape == TF_SHAPE_CROSS)
        at.y += is_below ? box.height / 2 : -box.height / 2;
    return at;
}

/* Moves `end`, which belongs to `item`, up or down until the line to `other` misses the rest of its row. */
static TfPoint clear_row(const TfTreeFrame *frame, const TfTreeItem *item, TfPoint end, TfPoint other)
{
    const TfTreeItem *first = tf_tree_item(frame->tree, 0);
    const TfTreeItem *last = tf_tree_item(frame->tree, frame->tree->items->len - 1);
    const bool goes_right = other.x > end.x;
    for (const TfTreeItem *next = item; other.x != end.x && next != (goes_right ? last : first);) {
        next += goes_right ? 1 : -1;
        const TfBox box = tf_tree_locate(frame, next);
        const double share = ((goes_right ? box.x : box.x + box.width) - end.x) / (other.x - end.x);
        if (next->mark.node.depth != item->mark.node.depth || share < 0 || share > 1)
            break;
        const double y = tf_lerp(end.y, other.y, share);
        if (y > box.y && y < box.y + box.height)
            end.y = other.y > end.y ? box.y + box.height : box.y;
    }
    return end;
}

/* The edge to an item from its parent. It keeps clear of other nodes, or it would seem to be theirs. */
static Edge route_edge(const TfTreeFrame *frame, const TfTreeItem *item)
{
    const TfTreeItem *parent = tf_tree_item(frame->tree, item->parent);
    const TfPoint from = find_anchor(parent, tf_tree_locate(frame, parent), true);
    const TfPoint to = find_anchor(item, tf_tree_locate(frame, item), false);
    Edge edge = {from, from, to, to};
    for (guint pass = 0; pass < 2; pass++) { /* moving one end flattens the line at the other */
        edge.arriving = clear_row(frame, item, edge.arriving, edge.leaving);
        edge.leaving = clear_row(frame, parent, edge.leaving, edge.arriving);
    }
    return edge;
}

static void draw_edge(const TfPen *pen, const TfScene *scene, const TfTreeFrame *frame,
                      const TfTreeItem *item)
{
    const TfCanvas *canvas = pen->canvas;
    const TfTheme *theme = canvas->theme;
    const TfTreeItem *parent = tf_tree_item(frame->tree, item->parent);
    const TfBox above = tf_tree_locate(frame, parent);
    const TfBox below = tf_tree_locate(frame, item);
    if (!is_in_sight(canvas, above, below))
        return;
    const Edge edge = route_edge(frame, item);
    const TfPoint from = edge.from;
    const TfPoint to = edge.to;
    const TfNodeRole role = item->mark.role;
    const bool is_new = item->mark.shape != TF_SHAPE_CROSS && tf_scene_is_new(scene, &item->mark.node);
    const TfColour colour = role == TF_ROLE_SOLUTION ? theme->solution
                            : role != TF_ROLE_NONE   ? theme->current
                            : is_new                 ? tf_theme_get_state(theme, item->mark.node.state)
                                                     : theme->line;
    const double width = role != TF_ROLE_NONE ? 3 : is_new ? 2 : fmin(1.3, 0.25 * below.height + 0.3);
    if (!tf_shape_is_upright_card(parent->mark.shape) ||
        (item->mark.shape != TF_SHAPE_CARD && frame->tree->detail >= TF_DETAIL_FEW_CARDS)) {
        if (edge.leaving.y > from.y)
            tf_pen_draw_line(pen, from, edge.leaving, width, colour);
        tf_pen_draw_line(pen, edge.leaving, edge.arriving, width, colour);
        if (edge.arriving.y < to.y)
            tf_pen_draw_line(pen, edge.arriving, to, width, colour);
        return;
    }
    cairo_move_to(canvas->cr, from.x, from.y);
    cairo_curve_to(canvas->cr, from.x, tf_lerp(from.y, to.y, 0.55), to.x, tf_lerp(from.y, to.y, 0.3), to.x,
                   to.y);
    tf_stroke(canvas, colour, width,
              0); /* one by one: cairo is slow to resolve the crossings of a long path */
    if (frame->tree->drop >= TF_ROOM_FOR_A_LETTER && item->mark.shape == TF_SHAPE_CARD &&
        tf_scene_shows_numbers(scene) && to.y - from.y >= TF_ROOM_FOR_A_LETTER - 1)
        tf_draw_figures(
            canvas, tf_word_move(scene->view->space, (TfEdge){item->mark.node.action}).text,
            (TfPoint){to.x + (to.x < from.x - 1 ? -11 : 11), to.y - 9},
            (TfTextStyle){TF_SMALLEST_TEXT, theme->faint_ink, TF_ALIGN_CENTRE, .role = TF_TEXT_MOVE});
}

/* A crowd of edges goes through a pen of pixels. */
static void draw_edges(const TfCanvas *canvas, const TfScene *scene, const TfTreeFrame *frame)
{
    const TfTree *tree = frame->tree;
    TfPen pen = tree->items->len > MOST_STROKES ? tf_pen_begin(canvas) : (TfPen){canvas};
    for (guint is_marked = 0; is_marked < 2; is_marked++)
        for (guint i = 0; i < tree->items->len; i++)
            if (tf_tree_item(tree, i)->parent != i &&
                (tf_tree_item(tree, i)->mark.role != TF_ROLE_NONE) == is_marked)
                draw_edge(&pen, scene, frame, tf_tree_item(tree, i));
    tf_pen_paint(&pen);
}

static void draw_group_labels(const TfCanvas *canvas, const TfScene *scene, const TfTreeFrame *frame,
                              guint index)
{
    const TfView *view = scene->view;
    TfBox box = g_array_index(frame->tree->groups, TfTreeGroup, index).box;
    box.x += frame->corner.x;
    box.y += frame->corner.y;
    const TfPoint head = {tf_box_centre(box).x, box.y - TF_GROUP_HEAD / 2.0 - (scene->shows_order ? 12 : 2)};
    if (view->n_rounds == 0) {
        tf_draw_words(canvas, index ? _("From the goal") : _("From the start"), head,
                      (TfTextStyle){14, tf_theme_get_series(canvas->theme, index), TF_ALIGN_CENTRE, true});
        return;
    }
    const TfRound round = tf_round_get(view, view->n_rounds - view->n_roots + index);
    g_autofree char *count = g_strdup_printf(_("%s expanded"), TF_COUNT(round.expanded));
    g_autofree char *bound = tf_word_bound(view->options, round.bound);
    const double bottom = box.y + box.height + 8;
    if (!(scene->hidden & TF_HIDE_COUNTS))
        tf_draw_words(canvas, count, head,
                      (TfTextStyle){13, canvas->theme->closed, TF_ALIGN_CENTRE, .role = TF_TEXT_COUNTER});
    if (scene->hidden & TF_HIDE_NAME)
        return;
    tf_outline_line(canvas, (TfPoint){box.x, bottom}, (TfPoint){box.x + box.width, bottom});
    tf_stroke(canvas, canvas->theme->discarded, 2, 6);
    tf_draw_words(canvas, bound, (TfPoint){head.x, bottom + 13},
                  (TfTextStyle){15, canvas->theme->discarded, TF_ALIGN_CENTRE, true, .role = TF_TEXT_BOUND});
}

static void draw_meeting(const TfCanvas *canvas, const TfScene *scene, const TfTreeFrame *frame)
{
    const TfTreeItem *one = tf_tree_find(frame->tree, scene->view->solution[0]);
    const TfTreeItem *other = tf_tree_find(frame->tree, scene->view->solution[1]);
    if (!one || !other || !tf_scene_shows_path(scene))
        return;
    const TfPoint from = find_anchor(one, tf_tree_locate(frame, one), true);
    const TfPoint to = find_anchor(other, tf_tree_locate(frame, other), true);
    const double sag = fmin(fmax(from.y, to.y) + 50, canvas->height + 6);
    cairo_move_to(canvas->cr, from.x, from.y);
    cairo_curve_to(canvas->cr, from.x, sag, to.x, sag, to.x, to.y);
    tf_stroke(canvas, canvas->theme->solution, 3, 7);
}

/* A place near `dot` within `room` that none of the `taken` boxes is in; or an empty box. */
static TfBox place_tag(TfPoint dot, TfPoint size, TfBox room, const TfBox *taken, guint n_taken)
{
    static const TfPoint ways[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 1}, {0, -1}};
    for (guint reach = 0; reach < 4; reach++) {
        for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
            const TfBox box = tf_box_around((TfPoint){dot.x + ways[i].x * (size.x / 2 + 8),
                                                      dot.y + ways[i].y * (size.y + 2) * (reach + 1)},
                                            size.x, size.y);
            bool is_free = tf_box_holds(room, (TfPoint){box.x, box.y}) &&
                           tf_box_holds(room, (TfPoint){box.x + box.width, box.y + box.height});
            for (guint k = 0; k < n_taken; k++)
                is_free &= !tf_boxes_meet(tf_box_grow(box, 1), taken[k]);
            if (is_free)
                return box;
        }
    }
    return (TfBox){0};
}

/* A dot has no room for a label, so that hangs from it on a line. */
static void draw_tags(const TfCanvas *canvas, const TfScene *scene, const TfTreeFrame *frame)
{
    const TfTheme *theme = canvas->theme;
    const TfTree *tree = frame->tree;
    const TfBox first = g_array_index(tree->groups, TfTreeGroup, 0).box;
    const double top = fmax(0, frame->corner.y + first.y);
    const TfBox room = {0, top, canvas->width, canvas->height - top};
    const TfTreeItem *items[MOST_TAGS];
    TfBox taken[2 * MOST_TAGS]; /* the dots, and then their tags */
    guint count = 0;
    for (guint i = 0; i < tree->items->len && count < MOST_TAGS; i++) {
        items[count] = tf_tree_item(tree, i);
        taken[count] = tf_box_grow(tf_tree_locate(frame, items[count]), 3);
        count += items[count]->mark.is_labelled && tf_box_holds(room, tf_box_centre(taken[count]));
    }
    for (guint i = 0; i < count; i++) {
        const TfPoint size = tf_tag_measure(theme, scene, items[i]->mark.node.id);
        taken[count + i] = place_tag(tf_box_centre(taken[i]), size, room, taken, count + i);
        if (taken[count + i].width > 0)
            tf_outline_line(canvas, tf_box_centre(taken[i]), tf_box_centre(taken[count + i]));
    }
    tf_stroke(canvas, theme->ink, 1, 0);
    for (guint i = 0; i < count; i++)
        if (taken[count + i].width > 0)
            tf_draw_tag(canvas, scene, items[i]->mark.node.id, taken[count + i]);
}

void tf_draw_tree(const TfCanvas *canvas, const TfScene *scene, const TfTreeFrame *frame,
                  const TfBands *bands)
{
    const TfTree *tree = frame->tree;
    draw_edges(canvas, scene, frame);
    draw_meeting(canvas, scene, frame);
    for (guint i = 0; i < tree->groups->len && (scene->view->n_rounds > 0 || tree->groups->len > 1); i++)
        draw_group_labels(canvas, scene, frame, i);
    for (guint i = tree->items->len; i-- > 0;) {
        TfNodeMark mark = tf_tree_item(tree, i)->mark;
        mark.box = tf_tree_locate(frame, tf_tree_item(tree, i));
        if (is_in_sight(canvas, mark.box, mark.box))
            tf_draw_mark(canvas, scene, &mark, bands);
    }
    if (tree->detail == TF_DETAIL_DOTS && scene->view->n_rounds == 0)
        draw_tags(canvas, scene, frame);
    const TfTreeItem *opened =
        tf_tree_find(tree, scene->hovered != TF_NO_NODE ? scene->hovered : scene->selected);
    if (opened && opened->mark.shape != TF_SHAPE_CARD)
        tf_draw_open_card(canvas, scene, opened->mark.node.id, tf_tree_locate(frame, opened));
}

static TfTreeFrame frame_tree(const TfPane *pane)
{
    const TfCamera camera = pane->camera;
    const TfPoint half = {pane->field.width / 2, pane->field.height / 2};
    return (TfTreeFrame){pane->tree,
                         pane->progress,
                         {half.x - (half.x + camera.centre.x) * camera.zoom,
                          half.y - (half.y + camera.centre.y) * camera.zoom}};
}

static void draw(const TfCanvas *canvas, const TfScene *scene, TfPane *pane)
{
    const TfTreeFrame frame = frame_tree(pane);
    tf_draw_tree(canvas, scene, &frame, tf_scene_get_bands(scene));
}

static TfNodeId find_node(const TfCanvas *canvas, const TfScene *scene, const TfPane *pane, TfPoint point)
{
    const TfTreeFrame frame = frame_tree(pane);
    TfNodeId found = TF_NO_NODE;
    double nearest = pane->tree->detail == TF_DETAIL_DOTS ? 8 : 3;
    for (guint i = 0; i < pane->tree->items->len; i++) {
        const TfTreeItem *item = tf_tree_item(pane->tree, i);
        const TfBox box = tf_tree_locate(&frame, item);
        const TfPoint middle = tf_box_centre(box);
        const double distance = hypot(fmax(0, fabs(point.x - middle.x) - box.width / 2),
                                      fmax(0, fabs(point.y - middle.y) - box.height / 2));
        if (item->mark.shape != TF_SHAPE_CROSS && distance < nearest) {
            nearest = distance;
            found = item->mark.node.id;
        }
    }
    return found;
}

static void add_legend(TfLegend *legend, const TfScene *scene)
{
    const TfView *view = scene->view;
    tf_legend_add_colours(legend, scene, TF_KEY_DASHES, TF_KEY_LINE);
    if (scene->kind != TF_PICTURE_TREE && tf_picture_get_info(TF_PICTURE_SPACE, view->problem) &&
        !tf_picture_is_offered(TF_PICTURE_SPACE, view->problem, view->options))
        tf_legend_add(legend, TF_KEY_NONE, legend->canvas->theme->ink,
                      _("This problem is too large to draw, so here is its search tree alone."));
}

/* Zooming in gives a tree more detail, until it has all. */
static double get_most_zoom(const TfPane *pane)
{
    return pane->tree->detail == TF_DETAIL_LARGE_CARDS ? pane->camera.zoom : 200;
}

const TfPictureInfo tf_tree_picture = {
    .draw = draw,
    .find_node = find_node,
    .add_legend = add_legend,
    .get_most_zoom = get_most_zoom,
};

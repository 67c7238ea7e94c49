#include "draw/tree-picture.h"

#include "draw/tiles.h"
#include "explain/wording.h"

static const double DOT_ZOOM = 0.3, LABEL_ZOOM = 0.5, CLEAR_ZOOM = 0.6, READING_ZOOM = 0.72,
                    LARGEST_FIT = 1.35;

/* The window has its zoom buttons at the right edge. */
enum { BUTTON_ROOM = 40 };

/* A scene on a canvas. */
typedef struct {
    const TfCanvas *canvas;
    const TfTreeScene *scene;
    double zoom, row_zoom;
    bool has_cards; /* or else dots */
    TfPoint card;   /* as drawn; nothing among dots */
} Frame;

double tf_tree_get_row_zoom(const TfTree *tree, const TfCanvas *canvas, double zoom)
{
    return fmax(zoom, fmin(DOT_ZOOM, canvas->height / tree->bounds.height));
}

static double get_fitting_zoom(const TfTree *tree, const TfCanvas *canvas)
{
    return fmin(LARGEST_FIT, fmin(canvas->width / tree->bounds.width, canvas->height / tree->bounds.height));
}

double tf_tree_get_reading_zoom(const TfTree *tree, const TfCanvas *canvas)
{
    const double two_rows = canvas->height / (tree->row_height + tree->card.y + 28);
    const double fitting = get_fitting_zoom(tree, canvas);
    const double least =
        tree->view->status == TF_RUNNING ? CLEAR_ZOOM : LABEL_ZOOM; /* an end is worth seeing whole */
    return fitting >= least ? fitting : fmax(fitting, CLAMP(two_rows, 0.4, READING_ZOOM));
}

static double keep_within(double wanted, double start, double length, double seen)
{
    return length <= seen ? start + length / 2 : CLAMP(wanted, start + seen / 2, start + length - seen / 2);
}

TfCamera tf_tree_follow(const TfTree *tree, const TfCanvas *canvas, double zoom)
{
    const TfPoint focus = tf_tree_item(tree, tree->focus)->place;
    const TfPoint seen = {canvas->width / zoom, canvas->height / zoom};
    TfBox bounds = tree->bounds;
    if (bounds.width > seen.x)
        bounds.width += BUTTON_ROOM / zoom;
    /* The focus sits above its children, with as many ancestors over it as there is room for. */
    const double y =
        fmin(focus.y + tree->row_height + tree->card.y + 20 - seen.y / 2, focus.y - 14 + seen.y / 2);
    return (TfCamera){{keep_within(focus.x, bounds.x, bounds.width, seen.x),
                       keep_within(y, bounds.y, bounds.height, seen.y)},
                      zoom};
}

TfTreeScene tf_tree_scene_make(const TfTree *tree, const TfCanvas *canvas)
{
    return (TfTreeScene){tree,       {tf_box_centre(tree->bounds), get_fitting_zoom(tree, canvas)},
                         1,          TF_NO_NODE,
                         TF_NO_NODE, TF_NO_NODE};
}

static Frame make_frame(const TfCanvas *canvas, const TfTreeScene *scene)
{
    const double zoom = scene->camera.zoom;
    const double card_zoom = zoom < DOT_ZOOM ? 0 : zoom;
    return (Frame){canvas,        scene,
                   zoom,          tf_tree_get_row_zoom(scene->tree, canvas, zoom),
                   card_zoom > 0, {scene->tree->card.x * card_zoom, scene->tree->card.y * card_zoom}};
}

static TfPoint locate(const Frame *self, const TfTreeItem *item)
{
    const TfPoint place = tf_point_lerp(item->origin, item->place, self->scene->progress);
    const TfPoint centre = self->scene->camera.centre;
    return (TfPoint){self->canvas->width / 2 + (place.x - centre.x) * self->zoom,
                     self->canvas->height / 2 + (place.y - centre.y) * self->row_zoom};
}

static bool is_in_sight(const Frame *self, TfPoint a, TfPoint b)
{
    const double margin = self->card.x / 2 + 60;
    return fmax(a.x, b.x) > -margin && fmin(a.x, b.x) < self->canvas->width + margin &&
           fmax(a.y, b.y) > -self->card.y - 30 && fmin(a.y, b.y) < self->canvas->height + 30;
}

typedef enum { EDGE_DROPPED, EDGE_PLAIN, EDGE_PATH, EDGE_SOLUTION, N_EDGES } Edge;

static Edge classify_edge(const Frame *self, const TfTreeItem *item)
{
    if (item->kind == TF_ITEM_DROPPED)
        return EDGE_DROPPED;
    if (self->scene->is_blank)
        return EDGE_PLAIN;
    return item->is_on_solution ? EDGE_SOLUTION : item->is_on_path ? EDGE_PATH : EDGE_PLAIN;
}

static void draw_edges(const Frame *self, Edge edge)
{
    const TfTree *tree = self->scene->tree;
    const TfTheme *theme = self->canvas->theme;
    const TfColour colours[] = {tf_colour_fade(theme->line, 0.5), theme->line, theme->current,
                                theme->solution};
    for (guint i = 1; i < tree->items->len; i++) {
        const TfTreeItem *item = tf_tree_item(tree, i);
        if (!item->parent || classify_edge(self, item) != edge)
            continue;
        TfPoint from = locate(self, tf_tree_item(tree, item->parent));
        const TfPoint to = locate(self, item);
        from.y += self->card.y;
        if (!is_in_sight(self, from, to))
            continue;
        const double bend = tf_lerp(from.y, to.y, 0.4);
        cairo_move_to(self->canvas->cr, from.x, from.y);
        if (self->has_cards)
            cairo_curve_to(self->canvas->cr, from.x, bend, to.x, bend - 4 * self->zoom, to.x, to.y);
        else
            cairo_line_to(self->canvas->cr, to.x, to.y);
        /* One by one: cairo is slow to resolve the crossings of a long path. */
        tf_stroke(self->canvas, colours[edge], (edge >= EDGE_PATH ? 2.6 : 1.3) * CLAMP(self->zoom, 0.8, 2),
                  0);
    }
}

static bool is_current(const Frame *self, const TfTreeItem *item)
{
    const TfView *view = self->scene->tree->view;
    return item->node.id == view->current && tf_view_get_step(view) > 0 && view->status != TF_SOLVED &&
           !self->scene->is_blank;
}

static TfColour get_colour(const Frame *self, const TfTreeItem *item)
{
    const TfTheme *theme = self->canvas->theme;
    if (self->scene->is_blank)
        return theme->closed;
    return item->is_on_solution     ? theme->solution
           : is_current(self, item) ? theme->current
                                    : tf_theme_get_state(theme, item->node.state);
}

static void draw_halo(const Frame *self, const TfTreeItem *item, TfBox box, double radius)
{
    const bool is_selected = item->node.id == self->scene->selected;
    if (!is_selected && item->node.id != self->scene->hovered)
        return;
    tf_outline_box(self->canvas, tf_box_grow(box, 6), radius + 6);
    tf_fill(self->canvas, tf_colour_fade(self->canvas->theme->current, is_selected ? 0.4 : 0.18));
}

static void draw_dot(const Frame *self, const TfTreeItem *item, TfPoint at)
{
    const bool stands_out = item->is_on_solution || is_current(self, item);
    const double radius = CLAMP(30 * self->zoom, 1.6, 6) + (stands_out ? 1.5 : 0);
    const TfBox box = tf_box_grow((TfBox){at.x, at.y, 0, 0}, radius);
    draw_halo(self, item, box, radius);
    tf_outline_disc(self->canvas, at, radius);
    tf_fill(self->canvas, get_colour(self, item));
    if (item->node.state == TF_NODE_OPEN && radius > 2.5) {
        tf_outline_disc(self->canvas, at, radius - 1.4);
        tf_fill(self->canvas, self->canvas->theme->paper);
    }
}

static void draw_score(const Frame *self, const TfTreeItem *item, TfBox box, double zoom)
{
    const TfOptions *options = &self->scene->tree->view->search->options;
    const bool is_secret = item->node.id == self->scene->secret;
    const TfShortText working = is_secret ? (TfShortText){"h = "} : tf_word_working(options, &item->node);
    const TfShortText score = is_secret ? (TfShortText){"?"} : tf_word_score(&item->node);
    TfTextStyle style = {12.5 * zoom, get_colour(self, item), TF_ALIGN_LEFT, true};
    double width = tf_measure_figures(self->canvas, score.text, style);
    style.is_bold = false;
    width += tf_measure_figures(self->canvas, working.text, style);
    const double squeeze = fmin(1, (box.width - 8 * zoom) / width);
    TfPoint at = {box.x + (box.width - width * squeeze) / 2, box.y + box.height - 11.5 * zoom};
    style.size *= squeeze;
    at.x += tf_draw_figures(self->canvas, working.text, at, style);
    style.is_bold = true;
    tf_draw_figures(self->canvas, score.text, at, style);
}

static void draw_labels(const Frame *self, const TfTreeItem *item, TfBox box, double zoom)
{
    const TfCanvas *canvas = self->canvas;
    const TfTheme *theme = canvas->theme;
    const TfView *view = self->scene->tree->view;
    const double middle = box.x + box.width / 2;
    draw_score(self, item, box, zoom);
    if (tf_view_has_open(view))
        tf_draw_figures(canvas, TF_NODE(item->node.id),
                        (TfPoint){box.x + box.width - 7 * zoom, box.y + 9.5 * zoom},
                        (TfTextStyle){11 * zoom, theme->faint_ink, TF_ALIGN_RIGHT});
    if (item->node.move != TF_NO_MOVE)
        tf_draw_figures(
            canvas, tf_word_move(item->node.move, &view->search->options).text,
            (TfPoint){
                middle + (item->place.x < tf_tree_item(self->scene->tree, item->parent)->place.x ? -11 : 11) *
                             zoom,
                box.y - 9 * zoom},
            (TfTextStyle){12 * zoom, theme->faint_ink, TF_ALIGN_CENTRE});
    if (item->node.expanded_at)
        tf_draw_badge(canvas, TF_COUNT(item->node.expanded_at),
                      (TfPoint){box.x + (item->node.expanded_at < 100 ? 13 : 19) * zoom, box.y + 2 * zoom},
                      (TfTextStyle){11.5 * zoom, theme->paper, TF_ALIGN_RIGHT, true}, get_colour(self, item));
    if (item->n_folded) {
        g_autofree char *count = item->n_folded > TF_MAX_FOLD_COUNT
                                     ? g_strdup_printf("%d+", TF_MAX_FOLD_COUNT)
                                     : g_strdup_printf("+%u", item->n_folded);
        tf_draw_badge(canvas, count, (TfPoint){middle, box.y + box.height + 12 * zoom},
                      (TfTextStyle){11 * zoom, theme->ink, TF_ALIGN_CENTRE}, theme->tile_at_home);
    }
}

static void draw_empty_grid(const TfCanvas *canvas, TfSize size, TfPoint centre, double pitch)
{
    for (guint row = 0; row < size.rows; row++)
        for (guint col = 0; col < size.cols; col++)
            tf_outline_box(canvas,
                           (TfBox){centre.x + (col - size.cols / 2.0) * pitch,
                                   centre.y + (row - size.rows / 2.0) * pitch, pitch, pitch},
                           0);
    tf_stroke(canvas, canvas->theme->line, 0.5, 0);
}

static void draw_card(const Frame *self, const TfTreeItem *item, TfPoint top)
{
    const TfCanvas *canvas = self->canvas;
    const TfView *view = self->scene->tree->view;
    const TfPuzzle *puzzle = &view->search->puzzle;
    const double growth = item->is_new ? fmax(0.05, self->scene->progress) : 1;
    const double zoom = self->zoom * growth;
    const TfBox box = {top.x - self->card.x * growth / 2, top.y, self->card.x * growth,
                       self->card.y * growth};
    const TfPoint centre = {top.x,
                            top.y + (TF_CARD_HEADER + puzzle->start.size.rows * TF_CARD_PITCH / 2.0) * zoom};
    const bool is_blank = self->scene->is_blank;
    const bool is_bold = !is_blank && (item->is_on_solution || is_current(self, item));
    draw_halo(self, item, box, 9 * zoom);
    tf_outline_box(canvas, box, 9 * zoom);
    tf_stroke(canvas, get_colour(self, item), (is_bold ? 2.8 : 1.5) * fmax(zoom, 0.7),
              item->node.state == TF_NODE_OPEN && !is_bold && !is_blank ? 5 * fmax(zoom, 0.7) : 0);
    if (is_blank && item->node.depth > 0) {
        draw_empty_grid(canvas, puzzle->start.size, centre, TF_CARD_PITCH * zoom);
        return;
    }
    if (item->node.id == self->scene->selected || item->node.id == self->scene->hovered) {
        tf_outline_box(canvas, tf_box_grow(box, -1.4 * zoom), 8 * zoom);
        tf_fill(canvas, canvas->theme->paper);
    }
    const TfBoard board = tf_view_get_board(view, item->node.id);
    tf_draw_small_board(canvas, &board, &puzzle->goal, centre, TF_CARD_PITCH * zoom);
    if (zoom >= LABEL_ZOOM && !is_blank)
        draw_labels(self, item, box, zoom);
    if (item->node.state >= TF_NODE_REPLACED) {
        const TfBox inner = tf_box_grow(box, -3 * zoom);
        tf_outline_line(canvas, (TfPoint){inner.x, inner.y + inner.height},
                        (TfPoint){inner.x + inner.width, inner.y});
        tf_stroke(canvas, tf_colour_fade(canvas->theme->discarded, 0.55), 1.5 * zoom, 0);
    }
}

static void draw_dropped(const Frame *self, const TfTreeItem *item, TfPoint top)
{
    const TfColour colour = tf_colour_fade(self->canvas->theme->faint_ink, 0.75);
    const double arm = 3.5 * self->zoom;
    const TfPoint at = {top.x, top.y + 2 * arm};
    tf_outline_line(self->canvas, (TfPoint){at.x - arm, at.y - arm}, (TfPoint){at.x + arm, at.y + arm});
    tf_outline_line(self->canvas, (TfPoint){at.x - arm, at.y + arm}, (TfPoint){at.x + arm, at.y - arm});
    tf_stroke(self->canvas, colour, 1.2, 0);
    if (self->zoom >= LABEL_ZOOM)
        tf_draw_figures(
            self->canvas, tf_word_move(item->node.move, &self->scene->tree->view->search->options).text,
            (TfPoint){at.x, at.y + 14 * self->zoom}, (TfTextStyle){11 * self->zoom, colour, TF_ALIGN_CENTRE});
}

static void draw_gap(const Frame *self, const TfTreeItem *item, TfPoint top)
{
    const TfTheme *theme = self->canvas->theme;
    g_autofree char *text =
        g_strdup_printf(ngettext("%s node on the path", "%s nodes on the path", item->node.depth),
                        TF_COUNT(item->node.depth));
    tf_outline_line(self->canvas, top, (TfPoint){top.x, top.y + self->card.y});
    tf_stroke(self->canvas, item->is_on_solution ? theme->solution : theme->current, 2.6, 3);
    tf_draw_words(self->canvas, text, (TfPoint){top.x + 12, top.y + self->card.y / 2},
                  (TfTextStyle){12, theme->faint_ink});
}

void tf_draw_tree(const TfCanvas *canvas, const TfTreeScene *scene)
{
    const Frame frame = make_frame(canvas, scene);
    for (Edge edge = frame.has_cards ? EDGE_DROPPED : EDGE_PLAIN; edge < N_EDGES; edge++)
        draw_edges(&frame, edge);
    for (guint i = scene->tree->items->len; i-- > 1;) {
        const TfTreeItem *item = tf_tree_item(scene->tree, i);
        const TfPoint top = locate(&frame, item);
        if (!is_in_sight(&frame, top, top))
            continue;
        if (item->kind == TF_ITEM_GAP)
            draw_gap(&frame, item, top);
        else if (item->kind == TF_ITEM_CARD)
            (frame.has_cards ? draw_card : draw_dot)(&frame, item, top);
        else if (frame.has_cards)
            draw_dropped(&frame, item, top);
    }
}

TfNodeId tf_tree_find_node(const TfCanvas *canvas, const TfTreeScene *scene, TfPoint point)
{
    const Frame frame = make_frame(canvas, scene);
    TfNodeId found = TF_NO_NODE;
    double nearest = frame.has_cards ? 3 : 9;
    for (guint i = 1; i < scene->tree->items->len; i++) {
        const TfTreeItem *item = tf_tree_item(scene->tree, i);
        const TfPoint top = locate(&frame, item);
        const double height = frame.card.y + (item->n_folded ? 22 * frame.zoom : 0);
        const double distance = hypot(fmax(0, fabs(point.x - top.x) - frame.card.x / 2),
                                      fmax(0, fabs(point.y - top.y - height / 2) - height / 2));
        if (item->kind != TF_ITEM_DROPPED && distance < nearest) {
            nearest = distance;
            found = item->node.id;
        }
    }
    return found;
}

#include "draw/graph/labels.h"

enum { LONGEST_TEXT = 28, N_ANGLES = 16, N_RINGS = 8, MOST_ACTIONS = 40 };

char *tf_label_shorten(const char *text)
{
    char *line = tf_text_make_one_line(text);
    if (g_utf8_strlen(line, -1) <= LONGEST_TEXT)
        return line;
    *g_utf8_offset_to_pointer(line, LONGEST_TEXT - 1) = '\0';
    char *shortened = g_strconcat(line, "…", NULL);
    g_free(line);
    return shortened;
}

TfLabel tf_label_make(const TfCanvas *canvas, const char *text, bool is_name)
{
    enum { SIZE = 48 };
    if (!text)
        return (TfLabel){NULL};
    char *copy = is_name ? tf_label_shorten(text) : g_strdup(text);
    return (TfLabel){copy, tf_measure_words(canvas, copy, (TfTextStyle){SIZE, .is_bold = is_name}) / SIZE};
}

/* The search for one label's place. The lowest rating wins. */
typedef struct {
    const TfDiagram *diagram;
    TfRoom *room;
    TfLabel *label;
    double best;
} Placing;

/* With a little to spare, since small type is not quite in proportion. */
static TfPoint measure(const TfDiagram *diagram, const TfLabel *label)
{
    return (TfPoint){(1.04 * label->width + 0.3) * diagram->text_size, 1.1 * diagram->text_size};
}

static void consider(Placing *self, TfBox box, double drawback, const TfPoint *leader)
{
    if (drawback >= self->best || !tf_room_is_free(self->room, box))
        return;
    const double rating = drawback + 3 * tf_room_measure_lines(self->room, box);
    if (rating >= self->best)
        return;
    self->best = rating;
    self->label->box = box;
    self->label->has_leader = leader != NULL;
    self->label->anchor = leader ? *leader : tf_box_centre(box);
}

/* The box that touches a circle from outside, in this direction. */
static TfBox put_beside(TfPoint centre, double radius, double angle, TfPoint size)
{
    const TfPoint touch = tf_point_move(centre, angle, radius);
    return tf_box_around((TfPoint){touch.x + CLAMP(2 * cos(angle), -1, 1) * size.x / 2,
                                   touch.y + CLAMP(2 * sin(angle), -1, 1) * size.y / 2},
                         size.x, size.y);
}

static double get_gap(TfBox box, const TfDiagramNode *node)
{
    return tf_point_get_distance(tf_box_find_nearest(box, node->centre), node->centre) - node->reach;
}

/* Whether a reader could take the box for the label of another node. */
static bool is_ambiguous(const TfDiagram *diagram, TfBox box, guint owner)
{
    const double own_gap = get_gap(box, &diagram->nodes[owner]);
    for (guint i = 0; i < diagram->n_nodes; i++)
        if (i != owner && get_gap(box, &diagram->nodes[i]) < own_gap + 0.5 * diagram->text_size)
            return true;
    return false;
}

/* Places further and further away, each joined by a line to the rim of the circle. */
static void consider_far_places(Placing *self, TfPoint centre, double radius)
{
    const TfPoint size = measure(self->diagram, self->label);
    for (int ring = 1; ring <= N_RINGS; ring++) {
        for (int i = 0; i < N_ANGLES; i++) {
            const double angle = 2 * G_PI * (i + 0.5 * ring) / N_ANGLES;
            const TfPoint rim = tf_point_move(centre, angle, radius);
            consider(self,
                     put_beside(centre, radius + (0.3 + 0.8 * ring) * self->diagram->text_size, angle, size),
                     9 + 3 * ring, &rim);
        }
    }
}

static bool finish(const Placing *self)
{
    self->label->is_placed = isfinite(self->best);
    if (self->label->is_placed)
        tf_room_take_box(self->room, self->label->box);
    return self->label->is_placed;
}

bool tf_label_place_at_node(TfLabel *label, const TfDiagram *diagram, TfRoom *room, guint number)
{
    Placing self = {diagram, room, label, INFINITY};
    const TfDiagramNode *node = &diagram->nodes[number];
    const double outwards =
        tf_point_get_angle((TfPoint){diagram->size.x / 2, diagram->size.y / 2}, node->centre);
    for (int i = 0; i < N_ANGLES; i++) {
        const double angle = 2 * G_PI * i / N_ANGLES;
        const TfBox box =
            put_beside(node->centre, node->reach + 0.4 * diagram->text_size, angle, measure(diagram, label));
        const TfPoint rim = tf_point_move(node->centre, angle, node->reach);
        /* Straight above or below is best, then to a side; and away from the middle of the drawing. */
        const double slant = i % (N_ANGLES / 4) != 0 ? 1 : i % (N_ANGLES / 2) == 0 ? 0.4 : 0;
        const bool is_unclear = is_ambiguous(diagram, box, number);
        const double crowding = tf_room_measure_lines(room, tf_box_grow(box, 0.5 * diagram->text_size)) / 2;
        consider(&self, box, slant + crowding + 0.15 * (1 - cos(angle - outwards)) + (is_unclear ? 7 : 0),
                 is_unclear ? &rim : NULL);
    }
    if (!diagram->is_crowded)
        consider_far_places(&self, node->centre, node->reach);
    return finish(&self);
}

bool tf_label_place_at_edge(TfLabel *label, const TfDiagram *diagram, TfRoom *room, guint edge)
{
    enum { N_SHARES = 19 };
    Placing self = {diagram, room, label, INFINITY};
    const TfCurve *curve = &diagram->edges[edge].curve;
    const TfPoint size = measure(diagram, label);
    const double length = tf_curve_get_length(curve);
    tf_room_remove_line(room, curve);
    for (int i = 0; i < N_SHARES; i++) {
        const double shift = (i % 2 ? -1 : 1) * ceil(i / 2.0) * 0.04;
        const TfPoint at = tf_curve_get_point(curve, 0.5 + shift);
        const double angle = tf_curve_get_angle(curve, 0.5 + shift);
        /* Near a crossing, nobody can tell which edge a label belongs to. */
        const TfBox around = tf_box_grow(tf_box_around(at, size.x, size.y), 0.8 * diagram->text_size);
        const double drawback = 3 * fabs(shift) + fmin(1, tf_room_measure_lines(room, around));
        /* A label on its line must leave enough of the line to be seen. */
        const double covered = fmin(size.x / fabs(cos(angle)), size.y / fabs(sin(angle)));
        if (covered < 0.7 * length)
            consider(&self, tf_box_around(at, size.x, size.y), drawback, NULL);
        for (int side = -1; side <= 1; side += 2)
            consider(&self, put_beside(at, 0.15 * diagram->text_size, angle + side * G_PI_2, size),
                     2.5 + drawback, NULL);
    }
    for (int i = -1; i <= 1; i++)
        consider_far_places(&self, tf_curve_get_point(curve, 0.5 + 0.2 * i), 0);
    tf_room_add_line(room, curve);
    return finish(&self);
}

static void take_arrowhead(const TfDiagram *self, const TfCurve *curve)
{
    const double length = tf_diagram_get_arrow_length(self);
    tf_room_take_disc(self->room, tf_point_move(curve->to, tf_curve_get_angle(curve, 1), -0.6 * length),
                      0.4 * length);
}

static void make_room(TfDiagram *self)
{
    tf_room_free(self->room);
    self->room = tf_room_new(self->size, self->text_size);
    for (guint i = 0; i < self->n_nodes; i++)
        tf_room_take_disc(self->room, self->nodes[i].centre, self->nodes[i].reach + 1);
    for (guint i = 0; i < self->n_edges; i++) {
        tf_room_add_line(self->room, &self->edges[i].curve);
        if (tf_graph_get_edge(self->graph, i)->is_one_way)
            take_arrowhead(self, &self->edges[i].curve);
    }
    for (int i = 0; i <= 4 && self->marks_start; i++)
        tf_room_take_disc(self->room, tf_curve_get_point(&self->start_arrow, i / 4.0), 0.3 * self->text_size);
}

static void place_node_label(TfDiagram *self, guint node, TfLabel *label, bool is_inside)
{
    label->is_placed = is_inside;
    label->has_leader = false;
    label->box = tf_box_around(self->nodes[node].centre, measure(self, label).x, measure(self, label).y);
    if (label->text && !is_inside && !tf_label_place_at_node(label, self, self->room, node))
        self->n_left_out++;
}

static int compare_lengths(gconstpointer a, gconstpointer b)
{
    const double first = tf_curve_get_length(&(*(TfDiagramEdge *const *)a)->curve);
    const double second = tf_curve_get_length(&(*(TfDiagramEdge *const *)b)->curve);
    return (first > second) - (first < second);
}

/* Short edges have the least choice, and so go first. Returns whether each label is at its own edge. */
static bool place_edge_labels(TfDiagram *self, TfRoom *room, bool with_actions, guint *n_left_out)
{
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    for (guint i = 0; i < self->n_edges; i++)
        g_ptr_array_add(edges, &self->edges[i]);
    g_ptr_array_sort(edges, compare_lengths);
    bool are_near = true;
    for (guint i = 0; i < edges->len; i++) {
        TfDiagramEdge *edge = edges->pdata[i];
        TfLabel *label = with_actions && edge->whole.text ? &edge->whole : &edge->cost;
        edge->whole.is_placed = edge->cost.is_placed = false;
        if (!label->text)
            continue;
        if (self->is_crowded || !tf_label_place_at_edge(label, self, room, (guint)(edge - self->edges)))
            ++*n_left_out;
        are_near &= label->is_placed && (!label->has_leader || label != &edge->whole);
    }
    return are_near;
}

/* The names of the actions are shown for all edges or for none. */
static void place_edges(TfDiagram *self)
{
    guint n_actions = 0;
    for (guint i = 0; i < self->n_edges; i++)
        n_actions += self->edges[i].whole.text ? 1 : 0;
    g_autoptr(TfRoom) trial = tf_room_copy(self->room);
    guint n_left_out = 0;
    self->shows_actions =
        n_actions == 0 || (n_actions <= MOST_ACTIONS && place_edge_labels(self, trial, true, &n_left_out));
    place_edge_labels(self, self->room, self->shows_actions, &self->n_left_out);
    self->wants_room = self->n_left_out > 0 || (!self->shows_actions && n_actions <= MOST_ACTIONS);
}

void tf_diagram_place_labels(TfDiagram *self)
{
    make_room(self);
    self->n_left_out = 0;
    for (guint i = 0; i < self->n_nodes; i++)
        place_node_label(self, i, &self->nodes[i].name, self->content == TF_HOLDS_NAME && !self->is_crowded);
    for (guint i = 0; i < self->n_nodes; i++) {
        TfLabel *value = &self->nodes[i].value;
        value->is_placed = false;
        if (!self->is_crowded)
            place_node_label(self, i, value, self->content == TF_HOLDS_VALUE);
        else if (value->text)
            self->n_left_out++;
    }
    place_edges(self);
}

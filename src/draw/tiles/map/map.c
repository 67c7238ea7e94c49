#include "draw/tiles/map/map.h"

#include "space/tiles/tile-kind.h"

#include <math.h>

enum { LINEAR_RINGS = 64, RINGS_PER_DOUBLING = 24, NO_PLACE = 0xff };

static const TfArc FULL_CIRCLE = {0, TF_FULL_TURN - 1};

static void forget(gpointer data);
static void count_change(gpointer data, const TfNodeChange *change);

TfMap *tf_map_new(const TfView *view)
{
    static const TfMove compass[] = {TF_UP, TF_RIGHT, TF_DOWN, TF_LEFT};
    const TfSize size = tf_problem_get_size(view->problem);
    const bool goes_back = tf_options_keep_move_back(view->options);
    TfMap *self = g_new0(TfMap, 1);
    self->view = view;
    self->n_sides = view->n_rounds ? 1 : view->n_roots;
    self->follower = (TfFollower){forget, count_change, self};
    tf_arena_init(&self->arena, NULL, G_MAXUINT64);
    tf_array_init(&self->arcs, &self->arena, sizeof(TfArc));
    for (guint blank = 0; blank < tf_size_cells(size); blank++) {
        for (TfMove in = TF_UP; in <= TF_NO_MOVE; in++) {
            guint8 *places = self->places[blank][in];
            for (const TfMove *out = compass; out < compass + TF_N_MOVES; out++) {
                const bool is_back = in != TF_NO_MOVE && *out == tf_move_opposite(in) && !goes_back;
                places[*out] = is_back || tf_size_neighbour(size, blank, *out) == TF_NO_CELL
                                   ? NO_PLACE
                                   : places[TF_N_MOVES]++;
            }
        }
    }
    return self;
}

void tf_map_free(TfMap *self)
{
    for (guint side = 0; side < 2; side++)
        for (guint ring = 0; ring < self->n_rings; ring++) {
            g_free(self->rings[side][ring].cells);
            g_free(self->rings[side][ring].used);
        }
    tf_array_clear(&self->arcs);
    tf_arena_clear(&self->arena);
    g_free(self);
}

guint tf_map_get_ring(guint32 depth)
{
    return depth <= LINEAR_RINGS
               ? depth
               : LINEAR_RINGS + (guint)ceil(RINGS_PER_DOUBLING * log2((double)depth / LINEAR_RINGS));
}

static inline guint16 middle_of(TfArc arc)
{
    return (guint16)(arc.start + arc.extent / 2);
}

static inline TfArc divide(TfArc arc, const guint8 *places, TfMove move)
{
    const guint width = arc.extent + 1U;
    const guint from = width * places[move] / places[TF_N_MOVES];
    const guint to = width * (places[move] + 1U) / places[TF_N_MOVES];
    return (TfArc){(guint16)(arc.start + from), (guint16)(MAX(to, from + 1) - from - 1)};
}

static inline TfArc arc_of(const TfMap *self, TfNodeId id)
{
    return *TF_AT(&self->arcs, TfArc, id - self->first);
}

static inline TfMapCell *find_cell(TfMap *self, TfNodeId id, guint32 depth, bool is_backward)
{
    const guint index = tf_map_get_ring(depth);
    const guint bin = middle_of(arc_of(self, id)) / (TF_FULL_TURN / TF_MAP_BINS);
    TfMapRing *ring = &self->rings[is_backward][index];
    if (G_UNLIKELY(!ring->cells)) {
        *ring = (TfMapRing){g_new0(TfMapCell, TF_MAP_BINS), bin, bin, g_new0(guint64, TF_MAP_BINS / 64)};
        self->n_rings = MAX(self->n_rings, index + 1);
    }
    ring->first = MIN(ring->first, bin);
    ring->end = MAX(ring->end, bin + 1);
    ring->used[bin / 64] |= G_GUINT64_CONSTANT(1) << bin % 64;
    ring->serial = self->serial;
    return &ring->cells[bin];
}

static void forget(gpointer data)
{
    TfMap *self = data;
    for (TfMapRing *ring = self->rings[0]; ring < self->rings[0] + self->n_rings; ring++) {
        ring->serial = self->serial;
        for (guint bin = ring->first; bin < ring->end; bin++)
            if (ring->cells[bin].total)
                ring->cells[bin] = (TfMapCell){0};
    }
    self->arcs.length = self->first = self->end = 0;
}

static inline TfArc find_arc(const TfMap *self, const TfNodeChange *change)
{
    const TfMove move = (TfMove)change->action;
    const guint blank = tf_tile_space(self->view->space)->neighbours[change->place][tf_move_opposite(move)];
    return divide(arc_of(self, change->parent), self->places[blank][MIN(change->parent_action, TF_NO_MOVE)],
                  move);
}

/* Fails if the system has no memory for the arc. The map then goes without the node. */
static inline bool place_node(TfMap *self, const TfNodeChange *change)
{
    if (self->arcs.length == 0)
        self->first = self->end = change->id;
    if (change->id == self->end && change->before == TF_NODE_ABSENT && !self->arena.is_exhausted) {
        const TfArc arc = change->depth ? find_arc(self, change) : FULL_CIRCLE;
        *TF_APPEND(&self->arcs, TfArc) = arc;
        self->end++;
    }
    return change->id < self->end;
}

static void count_change(gpointer data, const TfNodeChange *change)
{
    TfMap *self = data;
    if (!place_node(self, change))
        return;
    TfMapCell *cell = find_cell(self, change->id, change->depth, change->is_backward);
    const int n_added = (change->before == TF_NODE_ABSENT) - (change->after == TF_NODE_ABSENT);
    if (cell->total == 0)
        *cell = (TfMapCell){
            .first = change->id,
            .f = (float)tf_amount_to_double(tf_options_get_f(self->view->options, change->g, change->h)),
            .from = change->depth ? middle_of(arc_of(self, change->parent)) : 0,
            .angle = middle_of(arc_of(self, change->id))};
    if (change->after == TF_NODE_CLOSED && cell->closed == 0)
        cell->time = (float)change->step;
    cell->total += n_added;
    cell->open += (change->after == TF_NODE_OPEN) - (change->before == TF_NODE_OPEN);
    cell->closed += (change->after == TF_NODE_CLOSED) - (change->before == TF_NODE_CLOSED);
}

bool tf_map_update(TfMap *self, gint64 deadline)
{
    self->serial += self->follower.serial != self->view->serial;
    return tf_view_tell_changes(self->view, &self->follower, deadline);
}

/* The node's angle says which way the path went at each fork, so a deep path need not be walked. */
guint tf_map_trace_path(const TfMap *self, TfNodeId id, guint16 *angles)
{
    if (id < self->first || id >= self->end || id >= self->view->n_nodes)
        return 0;
    const TfNodeInfo node = tf_view_get_node(self->view, id);
    const TfPuzzle *puzzle = &tf_tile_space(self->view->space)->puzzle;
    const guint16 angle = middle_of(arc_of(self, id));
    guint blank = (node.is_backward ? &puzzle->goal : &puzzle->start)->cell_of[0];
    TfArc arc = FULL_CIRCLE;
    TfMove in = TF_NO_MOVE;
    guint count = 0;
    while (count + 1 < TF_MAX_BENDS && count < node.depth && arc.extent >= TF_N_MOVES) {
        const guint8 *places = self->places[blank][in];
        angles[count++] = middle_of(arc);
        for (TfMove out = TF_UP; out < TF_NO_MOVE; out++) {
            const TfArc part = places[out] == NO_PLACE ? arc : divide(arc, places, out);
            if (places[out] != NO_PLACE && (guint16)(angle - part.start) <= part.extent)
                in = out;
        }
        arc = divide(arc, places, in);
        blank = tf_size_neighbour(puzzle->start.size, blank, in);
    }
    angles[count++] = angle;
    return count;
}

#include "draw/map.h"

#include <math.h>

enum { LINEAR_RINGS = 64, RINGS_PER_DOUBLING = 24, STEPS_PER_BATCH = 4096, NO_PLACE = 0xff };

static const TfArc FULL_CIRCLE = {0, TF_FULL_TURN - 1};

TfMap *tf_map_new(const TfView *view)
{
    static const TfMove compass[] = {TF_UP, TF_RIGHT, TF_DOWN, TF_LEFT};
    const TfSize size = view->search->puzzle.start.size;
    const bool goes_back = view->search->graph && view->search->options.duplicates == TF_DROP_NONE;
    TfMap *self = g_new0(TfMap, 1);
    self->view = view;
    tf_arena_init(&self->arena, 0);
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
        for (guint ring = 0; ring < self->n_rings; ring++)
            g_free(self->rings[side][ring].cells);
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
    return *TF_AT(&self->arcs, TfArc, id);
}

static inline TfMapCell *find_cell(TfMap *self, TfNodeId id, guint32 depth, bool is_backward)
{
    const guint index = tf_map_get_ring(depth);
    const guint bin = middle_of(arc_of(self, id)) / (TF_FULL_TURN / TF_MAP_BINS);
    TfMapRing *ring = &self->rings[is_backward][index];
    if (G_UNLIKELY(!ring->cells)) {
        *ring = (TfMapRing){g_new0(TfMapCell, TF_MAP_BINS), bin, bin};
        self->n_rings = MAX(self->n_rings, index + 1);
    }
    ring->first = MIN(ring->first, bin);
    ring->end = MAX(ring->end, bin + 1);
    return &ring->cells[bin];
}

static void start_cell(const TfMap *self, TfMapCell *cell, TfNodeId id)
{
    const TfNodeInfo node = tf_view_get_node(self->view, id);
    *cell = (TfMapCell){.first = id,
                        .f = (float)tf_options_get_f(&self->view->search->options, node.g, node.h) / 100,
                        .from = node.depth ? middle_of(arc_of(self, node.parent)) : 0,
                        .angle = middle_of(arc_of(self, id))};
}

/* ---- Searches with a history ---- */

static inline const TfHistory *history_of(const TfMap *self)
{
    return &self->view->search->graph->history;
}

static inline TfMapCell *find_node_cell(TfMap *self, TfNodeId id)
{
    const TfNode *node = tf_history_node(history_of(self), id);
    return find_cell(self, id, tf_history_depth(history_of(self), node), node->is_backward);
}

static void place_nodes(TfMap *self, guint32 n_nodes)
{
    const TfHistory *history = history_of(self);
    while (self->arcs.length < n_nodes && !self->arena.is_exhausted) {
        const TfNode *node = tf_history_node(history, self->arcs.length);
        TfArc arc = FULL_CIRCLE;
        if (node->generated_at) {
            const TfNodeId above = tf_history_parent(history, node);
            const TfNode *parent = tf_history_node(history, above);
            arc = divide(arc_of(self, above),
                         self->places[parent->blank][parent->generated_at ? parent->move : TF_NO_MOVE],
                         node->move);
        }
        *(TfArc *)tf_array_append(&self->arcs) = arc;
    }
}

/* In these three, `sign` is 1 to do it and -1 to undo it. */
static inline void count_node(TfMap *self, TfNodeId id, int sign)
{
    TfMapCell *cell = find_node_cell(self, id);
    if (cell->total == 0)
        start_cell(self, cell, id);
    cell->total += sign;
    cell->open += sign;
}

static inline void count_expansion(TfMap *self, guint32 step, int sign)
{
    TfMapCell *cell = find_node_cell(self, tf_history_expansion(history_of(self), step)->node);
    cell->time = cell->closed ? cell->time : (float)step;
    cell->open -= sign;
    cell->closed += sign;
}

static void count_removal(TfMap *self, guint32 index, int sign)
{
    const TfHistory *history = history_of(self);
    const TfRemoval *removal = TF_AT(&history->removals, TfRemoval, index);
    if (removal->node != TF_NO_NODE) {
        TfMapCell *cell = find_node_cell(self, removal->node);
        *(tf_history_node(history, removal->node)->fate == TF_FATE_REOPENED ? &cell->closed : &cell->open) -=
            sign;
        return;
    }
    guint32 left = removal->total_from_open -
                   (index ? TF_AT(&history->removals, TfRemoval, index - 1)->total_from_open : 0);
    for (TfNodeId id = tf_history_count_nodes(history, removal->step); left > 0 && id-- > 0;) {
        const TfNode *node = tf_history_node(history, id);
        if (node->fate == TF_FATE_REMOVED && node->left == removal->step) {
            find_node_cell(self, id)->open -= sign;
            left--;
        }
    }
}

/* Fails if the system has no memory for the arcs. The map then stays where it is. */
static bool move_to(TfMap *self, guint32 n_nodes, guint32 n_expanded, guint32 n_finished)
{
    const guint32 n_removals = tf_array_count_up_to(&history_of(self)->removals, n_finished);
    place_nodes(self, n_nodes);
    if (self->arcs.length < n_nodes)
        return false;
    while (self->n_removals > n_removals)
        count_removal(self, --self->n_removals, -1);
    while (self->n_expanded > n_expanded)
        count_expansion(self, self->n_expanded--, -1);
    while (self->n_nodes > n_nodes)
        count_node(self, --self->n_nodes, -1);
    while (self->n_nodes < n_nodes)
        count_node(self, self->n_nodes++, 1);
    while (self->n_expanded < n_expanded)
        count_expansion(self, ++self->n_expanded, 1);
    while (self->n_removals < n_removals)
        count_removal(self, self->n_removals++, 1);
    return true;
}

static bool follow_history(TfMap *self, gint64 deadline)
{
    const TfView *view = self->view;
    const guint32 goal = (guint32)view->counts.expanded;
    while (MAX(goal, self->n_expanded) - MIN(goal, self->n_expanded) > STEPS_PER_BATCH) {
        const guint32 step =
            goal > self->n_expanded ? self->n_expanded + STEPS_PER_BATCH : self->n_expanded - STEPS_PER_BATCH;
        if (!move_to(self, tf_history_count_nodes(history_of(self), step), step, step))
            return true;
        if (g_get_monotonic_time() > deadline)
            return false;
    }
    move_to(self, view->n_nodes, goal, (guint32)view->moment.step);
    return true;
}

/* ---- Path searches, whose views are small and are counted anew ---- */

static void count_excerpt(TfMap *self)
{
    const TfView *view = self->view;
    const TfBoard *start = &view->search->puzzle.start;
    g_autofree guint8 *blanks = g_new(guint8, view->n_nodes);
    for (TfMapRing *ring = self->rings[0]; ring < self->rings[0] + self->n_rings; ring++)
        for (guint bin = ring->first; bin < ring->end; bin++)
            if (ring->cells[bin].total)
                ring->cells[bin] = (TfMapCell){0};
    self->arcs.length = 0;
    for (self->n_nodes = 0; self->n_nodes < view->n_nodes && !self->arena.is_exhausted; self->n_nodes++) {
        const TfNodeInfo node = tf_view_get_node(view, self->n_nodes);
        TfArc arc = FULL_CIRCLE;
        blanks[node.id] = start->cell_of[0];
        if (node.depth > 0) {
            const guint blank = blanks[node.parent];
            arc = divide(arc_of(self, node.parent),
                         self->places[blank][tf_view_get_node(view, node.parent).move], node.move);
            blanks[node.id] = (guint8)tf_size_neighbour(start->size, blank, node.move);
        }
        *(TfArc *)tf_array_append(&self->arcs) = arc;
        TfMapCell *cell = find_cell(self, node.id, node.depth, false);
        if (cell->total == 0)
            start_cell(self, cell, node.id);
        cell->time = cell->closed ? cell->time : (float)node.expanded_at;
        cell->total++;
        cell->open += node.state == TF_NODE_OPEN;
        cell->closed += node.state == TF_NODE_CLOSED;
    }
}

bool tf_map_update(TfMap *self, gint64 deadline)
{
    if (self->view_serial == self->view->serial)
        return true;
    self->serial++;
    if (tf_view_is_of_path(self->view))
        count_excerpt(self);
    else if (!follow_history(self, deadline))
        return false;
    self->view_serial = self->view->serial;
    return true;
}

/* The node's angle says which way the path went at each fork, so a deep path need not be walked. */
guint tf_map_trace_path(const TfMap *self, TfNodeId id, guint16 *angles)
{
    if (id >= self->n_nodes)
        return 0;
    const TfNodeInfo node = tf_view_get_node(self->view, id);
    const TfPuzzle *puzzle = &self->view->search->puzzle;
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

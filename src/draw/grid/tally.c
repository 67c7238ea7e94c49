#include "draw/grid/tally.h"

/* A search that keeps duplicates can have millions of nodes in one cell. */
enum { MOST_NODES_LOOKED_AT = 200 };

static void forget(gpointer data)
{
    TfGridTally *self = data;
    for (guint i = 0; i < self->n_blocks; i++)
        if (self->blocks[i] && self->blocks[i]->print != 0)
            memset(self->blocks[i], 0, sizeof(TfCellBlock));
    self->earlier.length = 0;
    g_array_set_size(self->paths[0], 0);
}

static bool is_counted(const TfGridTally *self, TfNodeId id)
{
    return id >= self->first && id - self->first < self->earlier.length;
}

static TfNodeId get_earlier(const TfGridTally *self, TfNodeId id)
{
    return *TF_AT(&self->earlier, TfNodeId, id - self->first);
}

/* `sign` is 1 to count the node in that state, and -1 to take it out again. */
static void count(TfCellBlock *block, TfCellTally *cell, const TfNodeChange *change, TfNodeState state,
                  int sign)
{
    if (state == TF_NODE_ABSENT)
        return;
    const guint64 step = state == TF_NODE_CLOSED ? change->step : 0;
    const guint64 facts[] = {change->place, state, step, change->g, change->h, change->is_backward};
    TfFingerprint print = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++)
        print = tf_fingerprint_mix(print, facts[i]);
    block->print += (guint64)sign * print;
    cell->counts[state] += (guint32)sign;
    cell->n_backward += change->is_backward ? (guint32)sign : 0;
    cell->sum_of_steps += (guint64)sign * step;
}

/* Or NULL. The arena's memory may have served another search. */
static TfCellBlock *make_block(TfGridTally *self)
{
    TfCellBlock *block = tf_arena_alloc(&self->arena, sizeof *block);
    return block ? memset(block, 0, sizeof *block) : NULL;
}

/* Once the system has no more memory, the picture goes without the later nodes. */
static void count_change(gpointer data, const TfNodeChange *change)
{
    TfGridTally *self = data;
    const guint row = change->place / self->grid->columns;
    const guint column = change->place % self->grid->columns;
    TfCellBlock **block = &self->blocks[row / TF_BLOCK_SIDE * self->blocks_a_row + column / TF_BLOCK_SIDE];
    if (!*block && !self->arena.is_exhausted)
        *block = make_block(self);
    if (!*block)
        return;

    TfCellTally *cell = &(*block)->cells[row % TF_BLOCK_SIDE][column % TF_BLOCK_SIDE];
    if (self->earlier.length == 0)
        self->first = change->id;
    if (change->id == self->first + self->earlier.length && !self->arena.is_exhausted)
        *TF_APPEND(&self->earlier, TfNodeId) = tf_cell_tally_count(cell) > 0 ? cell->newest : TF_NO_NODE;
    if (!is_counted(self, change->id))
        return;
    if (change->before == TF_NODE_ABSENT)
        cell->newest = change->id;
    if (change->after == TF_NODE_ABSENT)
        cell->newest = get_earlier(self, change->id);
    count(*block, cell, change, change->before, -1);
    count(*block, cell, change, change->after, 1);
}

gpointer tf_grid_tally_new(const TfView *view)
{
    TfGridTally *self = g_new0(TfGridTally, 1);
    self->view = view;
    self->grid = tf_grid_from_problem(view->problem);
    self->blocks_a_row = (self->grid->columns + TF_BLOCK_SIDE - 1) / TF_BLOCK_SIDE;
    self->n_blocks = (self->grid->rows + TF_BLOCK_SIDE - 1) / TF_BLOCK_SIDE * self->blocks_a_row;
    self->blocks = g_new0(TfCellBlock *, self->n_blocks);
    for (gsize side = 0; side < G_N_ELEMENTS(self->paths); side++)
        self->paths[side] = g_array_new(FALSE, FALSE, sizeof(TfWaypoint));
    self->follower = (TfFollower){forget, count_change, self};
    tf_arena_init(&self->arena, NULL, G_MAXUINT64);
    tf_array_init(&self->earlier, &self->arena, sizeof(TfNodeId));
    return self;
}

bool tf_grid_tally_release_some(gpointer tally)
{
    TfGridTally *self = tally;
    return tf_arena_release_some(&self->arena);
}

void tf_grid_tally_free(gpointer tally)
{
    TfGridTally *self = tally;
    for (gsize side = 0; side < G_N_ELEMENTS(self->paths); side++)
        g_array_unref(self->paths[side]);
    g_free(self->blocks);
    tf_array_clear(&self->earlier);
    tf_arena_clear(&self->arena);
    g_free(self);
}

/* It stops where the new path joins the old one, so that a step on a deep path costs little. */
void tf_grid_trace_path(const TfView *view, TfNodeId id, GArray *path)
{
    const guint n_known = path->len;
    g_array_set_size(path, id == TF_NO_NODE ? 0 : tf_view_get_node(view, id).depth + 1);
    for (guint depth = path->len; depth-- > 0; id = tf_view_get_node(view, id).parent) {
        TfWaypoint *waypoint = &g_array_index(path, TfWaypoint, depth);
        if (depth < n_known && waypoint->node == id)
            break;
        *waypoint = (TfWaypoint){id, tf_view_get_state(view, id).number};
    }
}

bool tf_grid_tally_update(gpointer tally, gint64 deadline)
{
    TfGridTally *self = tally;
    const TfView *view = self->view;
    const bool is_there = tf_view_tell_changes(view, &self->follower, deadline);
    tf_grid_trace_path(view, view->status == TF_SOLVED ? view->solution[0] : view->here, self->paths[0]);
    tf_grid_trace_path(view, view->solution[1], self->paths[1]);
    return is_there;
}

TfNodeState tf_grid_tally_get_state(const TfGridTally *self, const TfCellTally *cell)
{
    /* Here a copy of a closed cell still waits in OPEN, but will be skipped when it comes up. */
    if (cell->counts[TF_NODE_CLOSED] > 0 && tf_options_skip_closed(self->view->options))
        return TF_NODE_CLOSED;
    static const TfNodeState states[] = {TF_NODE_OPEN, TF_NODE_WAITING, TF_NODE_CLOSED, TF_NODE_DISCARDED};
    for (gsize i = 0; i < G_N_ELEMENTS(states); i++)
        if (cell->counts[states[i]] > 0)
            return states[i];
    return TF_NODE_REPLACED;
}

TfNodeId tf_grid_tally_find_node(const TfGridTally *self, const TfCellTally *cell)
{
    const TfView *view = self->view;
    const TfNodeState state = tf_grid_tally_get_state(self, cell);
    const bool is_ranked = state == TF_NODE_OPEN && cell->counts[state] > 1;
    guint32 n_unseen = cell->counts[state];
    TfNodeId best = TF_NO_NODE;
    TfNodeId id = cell->newest;
    for (guint i = 0; i < MOST_NODES_LOOKED_AT && id < view->n_nodes; i++, id = get_earlier(self, id)) {
        if (tf_view_get_node(view, id).state != state)
            continue;
        if (best == TF_NO_NODE || tf_view_precedes(view, id, best))
            best = id;
        if (!is_ranked || --n_unseen == 0)
            return best;
    }
    return TF_NO_NODE;
}

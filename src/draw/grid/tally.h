/* The nodes of a search on a grid, counted by their cells, so that a picture costs cells and not nodes.
 * The counts follow the view from step to step, in either direction. */
#pragma once

#include "draw/patches.h"
#include "search/view.h"
#include "space/grid/grid-kind.h"

typedef struct {
    guint32 counts[TF_NODE_ABSENT]; /* of its nodes, by their TfNodeState */
    guint32 n_backward;             /* of those that grew from a goal */
    TfNodeId newest;
    guint64 sum_of_steps; /* that expanded its closed nodes */
} TfCellTally;

/* Cells are kept in square blocks, and a block takes memory once the search has reached it. */
enum { TF_BLOCK_SIDE = 16 };

typedef struct {
    TfFingerprint print; /* of its nodes; 0 if it has none */
    TfCellTally cells[TF_BLOCK_SIDE][TF_BLOCK_SIDE];
} TfCellBlock;

/* One node of a path. */
typedef struct {
    TfNodeId node;
    guint32 cell;
} TfWaypoint;

typedef struct {
    const TfView *view;
    const TfGrid *grid;
    TfCellBlock **blocks; /* row by row */
    guint n_blocks, blocks_a_row;
    /* TfWaypoint: the path to where the search stands, or the solution. If two sides met, each has one. */
    GArray *paths[2];

    TfFollower follower;
    TfArena arena;
    TfNodeId first;  /* the oldest node that is counted */
    TfArray earlier; /* for each node from `first` on, the next older one of its cell, or TF_NO_NODE */
} TfGridTally;

/* These fill the slots of TfPictureInfo that make, update, release and destroy its data. */
gpointer tf_grid_tally_new(const TfView *view);
bool tf_grid_tally_update(gpointer tally, gint64 deadline);
bool tf_grid_tally_release_some(gpointer tally);
void tf_grid_tally_free(gpointer tally);

/* The block that holds a cell, or NULL. */
static inline const TfCellBlock *tf_grid_tally_get_block(const TfGridTally *tally, guint row, guint column)
{
    return tally->blocks[row / TF_BLOCK_SIDE * tally->blocks_a_row + column / TF_BLOCK_SIDE];
}

static inline guint32 tf_cell_tally_count(const TfCellTally *cell)
{
    guint32 count = 0;
    for (gsize state = 0; state < G_N_ELEMENTS(cell->counts); state++)
        count += cell->counts[state];
    return count;
}

/* NULL for a cell without nodes. */
static inline const TfCellTally *tf_grid_tally_get(const TfGridTally *tally, guint row, guint column)
{
    const TfCellBlock *block = tf_grid_tally_get_block(tally, row, column);
    const TfCellTally *cell = block ? &block->cells[row % TF_BLOCK_SIDE][column % TF_BLOCK_SIDE] : NULL;
    return cell && tf_cell_tally_count(cell) > 0 ? cell : NULL;
}

/* A cell can have many nodes. It is shown in the state that says most of what the search will do with it. */
TfNodeState tf_grid_tally_get_state(const TfGridTally *tally, const TfCellTally *cell);
/* The node in that state that the search would pick first. TF_NO_NODE if that would take long to find. */
TfNodeId tf_grid_tally_find_node(const TfGridTally *tally, const TfCellTally *cell);

/* Makes `path`, which is empty or holds some path of this view, the one to `id`. TF_NO_NODE empties it. */
void tf_grid_trace_path(const TfView *view, TfNodeId id, GArray *path);

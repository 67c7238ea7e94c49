/* A grid as the camera has it on a canvas, with or without a search, and what each of its cells shows. */
#pragma once

#include "draw/grid/layout.h"
#include "draw/grid/tally.h"
#include "draw/scene.h"

/* What the shade of a cell tells. */
typedef enum {
    TF_SHADE_NOTHING,
    TF_SHADE_AGE,      /* when it was expanded, by the strength of the closed colour */
    TF_SHADE_TIME,     /* the same, on the ramp */
    TF_SHADE_BAND,     /* its band of f */
    TF_SHADE_SEARCHES, /* which of two searches have expanded it */
} TfShading;

typedef struct {
    const TfCanvas *canvas;
    const TfProblem *problem;
    TfGridLayout layout;
    TfPass pass;
    bool writes_costs; /* there are several, so waves alone would not tell them */

    /* These are NULL or 0 for a grid without a search. */
    const TfScene *scene;
    const TfGridTally *tally, *overlay;
    TfShading shading;
    guint64 first_step, last_step; /* those of the weakest and the strongest shade */
    const TfBands *bands;
    GHashTable *on_path; /* for cards: the TfWaypoint of each cell of the path that is in sight */
} TfGridShot;

typedef enum {
    TF_CELL_FLOOR,
    TF_CELL_WALL,
    TF_CELL_OPEN, /* or waiting beside the path */
    TF_CELL_CLOSED,
    TF_CELL_DISCARDED,
    TF_CELL_ON_PATH, /* of a search that keeps only a path */
    /* Only cards have these. Elsewhere a line runs over the cells. */
    TF_CELL_HERE,
    TF_CELL_SOLUTION,
    TF_N_CELL_STATES
} TfCellState;

enum { TF_CELL_SHADES = 32 };
enum { TF_FIRST_SEARCH = 1, TF_SECOND_SEARCH = 2, TF_BOTH_SEARCHES = 3 }; /* the shades of two searches */

/* All that decides the look of a cell, apart from its texts and its arrow. Many cells share one. */
typedef struct {
    TfCellState state;
    guint cost, shade;
    bool is_backward;
    bool is_new;     /* only on a card */
    bool has_copies; /* it is closed, and further nodes of it wait in OPEN */
} TfCellLook;

enum { TF_N_CELL_LOOKS = TF_N_CELL_STATES * (TF_GRID_MAX_COST + 1) * TF_CELL_SHADES * 8 };

/* Below TF_N_CELL_LOOKS. */
static inline guint tf_cell_look_get_number(TfCellLook look)
{
    const guint flags = (guint)look.is_backward << 2 | (guint)look.is_new << 1 | (guint)look.has_copies;
    return ((look.state * (TF_GRID_MAX_COST + 1) + look.cost) * TF_CELL_SHADES + look.shade) * 8 + flags;
}

/* `patches` are as for tf_pass_begin(). */
TfGridShot tf_grid_shot_begin(const TfCanvas *canvas, const TfProblem *problem, TfCamera camera,
                              const TfPatches *patches);
void tf_grid_shot_add_search(TfGridShot *shot, const TfScene *scene);
void tf_grid_shot_end(TfGridShot *shot);

TfShading tf_grid_choose_shading(const TfScene *scene);
TfCellLook tf_grid_shot_get_look(const TfGridShot *shot, guint row, guint column);
/* The node that a cell stands for, or TF_NO_NODE. */
TfNodeId tf_grid_shot_get_node(const TfGridShot *shot, guint32 cell);

static inline bool tf_grid_shot_has_on_path(const TfGridShot *shot, guint32 cell)
{
    return shot->on_path && g_hash_table_contains(shot->on_path, GUINT_TO_POINTER(cell));
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfGridShot, tf_grid_shot_end)

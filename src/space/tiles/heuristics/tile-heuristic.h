/* The sliding puzzle's heuristics, made ready for one goal and one move cost. They count in whole numbers,
 * and can be brought up to date after a move. */
#pragma once

#include "space/heuristic.h"
#include "space/tiles/heuristics/distances.h"
#include "space/tiles/heuristics/pdb.h"

/* Values are held to 0 … TF_MAX_TILE_H. Only a formula can stray outside. */
enum { TF_MAX_TILE_H = 1000000, TF_N_TILE_HEURISTICS = 12 };

typedef struct _TfTileHeuristic TfTileHeuristic;

/* A value, with what is needed to update it cheaply after a move. */
typedef struct {
    guint32 h;
    guint32 rest; /* the part of h that is neither shares nor conflicts, where it has those */
    TfPdbShares patterns;
} TfTileEstimate;

/* Tables that a heuristic prepares for a goal. The last two may be NULL; they are for tables from which a
 * move changes only a part of the value, and return that value. */
typedef struct {
    gpointer (*make)(const TfBoard *goal, TfCost cost, TfProgress *progress, GError **error);
    GDestroyNotify free;
    guint (*resume)(gconstpointer tables, const TfBoard *board, TfTileEstimate *estimate);
    guint (*update)(gconstpointer tables, const TfBoard *board, guint tile, TfTileEstimate *estimate);
} TfTableKind;

/* A row of the table. A heuristic is the sum of those parts that it has: each tile's `share`,
 * `conflict_penalty` for each tile that must leave its line, and what `evaluate` gives. */
typedef struct {
    TfChoice choice;
    bool is_admissible, is_consistent;
    guint (*share)(guint dx, guint dy, guint cost);
    guint conflict_penalty;
    guint (*evaluate)(const TfTileHeuristic *heuristic, const TfBoard *board);
    const char *(*check_goal)(const TfBoard *goal); /* why it does not suit this goal, or NULL */
    const TfTableKind *tables;
} TfTileHeuristicInfo;

extern const TfTileHeuristicInfo tf_tile_heuristics[TF_N_TILE_HEURISTICS];

struct _TfTileHeuristic {
    TfHeuristic base;
    const TfTileHeuristicInfo *info; /* NULL for a formula */
    TfBoard goal;
    guint8 cell_row[TF_MAX_CELLS], cell_col[TF_MAX_CELLS];
    guint8 goal_row[TF_MAX_CELLS], goal_col[TF_MAX_CELLS]; /* by tile */
    bool is_tile_sum;                                      /* `shares` is all there is to it */
    guint16 shares[TF_MAX_CELLS][TF_MAX_CELLS];            /* by tile and cell */
    TfAmount share_amounts[TF_MAX_CELLS][TF_MAX_CELLS];    /* the same, for a path search */
    gpointer tables;                                       /* of the kind that `info` names, or NULL */
    TfFormula *formula;
    TfHeuristic *terms[TF_N_TILE_HEURISTICS];
};

extern const TfHeuristicMaker tf_tile_heuristic_maker;

/* The table's names, for a TfProblem. */
const TfChoice *tf_tile_heuristics_list(void);

/* `heuristic` must be one of a sliding puzzle. */
static inline const TfTileHeuristic *tf_tile_heuristic(const TfHeuristic *heuristic)
{
    return (const TfTileHeuristic *)heuristic;
}

guint tf_tile_heuristic_evaluate(const TfTileHeuristic *heuristic, const TfBoard *board);

/* The estimate of a board whose value `h` is already known. */
void tf_tile_heuristic_resume(const TfTileHeuristic *heuristic, const TfBoard *board, guint h,
                              TfTileEstimate *estimate);
/* Slides the tile on `cell` into the blank, and estimates the new board from the old. */
void tf_tile_heuristic_slide(const TfTileHeuristic *heuristic, TfBoard *board, guint cell,
                             const TfTileEstimate *before, TfTileEstimate *after);

/* The same for a tile sum, which needs no board. */
static inline guint32 tf_tile_heuristic_shift(const TfTileHeuristic *heuristic, guint32 h, guint tile,
                                              guint from, guint to)
{
    return h - heuristic->shares[tile][from] + heuristic->shares[tile][to];
}

/* Its tables, or NULL if they are not of this kind. */
const TfPdb *tf_tile_heuristic_get_pdb(const TfTileHeuristic *heuristic);
const TfDistances *tf_tile_heuristic_get_distances(const TfTileHeuristic *heuristic);

/* Counts, in `must_leave[tile]`, the lines that each tile has to leave to let others pass. */
void tf_tile_heuristic_find_conflicts(const TfTileHeuristic *heuristic, const TfBoard *board,
                                      guint8 *must_leave);

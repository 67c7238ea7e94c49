/* Heuristics: a name from the table, or a formula, made ready for one goal and one move cost.
 * A TfHeuristic is reference-counted and immutable, so searches and threads share it. */
#pragma once

#include "space/formula.h"
#include "space/tiles/heuristics/distances.h"
#include "space/tiles/heuristics/pdb.h"

/* Values are held to 0 … TF_MAX_H. Only a formula can stray outside. */
enum { TF_MAX_H = 1000000, TF_N_HEURISTICS = 12 };

typedef struct _TfHeuristic TfHeuristic;

/* A value, with what is needed to update it cheaply after a move. */
typedef struct {
    guint32 h;
    guint32 rest; /* the part of h that is neither shares nor conflicts, where it has those */
    TfPdbShares patterns;
} TfEstimate;

/* Tables that a heuristic prepares for a goal. The last two may be NULL; they are for tables from which a
 * move changes only a part of the value, and return that value. */
typedef struct {
    gpointer (*make)(const TfBoard *goal, TfCost cost, TfProgress *progress, GError **error);
    GDestroyNotify free;
    guint (*resume)(gconstpointer tables, const TfBoard *board, TfEstimate *estimate);
    guint (*update)(gconstpointer tables, const TfBoard *board, guint tile, TfEstimate *estimate);
} TfTableKind;

/* A row of the table. A heuristic is the sum of those parts that it has: each tile's `share`,
 * `conflict_penalty` for each tile that must leave its line, and what `evaluate` gives. */
typedef struct {
    const char *name, *label, *help;
    bool is_admissible, is_consistent;
    guint (*share)(guint dx, guint dy, guint cost);
    guint conflict_penalty;
    guint (*evaluate)(const TfHeuristic *heuristic, const TfBoard *board);
    const char *(*check_goal)(const TfBoard *goal); /* why it does not suit this goal, or NULL */
    const TfTableKind *tables;
} TfHeuristicInfo;

extern const TfHeuristicInfo tf_heuristics[TF_N_HEURISTICS];

struct _TfHeuristic {
    const TfHeuristicInfo *info; /* NULL for a formula */
    TfBoard goal;
    guint8 cell_row[TF_MAX_CELLS], cell_col[TF_MAX_CELLS];
    guint8 goal_row[TF_MAX_CELLS], goal_col[TF_MAX_CELLS]; /* by tile */
    bool is_tile_sum;                                      /* `shares` is all there is to it */
    guint16 shares[TF_MAX_CELLS][TF_MAX_CELLS];            /* by tile and cell */
    gpointer tables;                                       /* of the kind that `info` names, or NULL */
    TfFormula *formula;
    TfHeuristic *terms[TF_N_HEURISTICS];
};

/* NULL if `text` is not a name. */
const TfHeuristicInfo *tf_heuristic_find(const char *text);
/* Whether `text` is a name or a sound formula that suits `goal`, which may be NULL. */
bool tf_heuristic_validate(const char *text, const TfBoard *goal, GError **error);
/* Whether tf_heuristic_new() has tables to build or load, and so may take seconds. */
bool tf_heuristic_needs_tables(const char *text);

TfHeuristic *tf_heuristic_new(const char *text, const TfBoard *goal, TfCost cost, TfProgress *progress,
                              GError **error);
TfHeuristic *tf_heuristic_ref(TfHeuristic *heuristic);
void tf_heuristic_unref(TfHeuristic *heuristic);
/* 1 for all but a long formula, which takes about so many times as long as the others. */
guint tf_heuristic_get_slowness(const TfHeuristic *heuristic);

guint tf_heuristic_evaluate(const TfHeuristic *heuristic, const TfBoard *board);

/* The estimate of a board whose value `h` is already known. */
void tf_heuristic_resume(const TfHeuristic *heuristic, const TfBoard *board, guint h, TfEstimate *estimate);
/* Slides the tile on `cell` into the blank, and estimates the new board from the old. */
void tf_heuristic_slide(const TfHeuristic *heuristic, TfBoard *board, guint cell, const TfEstimate *before,
                        TfEstimate *after);

/* The same for a tile sum, which needs no board. */
static inline guint32 tf_heuristic_shift(const TfHeuristic *heuristic, guint32 h, guint tile, guint from,
                                         guint to)
{
    return h - heuristic->shares[tile][from] + heuristic->shares[tile][to];
}

/* Its tables, or NULL if they are not of this kind. */
const TfPdb *tf_heuristic_get_pdb(const TfHeuristic *heuristic);
const TfDistances *tf_heuristic_get_distances(const TfHeuristic *heuristic);

/* Counts, in `must_leave[tile]`, the lines that each tile has to leave to let others pass. */
void tf_heuristic_find_conflicts(const TfHeuristic *heuristic, const TfBoard *board, guint8 *must_leave);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfHeuristic, tf_heuristic_unref)

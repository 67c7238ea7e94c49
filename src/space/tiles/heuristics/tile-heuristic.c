#include "space/tiles/heuristics/tile-heuristic.h"

#include <math.h>

/* A row or a column, and which of the goal's coordinates say "belongs here" and "goes where". */
typedef struct {
    guint number, first, stride, length;
    const guint8 *home_line, *home_place;
} Line;

static inline Line get_line(const TfTileHeuristic *self, bool is_row, guint number)
{
    const TfSize size = self->goal.size;
    return is_row ? (Line){number, number * size.cols, 1, size.cols, self->goal_row, self->goal_col}
                  : (Line){number, number, size.cols, size.rows, self->goal_col, self->goal_row};
}

/* The tiles that may stay are a longest rising run of goal places. This is patience sorting, with
 * the piles' tops as bits: each tile that lands on an old pile is one more that must leave. */
static inline guint count_conflicts(Line line, const guint8 *tile_at)
{
    guint tops = 0;
    guint conflicts = 0;
    for (guint i = 0; i < line.length; i++) {
        const guint tile = tile_at[line.first + i * line.stride];
        const guint place = (guint)(line.home_line[tile] == line.number) << (line.home_place[tile] & 15);
        const guint higher = tops & -place;
        tops ^= (higher & -higher) | place;
        conflicts += higher != 0;
    }
    return conflicts;
}

static guint evaluate_rest(const TfTileHeuristic *self, const TfBoard *board)
{
    return self->info->evaluate ? self->info->evaluate(self, board) : 0;
}

static guint evaluate_named(const TfTileHeuristic *self, const TfBoard *board)
{
    guint sum = evaluate_rest(self, board);
    for (guint tile = 1; self->info->share && tile < tf_size_cells(board->size); tile++)
        sum += self->shares[tile][board->cell_of[tile]];
    for (guint i = 0; self->info->conflict_penalty && i < board->size.rows + board->size.cols; i++) {
        const bool is_row = i < board->size.rows;
        sum += self->info->conflict_penalty *
               count_conflicts(get_line(self, is_row, is_row ? i : i - board->size.rows), board->tile_at);
    }
    return sum;
}

/* In the order of the maker's features. */
static void list_features(const TfTileHeuristic *self, const TfBoard *board, double *features)
{
    for (guint tile = 1; tile < tf_size_cells(board->size); tile++) {
        *features++ = abs(self->cell_col[board->cell_of[tile]] - self->goal_col[tile]);
        *features++ = abs(self->cell_row[board->cell_of[tile]] - self->goal_row[tile]);
        *features++ = tile;
    }
}

static guint evaluate_formula(const TfTileHeuristic *self, const TfBoard *board)
{
    enum { N_FEATURES = 3 };
    double values[TF_N_TILE_HEURISTICS];
    double features[N_FEATURES * TF_MAX_CELLS];
    const double blank = tf_size_distance(board->size, board->cell_of[0], self->goal.cell_of[0]);
    for (guint i = 0; i < TF_N_TILE_HEURISTICS; i++)
        values[i] = self->terms[i] ? evaluate_named(tf_tile_heuristic(self->terms[i]), board) : 0;
    if (tf_formula_has_sum(self->formula))
        list_features(self, board, features);
    const TfFormulaValues all = {values, &blank, features, tf_size_cells(board->size) - 1, N_FEATURES};
    /* The margin keeps 1.1 * 10, which is a hair above 11 in binary, from being rounded up to 12. */
    const double value = ceil(tf_formula_evaluate(self->formula, &all) - 1e-9);
    return value > 0 ? (guint)fmin(value, TF_MAX_TILE_H) : 0;
}

guint tf_tile_heuristic_evaluate(const TfTileHeuristic *self, const TfBoard *board)
{
    return self->info ? evaluate_named(self, board) : evaluate_formula(self, board);
}

static inline bool updates_by_parts(const TfTileHeuristic *self)
{
    return self->info && self->tables && self->info->tables->update;
}

void tf_tile_heuristic_resume(const TfTileHeuristic *self, const TfBoard *board, guint h,
                              TfTileEstimate *estimate)
{
    estimate->h = updates_by_parts(self) ? self->info->tables->resume(self->tables, board, estimate) : h;
    estimate->rest = self->info && self->info->share ? evaluate_rest(self, board) : 0;
}

/* A slide changes the conflicts of one line at most: the tile's home line, on entering or leaving. */
static guint slide_with_conflicts(const TfTileHeuristic *self, TfBoard *board, guint from, guint h)
{
    const guint to = board->cell_of[0];
    const guint tile = board->tile_at[from];
    const bool changes_row = from + 1 != to && to + 1 != from;
    const Line line = get_line(self, changes_row, changes_row ? self->goal_row[tile] : self->goal_col[tile]);
    const guint8 *line_of_cell = changes_row ? self->cell_row : self->cell_col;
    const bool matters = line_of_cell[from] == line.number || line_of_cell[to] == line.number;
    const guint before = matters ? count_conflicts(line, board->tile_at) : 0;
    tf_board_slide(board, from);
    const guint after = matters ? count_conflicts(line, board->tile_at) : 0;
    return tf_tile_heuristic_shift(self, h, tile, from, to) + self->info->conflict_penalty * (after - before);
}

void tf_tile_heuristic_slide(const TfTileHeuristic *self, TfBoard *board, guint cell,
                             const TfTileEstimate *before, TfTileEstimate *after)
{
    if (self->info && self->info->share) {
        const guint sums = slide_with_conflicts(self, board, cell, before->h - before->rest);
        after->rest = evaluate_rest(self, board);
        after->h = sums + after->rest;
        return;
    }
    const guint tile = board->tile_at[cell];
    tf_board_slide(board, cell);
    if (updates_by_parts(self)) {
        *after = *before;
        after->h = self->info->tables->update(self->tables, board, tile, after);
    } else {
        after->h = tf_tile_heuristic_evaluate(self, board);
    }
}

void tf_tile_heuristic_find_conflicts(const TfTileHeuristic *self, const TfBoard *board, guint8 *must_leave)
{
    memset(must_leave, 0, TF_MAX_CELLS);
    for (guint i = 0; i < board->size.rows + board->size.cols; i++) {
        const bool is_row = i < board->size.rows;
        const Line line = get_line(self, is_row, is_row ? i : i - board->size.rows);
        TfBoard rest = *board;
        for (guint place = 0; place < line.length; place++) { /* lift out each tile that helps */
            guint8 *slot = &rest.tile_at[line.first + place * line.stride];
            const guint8 tile = *slot;
            const guint with = count_conflicts(line, rest.tile_at);
            *slot = 0;
            if (count_conflicts(line, rest.tile_at) < with)
                must_leave[tile]++;
            else
                *slot = tile;
        }
    }
}

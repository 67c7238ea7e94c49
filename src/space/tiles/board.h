/* A board and its moves. Boards are plain values: copy them freely. */
#pragma once

#include "base/base.h"

enum { TF_MIN_SIDE = 2, TF_MAX_SIDE = 10, TF_MAX_CELLS = TF_MAX_SIDE * TF_MAX_SIDE, TF_NO_CELL = 0xff };

/* Named after the direction in which the blank goes. */
typedef enum { TF_UP, TF_DOWN, TF_LEFT, TF_RIGHT, TF_NO_MOVE } TfMove;
enum { TF_N_MOVES = TF_NO_MOVE, TF_N_ORDERS = 24 };

typedef enum { TF_NOTATION_BLANK, TF_NOTATION_TILE } TfNotation;
typedef enum { TF_COST_UNIT, TF_COST_TILE } TfCost;

typedef struct {
    guint8 rows, cols;
} TfSize;

/* Cells are numbered row by row from 0, and the blank is tile 0. */
typedef struct {
    TfSize size;
    guint8 tile_at[TF_MAX_CELLS];
    guint8 cell_of[TF_MAX_CELLS];
} TfBoard;

typedef struct {
    TfBoard start, goal;
} TfPuzzle;

/* "7 2 4/5 0 6/8 3 1", by value. */
typedef struct {
    char text[3 * TF_MAX_CELLS];
} TfBoardText;

static inline guint tf_size_cells(TfSize size)
{
    return (guint)size.rows * size.cols;
}

static inline bool tf_size_equal(TfSize a, TfSize b)
{
    return a.rows == b.rows && a.cols == b.cols;
}

/* The cell one move from `cell`, or TF_NO_CELL off the edge. */
guint tf_size_neighbour(TfSize size, guint cell, TfMove move);
guint tf_size_distance(TfSize size, guint cell, guint other);
/* Half of all arrangements: those that any one board can reach. */
double tf_size_count_reachable(TfSize size);
/* Reads "3x4" (rows × columns), or "4" for a square. */
bool tf_size_parse(const char *text, TfSize *size, GError **error);

static inline TfMove tf_move_opposite(TfMove move)
{
    return (TfMove)(move ^ 1);
}

/* Rearranges four moves into the `index`th of their orders, of which the first is as they stand. */
void tf_moves_permute(TfMove order[TF_N_MOVES], guint index);

char tf_move_letter(TfMove move, TfNotation notation);
/* TF_NO_MOVE if `letter` is not one of UDLR. */
TfMove tf_move_from_letter(char letter, TfNotation notation);

static inline guint tf_cost_of(TfCost cost, guint tile)
{
    return cost == TF_COST_TILE ? tile : 1;
}

/* `tiles` must hold each of 0 … cells − 1 once. */
TfBoard tf_board_from_tiles(TfSize size, const guint8 *tiles);

/* Slides the tile on `cell` into the blank. */
static inline void tf_board_slide(TfBoard *board, guint cell)
{
    const guint8 blank = board->cell_of[0];
    const guint8 tile = board->tile_at[cell];
    board->tile_at[blank] = tile;
    board->cell_of[tile] = blank;
    board->tile_at[cell] = 0;
    board->cell_of[0] = (guint8)cell;
}

/* Returns the tile that slid, or 0 if the move is illegal. */
guint tf_board_move(TfBoard *board, TfMove move);
void tf_board_swap(TfBoard *board, guint cell, guint other);
bool tf_board_equal(const TfBoard *a, const TfBoard *b);

/* The fewest swaps of any two cells that turn one board into the other. */
guint tf_board_count_swaps(const TfBoard *board, const TfBoard *goal);
/* Whether moves lead from one board to the other, by parity. */
bool tf_board_reaches(const TfBoard *board, const TfBoard *goal);
/* Swaps the last two tiles, which turns an unsolvable board into a solvable one. */
void tf_board_flip_parity(TfBoard *board);

TfBoardText tf_board_format(const TfBoard *board);

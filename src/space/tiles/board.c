#include "space/tiles/board.h"

#include "base/text.h"

#include <math.h>

static const char LETTERS[] = "UDLR";

guint tf_size_neighbour(TfSize size, guint cell, TfMove move)
{
    switch (move) {
    case TF_UP: return cell >= size.cols ? cell - size.cols : TF_NO_CELL;
    case TF_DOWN: return cell + size.cols < tf_size_cells(size) ? cell + size.cols : TF_NO_CELL;
    case TF_LEFT: return cell % size.cols > 0 ? cell - 1 : TF_NO_CELL;
    case TF_RIGHT: return (cell + 1) % size.cols > 0 ? cell + 1 : TF_NO_CELL;
    default: return TF_NO_CELL;
    }
}

guint tf_size_distance(TfSize size, guint cell, guint other)
{
    return (guint)(abs((int)(cell / size.cols) - (int)(other / size.cols)) +
                   abs((int)(cell % size.cols) - (int)(other % size.cols)));
}

double tf_size_count_reachable(TfSize size)
{
    return round(tgamma(tf_size_cells(size) + 1)) / 2;
}

bool tf_size_parse(const char *text, TfSize *size, GError **error)
{
    g_auto(GStrv) sides = g_regex_split_simple("\\s*[xX×*]\\s*", text, 0, 0);
    const guint n_sides = g_strv_length(sides);
    guint64 rows = 0;
    guint64 cols = 0;
    if (n_sides < 1 || n_sides > 2 ||
        !g_ascii_string_to_unsigned(sides[0], 10, TF_MIN_SIDE, TF_MAX_SIDE, &rows, NULL) ||
        !g_ascii_string_to_unsigned(sides[n_sides - 1], 10, TF_MIN_SIDE, TF_MAX_SIDE, &cols, NULL))
        return tf_refuse(error, _("“%s” is not a size. Give rows and columns, from 2x2 to 10x10."),
                         tf_text_excerpt(text).text);
    *size = (TfSize){(guint8)rows, (guint8)cols};
    return true;
}

char tf_move_letter(TfMove move, TfNotation notation)
{
    return LETTERS[notation == TF_NOTATION_TILE ? tf_move_opposite(move) : move];
}

TfMove tf_move_from_letter(char letter, TfNotation notation)
{
    TfMove move = TF_UP;
    while (move < TF_NO_MOVE && tf_move_letter(move, notation) != g_ascii_toupper(letter))
        move++;
    return move;
}

TfBoard tf_board_from_tiles(TfSize size, const guint8 *tiles)
{
    TfBoard board = {.size = size};
    memcpy(board.tile_at, tiles, tf_size_cells(size));
    for (guint cell = 0; cell < tf_size_cells(size); cell++)
        board.cell_of[tiles[cell]] = (guint8)cell;
    return board;
}

guint tf_board_move(TfBoard *board, TfMove move)
{
    const guint cell = tf_size_neighbour(board->size, board->cell_of[0], move);
    if (cell == TF_NO_CELL)
        return 0;
    const guint tile = board->tile_at[cell];
    tf_board_slide(board, cell);
    return tile;
}

void tf_board_swap(TfBoard *board, guint cell, guint other)
{
    const guint8 tile = board->tile_at[cell];
    const guint8 other_tile = board->tile_at[other];
    board->tile_at[cell] = other_tile;
    board->tile_at[other] = tile;
    board->cell_of[tile] = (guint8)other;
    board->cell_of[other_tile] = (guint8)cell;
}

bool tf_board_equal(const TfBoard *a, const TfBoard *b)
{
    return tf_size_equal(a->size, b->size) && memcmp(a->tile_at, b->tile_at, tf_size_cells(a->size)) == 0;
}

guint tf_board_count_swaps(const TfBoard *board, const TfBoard *goal)
{
    TfBoard sorted = *board;
    guint swaps = 0;
    for (guint cell = 0; cell < tf_size_cells(board->size); cell++) {
        if (sorted.tile_at[cell] != goal->tile_at[cell]) {
            tf_board_swap(&sorted, cell, sorted.cell_of[goal->tile_at[cell]]);
            swaps++;
        }
    }
    return swaps;
}

/* A move is one swap and takes the blank one cell further, so the number of swaps that sort the
 * board and the blank's distance from home stay both even or both odd. */
bool tf_board_reaches(const TfBoard *board, const TfBoard *goal)
{
    const guint distance = tf_size_distance(board->size, board->cell_of[0], goal->cell_of[0]);
    return tf_board_count_swaps(board, goal) % 2 == distance % 2;
}

void tf_board_flip_parity(TfBoard *board)
{
    const guint last = tf_size_cells(board->size) - 1;
    tf_board_swap(board, board->cell_of[last - 1], board->cell_of[last]);
}

TfBoardText tf_board_format(const TfBoard *board)
{
    TfBoardText result;
    char *out = result.text;
    for (guint cell = 0; cell < tf_size_cells(board->size); cell++) {
        if (cell > 0)
            *out++ = cell % board->size.cols == 0 ? '/' : ' ';
        if (board->tile_at[cell] >= 10)
            *out++ = (char)('0' + board->tile_at[cell] / 10);
        *out++ = (char)('0' + board->tile_at[cell] % 10);
    }
    *out = '\0';
    return result;
}

void tf_moves_permute(TfMove order[TF_N_MOVES], guint index)
{
    for (guint i = 0; i < TF_N_MOVES; index /= TF_N_MOVES - i++) {
        const TfMove move = order[i + index % (TF_N_MOVES - i)];
        order[i + index % (TF_N_MOVES - i)] = order[i];
        order[i] = move;
    }
}

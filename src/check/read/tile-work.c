#include "check/read/tile-work.h"

#include "check/read/tile-moves.h"
#include "check/read/tile-sorter.h"
#include "space/tiles/goal.h"
#include "space/tiles/tile-kind.h"

/* Which puzzle the work seems to be about. */
typedef struct {
    bool is_for_another;
    TfPuzzle other;
} Guess;

/* 2 for the start or, as the first board, a neighbour of it; and 1 for the goal. */
static guint rate(const TfFinds *finds, const TfPuzzle *puzzle)
{
    guint merit = 0;
    for (guint i = 0; i < finds->places->len; i++)
        merit |= (tf_board_list_holds_at(&finds->boards, i, &puzzle->start) ? 2 : 0) |
                 (tf_board_list_holds_at(&finds->boards, i, &puzzle->goal) ? 1 : 0);
    for (guint i = 0; merit < 2 && i < finds->places->len; i += MAX(1, finds->places->len - 1)) {
        const TfBoard end = tf_board_list_get(&finds->boards, i);
        merit |= tf_board_find_move(&puzzle->start, &end) != TF_NO_MOVE ? 2 : 0;
    }
    return merit;
}

/* It has both ends, or it has the start and moves explain every board. */
static bool is_convincing(const TfFinds *finds, const TfPuzzle *puzzle)
{
    bool is_linked = true;
    for (guint i = 0; i < finds->places->len; i++)
        is_linked &= g_array_index(finds->places, TfPlace, i).is_linked;
    return rate(finds, puzzle) >= (is_linked ? 2 : 3);
}

static TfFinds find_in_any_listing(const char *text, const TfPuzzle *puzzle)
{
    TfFinds best = tf_find_boards(text, puzzle->start.size, TF_LISTING_ROWS, puzzle);
    for (TfListing listing = TF_LISTING_COLUMNS;
         listing < TF_N_LISTINGS && best.places->len > 0 && !is_convincing(&best, puzzle); listing++) {
        TfFinds other = tf_find_boards(text, puzzle->start.size, listing, puzzle);
        const bool is_better = rate(&other, puzzle) > MAX(1, rate(&best, puzzle));
        tf_finds_clear(is_better ? &best : &other);
        best = is_better ? other : best;
    }
    return best;
}

/* Its first board is the start. The goal is a second that no move explains, or else the last. */
static void guess_puzzle(const TfFinds *finds, Guess *guess)
{
    const guint count = finds->places->len;
    const TfBoard start = tf_board_list_get(&finds->boards, 0);
    const TfBoard second = tf_board_list_get(&finds->boards, MIN(1, count - 1));
    const bool has_echo =
        !tf_board_equal(&start, &second) && tf_board_find_move(&start, &second) == TF_NO_MOVE;
    guess->is_for_another = true;
    guess->other = (TfPuzzle){start, has_echo    ? second
                                     : count > 1 ? tf_board_list_get(&finds->boards, count - 1)
                                                 : tf_goal_resize(&guess->other.goal, start.size)};
}

static void look_for_other_sizes(const char *text, const TfPuzzle *puzzle, Guess *guess)
{
    for (guint8 side = 6; side >= 3 && !guess->is_for_another; side--) {
        g_auto(TfFinds) finds = side == puzzle->start.size.rows && side == puzzle->start.size.cols
                                    ? (TfFinds){0}
                                    : tf_find_boards(text, (TfSize){side, side}, TF_LISTING_ROWS, puzzle);
        if (finds.places && finds.places->len > 1)
            guess_puzzle(&finds, guess);
    }
}

/* Whether the words between the first two boards call the second a goal. */
static bool is_second_called_goal(const TfFinds *finds)
{
    const guint32 first = g_array_index(finds->places, TfPlace, 0).offset;
    g_autofree char *words =
        g_strndup(finds->rest + first, g_array_index(finds->places, TfPlace, 1).offset - first);
    return g_regex_match_simple("(goal|target|final|目标)(\\W?(state|board|状态))?( is)?\\W*$", words,
                                G_REGEX_CASELESS, 0);
}

static void look_for_other_puzzle(const TfFinds *finds, const TfPuzzle *puzzle, Guess *guess)
{
    const guint merit = rate(finds, puzzle);
    const guint count = finds->places->len;
    if (merit < 2 && count > merit) {
        guess_puzzle(finds, guess);
        return;
    }
    if (merit < 2 || count < 2 || !tf_board_list_holds_at(&finds->boards, 0, &puzzle->start))
        return;
    /* It may be making for another goal. */
    guess_puzzle(finds, guess);
    const TfBoard second = tf_board_list_get(&finds->boards, 1);
    const bool is_called = !tf_board_equal(&second, &puzzle->goal) &&
                           !tf_board_equal(&second, &puzzle->start) && is_second_called_goal(finds);
    const bool is_echoed = !g_array_index(finds->places, TfPlace, 1).is_linked && count > 2 &&
                           tf_board_list_holds_at(&finds->boards, count - 1, &guess->other.goal);
    guess->is_for_another = is_called || (merit == 2 && is_echoed);
    if (is_called)
        guess->other.goal = second;
}

/* A board that was kept as a number loses a blank in its first cell, and is then not found. */
static bool has_board_without_blank(const char *rest, TfSize size)
{
    const gsize n_tiles = tf_size_cells(size) - 1;
    for (const char *at = rest; n_tiles <= 9 && (at = strpbrk(at, "0123456789"));
         at += strspn(at, "0123456789")) {
        guint seen = 0;
        for (const char *digit = at; g_ascii_isdigit(*digit); digit++)
            seen |= 1U << (*digit - '0');
        if (n_tiles > 3 && strspn(at, "0123456789") == n_tiles && seen == (2U << n_tiles) - 2)
            return true;
    }
    return false;
}

/* The words before and among the boards of a log or a path are no solution of their own. */
static char *copy_after_boards(const TfFinds *finds)
{
    char *text = g_strdup(finds->rest);
    if (finds->places->len <= 2)
        return text;
    const guint32 last_line = g_array_index(finds->places, TfPlace, finds->places->len - 1).last_line;
    guint32 line = 1;
    for (char *at = text; *at && line <= last_line; at++) {
        line += *at == '\n' ? 1 : 0;
        *at = *at == '\n' ? '\n' : ' ';
    }
    return text;
}

void tf_read_tile_work(TfReader *reader, char *text, TfWork *work)
{
    const TfPuzzle *puzzle = &tf_tile_space(reader->space)->puzzle;
    g_auto(TfFinds) finds = find_in_any_listing(text, puzzle);
    Guess guess = {.other = *puzzle};
    if (!work->has_order && rate(&finds, puzzle) == 0)
        look_for_other_sizes(text, puzzle, &guess);
    if (!work->has_order && !guess.is_for_another)
        look_for_other_puzzle(&finds, puzzle, &guess);
    const guint n_labelled = work->routes->len;
    if (!guess.is_for_another)
        tf_sort_boards(&finds, reader->space, work);

    /* A list of the tiles that were moved can look like the board of another puzzle. */
    const bool may_be_moves = guess.is_for_another && finds.places->len <= 1;
    g_autofree char *rest = may_be_moves ? g_strdup(text) : copy_after_boards(&finds);
    if (n_labelled == 0 && work->path_doubt->len == 0 && (may_be_moves || !guess.is_for_another))
        tf_find_tile_moves(reader->space, rest, work->has_order || work->logs->len > 0, work);
    const bool is_solved =
        work->routes->len > 0 && tf_route_solves(tf_work_get_route(work, 0), reader->space->problem);
    if (guess.is_for_another && !(may_be_moves && is_solved))
        work->other = tf_tile_problem_new(&guess.other);
    work->has_gap |= has_board_without_blank(finds.rest, puzzle->start.size);
    memcpy(text, finds.rest, strlen(finds.rest));
}

/* Does each board of a log follow from an earlier one? */
#include "check/case.h"

enum { MOST_STRAYS = 2 };

static guint count_strays(const TfLog *log)
{
    guint count = 0;
    for (guint row = 0; row < tf_log_count(log); row++)
        count += !g_array_index(log->places, TfPlace, row).is_linked;
    return count;
}

/* `cell` is that of the tile that jumped, or TF_NO_CELL. */
static void blame(TfCase *self, guint row, TfBoard board, guint cell)
{
    tf_case_fault(self, TF_CAUSE_ILLEGAL_MOVE, row + 1);
    TF_SAY(_("No legal move gives board %s of your work, %s."), TF_COUNT(row + 1),
           tf_board_format(&board).text);
    if (cell == TF_NO_CELL)
        return;
    const guint tile = board.tile_at[cell];
    tf_board_swap(&board, cell, board.cell_of[0]);
    TF_SAY(_("It comes from %s by swapping the blank with tile %u, which is not next to it. Check that a "
             "move cannot wrap round the edge."),
           tf_board_format(&board).text, tile);
}

/* Boards that could well be reached, in no order or after a gap, are a list of something else. */
bool tf_check_links(TfCase *self, const TfLog *log)
{
    const TfBoard *start = &self->task->puzzle.start;
    g_autoptr(GHashTable) seen = tf_board_set_new();
    tf_board_set_add(seen, start);
    for (guint row = 0; row < tf_log_count(log); row++) {
        const TfBoard board = tf_board_list_get(&log->boards, row);
        if (tf_board_set_links(seen, &board)) {
            tf_board_set_add(seen, &board);
            continue;
        }
        const guint cell = tf_board_set_find_jump(seen, &board);
        const bool lacks_start = row == 1 && g_array_index(log->places, TfPlace, 0).first_line == 0;
        const bool may_be_list = lacks_start || self->work->has_gap || count_strays(log) > MOST_STRAYS;
        if (cell == TF_NO_CELL && may_be_list && (lacks_start || tf_board_reaches(start, &board)))
            TF_SAY(_("Some of the boards follow from none before them, so their order was not checked."));
        else
            blame(self, row, board, cell);
        return true;
    }
    return false;
}

/* A sliding puzzle's states are boards, and its moves are directions or tiles. */
#include "check/read/tile-moves.h"
#include "check/read/tile-work.h"
#include "space/tiles/read/finder.h"
#include "space/tiles/tile-kind.h"

static bool read_states(TfReader *self, const char *text, GArray *states, TfMisreading *misreading)
{
    const TfPuzzle *puzzle = &tf_tile_space(self->space)->puzzle;
    g_auto(TfFinds) finds = tf_find_boards(text, puzzle->start.size, self->listing, puzzle);
    for (guint i = 0; i < finds.places->len; i++) {
        const TfBoard board = tf_board_list_get(&finds.boards, i);
        const TfState state = tf_board_to_state(&board);
        tf_states_add(states, &state);
    }
    return finds.places->len > 0;
}

static TfRoute *read_moves(TfReader *self, const char *text)
{
    return tf_read_tile_moves(self->space, text);
}

/* Results give the blank's moves, whatever the notation. */
static const char *name_move(const TfSpace *space, TfAction action)
{
    const bool is_mirrored = tf_tile_space(space)->notation == TF_NOTATION_TILE;
    return tf_space_name_action(space, is_mirrored ? tf_move_opposite(action) : action);
}

const TfSpelling tf_tile_spelling = {
    .kind = &tf_tile_kind,
    .other_listings =
        (const char *const[]){
            [TF_LISTING_COLUMNS - 1] = N_("The boards were read column by column."),
            [TF_LISTING_POSITIONS - 1] = N_("The boards were read as the position of each tile."),
            NULL,
        },
    .state_code = {[TF_CODE_PYTHON] = "board",
                   [TF_CODE_JAVA] = "Arrays.toString(board)",
                   [TF_CODE_CPP] = "; for (int t : board) std::cout << t << ' '; std::cout"},
    .read_states = read_states,
    .read_moves = read_moves,
    .name_move = name_move,
    .read_untagged = tf_read_tile_work,
};

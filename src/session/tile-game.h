/* Solving the puzzle by hand: the moves so far, a hint, and the optimum to set beside them. */
#pragma once

#include "session/job.h"
#include "session/session.h"
#include "space/tiles/tile-kind.h"

typedef struct _TfTileGame TfTileGame;

/* The session's game, which lives as long as it does. Playing ends by itself when the session moves on. */
TfTileGame *tf_tile_game_get(TfSession *session);

/* NULL while nobody plays. */
const TfBoard *tf_tile_game_get_board(const TfTileGame *game);
guint tf_tile_game_count_moves(const TfTileGame *game);
bool tf_tile_game_has_won(const TfTileGame *game);

/* `after` is `before` with the blank moved along a row or a column. The first slide begins a game at
 * `before`. */
void tf_tile_game_slide(TfTileGame *game, const TfBoard *before, const TfBoard *after);
/* Returns whether a game is on. The blank stays where it is if it cannot go that way. */
bool tf_tile_game_move(TfTileGame *game, TfMove move);
void tf_tile_game_undo(TfTileGame *game);
void tf_tile_game_ask_for_hint(TfTileGame *game);
void tf_tile_game_stop(TfTileGame *game);
/* The hint, or how the game went; or NULL. */
const char *tf_tile_game_get_comment(const TfTileGame *game);

/* Solving the puzzle by hand: the moves so far, a hint, and the optimum to set beside them. */
#pragma once

#include "session/job.h"
#include "session/session.h"

typedef struct _TfHand TfHand;

/* It ends by itself when the session moves on. */
TfHand *tf_hand_new(TfSession *session);
void tf_hand_free(TfHand *hand);

/* NULL while nobody plays. */
const TfBoard *tf_hand_get_board(const TfHand *hand);
guint tf_hand_count_moves(const TfHand *hand);
bool tf_hand_has_won(const TfHand *hand);

/* `after` is `before` with the blank moved along a row or a column. The first slide begins a game at
 * `before`. */
void tf_hand_slide(TfHand *hand, const TfBoard *before, const TfBoard *after);
/* Returns whether a game is on. The blank stays where it is if it cannot go that way. */
bool tf_hand_move(TfHand *hand, TfMove move);
void tf_hand_undo(TfHand *hand);
void tf_hand_ask_for_hint(TfHand *hand);
void tf_hand_stop(TfHand *hand);
/* The hint, or how the game went; or NULL. */
const char *tf_hand_get_comment(const TfHand *hand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfHand, tf_hand_free)

/* Moves a session through time. All searching happens here, in short slices on the main loop.
 *
 * A request only says where to go. The slices then free old searches, advance the lanes in lockstep,
 * move the views, bring rankings and maps up to date, and notify. With nothing to do there is no
 * source at all, so a paused window sleeps. */
#pragma once

#include "session/session.h"

typedef enum { TF_UNIT_LINE, TF_UNIT_EXPANSION, TF_UNIT_LAYER, TF_UNIT_STOP } TfUnit;

#define TF_MIN_SPEED 0.1
#define TF_MAX_SPEED 1e6 /* or INFINITY */

typedef enum {
    TF_PLAYER_PAUSED,
    TF_PLAYER_PLAYING,         /* step by step, at its speed */
    TF_PLAYER_SWEEPING,        /* to a stop, faster and faster so as to be there in a few seconds */
    TF_PLAYER_HURRYING,        /* to a distant step, where it will pause */
    TF_PLAYER_HURRYING_TO_PLAY /* to a distant step, from which it will play */
} TfPlayerState;

typedef struct _TfPlayer TfPlayer;

TfPlayer *tf_player_new(TfSession *session);
void tf_player_free(TfPlayer *player);

TfSession *tf_player_get_session(const TfPlayer *player);
TfPlayerState tf_player_get_state(const TfPlayer *player);
/* Paused, with all its work done and shown. */
bool tf_player_is_at_rest(const TfPlayer *player);

TfUnit tf_player_get_unit(const TfPlayer *player);
void tf_player_set_unit(TfPlayer *player, TfUnit unit);
/* In steps a second. */
double tf_player_get_speed(const TfPlayer *player);
void tf_player_set_speed(TfPlayer *player, double speed);
/* What the latest frame took, in microseconds. */
void tf_player_set_paint_cost(TfPlayer *player, gint64 cost);

/* Playing pauses at the lesson's stops. */
void tf_player_play(TfPlayer *player);
/* Plays from wherever the latest request leads. */
void tf_player_play_on_arrival(TfPlayer *player);
void tf_player_pause(TfPlayer *player);

/* Each of these pauses once it is there. */
void tf_player_step(TfPlayer *player, TfUnit unit, bool is_forward);
void tf_player_go_to(TfPlayer *player, guint64 step);
void tf_player_go_to_moment(TfPlayer *player, TfMoment moment);
void tf_player_sweep(TfPlayer *player, guint64 step);
/* The first step at which the searches expand different boards. */
void tf_player_find_difference(TfPlayer *player);

/* Searches a few steps past the moment, and shows nothing. False while the searches must wait. */
bool tf_player_look_ahead(TfPlayer *player, guint n_steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfPlayer, tf_player_free)

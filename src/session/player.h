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

typedef enum { TF_AIM_MOMENT, TF_AIM_LAYER, TF_AIM_DIFFERENCE } TfAim;

typedef struct {
    TfSession *session;
    TfUnit unit;
    double speed;      /* steps a second */
    bool is_playing;   /* or on its way to a distant step */
    gint64 paint_cost; /* of the latest frame, in microseconds; the window keeps it up to date */

    TfAim aim;
    TfMoment wanted;
    guint64 origin; /* where the layer began, or up to which the searches agree */
    bool is_settling, plays_on_arrival;
    guint64 batch;
    gint64 show_at, ticked_at;
    guint worker, ticker;
} TfPlayer;

TfPlayer *tf_player_new(TfSession *session);
void tf_player_free(TfPlayer *player);

/* Playing pauses at the lesson's stops. */
void tf_player_play(TfPlayer *player);
/* Plays from wherever the latest request leads. */
void tf_player_play_on_arrival(TfPlayer *player);
void tf_player_pause(TfPlayer *player);
void tf_player_set_speed(TfPlayer *player, double speed);

/* Each of these pauses once it is there. */
void tf_player_step(TfPlayer *player, TfUnit unit, bool is_forward);
void tf_player_go_to(TfPlayer *player, guint64 step);
/* The first step at which the searches expand different boards. */
void tf_player_find_difference(TfPlayer *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfPlayer, tf_player_free)

#include "session/player.h"

#include "base/text.h"
#include "explain/comparison.h"

#include "session/look.h"
#include "session/scenes.h"
#include <math.h>

/* In microseconds. */
enum { SLICE = 4000, SHORTEST_FRAME = 16000, LONGEST_FRAME = 100000 };

/* A sweep is even over a few steps. Over many it gathers speed, as if towards FAR_STEPS where the end is
 * unknown. */
enum { SWEEP = 2500000, FEW_STEPS = 40, FAR_STEPS = 1000000 };
static const double SWEPT_STEP_SECONDS = 0.12;

static const TfMoment END = {TF_STEP_END, 0};

typedef enum { AIM_MOMENT, AIM_LAYER, AIM_DIFFERENCE } Aim;

/* Slices approach the wanted moment, and then settle what is worked out from it. */
typedef enum { TASK_APPROACH, TASK_SETTLE } Task;

struct _TfPlayer {
    TfSession *session;
    TfPlayerState state;
    TfUnit unit;
    double speed;

    Aim aim;
    TfMoment wanted;
    guint64 origin; /* where the layer or the sweep began, or up to which the searches agree */
    guint64 target; /* of the sweep */
    Task task;
    guint64 batch;
    gint64 paint_cost, show_at, ticked_at;
    guint worker, ticker;
};

static gint64 now(void)
{
    return g_get_monotonic_time();
}

static const TfLane *get_focus(const TfPlayer *self)
{
    return tf_session_get_lane(self->session, tf_session_get_focus(self->session));
}

/* ---- The work of one slice ---- */

/* The batch grows or shrinks until it takes a small part of a slice. */
static void advance_lanes(TfPlayer *self, guint64 last_step)
{
    const gint64 began = now();
    const guint64 horizon = tf_session_get_horizon(self->session);
    const guint64 n_steps = MIN(self->batch, last_step - horizon);
    for (guint i = 0; i < tf_session_count_lanes(self->session); i++) {
        TfSearch *search = tf_session_get_lane(self->session, i)->search;
        if (search && tf_search_get_counts(search)->expanded < horizon + n_steps)
            tf_search_advance(search, horizon + n_steps - tf_search_get_counts(search)->expanded);
    }
    self->batch = now() - began > SLICE / 8 ? MAX(1, n_steps / 2) : MAX(self->batch, 2 * n_steps);
}

/* Returns whether it has compared all the steps that there are so far. */
static bool look_for_difference(TfPlayer *self, gint64 deadline)
{
    const guint64 horizon = tf_session_number_step(self->session, tf_session_get_horizon(self->session));
    const TfSearch *searches[TF_MAX_SEARCHES];
    const guint n_searches = tf_session_get_searches(self->session, searches);
    if (!tf_follow_agreement(searches, n_searches, &self->origin, horizon, deadline))
        return false;
    if (self->origin < horizon) {
        self->aim = AIM_MOMENT;
        self->wanted.step = self->origin + 1;
        tf_session_tell(self->session, _("The searches first differ at step %s."),
                        TF_COUNT(self->wanted.step));
    } else if (tf_session_has_ended(self->session)) {
        self->aim = AIM_MOMENT;
        tf_session_tell(self->session, _("The searches expand the same states in the same order."));
    }
    return true;
}

/* Searches on until the wanted moment exists. Returns whether it does. */
static bool approach(TfPlayer *self, gint64 deadline)
{
    for (bool is_late = false;; is_late = now() >= deadline) {
        if (self->aim == AIM_DIFFERENCE && !look_for_difference(self, deadline))
            return false;
        if (self->aim == AIM_LAYER && get_focus(self)->search)
            self->wanted.step = tf_search_find_layer_after(get_focus(self)->search, self->origin);
        const guint64 needed = self->wanted.step + (self->wanted.event > 0);
        if (tf_session_has_ended(self->session) || tf_session_get_horizon(self->session) >= needed)
            return true;
        if (is_late)
            return false;
        advance_lanes(self, self->aim == AIM_DIFFERENCE ? self->origin + 1 + self->origin / 2 : needed);
    }
}

static bool settle(TfPlayer *self, gint64 deadline)
{
    const TfPictureKind large = tf_session_get_large_picture(self->session);
    const TfColouring colouring = tf_session_get_look(self->session)->colouring;
    for (guint i = 0; i < tf_session_count_lanes(self->session); i++)
        if (!tf_lane_settle(tf_session_get_lane(self->session, i), large, colouring, deadline))
            return false;
    return true;
}

/* Between frames the search gets three times what painting takes, within limits. */
static void show(TfPlayer *self)
{
    tf_session_notify(self->session, TF_CHANGE_MOMENT | TF_CHANGE_PLAYER);
    self->show_at = now() + self->paint_cost + CLAMP(3 * self->paint_cost, SHORTEST_FRAME, LONGEST_FRAME);
}

static guint64 find_stop(const TfPlayer *self, guint64 step, bool is_forward)
{
    guint64 before = 0;
    for (guint i = 0; i < tf_session_count_stops(self->session); i++) {
        const guint64 stop = tf_session_get_stop_step(self->session, i);
        if (stop > step)
            return is_forward ? stop : before;
        before = stop < step ? stop : before;
    }
    return is_forward ? TF_STEP_END : before;
}

static gboolean on_tick(gpointer data);
static gboolean on_sweep(gpointer data);

static bool is_ticking(const TfPlayer *self)
{
    return self->state == TF_PLAYER_PLAYING || self->state == TF_PLAYER_SWEEPING;
}

static void enter(TfPlayer *self, TfPlayerState state)
{
    g_clear_handle_id(&self->ticker, g_source_remove);
    self->state = state;
    switch (state) {
    case TF_PLAYER_PAUSED: tf_session_set_step_seconds(self->session, INFINITY); break;
    case TF_PLAYER_PLAYING:
        tf_session_set_step_seconds(self->session, 1 / self->speed);
        self->ticker = g_timeout_add((guint)fmax(SHORTEST_FRAME / 1000.0, 1000 / self->speed), on_tick, self);
        self->ticked_at = now();
        break;
    case TF_PLAYER_SWEEPING:
        tf_session_set_step_seconds(self->session,
                                    self->target - self->origin > FEW_STEPS ? 0 : SWEPT_STEP_SECONDS);
        self->ticker = g_timeout_add(SHORTEST_FRAME / 1000, on_sweep, self);
        self->ticked_at = now();
        break;
    case TF_PLAYER_HURRYING:
    case TF_PLAYER_HURRYING_TO_PLAY:
        tf_session_set_step_seconds(self->session, 0);
        self->show_at = now() + SHORTEST_FRAME;
        break;
    }
}

static bool has_arrived(const TfPlayer *self)
{
    const TfMoment moment = tf_session_get_moment(self->session);
    return self->aim == AIM_MOMENT && moment.step == self->wanted.step && moment.event == self->wanted.event;
}

static void arrive(TfPlayer *self)
{
    TfSession *session = self->session;
    const guint64 before = tf_session_get_moment(session).step;
    tf_session_seek(session, self->wanted);
    self->aim = AIM_MOMENT;
    self->wanted = tf_session_get_moment(session);
    if (!is_ticking(self) || tf_session_is_at_end(session) ||
        find_stop(self, before, true) <= tf_session_get_moment(session).step)
        enter(self, TF_PLAYER_PAUSED);
}

static bool must_wait(const TfPlayer *self)
{
    for (guint i = 0; i < tf_session_count_lanes(self->session); i++)
        if (tf_session_get_lane(self->session, i)->job)
            return true;
    return false;
}

/* Returns whether there is more to do. */
static bool work(TfPlayer *self)
{
    const gint64 deadline = now() + SLICE;
    if (!tf_session_release(self->session, deadline))
        return true;
    if (must_wait(self))
        return false;
    if (self->task == TASK_APPROACH && !has_arrived(self)) {
        if (approach(self, deadline))
            arrive(self);
        else if (now() > self->show_at)
            tf_session_seek(self->session,
                            (TfMoment){self->aim == AIM_DIFFERENCE
                                           ? self->origin
                                           : MIN(self->wanted.step, tf_session_get_horizon(self->session)),
                                       0});
        else
            return true;
    } else if (has_arrived(self) && !is_ticking(self)) {
        enter(self, TF_PLAYER_PAUSED);
    }
    self->task = settle(self, deadline) ? TASK_APPROACH : TASK_SETTLE;
    if (self->task == TASK_APPROACH || now() > self->show_at + LONGEST_FRAME)
        show(self);
    return self->task == TASK_SETTLE || !has_arrived(self);
}

static gboolean on_idle(gpointer data)
{
    TfPlayer *self = data;
    const bool plays_next = self->state == TF_PLAYER_HURRYING_TO_PLAY;
    self->worker = 0;
    if (work(self) && !self->worker)
        self->worker = g_idle_add(on_idle, self);
    if (plays_next && has_arrived(self))
        tf_player_play(self);
    return G_SOURCE_REMOVE;
}

/* The first slice runs at once, so that a short way is gone before the next frame. */
static void set_out(TfPlayer *self, Aim aim, TfMoment wanted)
{
    self->aim = aim;
    self->wanted = wanted;
    self->task = TASK_APPROACH;
    g_clear_handle_id(&self->worker, g_source_remove);
    on_idle(self);
}

/* ---- Requests ---- */

static void set_out_by(TfPlayer *self, TfUnit unit, bool is_forward, TfMoment from)
{
    const TfLane *lane = get_focus(self);
    const guint64 begun = from.step + (from.event > 0);
    TfMoment to = {is_forward ? from.step + 1 : MAX(begun, 1) - 1, 0};
    if (unit == TF_UNIT_LINE && (is_forward || from.event > 0))
        to = (TfMoment){from.step, is_forward ? from.event + 1 : from.event - 1};
    else if (unit == TF_UNIT_LINE && from.step > 0 && lane->view && lane->view->moment.step == from.step)
        to.event = lane->view->n_events - 1;
    else if (unit == TF_UNIT_LAYER && lane->search)
        to.step = is_forward ? TF_STEP_END : tf_search_find_layer_before(lane->search, begun);
    else if (unit == TF_UNIT_STOP)
        to.step = find_stop(self, is_forward ? from.step : begun, is_forward);
    self->origin = from.step;
    tf_session_clear_pointing(self->session);
    set_out(self, unit == TF_UNIT_LAYER && to.step == TF_STEP_END ? AIM_LAYER : AIM_MOMENT, to);
}

void tf_player_step(TfPlayer *self, TfUnit unit, bool is_forward)
{
    const TfMoment from =
        self->state == TF_PLAYER_PAUSED ? self->wanted : tf_session_get_moment(self->session);
    enter(self, unit == TF_UNIT_LAYER || unit == TF_UNIT_STOP ? TF_PLAYER_HURRYING : TF_PLAYER_PAUSED);
    set_out_by(self, unit, is_forward, from);
}

void tf_player_go_to_moment(TfPlayer *self, TfMoment moment)
{
    enter(self, TF_PLAYER_HURRYING);
    set_out(self, AIM_MOMENT, moment);
}

void tf_player_go_to(TfPlayer *self, guint64 step)
{
    tf_player_go_to_moment(self, (TfMoment){step, 0});
}

bool tf_player_look_ahead(TfPlayer *self, guint n_steps)
{
    const guint64 last = tf_session_get_moment(self->session).step + n_steps;
    while (!must_wait(self) && !tf_session_has_ended(self->session) &&
           tf_session_get_horizon(self->session) < last)
        advance_lanes(self, last);
    return !must_wait(self);
}

static gboolean on_sweep(gpointer data)
{
    TfPlayer *self = data;
    const double length = self->target == TF_STEP_END ? FAR_STEPS : (double)(self->target - self->origin);
    const double share = (double)(now() - self->ticked_at) / SWEEP;
    const double even = share * SWEEP / G_USEC_PER_SEC / SWEPT_STEP_SECONDS;
    const guint64 step =
        MIN(self->target,
            self->origin +
                (guint64)fmin(TF_MAX_STEPS, length > FEW_STEPS ? fmax(even, pow(length, share)) : even));
    if (self->worker)
        work(self);
    else if (must_wait(self))
        self->ticked_at = now();
    else if (step > tf_session_get_moment(self->session).step)
        set_out(self, AIM_MOMENT, (TfMoment){step, 0});
    return G_SOURCE_CONTINUE;
}

void tf_player_sweep(TfPlayer *self, guint64 step)
{
    self->origin = tf_session_get_moment(self->session).step;
    self->target = step;
    tf_session_clear_pointing(self->session);
    enter(self, TF_PLAYER_SWEEPING);
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

void tf_player_find_difference(TfPlayer *self)
{
    enter(self, TF_PLAYER_HURRYING);
    self->origin = 0;
    set_out(self, AIM_DIFFERENCE, END);
}

static gboolean on_tick(gpointer data)
{
    TfPlayer *self = data;
    const TfMoment from = tf_session_get_moment(self->session);
    if (self->worker) {
        work(self); /* the idle may be starved by slow frames */
    } else if (!must_wait(self) && (self->unit == TF_UNIT_LINE || self->unit == TF_UNIT_LAYER)) {
        set_out_by(self, self->unit, true, from);
    } else if (!must_wait(self)) {
        const double due = self->speed * (double)(now() - self->ticked_at) / G_USEC_PER_SEC;
        const guint64 n_steps = (guint64)CLAMP(round(due), 1, fmax(1, self->speed / 4));
        self->ticked_at = MAX(now() - LONGEST_FRAME,
                              self->ticked_at + (gint64)((double)n_steps * G_USEC_PER_SEC / self->speed));
        set_out(self, AIM_MOMENT, (TfMoment){MIN(from.step + n_steps, find_stop(self, from.step, true)), 0});
    }
    return G_SOURCE_CONTINUE;
}

void tf_player_play(TfPlayer *self)
{
    if (tf_session_is_at_end(self->session))
        tf_session_seek(self->session, (TfMoment){0, 0});
    tf_session_clear_pointing(self->session);
    if (isinf(self->speed)) {
        tf_player_go_to(self, find_stop(self, tf_session_get_moment(self->session).step, true));
        return;
    }
    enter(self, TF_PLAYER_PLAYING);
    set_out(self, AIM_MOMENT, tf_session_get_moment(self->session));
}

void tf_player_play_on_arrival(TfPlayer *self)
{
    if (has_arrived(self))
        tf_player_play(self);
    else
        enter(self, TF_PLAYER_HURRYING_TO_PLAY);
}

void tf_player_pause(TfPlayer *self)
{
    enter(self, TF_PLAYER_PAUSED);
    set_out(self, AIM_MOMENT, tf_session_get_moment(self->session));
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

TfSession *tf_player_get_session(const TfPlayer *self)
{
    return self->session;
}

TfPlayerState tf_player_get_state(const TfPlayer *self)
{
    return self->state;
}

bool tf_player_is_at_rest(const TfPlayer *self)
{
    return self->state == TF_PLAYER_PAUSED && !self->worker;
}

TfUnit tf_player_get_unit(const TfPlayer *self)
{
    return self->unit;
}

void tf_player_set_unit(TfPlayer *self, TfUnit unit)
{
    self->unit = unit;
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

void tf_player_set_paint_cost(TfPlayer *self, gint64 cost)
{
    self->paint_cost = cost;
}

double tf_player_get_speed(const TfPlayer *self)
{
    return self->speed;
}

void tf_player_set_speed(TfPlayer *self, double speed)
{
    self->speed = speed;
    if (self->state != TF_PLAYER_PAUSED)
        tf_player_play(self);
    tf_session_notify(self->session, TF_CHANGE_PLAYER);
}

static void on_changed(TfPlayer *self, TfChange change)
{
    if (change & TF_CHANGE_SETUP) {
        enter(self, TF_PLAYER_PAUSED);
        self->aim = AIM_MOMENT;
        self->wanted = tf_session_get_moment(self->session);
        self->batch = 1;
    }
    if (change & (TF_CHANGE_NEEDS | TF_CHANGE_LOOK) && !self->worker)
        self->worker = g_idle_add(on_idle, self);
}

static void on_end_wanted(TfPlayer *self)
{
    tf_player_go_to(self, TF_STEP_END);
}

TfPlayer *tf_player_new(TfSession *session)
{
    TfPlayer *self = g_new(TfPlayer, 1);
    *self = (TfPlayer){.session = g_object_ref(session),
                       .unit = TF_UNIT_EXPANSION,
                       .speed = 2,
                       .wanted = tf_session_get_moment(session),
                       .batch = 1};
    g_signal_connect_swapped(session, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(session, "end-wanted", G_CALLBACK(on_end_wanted), self);
    return self;
}

void tf_player_free(TfPlayer *self)
{
    enter(self, TF_PLAYER_PAUSED);
    g_clear_handle_id(&self->worker, g_source_remove);
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_object_unref(self->session);
    g_free(self);
}

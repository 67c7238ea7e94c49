/* What the window shows: a lesson, a lane for each of its searches, one moment in all of them, and
 * what the user is pointing at. Every widget watches this one object. It needs no display.
 *
 * setup.h changes what is searched, the player changes the moment, look.h has the properties, and
 * question-look.h says what a question hides. Signals:
 *
 *   "preparing" (TfChange)  the time to set what questions hide; it always comes just before "changed"
 *   "changed" (TfChange)    the time to show the session
 *   "chosen"                the selected node was clicked, or Enter was pressed on it
 *   "end-wanted"            the new searches are to be shown at their end; the player takes them there
 *   "leaving"               unsaved notes are about to be put away; tf_setup_settle() has the answer
 *   "leaving-drawn"         a problem that the user has edited, and not saved, is about to be replaced
 *   "notes-changed"         notes were recovered, saved or discarded, which changes nothing that is shown
 *   "told" (string)         a message for the user, or NULL to take the last one back */
#pragma once

#include "lesson/lesson.h"
#include "session/lane.h"

#include <glib-object.h>

typedef enum {
    TF_CHANGE_SETUP = 1 << 0,  /* the lanes are new */
    TF_CHANGE_MOMENT = 1 << 1, /* their views have moved */
    TF_CHANGE_POINTING = 1 << 2,
    TF_CHANGE_LOOK = 1 << 3,
    TF_CHANGE_PLAYER = 1 << 4,
    TF_CHANGE_NEEDS = 1 << 5, /* there may be work for the player */
    TF_CHANGE_WORDS = 1 << 6, /* the lesson has other texts or stops */
    TF_CHANGE_EDIT = 1 << 7,  /* with new lanes: the problem was only edited, so pictures stay as framed */
    TF_CHANGE_SHOWN =
        TF_CHANGE_MOMENT | TF_CHANGE_POINTING | TF_CHANGE_LOOK | TF_CHANGE_PLAYER | TF_CHANGE_NEEDS,
    TF_CHANGE_ALL = TF_CHANGE_SETUP | TF_CHANGE_SHOWN | TF_CHANGE_WORDS,
} TfChange;

/* A node, named so that it can be found again at another moment. */
typedef struct {
    bool is_set;
    guint lane;
    guint64 key;
} TfNodeRef;

static inline bool tf_node_ref_equal(TfNodeRef a, TfNodeRef b)
{
    return a.is_set == b.is_set && a.lane == b.lane && a.key == b.key;
}

#define TF_TYPE_SESSION (tf_session_get_type())
G_DECLARE_FINAL_TYPE(TfSession, tf_session, TF, SESSION, GObject)

/* Takes over `lesson`. */
TfSession *tf_session_new(TfLesson *lesson);

void tf_session_notify(TfSession *session, TfChange change);
void tf_session_tell(TfSession *session, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Takes back the last message, which may no longer be true. */
void tf_session_retract(TfSession *session);

void tf_session_tell_saved(TfSession *session, const char *path);
/* Writes and frees `contents`, and tells how it went. If they are NULL, `cause` says why. */
bool tf_session_save(TfSession *session, const char *path, GBytes *contents, const GError *cause);

/* Starts anew from its lesson, at step 0. */
void tf_session_restart(TfSession *session);
/* Frees retired lanes until the monotonic time `deadline`. Returns whether all are gone. */
bool tf_session_release(TfSession *session, gint64 deadline);
/* The heuristics of its searches, for other work to share. */
TfPool *tf_session_get_pool(const TfSession *session);

const TfLesson *tf_session_get_lesson(const TfSession *session);
const TfProblem *tf_session_get_problem(const TfSession *session);
/* Whether the set-up has changed since the lesson was opened, so that its texts may no longer be true. */
bool tf_session_is_altered(const TfSession *session);

guint tf_session_count_lanes(const TfSession *session);
/* The lane that the board, the pseudo-code and the lists show. */
guint tf_session_get_focus(const TfSession *session);
/* NULL past the last. */
TfLane *tf_session_get_lane(const TfSession *session, guint index);
/* Fills `searches` from the lanes that have one, and returns how many they are. */
guint tf_session_get_searches(const TfSession *session, const TfSearch **searches);

TfMoment tf_session_get_moment(const TfSession *session);
/* The last step that can be shown without searching on. */
guint64 tf_session_get_horizon(const TfSession *session);
/* The number of the step that is shown at the moment `step`. Taking the goal from OPEN has a moment of its
 * own, but no number. */
guint64 tf_session_number_step(const TfSession *session, guint64 step);
bool tf_session_has_ended(const TfSession *session);
bool tf_session_is_at_end(const TfSession *session);
/* Moves the views, no further than the horizon. Notifying is left to the caller. */
void tf_session_seek(TfSession *session, TfMoment moment);

/* The time until the next step: INFINITY when paused, 0 at full speed. The player sets it. */
double tf_session_get_step_seconds(const TfSession *session);
void tf_session_set_step_seconds(TfSession *session, double seconds);

/* Predict shows only the lane in focus, so that the others give nothing away. */
guint tf_session_count_shown(const TfSession *session);
/* Four searches stand two by two. */
guint tf_session_count_columns(const TfSession *session);
bool tf_session_shows_lane(const TfSession *session, guint lane);
bool tf_session_is_overlaid(const TfSession *session);
/* How long a movement on screen should take. */
double tf_session_get_glide_seconds(const TfSession *session);

/* The lesson's stops that are in force. */
guint tf_session_count_stops(const TfSession *session);
/* A stop at the end is at TF_STEP_END until the searches have ended. */
guint64 tf_session_get_stop_step(const TfSession *session, guint index);

TfNodeRef tf_session_get_selected(const TfSession *session);
TfNodeRef tf_session_get_hovered(const TfSession *session);
TfNodeRef tf_session_refer_to(const TfSession *session, guint lane, TfNodeId id);
/* TF_NO_NODE unless the ref is of a node that this lane now shows. */
TfNodeId tf_session_find_node(const TfSession *session, TfNodeRef ref, guint lane);
/* These take TF_NO_NODE for none. Selecting moves the focus to the lane, and choosing also selects. */
void tf_session_hover(TfSession *session, guint lane, TfNodeId id);
void tf_session_select(TfSession *session, guint lane, TfNodeId id);
void tf_session_choose(TfSession *session, guint lane, TfNodeId id);
/* Selects and hovers over nothing. Notifying is left to the caller. */
void tf_session_clear_pointing(TfSession *session);
/* Moves the selection through the list that is shown. */
void tf_session_select_row(TfSession *session, int offset);

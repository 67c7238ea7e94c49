/* The ways to change what a session searches. Each starts the searches anew, and can be undone. */
#pragma once

#include "session/session.h"

/* In place of a lane's number: every lane to which the option applies. */
#define TF_ALL_LANES G_MAXUINT

/* Takes over `lesson`, and leaves the Lab. Over unsaved notes it waits, and the session is "leaving". */
void tf_setup_open(TfSession *session, TfLesson *lesson);

/* How a problem follows the one before it. */
typedef enum {
    TF_PROBLEM_NEW,    /* its searches wait at step 0 */
    TF_PROBLEM_EDITED, /* pictures keep their zoom, and searches that were at their end go there again */
    TF_PROBLEM_EDITED_FURTHER, /* the same, and Undo takes it back with the edit before, as within a drag */
} TfProblemChange;

/* Takes a reference. The searches keep those of their options that fit the problem. */
void tf_setup_set_problem(TfSession *session, const TfProblem *problem, TfProblemChange change);
/* The same problem from another start. */
void tf_setup_set_start(TfSession *session, const TfState *start);

bool tf_setup_applies(const TfSession *session, guint lane, TfOption option);
/* NULL if the lanes disagree. */
const char *tf_setup_get_option(const TfSession *session, guint lane, TfOption option);
/* A NULL `value` goes back to the default. A bad one changes nothing. */
bool tf_setup_set_option(TfSession *session, guint lane, TfOption option, const char *value, GError **error);
/* Switches the lane to the search that tf_advise() names. */
void tf_setup_take_advice(TfSession *session, guint lane);

void tf_setup_add_search(TfSession *session);
void tf_setup_remove_search(TfSession *session, guint lane);
/* Puts all searches but the one in focus aside, or brings them back. */
void tf_setup_set_comparing(TfSession *session, bool is_comparing);

/* Takes over a copy of the lesson with other words and stops, and leaves the searches as they are. With
 * `goes_on`, Undo takes it back with the change before, as while typing. */
void tf_setup_annotate(TfSession *session, TfLesson *annotated, bool goes_on);
/* Whether the user has edited the problem since it was last saved. */
bool tf_setup_is_drawn(const TfSession *session);
/* The edited problem is in a file now, though not in the lesson's own. */
void tf_setup_mark_drawing_kept(TfSession *session);
/* Whether it has notes that are in no file. */
bool tf_setup_is_unsaved(const TfSession *session);
/* The lesson if its notes or its edited problem would be lost should the program end now, or else NULL. */
const TfLesson *tf_setup_get_unsaved(const TfSession *session);
/* Takes over `lesson`, and opens it at once. Its notes, if it has any, count as unsaved. */
void tf_setup_recover(TfSession *session, TfLesson *lesson);
/* The notes no longer count as unsaved. */
void tf_setup_discard(TfSession *session);
void tf_setup_mark_saved(TfSession *session, const char *path);
/* Whether `path` is the lesson's file, and something else has written it since it was opened or saved. */
bool tf_setup_is_changed_elsewhere(const TfSession *session, const char *path);
/* The answer to "leaving": whether to open the lesson that waits. */
void tf_setup_settle(TfSession *session, bool goes_on);

/* Hides the lesson's words, which may no longer be true. The changes above do so themselves. */
void tf_setup_mark_altered(TfSession *session);
/* Shows or hides them, and says nothing. */
void tf_setup_show_words(TfSession *session, bool is_shown);

void tf_setup_undo(TfSession *session);
void tf_setup_redo(TfSession *session);

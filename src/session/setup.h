/* The ways to change what a session searches. Each starts the searches anew, and can be undone. */
#pragma once

#include "session/session.h"

/* In place of a lane's number: every lane to which the option applies. */
#define TF_ALL_LANES G_MAXUINT

/* Takes over `lesson`, and leaves the Lab. Over unsaved notes it waits, and the session is "leaving". */
void tf_setup_open(TfSession *session, TfLesson *lesson);
/* A lesson, or boards to search with the present options. */
bool tf_setup_paste(TfSession *session, const char *text, GError **error);
void tf_setup_set_puzzle(TfSession *session, const TfPuzzle *puzzle);
void tf_setup_set_start(TfSession *session, const TfBoard *start);

/* A board of this size, at most `moves` from the same kind of goal; any solvable board for 0 moves. */
void tf_setup_shuffle(TfSession *session, TfSize size, guint moves);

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

/* Takes over a copy of the lesson with other words and stops, and leaves the searches as they are. */
void tf_setup_annotate(TfSession *session, TfLesson *annotated);
/* Whether it has notes that are in no file. */
bool tf_setup_is_unsaved(const TfSession *session);
void tf_setup_mark_saved(TfSession *session, const char *path);
/* The answer to "leaving": whether to open the lesson that waits. */
void tf_setup_settle(TfSession *session, bool goes_on);

/* Hides the lesson's words, which may no longer be true. The changes above do so themselves. */
void tf_setup_mark_altered(TfSession *session);
/* Shows or hides them, and says nothing. */
void tf_setup_show_words(TfSession *session, bool is_shown);

void tf_setup_undo(TfSession *session);
void tf_setup_redo(TfSession *session);

/* The lesson that a session shows, what of it is unsaved, and the versions that Undo and Redo lead to. It
 * knows nothing of searches or of how they are shown. */
#pragma once

#include "lesson/lesson.h"

typedef struct {
    TfLesson *lesson;
    bool is_altered; /* its set-up has changed, so that its words may no longer be true */
    bool is_unsaved; /* it has notes that are in no file */
    bool is_drawn;   /* its problem has been edited, and is in no file */
    GQuark tag;      /* the entity tag of its file when that was read or written, or 0 */
} TfVersion;

typedef struct {
    TfVersion present;
    GArray *earlier, *undone; /* TfVersion */
} TfDocument;

/* Takes over `lesson`. */
TfDocument tf_document_make(TfLesson *lesson);
void tf_document_clear(TfDocument *document);

/* Call it before each change that Undo is to take back. */
void tf_document_remember(TfDocument *document);
/* Takes over the version's lesson. */
void tf_document_replace(TfDocument *document, TfVersion version);
/* These return whether there was a version to go to. */
bool tf_document_undo(TfDocument *document);
bool tf_document_redo(TfDocument *document);

/* The entity tag that the file has now. 0 if there is no file, or `path` is NULL. */
GQuark tf_query_tag(const char *path);
void tf_document_mark_saved(TfDocument *document, const char *path);
/* Whether `path` is the lesson's file, and something else has written it since it was opened or saved. */
bool tf_document_is_changed_elsewhere(const TfDocument *document, const char *path);

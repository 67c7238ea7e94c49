/* A lesson: a problem, its searches, and what to say about them. It is also how any set-up travels,
 * whether it came from a file, a command line or the window. docs/lessons.md gives the format. */
#pragma once

#include "lesson/directions.h"
#include "lesson/staging.h"
#include "search/spec.h"

/* The limit on a lesson's text leaves out its problem, which has its kind's limit. */
enum { TF_LESSON_FORMAT = 3, TF_MAX_SEARCHES = 4, TF_MAX_LESSON_TEXT = 256 * 1024 };

/* A stop at the end of the searches, however many steps they take. */
#define TF_STEP_END G_MAXUINT64

typedef struct {
    guint64 step;
    GHashTable *texts;            /* "question", "remark", "remark[zh_CN]", … */
    char *given[TF_N_DIRECTIONS]; /* checked, or NULL */
} TfStop;

typedef struct {
    GHashTable *texts; /* "title", "topic", "text", and their translations */
    TfProblem *problem;
    GPtrArray *searches; /* TfSpec; at least one */
    TfPictureKind picture;
    GArray *stops;        /* TfStop, by step */
    GHashTable *comments; /* of its file, by the group and the key that they stand before */
    guint number;         /* in the course, or 0 */
    char *path;           /* of the lesson file that it came from or went to, or NULL */
} TfLesson;

static inline TfStop *tf_lesson_stop(const TfLesson *lesson, guint index)
{
    return &g_array_index(lesson->stops, TfStop, index);
}

/* The textbook's first example, with A*. */
TfLesson *tf_lesson_new(void);
/* A* on this problem. */
TfLesson *tf_lesson_new_for(const TfProblem *problem);
TfLesson *tf_lesson_copy(const TfLesson *lesson);
void tf_lesson_free(TfLesson *lesson);
/* Takes a reference, and takes back the searches' heuristics and orders where the problem has none such. */
void tf_lesson_set_problem(TfLesson *lesson, const TfProblem *problem);
/* Lets the start and the goal of `hints` win over the problem's. */
bool tf_lesson_read_ends(TfLesson *lesson, const TfHints *hints, GError **error);
/* The most bytes that a lesson, or any problem, may have. */
gsize tf_lesson_get_longest_file(void);

bool tf_lesson_recognise(const char *bytes, gsize length);
TfLesson *tf_lesson_parse(const char *bytes, gsize length, GError **error);
/* Reads a lesson, or makes one of a problem; the arguments are then as for tf_problem_read(). */
TfLesson *tf_lesson_read(const TfKind *kind, const char *bytes, gsize length, const TfHints *hints,
                         GString *notes, GError **error);
TfLesson *tf_lesson_load(const TfKind *kind, const char *path, const TfHints *hints, GString *notes,
                         GError **error);
GBytes *tf_lesson_format(const TfLesson *lesson);

/* The text under `key` in the current language if there is one, else as written, else "". */
const char *tf_lesson_get_text(GHashTable *texts, const char *key);
/* Replaces the text that tf_lesson_get_text() gives; "" removes it. Returns whether that changed it. */
bool tf_lesson_set_text(GHashTable *texts, const char *key, const char *text);

TfStop *tf_lesson_find_stop(const TfLesson *lesson, guint64 step);
/* Finds the stop, or adds it. */
TfStop *tf_lesson_add_stop(TfLesson *lesson, guint64 step);

/* A NULL or empty `value` takes the direction back. A bad one changes nothing. */
bool tf_stop_direct(TfStop *stop, const TfProblem *problem, TfDirection direction, const char *value,
                    GError **error);
/* The choice, the flags or the count that the stop gives, or else `fallback`. */
guint tf_stop_get_direction(const TfStop *stop, TfDirection direction, guint fallback);
/* Whether a step leads to it that can be asked about beforehand. Which is the last is not known in time. */
bool tf_stop_can_ask_before(const TfStop *stop);
/* Where the class first meets the stop: at its step, or one earlier if its question comes before that. */
guint64 tf_stop_get_first_step(const TfStop *stop);
void tf_lesson_remove_stop(TfLesson *lesson, guint64 step);
/* Removes the stop if it has neither words nor directions. */
void tf_lesson_drop_empty_stop(TfLesson *lesson, guint64 step);
bool tf_step_parse(const char *text, guint64 *step, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfLesson, tf_lesson_free)

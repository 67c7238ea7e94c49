/* What can be handed out as a file. A handout runs searches of its own, so any thread may make one. */
#pragma once

#include "base/table.h"
#include "lesson/lesson.h"
#include "space/pool.h"

typedef enum {
    TF_HANDOUT_TREE,
    TF_HANDOUT_SPACE,
    TF_HANDOUT_MAP,
    TF_HANDOUT_PLANE,
    TF_HANDOUT_CHART,
    TF_HANDOUT_EXAM,
    TF_HANDOUT_ANSWER,
    TF_HANDOUT_SOLUTION,
    TF_HANDOUT_SLIDES,
    TF_HANDOUT_TABLE,
    TF_HANDOUT_TRACE,
    TF_HANDOUT_COURSE, /* many lessons, as a folder of web pages */
    TF_N_HANDOUTS
} TfHandoutKind;

typedef enum { TF_USES_NO_SEARCH, TF_USES_ONE_SEARCH, TF_USES_ALL_SEARCHES } TfSearchUse;

typedef struct {
    const char *name, *label;
    TfSearchUse use;
    const char *endings[8]; /* of the files that it can be, ending in NULL */
    bool has_first_step, has_last_step, can_hide, is_table;
} TfHandoutInfo;

extern const TfHandoutInfo tf_handouts[TF_N_HANDOUTS];

typedef struct {
    TfHandoutKind kind;
    const TfLesson *lesson;
    guint focus; /* the search of a kind that uses one */
    guint64 first_step, last_step;
    bool follows_lesson; /* slides go by its stops, if it has any, and not by the steps */
    TfStaging staging;
    TfHidden hidden;
    bool spares_files;          /* it replaces no file but the one that was named */
    TfPool *pool;               /* or NULL */
    const char *lessons_folder; /* for a course that is not the built-in one, or NULL */
    guint64 most_memory;        /* whatever the searches' own limit; or 0 */
} TfHandout;

/* Whether the kind makes sense for the lesson's problem and searches. One that does not is refused. */
bool tf_handout_is_offered(TfHandoutKind kind, const TfLesson *lesson);
/* Its label for this problem, translated. */
const char *tf_handout_get_label(TfHandoutKind kind, const TfProblem *problem);
/* By its name, whatever the case. */
bool tf_handout_kind_parse(const char *name, TfHandoutKind *kind, GError **error);
/* The kind that shows what `picture` does. */
TfHandoutKind tf_handout_for_picture(TfPictureKind picture);
/* The ending of `name` decides the format. */
bool tf_handout_check_name(TfHandoutKind kind, const char *name, GError **error);

/* What the user should know of the result, such as that a search hit a limit, is added to `remarks`.
 * Nothing is written once `progress` is cancelled. For a course, `path` is a folder, and no lesson is needed.
 */
bool tf_handout_write(const TfHandout *handout, const char *path, GString *remarks, TfProgress *progress,
                      GError **error);
/* The same as a PNG for the screen, for a kind that is no table. Of slides it is the first. */
GBytes *tf_handout_preview(const TfHandout *handout, GString *remarks, TfProgress *progress, GError **error);
/* The same for a kind that is a table, without a file. */
TfTable *tf_handout_tabulate(const TfHandout *handout, GString *remarks, TfProgress *progress,
                             GError **error);

/* What a student or a program wrote about a problem, sorted into expansions, solutions and counts.
 * docs/checking.md has the rules. */
#pragma once

#include "check/read/log.h"
#include "check/read/numbers.h"
#include "check/read/plain.h"
#include "check/read/reader.h"

struct _TfWork {
    /* TfLog *: what may be the expansions. Work that states them has one. Otherwise the first has all the
     * states that were found, and the others are parts of it. */
    GPtrArray *logs;
    GArray *node_numbers; /* guint: an order that names nodes by their numbers; or NULL */
    GPtrArray *routes;    /* TfRoute *: every solution that it gives */
    GArray *counts;       /* TfCount */
    GArray *open;         /* the states that it says are left in OPEN; or NULL */
    guint32 open_line;

    GString *search_doubt, *path_doubt; /* sentences on what has no one reading */
    GString *notes;                     /* sentences on how the rest was read */
    TfProblem *other;                   /* the problem that it is about, if that is another; else NULL */
    guint32 path_heading; /* the line of a label such as "Path:" above what is yet to be read; or 0 */
    bool has_order;       /* it says what its expansions are, even if they cannot be read */
    bool has_gap;         /* some of its states were left out, or could not be read */
    bool denies_solution, has_crashed;
    bool depends_on_listing; /* it has states that the reader's listing applied to */
    bool begins_at_start;    /* the first of those is the start */
};

/* `plain` is as tf_work_make_plain() gives it. */
TfWork *tf_work_read(const char *plain, TfReader *reader);
void tf_work_free(TfWork *work);

static inline const TfLog *tf_work_get_log(const TfWork *work, guint index)
{
    return work->logs->pdata[index];
}

static inline const TfRoute *tf_work_get_route(const TfWork *work, guint index)
{
    return work->routes->pdata[index];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfWork, tf_work_free)

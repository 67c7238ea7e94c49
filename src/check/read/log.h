/* States in the order in which some work gives them, with the numbers that it prints beside them. */
#pragma once

#include "check/read/printed.h"
#include "check/read/reader.h"

typedef enum {
    TF_LOG_TAGGED, /* on lines that begin with EXPAND */
    TF_LOG_LISTED, /* after "order:" */
    TF_LOG_FOUND,  /* all the states of a text without tags */
    TF_LOG_ALIKE,  /* those of them that are written as the start is */
    TF_LOG_RUN,    /* those of them from one start to the next */
} TfLogSource;

typedef struct {
    guint32 first_line, last_line; /* 0 for a start that the work left out */
    guint32 top, bottom;           /* the first and the last line on which no other state stands */
    TfPrinted scores[TF_N_PRINTED];
} TfLogRow;

typedef struct {
    TfLogSource source;
    GArray *states;       /* as tf_states_new() makes it */
    GArray *rows;         /* TfLogRow */
    bool may_be_path;     /* each state follows from the one before, and nothing calls them expansions */
    TfMisreading refused; /* what follows the last row, if it is a place that the problem lacks */
} TfLog;

TfLog *tf_log_new(const TfProblem *problem, TfLogSource source);
void tf_log_free(TfLog *log);
void tf_log_add(TfLog *log, const TfState *state, TfLogRow row);

static inline guint tf_log_count(const TfLog *log)
{
    return log->rows->len;
}

static inline TfState tf_log_get_state(const TfLog *log, guint row)
{
    return tf_states_get(log->states, row);
}

static inline TfLogRow *tf_log_get_row(const TfLog *log, guint row)
{
    return &g_array_index(log->rows, TfLogRow, row);
}

/* Whether the work itself says that these are its expansions. */
static inline bool tf_log_is_stated(const TfLog *log)
{
    return log->source == TF_LOG_TAGGED || log->source == TF_LOG_LISTED;
}

bool tf_log_ends_at_goal(const TfLog *log, const TfProblem *problem);
/* A goal at its end is no expansion. */
guint tf_log_count_expansions(const TfLog *log, const TfProblem *problem);
bool tf_log_prints(const TfLog *log, TfScoreName name);
bool tf_log_has_scores(const TfLog *log);
/* Whether they have the same states, but perhaps for one more at the end of either. */
bool tf_logs_agree(const TfLog *a, const TfLog *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfLog, tf_log_free)

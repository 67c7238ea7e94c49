/* The g, h and f that a log prints with its boards. */
#pragma once

#include "check/read/tile-work.h"

enum { TF_MAX_SCORE_COLUMNS = 18 };
#define TF_NOT_PRINTED G_MAXUINT32

/* The numbers that stand in the same place by each board. */
typedef struct {
    TfNamed named;
    guint32 *values; /* for each board; TF_NOT_PRINTED where one lacks it */
} TfScoreColumn;

typedef struct {
    guint count;
    TfScoreColumn columns[TF_MAX_SCORE_COLUMNS];
} TfScores;

/* A column is named by its label, or as one of three of which the first two add up to the third. No name is
 * given twice. */
TfScores tf_scores_read(const TfLog *log, const GArray *numbers);
void tf_scores_clear(TfScores *scores);
/* NULL if no column has that name. */
const guint32 *tf_scores_find(const TfScores *scores, TfNamed named);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfScores, tf_scores_clear)

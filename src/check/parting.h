/* Tells the student where the work parts from a correct search, and makes a lesson that shows it. */
#pragma once

#include "check/follow.h"

typedef struct {
    TfCause cause;
    char *changes;   /* for tf_spec_vary() */
    char *heuristic; /* whose values the work then prints */
} TfSlip;

/* The first row, from 1, whose `printed` h is not this heuristic's; or 0. */
guint tf_parting_find_other_h(const TfCase *self, const TfLog *log, const guint32 *printed,
                              const char *heuristic);
/* `printed` may be NULL. */
void tf_parting_name_slip(TfCase *self, const TfSlip *slip, const TfLog *log, const guint32 *printed);
/* `theirs` is the guided search that makes the work's run. */
void tf_parting_show(TfCase *self, const TfLog *log, const TfFollowing *right, const TfSpec *theirs,
                     bool says_where);
void tf_parting_show_right(TfCase *self, const TfFollowing *right);

/* Reads some work in one way, and judges it for one task. */
#pragma once

#include "check/judge/case.h"

typedef struct {
    TfCheck *check; /* the caller's to free; its `text` is still empty */
    guint listing;
    const char *const *other_listings; /* as in a TfSpelling; NULL if they would make no difference */
    bool begins_at_start, reaches_goal;
} TfAttempt;

/* `plain` is as tf_work_make_plain() gives it, and the task's search must suit its problem. */
TfAttempt tf_judge(const TfTask *task, const char *plain, guint listing, TfThoroughness thoroughness);

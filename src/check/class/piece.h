/* One piece of work in a marking: whose it is, and what it came to. */
#pragma once

#include "check/check.h"
#include "check/class/hand-ins.h"
#include "check/class/key.h"
#include "check/class/matching.h"

enum { TF_NOBODY = -1 };

typedef struct {
    const TfHandIn *hand_in; /* or NULL, for a student who has none */
    TfMatch match;
    int student; /* in the key, or TF_NOBODY */

    TfCheck *check;
    bool has_points;        /* an answer was found and judged */
    bool has_unread_answer; /* something stands after a label, and could not be judged */
    guint points;
    int same_as; /* the other student whose key its answers are, or TF_NOBODY */
} TfPiece;

#include "draw/counter-colour.h"

TfColour tf_counter_get_colour(const TfTheme *theme, TfCounterKind kind)
{
    switch (kind) {
    case TF_COUNTER_OPEN: return theme->open;
    case TF_COUNTER_H:
    case TF_COUNTER_PATH: return theme->current;
    case TF_COUNTER_CLOSED:
    case TF_COUNTER_EXPANDED: return theme->closed;
    case TF_COUNTER_MOVES:
    case TF_COUNTER_COST: return theme->solution;
    case TF_COUNTER_BOUND:
    case TF_COUNTER_SKIPPED:
    case TF_COUNTER_REOPENED:
    case TF_COUNTER_DISCARDED: return theme->discarded;
    default: return theme->ink;
    }
}

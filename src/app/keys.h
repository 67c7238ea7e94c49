/* The keyboard. The window sees each key before the widget in focus does, so that stepping goes on
 * working after a click. A text field, or a widget reached with Tab, keeps its keys until Escape. */
#pragma once

#include "app/actions.h"

typedef enum { TF_KEY_ALWAYS, TF_KEY_OUTSIDE_TEXT, TF_KEY_WHEN_FREE, TF_KEY_IN_PRESENT } TfReach;

typedef struct {
    const char *key, *action;
    TfReach reach;
    const char *label; /* NULL for a second key that needs no mention */
} TfBinding;

/* Ends in a NULL key. */
extern const TfBinding tf_bindings[];

void tf_keys_install(TfContext *context);

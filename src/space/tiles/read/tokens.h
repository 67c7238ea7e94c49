/* All that could be a tile in a long text, line by line. A run is a stretch of them that no word interrupts.
 */
#pragma once

#include "space/tiles/board.h"

typedef struct {
    guint32 offset;
    guint32 x;      /* twice the column of its middle */
    guint8 length;  /* in bytes */
    guint8 tile;    /* 0 for the blank, however it was written */
    guint8 slot;    /* the commas, bars and tabs before it on its line, modulo 256 */
    guint8 ordinal; /* the numbers before it on its line, likewise */
    guint8 rest;    /* the tokens from this one to the end of its run, at most 255 */
    bool begins_run;
    bool opens, closes; /* a bracket or the run's end lies before it, or after it */
} TfToken;

typedef struct {
    guint32 number;     /* from 1 */
    guint32 first, end; /* its tokens */
} TfTokenLine;

typedef struct {
    GArray *tokens;
    GArray *lines; /* only those with a digit among their tokens */
} TfTokens;

/* `text` is as tf_text_normalize() gives it. */
TfTokens tf_tokens_make(const char *text, TfSize size);
void tf_tokens_clear(TfTokens *tokens);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfTokens, tf_tokens_clear)

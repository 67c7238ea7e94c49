/* How searches are put before a class: the picture, its colours, and the panels around it. */
#pragma once

#include "base/base.h"

typedef enum {
    TF_PICTURE_AUTO,
    TF_PICTURE_TREE,
    TF_PICTURE_MAP,
    TF_PICTURE_PLANE,
    TF_PICTURE_PARITY,
    TF_PICTURE_SPACE, /* the whole problem, as its kind draws it */
    TF_PICTURE_BOTH,  /* that, beside the tree */
    /* The rest have no names in `tf_picture_names`. */
    TF_PICTURE_CLIMB, /* what TF_PICTURE_AUTO gives for hill-climbing */
    TF_PICTURE_NONE,  /* a sentence, where the tree is too large and nothing else suits */
    TF_N_PICTURES
} TfPictureKind;
typedef enum { TF_COLOUR_BY_STATE, TF_COLOUR_BY_F, TF_COLOUR_BY_TIME } TfColouring;

/* What shows besides the names, the counts, the board, the goal and the caption. */
typedef enum {
    TF_SHOW_NOTHING = 0,
    TF_SHOW_OPEN = 1 << 0,       /* OPEN in picking order, or the path */
    TF_SHOW_CODE = 1 << 1,       /* the pseudo-code */
    TF_SHOW_SHARES = 1 << 2,     /* on the board, each tile's share of h */
    TF_SHOW_DUPLICATES = 1 << 3, /* in the tree, the successors that were dropped */
} TfPanels;

typedef struct {
    TfPictureKind picture;
    TfColouring colouring;
    TfPanels panels;
} TfStaging;

enum { TF_MAX_POINTED = 12 };

/* These end in NULL. */
extern const char *const tf_picture_names[];
extern const char *const tf_colouring_names[];

bool tf_picture_kind_parse(const char *name, TfPictureKind *kind, GError **error);
bool tf_colouring_parse(const char *name, TfColouring *colouring, GError **error);

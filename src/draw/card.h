/* One node: as a card with its state and its score, as a disc with its score, or as a dot. The kind of
 * problem draws what is on a card, and this draws all that is the same for every kind. */
#pragma once

#include "base/text.h"
#include "draw/canvas.h"
#include "draw/scene.h"
#include "explain/wording.h"

/* A small card has a name over a score, and is only for states with short names. A low card is for a row of
 * them, and a cross is a successor that was dropped. */
typedef enum {
    TF_SHAPE_CARD,
    TF_SHAPE_SMALL_CARD,
    TF_SHAPE_LOW_CARD,
    TF_SHAPE_DISC,
    TF_SHAPE_DOT,
    TF_SHAPE_CROSS
} TfShape;

static inline bool tf_shape_is_upright_card(TfShape shape)
{
    return shape == TF_SHAPE_CARD || shape == TF_SHAPE_SMALL_CARD;
}

/* What a node is to the search at this moment, beyond its state. */
typedef enum { TF_ROLE_NONE, TF_ROLE_PATH, TF_ROLE_HERE, TF_ROLE_SOLUTION } TfNodeRole;

typedef struct {
    TfNodeInfo node;
    TfShape shape;
    TfNodeRole role;
    TfBox box;   /* what is in it is scaled to its height */
    TfEdge edge; /* of a cross */
    TfNodeId
        duplicate; /* of a cross: the node whose state the edge led to, or TF_NO_NODE if that is not known */
    bool is_labelled; /* a disc or a cross has a name besides, as for a node that the sentence speaks of */
} TfNodeMark;

/* The size at which its text is just large enough. */
TfPoint tf_mark_measure(const TfTheme *theme, const TfScene *scene, const TfNodeMark *mark);
/* `bands` colour it by its f; they may be NULL. */
void tf_draw_mark(const TfCanvas *canvas, const TfScene *scene, const TfNodeMark *mark, const TfBands *bands);
/* The node's card beside `near`, within the canvas and over whatever is there. */
void tf_draw_open_card(const TfCanvas *canvas, const TfScene *scene, TfNodeId id, TfBox near);

/* A tag gives the name of a node that is drawn too small for it. */
TfPoint tf_tag_measure(const TfTheme *theme, const TfScene *scene, TfNodeId id);
void tf_draw_tag(const TfCanvas *canvas, const TfScene *scene, TfNodeId id, TfBox box);

/* The rest is for the kinds' drawings. */

enum { TF_CROSS_SIZE = 14 };

/* The node's score; or where that is hidden, "?" in a question and nothing in a figure. */
TfShortText tf_card_word_score(const TfScene *scene, const TfNodeInfo *node);
/* "2+3", "2+1.5×3", "g" or "h". */
TfShortText tf_card_word_parts(const TfOptions *options, const TfNodeInfo *node);
/* A low card or a disc has one line for numbers, which gives g and h where only their sum is hidden. */
bool tf_card_shows_parts(const TfScene *scene, const TfNodeInfo *node);
/* Its name or its number; or where it has none to show, the move that led to it. */
TfName tf_card_word_title(const TfScene *scene, const TfNodeInfo *node);
/* About how wide digits and signs are. It needs no font. */
double tf_card_guess_width(const char *figures, double size);
/* Crosses out the state of a node that is gone. `width` is how much of the card the state takes. */
void tf_card_strike_out(const TfCanvas *canvas, const TfNodeMark *mark, double width, double scale);

/* Slides, drawn as Present draws them. While a tree grows step by step at one level of detail, each node
 * is from the first where it will be at the last. */
#pragma once

#include "draw/slide.h"
#include "draw/viewport.h"
#include "export/figure.h"
#include "export/frames.h"
#include "export/view-set.h"

#define TF_SLIDE_SIZE ((TfPoint){TF_SLIDE_HEIGHT * 16.0 / 9, TF_SLIDE_HEIGHT})

/* Read the fields freely. */
typedef struct {
    const TfDraft *draft;
    GArray *frames;
    TfPoint size;
    bool has_captions; /* on the slides themselves */
    TfTheme theme;
    TfStills stills;
    double caption_room;
    TfTree *plans[TF_MAX_SEARCHES];
    guint plan_ends[TF_MAX_SEARCHES]; /* the first frame that each does not serve */

    TfSlide slide; /* this and the rest are of the frame that was last turned to */
    TfSlideLayout layout;
    TfCaption caption;
    TfViewport viewports[TF_MAX_SEARCHES];
} TfDeck;

/* Clear the deck even if this fails. */
bool tf_deck_begin(TfDeck *deck, const TfDraft *draft, TfPoint size, bool has_captions, GError **error);
void tf_deck_clear(TfDeck *deck);
/* Turn to the frames in their order. */
bool tf_deck_turn(TfDeck *deck, guint index, GError **error);
/* The top `height` of the slide. */
GBytes *tf_deck_make_image(TfDeck *deck, TfImageFormat format, double height, GError **error);

GBytes *tf_deck_make_pdf(const TfDraft *draft, GError **error);
/* GBytes, one for each frame. */
GPtrArray *tf_deck_make_images(const TfDraft *draft, TfImageFormat format, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfDeck, tf_deck_clear)

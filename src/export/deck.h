/* Slides, drawn as Present draws them. While a tree grows step by step at one level of detail, each node
 * is from the first where it will be at the last. */
#pragma once

#include "draw/slide.h"
#include "draw/viewport.h"
#include "export/figure.h"
#include "export/frames.h"
#include "export/view-set.h"

#define TF_SLIDE_SIZE ((TfPoint){TF_SLIDE_HEIGHT * 16.0 / 9, TF_SLIDE_HEIGHT})

/* Where the nodes of a tree go for a run of frames. It starts as all zeros. */
typedef struct {
    TfTree *tree; /* or NULL */
    guint end;    /* the first frame that it does not serve */
} TfTreePlan;

/* A picture that is not laid out as on a slide. */
typedef struct {
    TfPoint size;
    TfPictureKind kind;
} TfPictureRoom;

/* Read the fields freely. */
typedef struct {
    const TfDraft *draft;
    GArray *frames;
    TfPoint size;
    bool has_captions; /* on the slides themselves */
    TfTheme theme;
    TfViewSet view_set;
    double caption_room;
    TfTreePlan plans[TF_MAX_SEARCHES];

    const TfSlideFrame *staged; /* the frame that the rest are of, or NULL */
    TfSlide slide;
    TfSlideLayout layout;
    TfCaption caption;
    TfViewport viewports[TF_MAX_SEARCHES];
} TfDeck;

/* Clear the deck even if this fails. */
bool tf_deck_begin(TfDeck *deck, const TfDraft *draft, TfPoint size, bool has_captions, GError **error);
void tf_deck_clear(TfDeck *deck);
/* Turn to the frames in their order. */
bool tf_deck_turn(TfDeck *deck, guint index, GError **error);
GBytes *tf_deck_make_image(TfDeck *deck, TfImageFormat format, GError **error);

/* Turning, in its two parts, for those who draw the pictures themselves. This sets the slide, its layout and
 * its caption. */
bool tf_deck_stage(TfDeck *deck, guint index, GError **error);
/* Makes `plan` serve the frame, in `room` or with NULL as on the slide. It may leave a later frame staged. */
bool tf_deck_plan(TfDeck *deck, guint index, guint search, const TfPictureRoom *room, TfTreePlan *plan,
                  GError **error);

GBytes *tf_deck_make_pdf(const TfDraft *draft, GError **error);
/* The first slide. */
GBytes *tf_deck_make_preview(const TfDraft *draft, GError **error);
/* GBytes, one for each frame. */
GPtrArray *tf_deck_make_images(const TfDraft *draft, TfImageFormat format, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfDeck, tf_deck_clear)

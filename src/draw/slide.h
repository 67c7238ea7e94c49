/* A whole frame of Present: names and counts, the side column, the pictures, OPEN and one caption.
 * The window and the exported slides both lay it out and draw it here. */
#pragma once

#include "draw/canvas.h"
#include "draw/scene.h"
#include "explain/caption.h"
#include "explain/counters.h"
#include "lesson/lesson.h"

/* A slide's canvas is this high, whatever the screen: 48 times the smallest text. */
enum { TF_SLIDE_HEIGHT = 48 * TF_SMALLEST_TEXT };

typedef struct {
    const TfProblem *problem;
    guint n_scenes, focus;
    TfScene scenes[TF_MAX_SEARCHES]; /* one without a view is still being prepared */
    const TfOptions *options[TF_MAX_SEARCHES];
    TfPanels panels;
    bool is_overlaid;    /* the searches share one picture */
    TfCaption caption;   /* the owner's */
    double caption_room; /* the least height that the caption gets */
} TfSlide;

typedef struct {
    TfBox heads[TF_MAX_SEARCHES], pictures[TF_MAX_SEARCHES];
    TfBox low_strips[TF_MAX_SEARCHES]; /* in a comparison, under each picture; they may be empty */
    TfBox side, strip, caption;        /* the side and the strip may be empty */
    double caption_size;
} TfSlideLayout;

/* Needs no cairo context. */
TfSlideLayout tf_slide_lay_out(const TfCanvas *canvas, const TfSlide *slide);

/* Whether a count stands beside its search's name. */
bool tf_slide_shows_counter(TfCounterKind kind, TfHidden hidden);

/* What surrounds the pictures. Each scene has a head and a low strip. */
typedef enum {
    TF_SLIDE_SIDE,
    TF_SLIDE_FOOT,
    TF_SLIDE_HEAD,
    TF_SLIDE_LOW_STRIP = TF_SLIDE_HEAD + TF_MAX_SEARCHES,
    TF_N_SLIDE_PARTS = TF_SLIDE_LOW_STRIP + TF_MAX_SEARCHES
} TfSlidePart;

/* Holds all that the part draws. */
TfBox tf_slide_locate_part(const TfSlideLayout *layout, TfSlidePart part);
void tf_draw_slide_part(const TfCanvas *canvas, const TfSlide *slide, const TfSlideLayout *layout,
                        TfSlidePart part);
/* All its parts. */
void tf_draw_slide(const TfCanvas *canvas, const TfSlide *slide, const TfSlideLayout *layout);

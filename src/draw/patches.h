/* A picture on the screen is kept in square patches, so that a frame costs only those that changed.
 *
 * A picture says what changed through fingerprints. It goes over all that it would draw, and mixes a number
 * that stands for the look of each thing into the patches that the thing touches. A patch whose fingerprint
 * is that of the frame before is not drawn again. So no picture has to remember what it drew. */
#pragma once

#include "draw/canvas.h"

enum { TF_PATCH_SIZE = 128 }; /* in the pixels of a widget */

typedef guint64 TfFingerprint;

static inline TfFingerprint tf_fingerprint_mix(TfFingerprint print, guint64 value)
{
    print = (print ^ value) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) + 1;
    return print ^ print >> 29;
}

TfFingerprint tf_fingerprint_mix_numbers(TfFingerprint print, const double *numbers, gsize count);
TfFingerprint tf_fingerprint_mix_text(TfFingerprint print, const char *text);

/* The fingerprint of a list of numbers. */
#define TF_FINGERPRINT(...)                                                                                  \
    tf_fingerprint_mix_numbers(0, (const double[]){__VA_ARGS__},                                             \
                               sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

/* The fingerprints of all patches of a widget, as a canvas on it sees them. It does not own them. */
typedef struct {
    TfFingerprint *prints; /* row by row */
    int n_columns, n_rows;
    double side; /* of a patch, in the canvas's units */
    TfBox box;   /* of the canvas, on the widget's own */
} TfPatches;

/* The same patches, for the canvas that tf_canvas_enter() gives for `box`. */
TfPatches tf_patches_enter(const TfPatches *patches, TfBox box);
/* The same, for a canvas that is enlarged by `scale`. */
TfPatches tf_patches_scale(const TfPatches *patches, double scale);

/* Something with this fingerprint is drawn within `box`, or anywhere on the canvas. */
void tf_patches_add(const TfPatches *patches, TfBox box, TfFingerprint print);
void tf_patches_add_all(const TfPatches *patches, TfFingerprint print);
/* Anything on the canvas may have changed. */
void tf_patches_change_all(const TfPatches *patches);

/* One pass over a picture, which either takes its fingerprints or draws it. The same code makes both passes,
 * so that they cannot disagree: it offers each thing to the pass, and draws it if the pass wants it. */
typedef struct {
    const TfPatches *patches; /* for the fingerprints; NULL in a pass that draws */
    GArray *exposed;          /* TfBox: the parts of the canvas that are being drawn */
} TfPass;

/* Tells the passes on `cr` that only this region of the device is wanted. It is no clip, since cairo smooths
 * an edge a little differently once a clip cuts it. So anything may be drawn outside the region. */
void tf_expose_only(cairo_t *cr, cairo_region_t *region);

/* Without `patches` it draws, if the canvas has a cairo context. */
TfPass tf_pass_begin(const TfCanvas *canvas, const TfPatches *patches);
void tf_pass_end(TfPass *pass);

/* These return whether to draw the thing. `print` stands for all about it but its place. */
bool tf_pass_offer(const TfPass *pass, TfBox box, TfFingerprint print);
bool tf_pass_offer_line(const TfPass *pass, TfPoint from, TfPoint to, double width, TfFingerprint print);

static inline TfFingerprint tf_fingerprint_colour(TfColour colour)
{
    return TF_FINGERPRINT(colour.red, colour.green, colour.blue, colour.alpha);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfPass, tf_pass_end)

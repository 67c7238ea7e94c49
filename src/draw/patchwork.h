/* The pixels of a widget, kept in patches from frame to frame. Only the patches whose fingerprints have
 * changed are drawn again, and only those whose pixels then differ get a new image. It needs no display. */
#pragma once

#include "draw/patches.h"

/* Both functions work in the widget's pixels. Without fingerprint(), all is drawn in every frame. */
typedef struct {
    void (*draw)(gpointer data, cairo_t *cr);
    void (*fingerprint)(gpointer data, const TfPatches *patches);
    gpointer data;
} TfPainter;

typedef struct {
    cairo_rectangle_int_t place; /* in the widget's pixels */
    cairo_surface_t *image;      /* it is never drawn on again; NULL if the patch is blank */
    TfFingerprint print;
    bool was_drawn, has_changed; /* in the latest frame */
} TfPatch;

/* Start with all zeros. */
typedef struct {
    int width, height, scale;
    int n_columns, n_patches;
    TfPatch *patches;       /* row by row */
    cairo_surface_t *whole; /* on which they are drawn; only the latest are whole there */
    bool trusts_prints;
} TfPatchwork;

/* Makes a frame, with `scale` device pixels to a pixel of the widget. */
void tf_patchwork_update(TfPatchwork *patchwork, const TfPainter *painter, int width, int height, int scale);
/* Has the next frame drawn whole, after a change that the fingerprints do not tell. */
void tf_patchwork_invalidate(TfPatchwork *patchwork);
void tf_patchwork_clear(TfPatchwork *patchwork);

/* Paints a patch in its place, on a context in the widget's pixels. */
void tf_patch_paint(const TfPatch *patch, cairo_t *cr);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfPatchwork, tf_patchwork_clear)

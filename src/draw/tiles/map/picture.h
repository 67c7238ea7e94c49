/* The map as a picture: depth rings, a stroke for each occupied cell, and the frontier as dots. */
#pragma once

#include "draw/canvas.h"
#include "draw/scene.h"

/* What tf_draw_map() can keep from one frame to the next. Start with all zeros. */
typedef struct {
    cairo_surface_t *image;
    TfScene scene;
    TfCamera camera;
    guint serials[2];
    TfCanvas canvas;
    TfBands bands;
    double low, high; /* the ends of the ramp of time */
} TfMapCache;

void tf_map_cache_clear(TfMapCache *cache);

/* A camera of {{0, 0}, 1} shows everything. */
void tf_draw_map(const TfCanvas *canvas, const TfScene *scene, TfCamera camera, TfMapCache *cache);
/* A node near `point`, or TF_NO_NODE. */
TfNodeId tf_map_find_node(const TfCanvas *canvas, const TfScene *scene, TfCamera camera, TfPoint point);

/* The map as a picture: depth rings, a stroke for each occupied cell, and the frontier as dots. */
#pragma once

#include "draw/canvas.h"
#include "draw/map.h"
#include "lesson/staging.h"

#define TF_MAX_MAP_ZOOM 8.0

typedef struct {
    const TfMap *map;
    const TfMap *overlay; /* another search to draw over it, or NULL */
    guint32 depth;        /* the deepest that must fit; maps that agree on it have one scale */
    TfColouring colouring;
    TfCamera camera; /* {{0, 0}, 1} shows everything */
    TfNodeId selected, hovered;
} TfMapScene;

/* What tf_draw_map() can keep from one frame to the next. Start with all zeros. */
typedef struct {
    cairo_surface_t *image;
    TfMapScene scene;
    guint serials[2];
    TfCanvas canvas;
    double low, high; /* the ends of the colour ramp */
} TfMapCache;

void tf_map_cache_clear(TfMapCache *cache);

void tf_draw_map(const TfCanvas *canvas, const TfMapScene *scene, TfMapCache *cache);
/* A node near `point`, or TF_NO_NODE. */
TfNodeId tf_map_find_node(const TfCanvas *canvas, const TfMapScene *scene, TfPoint point);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfMapCache, tf_map_cache_clear)

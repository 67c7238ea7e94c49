/* Drawings as files, in the look for print. */
#pragma once

#include "draw/canvas.h"

/* A preview is a PNG with no more pixels than a screen has. */
typedef enum { TF_IMAGE_SVG, TF_IMAGE_PDF, TF_IMAGE_PNG, TF_IMAGE_PREVIEW } TfImageFormat;

#define TF_CHART_SIZE ((TfPoint){720, 460})
enum { TF_FIGURE_MARGIN = 20 };

/* Draw on `canvas`, then finish. A figure must stay where it was begun. */
typedef struct {
    TfCanvas canvas;
    TfTheme theme;
    TfImageFormat format;
    double scale; /* points or pixels to a unit of the canvas */
    GByteArray *bytes;
} TfFigure;

/* By the ending of a file's name. */
bool tf_image_format_from_path(const char *path, TfImageFormat *format, GError **error);

/* The canvas lies within a margin. A figure too large for its format's readers is scaled down. */
void tf_figure_begin(TfFigure *figure, TfImageFormat format, TfPoint size, double margin);
/* What a PDF reader shows for it. */
void tf_figure_set_title(const TfFigure *figure, const char *title);
GBytes *tf_figure_finish(TfFigure *figure, GError **error);

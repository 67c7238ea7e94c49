/* The scales of a chart, and the frame that they make. */
#pragma once

#include "draw/canvas.h"

/* Maps `min` … `max` onto `from` … `to`. A log scale from 0 is that of 1 + value, and only it can be read
 * back. */
typedef struct {
    double min, max;
    bool is_log;
    double from, to;
    bool is_bare;  /* of numbers, and of a grid that they could be counted on */
    TfAmount unit; /* what 1 stands for, on an axis of amounts; else 0 */
} TfAxis;

double tf_axis_place(const TfAxis *axis, double value);
double tf_axis_read(const TfAxis *axis, double place);

/* Spreads the axes over the canvas below `top`, and draws their grid, ticks and titles. */
void tf_draw_axes(const TfCanvas *canvas, double top, TfAxis *x, const char *x_title, TfAxis *y,
                  const char *y_title);

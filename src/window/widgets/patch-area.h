/* A drawing area whose frames cost what changed.
 *
 * GTK repaints all of a GtkDrawingArea whenever it is redrawn. This one keeps a render node for each patch of
 * its pixels, and gives GTK the same node again until the patch looks different. It is redrawn, like any
 * widget, with gtk_widget_queue_draw(). */
#pragma once

#include "draw/patchwork.h"

#include <gtk/gtk.h>

#define TF_TYPE_PATCH_AREA (tf_patch_area_get_type())
G_DECLARE_FINAL_TYPE(TfPatchArea, tf_patch_area, TF, PATCH_AREA, GtkWidget)

/* The painter's data must outlive the area's time on the screen. */
void tf_patch_area_set_painter(TfPatchArea *area, TfPainter painter);
/* Redraws all of it, after a change that the painter's fingerprints do not tell. */
void tf_patch_area_invalidate(TfPatchArea *area);

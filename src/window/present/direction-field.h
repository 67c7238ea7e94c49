/* The control for one of a stop's directions that takes a choice, flags or a count. */
#pragma once

#include "lesson/directions.h"

#include <gtk/gtk.h>

/* `on_changed` is called with `data`, whoever changes the value. */
GtkWidget *tf_direction_field_new(TfDirection direction, GCallback on_changed, gpointer data);
void tf_direction_field_set(GtkWidget *field, TfDirection direction, guint value);
guint tf_direction_field_get(GtkWidget *field, TfDirection direction);

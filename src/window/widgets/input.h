/* Keys and scrolling, the same from every device. */
#pragma once

#include "base/base.h"

#include <gtk/gtk.h>

typedef enum { TF_ARROW_UP, TF_ARROW_DOWN, TF_ARROW_LEFT, TF_ARROW_RIGHT, TF_NO_ARROW } TfArrow;

/* These know the keypad too. */
TfArrow tf_key_get_arrow(guint key);
bool tf_key_is_enter(guint key);

/* `delta` in clicks of a wheel. A touchpad gives it in pixels. */
double tf_scroll_count_clicks(GtkEventControllerScroll *scroll, double delta);

/* Keys and scrolling, the same from every device. */
#pragma once

#include "space/tiles/board.h"

#include <gtk/gtk.h>

/* These know the keypad too. The first gives TF_NO_MOVE for a key that is no arrow. */
TfMove tf_key_get_arrow(guint key);
bool tf_key_is_enter(guint key);

/* `delta` in clicks of a wheel. A touchpad gives it in pixels. */
double tf_scroll_count_clicks(GtkEventControllerScroll *scroll, double delta);

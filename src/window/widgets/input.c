#include "window/widgets/input.h"

enum { PIXELS_A_CLICK = 40 };

TfArrow tf_key_get_arrow(guint key)
{
    switch (key) {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up: return TF_ARROW_UP;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down: return TF_ARROW_DOWN;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left: return TF_ARROW_LEFT;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right: return TF_ARROW_RIGHT;
    default: return TF_NO_ARROW;
    }
}

bool tf_key_is_enter(guint key)
{
    return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
}

double tf_scroll_count_clicks(GtkEventControllerScroll *scroll, double delta)
{
    return gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? delta
                                                                                 : delta / PIXELS_A_CLICK;
}

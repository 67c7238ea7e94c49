#include "app/clicker.h"

#include "window/widgets/input.h"

/* Space still plays, but never past a page that waits or through a round of questions. */
const char *tf_clicker_find_action(const TfModel *model, guint key)
{
    const TfLook *look = tf_session_get_look(model->session);
    if (!look->is_presenting || look->is_in_lab || !tf_lesson_runner_has_lesson(model->runner))
        return NULL;
    if (key == GDK_KEY_space)
        return look->is_predicting || tf_lesson_runner_has_more_here(model->runner) ? "win.go-on" : NULL;
    switch (tf_key_get_arrow(key)) {
    case TF_ARROW_RIGHT:
    case TF_ARROW_DOWN: return "win.go-on";
    case TF_ARROW_LEFT:
    case TF_ARROW_UP: return "win.go-back";
    default: return NULL;
    }
}

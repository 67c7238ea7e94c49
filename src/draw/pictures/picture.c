#include "draw/pictures/picture.h"

#include "draw/kinds/drawing.h"
#include "draw/pictures/climb/picture.h"
#include "draw/pictures/plane/picture.h"
#include "draw/pictures/tree/picture.h"

static void draw_excuse(const TfCanvas *canvas, const TfScene *scene, TfPane *pane)
{
    tf_draw_paragraph(
        canvas, _("This search has grown too large to draw. Go back to an earlier step to see its tree."),
        (TfBox){0.1 * canvas->width, 0.4 * canvas->height, 0.8 * canvas->width, 0.6 * canvas->height},
        (TfTextStyle){15, canvas->theme->faint_ink, TF_ALIGN_CENTRE});
}

static const TfPictureInfo no_picture = {.draw = draw_excuse};

/* Those that every kind has. */
static const TfPictureInfo *const pictures[TF_N_PICTURES] = {
    [TF_PICTURE_TREE] = &tf_tree_picture,
    [TF_PICTURE_PLANE] = &tf_plane_picture,
    [TF_PICTURE_CLIMB] = &tf_climb_picture,
    [TF_PICTURE_NONE] = &no_picture,
};

const TfPictureInfo *tf_picture_get_info(TfPictureKind picture, const TfProblem *problem)
{
    const TfPictureInfo *own = tf_drawing_get(problem)->pictures[picture];
    return own ? own : pictures[picture];
}

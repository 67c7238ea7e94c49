#include "draw/grid/drawing.h"

#include "draw/grid/figures.h"
#include "draw/grid/picture.h"
#include "draw/kinds/named.h"

const TfDrawing tf_grid_drawing = {
    .state = &tf_named_state_drawing,
    .ends = &tf_grid_ends_drawing,
    .solution = &tf_grid_solution_drawing,
    .pictures = {[TF_PICTURE_SPACE] = &tf_grid_picture},
    .automatic = TF_PICTURE_SPACE,
};

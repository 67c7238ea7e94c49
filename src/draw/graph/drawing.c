#include "draw/graph/drawing.h"

#include "draw/graph/figure.h"
#include "draw/graph/picture.h"
#include "draw/kinds/named.h"

const TfDrawing tf_graph_drawing = {
    .state = &tf_named_state_drawing,
    .ends = &tf_graph_ends_drawing,
    .solution = &tf_named_solution_drawing,
    .pictures = {[TF_PICTURE_SPACE] = &tf_graph_picture},
    .automatic = TF_PICTURE_BOTH,
};

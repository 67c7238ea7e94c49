#include "draw/kinds/drawing.h"

#include "draw/graph/drawing.h"
#include "draw/grid/drawing.h"
#include "draw/kinds/named.h"
#include "draw/tiles/drawing.h"

/* By the kinds' names. */
static const struct {
    const char *kind;
    const TfDrawing *drawing;
} drawings[] = {
    {"tiles", &tf_tile_drawing},
    {"graph", &tf_graph_drawing},
    {"grid", &tf_grid_drawing},
};

const TfDrawing *tf_drawing_get(const TfProblem *problem)
{
    for (gsize i = 0; i < G_N_ELEMENTS(drawings); i++)
        if (g_str_equal(drawings[i].kind, problem->kind->name))
            return drawings[i].drawing;
    return &tf_named_drawing;
}

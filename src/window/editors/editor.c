#include "window/editors/editor.h"

#include "window/editors/graph/graph-editor.h"
#include "window/editors/grid/grid-editor.h"
#include "window/editors/tiles/tile-editor.h"

const TfEditor *const tf_editors[] = {&tf_tile_editor, &tf_graph_editor, &tf_grid_editor, NULL};

const TfEditor *tf_editor_get(const TfKind *kind)
{
    static const TfEditor none;
    for (const TfEditor *const *editor = tf_editors; *editor; editor++)
        if ((*editor)->kind == kind)
            return *editor;
    return &none;
}

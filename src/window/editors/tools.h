/* The base of an editor's tools: a row of controls that also edits the problem on its live picture.
 *
 * A picture of the space first asks locate() where the pointer is, and then calls the rest with that place.
 * So they work in the space's own coordinates, such as a grid's columns and rows, however the picture is
 * zoomed and in whichever search of a comparison it is. Only locate() is needed. */
#pragma once

#include "draw/pictures/picture.h"
#include "window/widgets/panel.h"

#define TF_TYPE_TOOLS (tf_tools_get_type())
G_DECLARE_DERIVABLE_TYPE(TfTools, tf_tools, TF, TOOLS, TfPanel)

struct _TfToolsClass {
    TfPanelClass parent_class;
    /* The place in the space that `point` of the pane's field shows. The canvas is that field, without a
     * cairo context. During a drag the point may lie outside it. */
    TfPoint (*locate)(TfTools *tools, const TfCanvas *canvas, const TfPane *pane, TfPoint point);
    /* Returns whether the tools take the press. If they do, drag() and release() follow it; if not, a drag
     * pans the picture and a click selects a node. */
    bool (*press)(TfTools *tools, TfPoint place);
    void (*drag)(TfTools *tools, TfPoint place);
    void (*release)(TfTools *tools, TfPoint place);
    /* The name of the cursor over a place, or NULL for the picture's own. */
    const char *(*name_cursor)(TfTools *tools, TfPoint place);
    /* A key while a picture has the focus. Returns whether the tools take it. */
    bool (*take_key)(TfTools *tools, guint key, GdkModifierType modifiers);
    /* Before each frame, moves the pane's camera, such as to keep a cursor in sight. */
    void (*aim)(TfTools *tools, const TfCanvas *canvas, TfPane *pane);
    /* The user has asked to edit the problem. */
    void (*begin_editing)(TfTools *tools);
    /* Draws over the pane's field, such as a cursor for the keyboard. */
    void (*draw)(TfTools *tools, const TfCanvas *canvas, const TfScene *scene, const TfPane *pane);
};

/* Has the pictures drawn again, by the signal "redraw", after a change that only draw() shows. */
void tf_tools_queue_draw(gpointer tools);

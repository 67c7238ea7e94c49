/* Everything around the searches: the side panels, which fold away on a small screen, and the transport. */
#pragma once

#include "panels/panel.h"
#include "panels/picture.h"
#include "panels/transport.h"

#define TF_TYPE_WORKSPACE (tf_workspace_get_type())
G_DECLARE_FINAL_TYPE(TfWorkspace, tf_workspace, TF, WORKSPACE, TfPanel)

typedef enum {
    TF_PART_BOARD,
    TF_PART_CODE,
    TF_PART_LISTS,
    TF_PART_NARRATION,
    TF_PART_TRANSPORT,
    TF_N_PARTS
} TfPart;

bool tf_workspace_shows(TfWorkspace *workspace, TfPart part);
/* Present has choices of its own. */
void tf_workspace_choose(TfWorkspace *workspace, TfPart part, bool is_shown);
/* The width of the window. The workspace cannot tell, being never narrower than its parts. */
void tf_workspace_set_room(TfWorkspace *workspace, int width);

/* That of the search in focus. */
TfPicture *tf_workspace_get_picture(TfWorkspace *workspace);
TfTransport *tf_workspace_get_transport(TfWorkspace *workspace);

/* The desk: the searches, the side columns, which fold away on a small screen, and the step controls. While
 * the problem is edited, the editor's page takes the place of them all. */
#pragma once

#include "window/picture/picture.h"
#include "window/widgets/panel.h"

#define TF_TYPE_WORKSPACE (tf_workspace_get_type())
G_DECLARE_FINAL_TYPE(TfWorkspace, tf_workspace, TF, WORKSPACE, TfPanel)

TfPicture *tf_workspace_get_picture(TfWorkspace *workspace, guint lane);

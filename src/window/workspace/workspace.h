/* Everything around the searches: the side panels, which fold away on a small screen, and the transport. */
#pragma once

#include "window/picture/picture.h"
#include "window/widgets/panel.h"

#define TF_TYPE_WORKSPACE (tf_workspace_get_type())
G_DECLARE_FINAL_TYPE(TfWorkspace, tf_workspace, TF, WORKSPACE, TfPanel)

TfPicture *tf_workspace_get_picture(TfWorkspace *workspace, guint lane);

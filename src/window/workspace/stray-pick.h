/* In the replay of some work: the state that the work expands next, where no search could have reached it. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_STRAY_PICK (tf_stray_pick_get_type())
G_DECLARE_FINAL_TYPE(TfStrayPick, tf_stray_pick, TF, STRAY_PICK, TfPanel)

/* Shows that state if `view`, which may be NULL, has stopped at one, and hides itself if not. Returns which.
 */
bool tf_stray_pick_show(TfStrayPick *pick, const TfView *view);

/* The place of one of an editor's widgets. It holds that of the kind on screen, if the kind has one. */
#pragma once

#include "window/editors/editor.h"

#define TF_TYPE_EDITOR_SLOT (tf_editor_slot_get_type())
G_DECLARE_FINAL_TYPE(TfEditorSlot, tf_editor_slot, TF, EDITOR_SLOT, TfPanel)

typedef enum { TF_SLOT_PAGE, TF_SLOT_TOOLS, TF_SLOT_SIDE } TfSlotRole;

/* Call it before the slot is bound. */
void tf_editor_slot_set_role(TfEditorSlot *slot, TfSlotRole role);
/* NULL if the kind has no such widget. A slot is refreshed before the panels around it. */
gpointer tf_editor_slot_get_child(TfEditorSlot *slot);

/* The control for one option: a list of its choices, or a text field; for the heuristic, both. */
#pragma once

#include "window/widgets/panel.h"

#define TF_TYPE_OPTION_FIELD (tf_option_field_get_type())
G_DECLARE_FINAL_TYPE(TfOptionField, tf_option_field, TF, OPTION_FIELD, TfPanel)

/* `has_title` is false where the value speaks for itself. */
TfOptionField *tf_option_field_new(TfOption option, bool has_title);
/* `lane` may be TF_ALL_LANES. Call it whenever the set-up has changed. Returns whether the option applies. */
bool tf_option_field_show(TfOptionField *field, guint lane);

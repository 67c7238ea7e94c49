/* The program: it owns the model and the preferences, and shows them in one window. */
#pragma once

#include "app/preferences.h"
#include "window/widgets/panel.h"

#define TF_TYPE_APPLICATION (tf_application_get_type())
G_DECLARE_FINAL_TYPE(TfApplication, tf_application, TF, APPLICATION, AdwApplication)

/* Takes over both. Without a lesson it starts from the last set-up. */
TfApplication *tf_application_new(TfPreferences *preferences, TfLesson *lesson);
const TfModel *tf_application_get_model(TfApplication *application);

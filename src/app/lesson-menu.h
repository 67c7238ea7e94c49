/* The way to every lesson: the course in columns, the commands for one's own lessons, and the recent files.
 */
#pragma once

#include "app/preferences.h"

#include <gtk/gtk.h>

#define TF_TYPE_LESSON_MENU (tf_lesson_menu_get_type())
G_DECLARE_FINAL_TYPE(TfLessonMenu, tf_lesson_menu, TF, LESSON_MENU, GtkPopover)

/* `preferences` have the recent files, and must outlive it. */
void tf_lesson_menu_set_preferences(TfLessonMenu *menu, const TfPreferences *preferences);

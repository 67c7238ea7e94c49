/* What Tilefront remembers between runs, in tilefront/settings.ini under the user's configuration folder.
 * It is a key file and not GSettings, so that the program also runs where it is built. */
#pragma once

#include "lesson/lesson.h"

typedef struct {
    int width, height;
    bool is_maximized;
    char *language, *style; /* "" for the system's */
    GPtrArray *recent;      /* paths, the latest first */
    char *setup;            /* as a lesson file, or NULL */
    bool is_altered;
} TfPreferences;

/* Whatever is missing or damaged takes its default. */
TfPreferences *tf_preferences_load(void);
bool tf_preferences_save(const TfPreferences *preferences, GError **error);
void tf_preferences_free(TfPreferences *preferences);

void tf_preferences_add_recent(TfPreferences *preferences, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfPreferences, tf_preferences_free)

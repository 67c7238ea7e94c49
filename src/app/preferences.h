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
    char *complaint; /* about settings that could not be read, or NULL */

    GKeyFile *known; /* these two are private: what was last loaded or saved, and the paths added since */
    GPtrArray *opened;
} TfPreferences;

/* Whatever is missing or damaged takes its default. A file that cannot be read at all is put aside. */
TfPreferences *tf_preferences_load(void);
/* Writes only what has changed, so that what another window has saved meanwhile stays. */
bool tf_preferences_save(TfPreferences *preferences, GError **error);
void tf_preferences_free(TfPreferences *preferences);

void tf_preferences_add_recent(TfPreferences *preferences, const char *path);

/* Keeps the text of a lesson in a new file among the user's data, and makes it the latest recent file.
 * Returns its path. */
char *tf_preferences_rescue(TfPreferences *preferences, const char *text, gsize length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfPreferences, tf_preferences_free)

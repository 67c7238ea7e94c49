#include "app/preferences.h"

#include "base/file.h"

#include <glib/gstdio.h>

#define GROUP "Tilefront"

enum { FORMAT = 1, MAX_RECENT = 6, MIN_SIDE = 400, MAX_SIDE = 16000, WIDTH = 1360, HEIGHT = 800 };

static char *get_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "tilefront", "settings.ini", NULL);
}

static int read_side(GKeyFile *file, const char *key, int fallback)
{
    const int side = g_key_file_get_integer(file, GROUP, key, NULL);
    return side >= MIN_SIDE && side <= MAX_SIDE ? side : fallback;
}

static char *read_text(GKeyFile *file, const char *key)
{
    char *text = g_key_file_get_string(file, GROUP, key, NULL);
    return text ? text : g_strdup("");
}

static GPtrArray *read_recent(GKeyFile *file)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) recent = g_key_file_get_string_list(file, GROUP, "recent", NULL, NULL);
    for (guint i = 0; recent && recent[i] && i < MAX_RECENT; i++)
        g_ptr_array_add(paths, g_strdup(recent[i]));
    return paths;
}

static void put_first(GPtrArray *recent, const char *path)
{
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(recent, path, g_str_equal, &index))
        g_ptr_array_remove_index(recent, index);
    g_ptr_array_insert(recent, 0, g_strdup(path));
    g_ptr_array_set_size(recent, (int)MIN(recent->len, MAX_RECENT));
}

/* All but the recent files. */
static GKeyFile *describe(const TfPreferences *self)
{
    GKeyFile *file = g_key_file_new();
    g_key_file_set_integer(file, GROUP, "width", self->width);
    g_key_file_set_integer(file, GROUP, "height", self->height);
    g_key_file_set_boolean(file, GROUP, "maximized", self->is_maximized);
    g_key_file_set_string(file, GROUP, "language", self->language);
    g_key_file_set_string(file, GROUP, "style", self->style);
    g_key_file_set_boolean(file, GROUP, "altered", self->is_altered);
    if (self->setup)
        g_key_file_set_string(file, GROUP, "setup", self->setup);
    return file;
}

/* Returns what to tell the user. */
static char *put_aside(const char *path)
{
    g_autofree char *aside = g_strconcat(path, ".unreadable", NULL);
    g_autofree char *name = g_filename_display_name(g_rename(path, aside) == 0 ? aside : path);
    return g_strdup_printf(_("The settings could not be read. They are kept in %s."), name);
}

TfPreferences *tf_preferences_load(void)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = get_path();
    g_autoptr(GError) error = NULL;
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, &error);
    TfPreferences *self = g_new(TfPreferences, 1);
    *self = (TfPreferences){read_side(file, "width", WIDTH),
                            read_side(file, "height", HEIGHT),
                            g_key_file_get_boolean(file, GROUP, "maximized", NULL),
                            read_text(file, "language"),
                            read_text(file, "style"),
                            read_recent(file),
                            g_key_file_get_string(file, GROUP, "setup", NULL),
                            g_key_file_get_boolean(file, GROUP, "altered", NULL),
                            error && error->domain == G_KEY_FILE_ERROR ? put_aside(path) : NULL,
                            .opened = g_ptr_array_new_with_free_func(g_free)};
    self->known = describe(self);
    return self;
}

static bool differ(GKeyFile *first, GKeyFile *second, const char *key)
{
    g_autofree char *one = g_key_file_get_value(first, GROUP, key, NULL);
    g_autofree char *other = g_key_file_get_value(second, GROUP, key, NULL);
    return g_strcmp0(one, other) != 0;
}

static void merge_into(GKeyFile *file, const TfPreferences *self, GKeyFile *now)
{
    g_auto(GStrv) keys = g_key_file_get_keys(now, GROUP, NULL, NULL);
    g_key_file_set_integer(file, GROUP, "format", FORMAT);
    for (char **key = keys; *key; key++) {
        g_autofree char *value = g_key_file_get_value(now, GROUP, *key, NULL);
        if (differ(now, self->known, *key))
            g_key_file_set_value(file, GROUP, *key, value);
    }
    if (differ(now, self->known, "setup") || differ(now, self->known, "altered")) { /* they go together */
        g_key_file_set_string(file, GROUP, "setup", self->setup ? self->setup : "");
        g_key_file_set_boolean(file, GROUP, "altered", self->is_altered);
    }
    g_autoptr(GPtrArray) recent = read_recent(file);
    for (guint i = 0; i < self->opened->len; i++)
        put_first(recent, self->opened->pdata[i]);
    g_key_file_set_string_list(file, GROUP, "recent", (const char *const *)recent->pdata, recent->len);
}

static bool write_with_folder(const char *path, const char *text, gsize length, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GBytes) bytes = g_bytes_new(text, length);
    g_mkdir_with_parents(folder, 0700);
    return tf_file_write(path, bytes, error);
}

bool tf_preferences_save(TfPreferences *self, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GKeyFile) now = describe(self);
    g_autofree char *path = get_path();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    merge_into(file, self, now);
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    if (!write_with_folder(path, text, strlen(text), error))
        return false;
    g_key_file_unref(self->known);
    self->known = g_steal_pointer(&now);
    g_ptr_array_set_size(self->opened, 0);
    return true;
}

void tf_preferences_free(TfPreferences *self)
{
    g_free(self->language);
    g_free(self->style);
    g_free(self->setup);
    g_free(self->complaint);
    g_ptr_array_unref(self->recent);
    g_ptr_array_unref(self->opened);
    g_key_file_unref(self->known);
    g_free(self);
}

void tf_preferences_add_recent(TfPreferences *self, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (!g_utf8_validate(absolute, -1, NULL)) /* neither a key file nor a menu can hold it */
        return;
    put_first(self->recent, absolute);
    g_ptr_array_add(self->opened, g_steal_pointer(&absolute));
}

/* The name comes from the text, so two windows never take the same for different notes. */
char *tf_preferences_rescue(TfPreferences *self, const char *text, gsize length, GError **error)
{
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)text, length);
    g_autofree char *name = g_strdup_printf("rescued-%.8s.tilefront", sum);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "tilefront", name, NULL);
    if (!write_with_folder(path, text, length, error))
        return NULL;
    tf_preferences_add_recent(self, path);
    return g_steal_pointer(&path);
}

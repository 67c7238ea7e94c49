#include "app/preferences.h"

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

TfPreferences *tf_preferences_load(void)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = get_path();
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    TfPreferences *self = g_new(TfPreferences, 1);
    *self = (TfPreferences){read_side(file, "width", WIDTH),
                            read_side(file, "height", HEIGHT),
                            g_key_file_get_boolean(file, GROUP, "maximized", NULL),
                            read_text(file, "language"),
                            read_text(file, "style"),
                            g_ptr_array_new_with_free_func(g_free),
                            g_key_file_get_string(file, GROUP, "setup", NULL),
                            g_key_file_get_boolean(file, GROUP, "altered", NULL)};
    g_auto(GStrv) recent = g_key_file_get_string_list(file, GROUP, "recent", NULL, NULL);
    for (guint i = 0; recent && recent[i] && i < MAX_RECENT; i++)
        g_ptr_array_add(self->recent, g_strdup(recent[i]));
    return self;
}

bool tf_preferences_save(const TfPreferences *self, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = get_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_key_file_set_integer(file, GROUP, "format", FORMAT);
    g_key_file_set_integer(file, GROUP, "width", self->width);
    g_key_file_set_integer(file, GROUP, "height", self->height);
    g_key_file_set_boolean(file, GROUP, "maximized", self->is_maximized);
    g_key_file_set_string(file, GROUP, "language", self->language);
    g_key_file_set_string(file, GROUP, "style", self->style);
    g_key_file_set_string_list(file, GROUP, "recent", (const char *const *)self->recent->pdata,
                               self->recent->len);
    g_key_file_set_boolean(file, GROUP, "altered", self->is_altered);
    if (self->setup)
        g_key_file_set_string(file, GROUP, "setup", self->setup);
    g_mkdir_with_parents(folder, 0700);
    return g_key_file_save_to_file(file, path, error);
}

void tf_preferences_free(TfPreferences *self)
{
    g_free(self->language);
    g_free(self->style);
    g_free(self->setup);
    g_ptr_array_unref(self->recent);
    g_free(self);
}

void tf_preferences_add_recent(TfPreferences *self, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    guint index = 0;
    if (!g_utf8_validate(absolute, -1, NULL)) /* neither a key file nor a menu can hold it */
        return;
    if (g_ptr_array_find_with_equal_func(self->recent, absolute, g_str_equal, &index))
        g_ptr_array_remove_index(self->recent, index);
    g_ptr_array_insert(self->recent, 0, g_steal_pointer(&absolute));
    g_ptr_array_set_size(self->recent, (int)MIN(self->recent->len, MAX_RECENT));
}

/* A cache file is taken only if it is whole. The input is the damage, as (place, bits) pairs,
 * and an odd last byte cuts the file short. */
#include "fuzz/fuzz.h"

#include "space/tiles/heuristics/pattern-cache.h"

#include <gio/gio.h>

static const TfPattern PATTERN = {{2, 3}, 5, 2, {0, 1}};

static GBytes *read_sound_file(void)
{
    g_bytes_unref(tf_pattern_cache_get(&PATTERN, NULL, 0, 1, NULL));
    g_autoptr(GFile) file =
        g_file_new_build_filename(g_get_user_cache_dir(), "tilefront", "2x3-blank5-0-1.table", NULL);
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    static GBytes *sound;
    sound = sound ? sound : read_sound_file();
    const gsize length = g_bytes_get_size(sound);
    guint8 *copy = g_memdup2(g_bytes_get_data(sound, NULL), length);
    for (size_t i = 0; i + 1 < size; i += 2)
        copy[data[i] % length] ^= data[i + 1];
    g_autoptr(GBytes) damaged = g_bytes_new_take(copy, size % 2 ? data[size - 1] % length : length);
    g_autoptr(GBytes) table = tf_pattern_cache_unwrap(&PATTERN, damaged);
    g_assert_cmpint(table != NULL, ==, g_bytes_equal(damaged, sound));
    return 0;
}

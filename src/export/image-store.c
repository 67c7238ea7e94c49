#include "export/image-store.h"

/* Distinct texts, numbered in the order in which they first came. */
typedef struct {
    GHashTable *numbers;
    GString *joined;
} Numbering;

struct _TfImageStore {
    Numbering lines, images;
};

static Numbering make_numbering(void)
{
    return (Numbering){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), g_string_new("")};
}

static void clear_numbering(Numbering *self)
{
    g_hash_table_unref(self->numbers);
    g_string_free(self->joined, TRUE);
}

static guint find_or_add(Numbering *self, const char *text, const char *separator)
{
    gpointer found = NULL;
    if (g_hash_table_lookup_extended(self->numbers, text, NULL, &found))
        return GPOINTER_TO_UINT(found);
    const guint number = g_hash_table_size(self->numbers);
    g_hash_table_insert(self->numbers, g_strdup(text), GUINT_TO_POINTER(number));
    g_string_append(self->joined, number > 0 ? separator : "");
    g_string_append(self->joined, text);
    return number;
}

TfImageStore *tf_image_store_new(void)
{
    TfImageStore *self = g_new(TfImageStore, 1);
    *self = (TfImageStore){make_numbering(), make_numbering()};
    return self;
}

void tf_image_store_free(TfImageStore *self)
{
    clear_numbering(&self->lines);
    clear_numbering(&self->images);
    g_free(self);
}

guint tf_image_store_add(TfImageStore *self, GBytes *svg)
{
    g_autofree char *text = g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
    g_autoptr(GString) list = g_string_new("[");
    for (char *line = text, *end = NULL; line; line = end ? end + 1 : NULL) {
        end = strchr(line, '\n');
        if (end)
            *end = '\0';
        g_string_append_printf(list, end ? "%u," : "%u]", find_or_add(&self->lines, line, "\n"));
    }
    return find_or_add(&self->images, list->str, ",");
}

char *tf_image_store_pack(const TfImageStore *self)
{
    g_autofree char *text = g_strconcat("[", self->images.joined->str, "]\n", self->lines.joined->str, NULL);
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
    g_output_stream_write_all(stream, text, strlen(text), NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_base64_encode(g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(memory)),
                           g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(memory)));
}

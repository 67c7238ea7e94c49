/* Any text is refused with a message, or read as a graph that reads back the same. */
#include "fuzz/fuzz.h"

#include "space/graph/read/reader.h"
#include "space/graph/writer.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    const char *bytes = (const char *)data;
    const TfHints hints = {.is_directed = size % 2 == 0};
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) notes = g_string_new("");
    tf_graph_recognise(bytes, size, &hints);
    g_autoptr(TfGraph) graph = tf_graph_read(bytes, size, &hints, notes, NULL, &error);
    g_assert_true(g_utf8_validate(graph ? notes->str : error->message, -1, NULL));
    if (!graph)
        return 0;
    g_autofree char *text = tf_graph_write(graph);
    g_autoptr(TfGraph) again = tf_graph_read(text, strlen(text), NULL, NULL, NULL, &error);
    g_autofree char *text_again = again ? tf_graph_write(again) : g_strdup(error->message);
    g_assert_cmpstr(text_again, ==, text);
    return 0;
}

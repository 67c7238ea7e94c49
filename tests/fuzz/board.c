/* Any text is refused with a message, or read as a board that reads back the same. */
#include "fuzz/fuzz.h"

#include "space/tiles/read/reader.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    TfReading reading;
    TfReading again;
    if (!tf_read_puzzle((const char *)data, size, size % 8 ? TF_NO_HINTS : (TfBoardHints){{2, 3}, true},
                        &reading, &error)) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    const TfBoardText text = tf_board_format(&reading.puzzle.start);
    g_assert_true(tf_size_equal(reading.puzzle.start.size, reading.puzzle.goal.size));
    g_assert_true(tf_read_puzzle(text.text, strlen(text.text), TF_NO_HINTS, &again, NULL));
    g_assert_true(tf_board_equal(&again.puzzle.start, &reading.puzzle.start));
    return 0;
}

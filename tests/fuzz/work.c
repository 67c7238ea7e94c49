/* Any text can be checked as work, and read as a list of boards. */
#include "fuzz/fuzz.h"

#include "check/check.h"
#include "space/tiles/read/board-list.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    static const char *const spellings[] = {"astar", "bfs", "idastar", "dfs:max-memory=1M"};
    static const char board[] = "1 6 2/4 5 3/7 0 8";
    g_autoptr(TfLesson) lesson = tf_lesson_read(board, strlen(board), TF_NO_HINTS, NULL);
    tf_spec_apply_spelling(lesson->searches->pdata[0], spellings[size % G_N_ELEMENTS(spellings)], NULL);
    g_autoptr(TfCheck) check =
        tf_check_work(&(TfTask){lesson->puzzle, lesson->searches->pdata[0]}, (const char *)data, size, NULL);
    g_assert_true(g_utf8_validate(check->text->str, -1, NULL));
    g_assert_true((check->verdict == TF_VERDICT_WRONG) == (check->cause != TF_CAUSE_NONE));
    g_autoptr(GArray) list = tf_read_board_list((const char *)data, size, TF_NO_HINTS, NULL);
    g_assert_nonnull(list);
    return 0;
}

/* Any text can be checked as work, and read as a list of boards. */
#include "fuzz/fuzz.h"

#include "check/check.h"
#include "space/tiles/read/board-list.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    static const char *const spellings[] = {"astar", "bfs", "idastar", "dfs:max-memory=1M"};
    static const char *const problems[] = {
        "1 6 2/4 5 3/7 0 8", "S..\n.#.\n..G\n",
        "start: S\ngoal: G\nS -- A: 1\nS -> B: 3\nA -- B: 1\nB -> G: 5\nh(A) = 5\n"};
    const char *problem = problems[size % G_N_ELEMENTS(problems)];
    g_autoptr(TfLesson) lesson = tf_lesson_read(NULL, problem, strlen(problem), NULL, NULL, NULL);
    tf_spec_apply_spelling(lesson->searches->pdata[0], lesson->problem,
                           spellings[size % G_N_ELEMENTS(spellings)], NULL);
    g_autoptr(TfCheck) check = tf_check_work(
        &(TfTask){lesson->problem, lesson->searches->pdata[0], .is_goal_assumed = true, .wants_run = true},
        (const char *)data, size, NULL);
    g_assert_true(g_utf8_validate(check->text->str, -1, NULL));
    g_assert_true((check->verdict == TF_VERDICT_WRONG) == (check->cause != TF_CAUSE_NONE));
    g_autoptr(GArray) list = tf_read_board_list((const char *)data, size, TF_NO_HINTS, NULL);
    g_assert_nonnull(list);
    return 0;
}

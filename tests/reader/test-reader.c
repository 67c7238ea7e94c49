#include "space/tiles/goal.h"
#include "space/tiles/read/reader.h"
#include "space/tiles/shuffle.h"
#include "support/support.h"

static void assert_read(const char *text, const char *start, const char *goal)
{
    TfReading reading;
    g_autoptr(GError) error = NULL;
    tf_read_puzzle(text, strlen(text), TF_NO_HINTS, &reading, &error);
    g_assert_no_error(error);
    const TfBoardText texts[] = {tf_board_format(&reading.puzzle.start),
                                 tf_board_format(&reading.puzzle.goal)};
    g_assert_cmpstr(texts[0].text, ==, start);
    g_assert_cmpstr(texts[1].text, ==, goal);
}

static void assert_refused(const char *text, const char *mention)
{
    TfReading reading;
    g_autoptr(GError) error = NULL;
    g_assert_false(tf_read_puzzle(text, strlen(text), TF_NO_HINTS, &reading, &error));
    assert_contains(error->message, mention);
}

static void test_cases(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("boards.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        JsonObject *row = cases->pdata[i];
        const char *text = json_object_get_string_member(row, "text");
        if (!json_object_has_member(row, "refuse")) {
            assert_read(text, json_object_get_string_member(row, "start"),
                        json_object_get_string_member(row, "goal"));
            continue;
        }
        JsonArray *mentions = json_object_get_array_member(row, "mentions");
        assert_refused(text, "");
        for (guint m = 0; m < json_array_get_length(mentions); m++)
            assert_refused(text, json_array_get_string_element(mentions, m));
    }
}

static void test_encodings(void)
{
    assert_read("\xef\xbb\xbf# caf\xe9\r\n1 2\r\n0 3\r\n", "1 2/0 3", "1 2/3 0");
    assert_read("1 2\r0 3\u2028goal: ｂｌａｎｋ－ｆｉｒｓｔ", "1 2/0 3", "0 1/2 3");
    assert_refused("1 2\n0 \xa3\xb3\n", "UTF-8");
}

static void test_goal_first(void)
{
    static const char *const forms[] = {
        "The goal state is:\n%s\nThe initial state is:\n%s",
        "请输入八数码的目标状态：%s\n请输入八数码的初始状态：%s",
        "private static final int[] goal = {%s};\nprivate static final int[] start = {%s};",
        "const int goal[3][3] = {%s};\nconst int start[3][3] = {%s};",
        "结束状态：%s\n原始状态：%s",
        "目标状态 %s 初始状态 %s",
        "Goal:\n3 x 3\n%s\nStart:\n3 x 3\n%s",
        "# goal\n%s\n# start\n%s",
        "goal = np.array([%s]).reshape(3, 3)\nstart = np.array([%s]).reshape((3, 3))",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *text = g_strdup_printf(forms[i], "1,2,3,8,0,4,7,6,5", "2,8,3,1,6,4,7,0,5");
        assert_read(text, "2 8 3/1 6 4/7 0 5", "1 2 3/8 0 4/7 6 5");
    }
    assert_refused("Find a way to the goal:\n283164705\n123804765", "which board is which");
    assert_read("Find a way to the goal:\n1 2/0 3", "1 2/0 3", "1 2/3 0");
}

static void test_nothing_is_lost(void)
{
    assert_read("1 2 3\ngap 7 8\n4 5 6", "1 2 3/0 7 8/4 5 6", "1 2 3/4 5 6/7 8 0");
    assert_read("np.array([4,1,2,5,0,3]).reshape(3,2)", "4 1/2 5/0 3", "1 2/3 4/5 0");
    assert_read("{\"start\":\"1230\",\"goal\":\"spiral\"}", "1 2/3 0", "1 2/0 3");
    assert_read("2\n1 2\n0 3\n2\n1 2\n3 0", "1 2/0 3", "1 2/3 0");
    assert_refused("1 2 3\nvoid 7 8\n4 5 6", "void 7 8");
    assert_refused("7 void 8\n1 2 3\n4 5 6", "“void” is not a tile");
    assert_refused("1 2 3\n4 5 6\n# 7 8", "comment");
    assert_refused("goal: spirl\nstart: 1 2/0 3", "spirl");
}

static void test_causes(void)
{
    assert_refused("1 2 3 4 5 6 7 8", "blank");
    assert_refused("1\n0\n", "1×1");
    assert_refused("seven,2,4\n5,0,6\n8,3,1", "“seven,2,4” was read as a title");
}

static void test_every_size_round_trips(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 81; i++) {
        const TfSize size = {2 + i / 9, 2 + i % 9};
        const TfBoard goal = tf_goal_make_board(TF_GOAL_BLANK_LAST, size);
        TfBoard board = i % 2 ? tf_shuffle_uniformly(&goal, random) : tf_shuffle_by_moves(&goal, 99, random);
        assert_read(tf_board_format(&board).text, tf_board_format(&board).text, tf_board_format(&goal).text);
        g_assert_true(tf_board_reaches(&board, &goal));
        tf_board_flip_parity(&board);
        g_assert_false(tf_board_reaches(&board, &goal));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/reader/cases", test_cases);
    g_test_add_func("/reader/encodings", test_encodings);
    g_test_add_func("/reader/goal-first", test_goal_first);
    g_test_add_func("/reader/nothing-is-lost", test_nothing_is_lost);
    g_test_add_func("/reader/causes", test_causes);
    g_test_add_func("/reader/every-size", test_every_size_round_trips);
    return g_test_run();
}

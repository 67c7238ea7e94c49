/* Each part of a sheet earns its own point. */
#include "check/class/key.h"
#include "check/class/marking.h"
#include "support/support.h"

#define KEY "cp $G_TEST_SRCDIR/data/key-2.csv key.csv;"
#define NUMBERS "cost: 9\nexpanded: 3\ngenerated: 9\n"

static TfMarks *mark(const char *key, const char *work)
{
    g_autofree char *key_path = g_build_filename(g_get_user_data_dir(), key, NULL);
    g_autofree char *work_path = g_build_filename(g_get_user_data_dir(), work, NULL);
    g_autoptr(TfSpec) spec = tf_spec_new();
    g_autoptr(GError) error = NULL;
    TfMarks *marks = tf_mark(&(TfMarking){(const char *const[]){work_path, NULL}, key_path},
                             &(TfTask){.spec = spec}, &error);
    g_assert_no_error(error);
    return marks;
}

static void save(const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), name, NULL);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

/* The first line of what `student` is told must end in `verdict`, and all of it must hold `words`. */
static void assert_marked(const char *student, const char *work, const char *verdict, const char *words)
{
    save(student, work);
    g_autoptr(TfMarks) marks = mark("key.csv", student);
    g_autofree char *ending = g_strconcat(": ", verdict, "\n", NULL);
    assert_contains((const char *)marks->lines->pdata[0], ending);
    assert_contains((const char *)marks->lines->pdata[0], words);
}

/* This also pins the second format of keys. */
static void test_on_a_graph(void)
{
    static const char *const cases[][3] = {
        {"order: S, H, B\npath: S, B, G\n" NUMBERS "open: A, C, J", "Right. Points: 6 of 6.",
         "“open” is right."},
        {"ORDER: s h b g\nPath: S -> B -> G\n" NUMBERS "open: J, G, C, A", "Right. Points: 6 of 6.", ""},
        {"EXPAND S\nEXPAND H\nEXPAND B\npath: SBG\n" NUMBERS "open: C J A", "Right. Points: 6 of 6.", ""},
        {"order: S, B, H\npath: S, B, G\n" NUMBERS "open: A, C", "Wrong. Points: 4 of 6.",
         "“order” is wrong from expansion 2 on; the key has S, H, B."},
        {"order: S, H\npath: S, H, A, B, G\ncost: 9.01", "Wrong. Points: 0 of 6.",
         "“cost” is wrong; the key has 9."},
        {"order: S, H, B, A", "Wrong. Points: 0 of 6.", "from expansion 4 on"},
        {"path: S, B, G\ncost: 6 + 3 = 9", "Not checked. Points: 2 of 6.", "No line begins with “order:”."},
        {"path: S, B, G\ncost: 8\ncost: 9", "Not checked. Points: 1 of 6.", "“cost” could not be read"},
        {"order: see the photo\ncost: 9", "Not checked. Points: 1 of 6.", "“order” could not be read"},
        {"Path = S, B, G\ncost = 9", "Not checked. Points: 2 of 6.", "“cost” is right."},
        {"cost: 9 or 8", "Not checked.", "“cost” could not be read"},
        {"9", "Not checked.", "No line begins with “cost:”."},
        {"Sorry, I was ill. I only got through 3 steps", "Not checked.", ""},
        {"", "Not checked.", ""},
        {"order: S J D E C\npath: S-J-E-C-G\ncost: 15", "Wrong. Points: 0 of 6.",
         "These are exactly the answers to the exercise of Bo Li."},
    };
    test_assert_prints(KEY, "");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_marked("71.txt", cases[i][0], cases[i][1], cases[i][2]);
}

static void test_the_second_format_is_continued(void)
{
    test_assert_prints(
        KEY "printf 'name,id\\nAnn,0071\\nBo Li,0072\\n' >names.csv;"
            "$CLI worksheet --kind graph --expansions 4 --ask order,path,cost,expanded,generated,open"
            " --roster names.csv --key key.csv --output w.pdf 2>&1 | grep -c 'kept: 2';"
            "cmp key.csv $G_TEST_SRCDIR/data/key-2.csv",
        "1\n");
}

static void test_on_tiles(void)
{
    test_assert_prints(
        "printf 'name,start,answer_order,answer_path\\nAnn,1 2 3/4 5 6/0 7 8,\"0, 2\",RR\\n' >key.csv", "");
    assert_marked("Ann.txt", "order: #0, #2\npath: right, right", "Right. Points: 2 of 2.", "");
    assert_marked("Ann.txt", "order: 0 2 4\npath: R R", "Right. Points: 2 of 2.", "");
    assert_marked("Ann.txt", "order: 0 2 3\npath: RR", "Wrong. Points: 1 of 2.", "");
    assert_marked("Ann.txt", "EXPAND 1 2 3/4 5 6/0 7 8\nEXPAND 1 2 3/4 5 6/7 0 8\npath: RRLR",
                  "Wrong. Points: 1 of 2.", "“order” is right.");
}

static void test_a_cost_with_decimals(void)
{
    test_assert_prints("printf 'name,problem,neighbours,answer_cost\\nAnn,\"S..\\n..G\",8,2.414\\n' >key.csv",
                       "");
    assert_marked("Ann.txt", "cost: 2.41", "Right. Points: 1 of 1.", "");
    assert_marked("Ann.txt", "cost: 2.41421356", "Right. Points: 1 of 1.", "");
    assert_marked("Ann.txt", "cost: 2", "Wrong. Points: 0 of 1.", "");
}

static void test_any_conventions(void)
{
    test_assert_prints(
        KEY "echo 'path: S, B, G' >Ann.txt;"
            "for o in '' --any-conventions; do $CLI check Ann.txt --key key.csv $o --format json 2>log |"
            "grep -oE '\"(verdict|points|out_of)\":[^,}]*' | xargs; done",
        "verdict:unchecked points:1 out_of:6\nverdict:right points:1 out_of:1\n");
}

static void test_path_and_search_have_a_verdict_each(void)
{
    test_assert_prints(KEY "echo 'order: S, B, H\npath: S, B, G\n" NUMBERS "open: A, C, J' >order.txt;"
                           "echo 'order: S, H, B\npath: S, J, E, C, G\n" NUMBERS "open: A, C, J' >path.txt;"
                           "for slip in order path; do cp $slip.txt Ann.txt;"
                           "$CLI check Ann.txt --key key.csv --format json 2>log |"
                           "grep -oE '\"(path|search)_verdict\":[^,}]*' | xargs; done",
                       "path_verdict:right search_verdict:wrong\npath_verdict:wrong search_verdict:right\n");
}

static guint sum_points(const TfTable *scores)
{
    guint sum = 0;
    for (guint row = 1; row <= tf_table_count_rows(scores); row++)
        sum += tf_table_get_cell(scores, row, 1)
                   ? (guint)g_ascii_strtoull(tf_table_get_cell(scores, row, 1), NULL, 10)
                   : 0;
    return sum;
}

/* The key itself serves as a spreadsheet of perfect answers. */
static void test_copying_does_not_pay(gconstpointer kind)
{
    enum { CLASS_SIZE = 30 };
    g_autofree char *script = g_strdup_printf(
        "$CLI worksheet --kind %s --count %d --seed 2 --key key.csv --output w.pdf; mkdir work",
        (const char *)kind, CLASS_SIZE);
    test_assert_prints(script, "tilefront-cli: The seed is 2.\n");
    g_autoptr(TfMarks) perfect = mark("key.csv", "key.csv");
    g_assert_cmpuint(perfect->n_right, ==, CLASS_SIZE);
    g_assert_cmpuint(sum_points(perfect->scores), ==, 3 * CLASS_SIZE);

    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "key.csv", NULL);
    g_autoptr(TfSpec) spec = tf_spec_new();
    g_autoptr(TfKey) key = tf_key_load(path, spec, NULL);
    char *const *answers = tf_key_get_row(key, 0)->answers;
    g_autofree char *work = g_strdup_printf("order: %s\npath: %s\ncost: %s\n", answers[TF_ASK_ORDER],
                                            answers[TF_ASK_PATH], answers[TF_ASK_COST]);
    for (guint i = 1; i <= CLASS_SIZE; i++) {
        g_autofree char *name = g_strdup_printf("work/%u.txt", i);
        save(name, work);
    }
    g_autoptr(TfMarks) copied = mark("key.csv", "work");
    g_assert_cmpuint(copied->n_wrong, ==, CLASS_SIZE - 1);
    g_assert_cmpuint(sum_points(copied->scores), <, 3 * CLASS_SIZE / 5);
    for (guint row = 2; row <= CLASS_SIZE; row++)
        g_assert_cmpstr(tf_table_get_cell(copied->scores, row, 3), ==,
                        "These are exactly the answers to the exercise of 1.");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/points/graph", test_on_a_graph);
    g_test_add_func("/points/second-format", test_the_second_format_is_continued);
    g_test_add_func("/points/tiles", test_on_tiles);
    g_test_add_func("/points/verdicts", test_path_and_search_have_a_verdict_each);
    g_test_add_func("/points/decimals", test_a_cost_with_decimals);
    g_test_add_func("/points/any-conventions", test_any_conventions);
    g_test_add_data_func("/points/copying/tiles", "tiles", test_copying_does_not_pay);
    g_test_add_data_func("/points/copying/graph", "graph", test_copying_does_not_pay);
    g_test_add_data_func("/points/copying/grid", "grid", test_copying_does_not_pay);
    return g_test_run();
}

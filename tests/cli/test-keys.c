/* A key is never lost. */
#include "support/support.h"

/* `make` writes a class's sheets, and `rows` prints each name and start of a key. */
#define SHELL                                                                                                \
    "make() { $CLI worksheet --roster names.csv --key key.csv --output w.pdf \"$@\"; };"                     \
    "rows() { sed 1d $1 | cut -d, -f1-3; };"                                                                 \
    "printf 'name\\nAnn\\nBo Li\\n李明\\n' >names.csv;"
#define ADD_ZED "sed -i '1a Zed' names.csv;"
#define KEPT(counts)                                                                                         \
    "The key was already there, with the same settings. Exercises kept: " counts                             \
    ". For a new set, name another key or give another seed."
#define OLD_KEY "cp $G_TEST_SRCDIR/data/key-1.csv key.csv;"

static void test_a_late_student(void)
{
    test_assert_prints(
        SHELL "make --seed 7; rows key.csv >before;" ADD_ZED
              "make; rows key.csv | head -3 | cmp - before; rows key.csv | sed -n '4s/,.*//p';"
              "rows key.csv | cut -d, -f2 | sort -u | wc -l; ls",
        "tilefront-cli: The seed is 7.\n"
        "tilefront-cli: The seed is 7. " KEPT(
            "3. New, on the last pages: 1") "\n"
                                            "Zed\n4\nbefore\nkey.csv\nnames.csv\nw-key.pdf\nw.pdf\n");
}

static void test_a_large_class_grows(void)
{
    test_assert_prints(SHELL
                       "seq -f 'Student %g' 120 >names.csv; make --seed 3 2>log; rows key.csv >before;"
                       "sed -i '1i Late' names.csv; make 2>log; rows key.csv | head -120 | cmp - before;"
                       "rows key.csv | cut -d, -f2,3 | sort -u | wc -l",
                       "121\n");
}

static void test_a_student_leaves(void)
{
    test_assert_prints(
        SHELL "make --seed 7 2>log; cp key.csv before; sed -i /Ann/d names.csv; make; cmp key.csv before",
        "tilefront-cli: The seed is 7. " KEPT(
            "2. New, on the last pages: 0") " No longer in the class, but still in the key: 1.\n");
}

static void test_each_set_is_new(void)
{
    test_assert_prints(SHELL "for k in a b c; do make --key $k.csv 2>$k.log; rows $k.csv | cksum; done | "
                             "sort -u | sed -n '2s/.*/differ/p';"
                             "make --key d.csv --seed $(tr -cd 0-9 <a.log) 2>log; cmp a.csv d.csv",
                       "differ\n");
}

static void test_other_settings(void)
{
    static const char *const changes[] = {"--seed 8",        "--expansions 9", "--depth 5",
                                          "--algorithm bfs", "--ties oldest",  "--size 3x4",
                                          "--goal spiral"};
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autofree char *script = g_strdup_printf(
            "rm -f *; " SHELL
            "make --seed 7 2>log; cp key.csv before; cp w-key.pdf answers; make %s 2>&1 | cut -d. -f2-;"
            "cmp before key-old-1.csv; cmp answers w-key-old-1.pdf",
            changes[i]);
        test_assert_prints(
            script,
            " The file that was there is no key with these settings, so all the exercises are new. The old "
            "“w-key.pdf” is kept as “w-key-old-1.pdf”. The old “key.csv” is kept as “key-old-1.csv”.\n");
    }
}

static void test_old_keys_pile_up(void)
{
    test_assert_prints(
        SHELL "echo notes >key.csv; for s in 1 2; do make --seed $s 2>log; done; cat key-old-1.csv; ls key*;"
              "sed -i '1s/$/,mark/' key.csv; make 2>log; grep -c ,mark key-old-3.csv",
        "notes\nkey-old-1.csv\nkey-old-2.csv\nkey.csv\n1\n");
}

static void test_the_first_format(void)
{
    test_assert_prints(
        SHELL OLD_KEY
        "sed -n 2p key.csv | cut -d, -f4 >ann.txt; rows key.csv >before;"
        "$CLI check ann.txt --key key.csv --format csv 2>log | sed -n 2p | cut -d, -f2,3;" ADD_ZED
        "for o in '' '--seed 1' '--seed 2' '--expansions 12' '--depth 3'; do " OLD_KEY
        "make $o 2>log; rows key.csv | head -3 | cmp -s - before; echo $?; done;"
        "cmp key-old-1.csv $G_TEST_SRCDIR/data/key-1.csv",
        "Ann,right\n0\n0\n1\n1\n1\n");
}

/* Other programs read keys. */
static void test_the_columns_stay(void)
{
    test_assert_prints(SHELL "make --seed 7 2>log; sed -n '1s/.*generated,//p' key.csv",
                       "algorithm,heuristic,weight,cost,order,ties,goal-test,duplicates,reopen,notation,seed,"
                       "settings,answer_order,answer_path,answer_cost\n");
}

static void test_a_namesake_joins(void)
{
    test_assert_prints(
        SHELL "printf 'name,id\\nAnn,1\\n' >names.csv; make 2>log; rows key.csv | cut -d, -f2 >before;"
              "echo Ann,2 >>names.csv; make 2>log; rows key.csv | head -1 | cut -d, -f2 | cmp - before;"
              "rows key.csv | cut -d, -f1",
        "\"Ann 1\"\n\"Ann 2\"\n");
    test_assert_prints("rm *;" SHELL "echo Ann >names.csv; make 2>log; cp key.csv before;"
                       "printf 'name,id\\nAnn,1\\nAnn,2\\n' >names.csv; make; cmp key.csv before",
                       "tilefront-cli: “Ann” in the key may be “Ann 1” in the roster. In the key, write this "
                       "student’s name as it now is, so that they keep their exercise.\n");
}

static void test_an_identifier_outlasts_a_name(void)
{
    test_assert_prints(
        SHELL "printf 'name,id\\nAnn Old,071\\nBo,72\\n' >names.csv; make 2>log; rows key.csv >before;"
              "printf 'name,id\\nBo,72\\nAnn New,71\\n' >names.csv; make 2>log;"
              "rows key.csv | sed s/New/Old/ | cmp - before",
        "");
    /* Here the identifiers only number the rows. */
    test_assert_prints("rm *;" SHELL
                       "printf 'id,name\\n1,Ann\\n2,Bo\\n' >names.csv; make 2>log; rows key.csv >before;"
                       "printf 'id,name\\n1,Al\\n2,Ann\\n3,Bo\\n' >names.csv; make 2>log;"
                       "rows key.csv | head -2 | cmp - before",
                       "");
}

static void test_every_kind_is_continued(void)
{
    static const char *const settings[] = {"--kind graph", "--kind grid --size 4x6 --neighbours 8",
                                           "--algorithm dfs"};
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autofree char *script = g_strdup_printf(
            "rm -f *;" SHELL "make %s --seed 7 2>log; cp key.csv before; echo Zed >>names.csv; make %s;"
            "head -c $(wc -c <before) key.csv | cmp - before; ls key*",
            settings[i], settings[i]);
        test_assert_prints(
            script, "tilefront-cli: The seed is 7. " KEPT("3. New, on the last pages: 1") "\nkey.csv\n");
    }
}

static void test_other_answers_are_asked(void)
{
    test_assert_prints(
        SHELL "make --seed 7 2>log; cp key.csv before; make --ask path 2>&1 | cut -d. -f6-; cmp before "
              "key-old-1.csv",
        " The earlier sheets asked for other answers: mark them with the old key. The old “w-key.pdf” "
        "is kept as “w-key-old-1.pdf”. The old “key.csv” is kept as “key-old-1.csv”.\n");
}

static void test_marks_spare_keys(void)
{
    test_assert_prints(
        SHELL OLD_KEY "cp key.csv other.csv; touch ann.txt;"
                      "for m in key.csv other.csv; do $CLI check ann.txt --key key.csv --marks $m; done; cmp "
                      "key.csv other.csv",
        "tilefront-cli: key.csv: This file is also an input. Choose another name for the output.\n"
        "tilefront-cli: “other.csv” is the key of a worksheet, so it is not replaced. Choose another "
        "name.\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/keys/late-student", test_a_late_student);
    g_test_add_func("/keys/large-class", test_a_large_class_grows);
    g_test_add_func("/keys/student-leaves", test_a_student_leaves);
    g_test_add_func("/keys/each-set-is-new", test_each_set_is_new);
    g_test_add_func("/keys/other-settings", test_other_settings);
    g_test_add_func("/keys/old-keys-pile-up", test_old_keys_pile_up);
    g_test_add_func("/keys/first-format", test_the_first_format);
    g_test_add_func("/keys/columns", test_the_columns_stay);
    g_test_add_func("/keys/namesake", test_a_namesake_joins);
    g_test_add_func("/keys/identifier", test_an_identifier_outlasts_a_name);
    g_test_add_func("/keys/every-kind", test_every_kind_is_continued);
    g_test_add_func("/keys/other-answers", test_other_answers_are_asked);
    g_test_add_func("/keys/marks-spare-keys", test_marks_spare_keys);
    return g_test_run();
}

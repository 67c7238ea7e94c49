/* Where output goes, and what it must not touch. */
#include "support/support.h"

#define LESSON "printf '[Lesson]\\nformat=2\\nstart=7 2 4/5 0 6/8 3 1\\ngoal=blank-first\\n' >l.tilefront;"
#define IS_INPUT ": This file is also an input. Choose another name for the output.\n"

static void test_a_linked_folder(void)
{
    test_assert_prints(
        "mkdir -p real/in other; ln -s ../real/in other/in; echo mine >other/w.pdf; cd other/in;"
        "$CLI worksheet --count 1 --output ../w.pdf --key nowhere/k.csv; ls -A ..;"
        "$CLI export --lesson 5 --output ../w.pdf; head -c4 ../w.pdf; cat $TMP/other/w.pdf",
        "tilefront-cli: nowhere/k.csv: No such file or directory\nin\n%PDFmine\n");
}

static void test_links_that_lead_nowhere(void)
{
    test_assert_prints(
        "ln -s new a; ln -s b b; for f in a b; do $CLI trace --lesson 5 --output $f; done; head -c4 new",
        "tilefront-cli: b: Too many levels of symbolic links\nStep");
}

static void test_inputs_are_spared(void)
{
    test_assert_prints(
        LESSON
        "ln -s l.tilefront a.txt; echo 123456780 >g.svg; echo Ann >w-key.pdf; cksum * >.sums;"
        "$CLI trace l.tilefront --output l.tilefront; $CLI trace - --output ./l.tilefront <l.tilefront;"
        "$CLI export l.tilefront --what trace --output a.txt; $CLI trace l.tilefront g.svg --output g.svg;"
        "$CLI experiment --goal g.svg --chart g.svg; $CLI check-heuristic --goal g.svg --chart g.svg;"
        "$CLI worksheet --roster w-key.pdf --output w.pdf; $CLI worksheet --output x.pdf --key ./x.pdf; "
        "cksum * | cmp - .sums",
        "tilefront-cli: l.tilefront" IS_INPUT "tilefront-cli: ./l.tilefront" IS_INPUT
        "tilefront-cli: a.txt" IS_INPUT "tilefront-cli: g.svg" IS_INPUT "tilefront-cli: g.svg" IS_INPUT
        "tilefront-cli: g.svg" IS_INPUT "tilefront-cli: w-key.pdf" IS_INPUT
        "tilefront-cli: The key needs a file of its own.\n");
}

static void test_open_files_are_appended_to(void)
{
    test_assert_prints("echo log >log; t='trace --lesson 5 --to 1 --format csv --output';"
                       "$CLI $t /dev/stdout >>log; $CLI $t /dev/fd/3 3>>log; cut -d, -f1 log",
                       "log\nstep\n1\nstep\n1\n");
}

static void test_stale_frames_are_named(void)
{
    test_assert_prints(
        "for s in 3 1; do $CLI export --lesson 5 --what slides --step $s --output a.svg; done",
        "tilefront-cli: Each slide is a file of its own, and the last is “a-004.svg”.\n"
        "tilefront-cli: Each slide is a file of its own, and the last is “a-002.svg”. Older files with "
        "higher "
        "numbers are still there, and are not part of these slides: 2, from “a-003.svg” on.\n");
}

static void test_byte_order_mark(void)
{
    test_assert_prints("$CLI export --lesson 5 --what trace --output a.csv; $CLI trace --lesson 5 --format "
                       "csv --output b.CSV;"
                       "$CLI trace --lesson 5 --format csv >c.csv; head -qn1 a.csv b.CSV c.csv | cut -d, -f1",
                       "\ufeffstep\n\ufeffstep\nstep\n");
}

static void test_a_table_hides(void)
{
    test_assert_prints(
        "for h in f scores counts order; do $CLI export --lesson 5 --what table --step 1 --hide "
        "$h --output a.csv;"
        "sed 1d a.csv | cut -d, -f4-13; done",
        "0,4,4,\"#1 #2 #3\",3,0,3,1,\"#2 #1 #3\",\"#0(4)\"\n"
        ",,,\"#1 #2 #3\",3,0,3,1,\"#2 #1 #3\",\"#0\"\n"
        "0,4,4,\"#1(6) #2(4) #3(6)\",,,,,\"#2(4) #1(6) #3(6)\",\"#0(4)\"\n"
        "tilefront-cli: A table has a row for each step, so it still shows the order.\n"
        "0,4,4,\"#1(6) #2(4) #3(6)\",3,0,3,1,\"#2(4) #1(6) #3(6)\",\"#0(4)\"\n");
}

/* Each of the nodes in CLOSED at step 200 is there once, in rows that a page can hold. */
static void test_latex(void)
{
    test_assert_prints(
        LESSON "$CLI trace l.tilefront --algorithm bfs --from 200 --to 200 --lists --format latex >a.tex;"
               "grep -c '[^\\\\]#' a.tex; awk 'length > 1000' a.tex;"
               "cut -s -d'&' -f8 a.tex | grep -o '#[0-9]*' | sort | uniq -u | wc -l",
        "0\n200\n");
}

static void test_many_stops(void)
{
    test_assert_prints(LESSON "for i in $(seq 200); do printf '[Stop]\\nstep=%d\\nquestion=Why "
                              "%d?\\nremark=So.\\n' $((i * 6)) $i; done >>l.tilefront;"
                              "$CLI export l.tilefront --what slides --output a.pdf; head -c4 a.pdf",
                       "tilefront-cli: To stay within 999 slides, they go straight from stop to stop.\n%PDF");
}

/* The shell ignores Ctrl+C for a command in the background. The signal would otherwise give "interrupted". */
static void test_an_ignored_signal(void)
{
    test_assert_prints(
        "mkfifo p; $CLI shuffle --size 2x2 --count 2000 >list; $CLI solve list --batch --format json >p &"
        "exec 3<p; read -r line <&3; kill -INT $!; wc -l <&3; wait $!; echo $?",
        "1999\n0\n");
}

static void test_end_marks(void)
{
    test_assert_prints("for end in END '-- The End --' 结束 EOF 'end of data' Fin. spiral goal "
                       "'goal:\\nsnail2' 'six seven eight'; do "
                       "printf \"1 2 3\\n4 0 5\\n$end\\n\\n\" | $CLI solve - >log 2>&1; printf $?; done",
                       "0000002222");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/output/linked-folder", test_a_linked_folder);
    g_test_add_func("/output/dangling-links", test_links_that_lead_nowhere);
    g_test_add_func("/output/inputs", test_inputs_are_spared);
    g_test_add_func("/output/open-files", test_open_files_are_appended_to);
    g_test_add_func("/output/stale-frames", test_stale_frames_are_named);
    g_test_add_func("/output/byte-order-mark", test_byte_order_mark);
    g_test_add_func("/output/table-hides", test_a_table_hides);
    g_test_add_func("/output/latex", test_latex);
    g_test_add_func("/output/many-stops", test_many_stops);
    g_test_add_func("/output/ignored-signal", test_an_ignored_signal);
    g_test_add_func("/input/end-marks", test_end_marks);
    return g_test_run();
}

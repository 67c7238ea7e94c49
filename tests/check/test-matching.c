/* Rosters are read as gradebooks export them, and hand-ins find their students. */
#include "check/class/matching.h"
#include "support/support.h"

static TfRoster *read_roster(const char *text, GString *notes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TfClassTable) table = tf_class_table_read(text, strlen(text), &error);
    TfRoster *roster = table ? tf_roster_read(table, notes, &error) : NULL;
    g_assert_no_error(error);
    return roster;
}

/* Through the command line: the n-th file is the n-th student's, and there are no other students. */
static void test_the_platforms(void)
{
    g_autoptr(GPtrArray) cases = test_read_cases("classes.jsonl");
    for (guint i = 0; i < cases->len; i++) {
        JsonArray *files = json_object_get_array_member(cases->pdata[i], "files");
        g_autofree char *roster = g_shell_quote(json_object_get_string_member(cases->pdata[i], "roster"));
        g_autofree char *paths = test_join_arguments(files);
        g_autofree char *script =
            g_strdup_printf("rm -rf *; printf %%s %s >names.csv;"
                            "$CLI worksheet --roster names.csv --ask path --key key.csv --output w.pdf 2>log;"
                            "n=1; for f in %s; do n=$((n + 1)); mkdir -p \"work/$(dirname \"$f\")\";"
                            "sed -n ${n}p key.csv | sed 's/.*,/path: /' >\"work/$f\"; done;"
                            "$CLI check work --key key.csv --marks marks.csv >log; echo $?;"
                            "grep -c ',1,1,$' marks.csv; wc -l <marks.csv",
                            roster, paths);
        g_autofree char *expected =
            g_strdup_printf("0\n%u\n%u\n", json_array_get_length(files), json_array_get_length(files) + 1);
        test_assert_prints(script, expected);
    }
}

static void test_rosters(void)
{
    static const char *const cases[][2] = {
        {"Ada Example\nBo Sample\n", "Ada Example|Bo Sample"},
        {"Example,Ada\nLast,Bo\n", "Example, Ada|Last, Bo"},
        {"410001,Ada Example\n410002,Ada Example\n", "Ada Example 410001|Ada Example 410002"},
        {"Name,Surname\nAda,Example\nYang,Yang\n", "Ada Example|Yang Yang"},
        {"Name,Surname\nAda Example,Example\n", "Ada Example"},
        {"Name;Vorname;Matrikelnummer\nMuster;Ada;7001\n", "Ada Muster"},
        {"姓,名,学号\n张,甲,7001\n", "张甲"},
        {"Course:,Search\nTerm:,Autumn\nStudent Name (Last first),Student No.\nExample Ada,7001\nTotal:,1\n",
         "Example Ada"},
        {"No.,Name\n1,Ada\nNo.,Name\n2,Bo\nAverage,\n2 students,\n", "Ada|Bo"},
        {"Last name,First name,ID\nSum,Ada,7001\nMean,,7002\n", "Ada Sum|Mean"},
        {"学号,姓名\n7001,张甲\n共1人,\n", "张甲"},
        {"姓名,学号\n张甲,7001\n1,合计\n", "张甲"},
        {"学号,姓名\n7001,张甲\n合计,1人\n", "张甲"},
        {"id,name\n7001,Ada\nYhteensä,1\n", "Ada"},
        {"Username\naex\nbsa\n", "aex|bsa"},
        {"name,email\nAda,a@example.org\nADA,b@example.org\n", "Ada a@example.org|ADA b@example.org"},
        {"name,id\nTest Student,7001\n", "Test Student"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TfRoster) roster = read_roster(cases[i][0], NULL);
        g_autoptr(GString) names = g_string_new("");
        for (guint k = 0; k < roster->students->len; k++)
            g_string_append_printf(names, "%s%s", k ? "|" : "", tf_roster_get(roster, k)->name);
        g_assert_cmpstr(names->str, ==, cases[i][1]);
    }
}

static void test_what_is_passed_over_is_told(void)
{
    g_autoptr(GString) notes = g_string_new("");
    g_autoptr(TfRoster) roster =
        read_roster("Student,ID,Section\nPoints Possible,,\nAda,70,A\n\"Student, Test\",71,A\n", notes);
    g_assert_cmpuint(roster->students->len, ==, 1);
    g_assert_cmpstr(notes->str, ==, "These lines of the roster are no students: 2, 4.");
}

#define CLASS                                                                                                \
    "name,ID,Username,Email\n"                                                                               \
    "Ada Example,0410001,aex,ada.e@example.org\n"                                                            \
    "Bo Sample,410002,li\n"                                                                                  \
    "Li Yang,3,l_y\n"                                                                                        \
    "Yang Yang,10,yy\n"                                                                                      \
    "Hùng Trần,2026\nHưng Trần,410006\n"                                                               \
    "Jürgen Groß,410007\nŁucja Þór,410008\n"                                                            \
    "Mia Jane Model,410009\n"                                                                                \
    "Ann,410010.0\n"                                                                                         \
    "王乙,410011\n王乙,410012\n王乙丙,410013\n"

static void test_owners(void)
{
    /* "?" is for several, "" for nobody, and "~" marks a guess. */
    static const char *const cases[][2] = {
        {"410001.txt", "Ada Example"},
        {"s00410002-hw.txt", "Bo Sample"},
        {"410002 with Ada Example.txt", "Bo Sample"},
        {"4100021.txt", ""},
        {"41-00-02.txt", "Bo Sample"},
        {"log 41-00-02.txt", ""},
        {"ada.e@example.org.txt", "Ada Example"},
        {"aex-week3.txt", "Ada Example"},
        {"aex2.txt", ""},
        {"003.txt", "Li Yang"},
        {"week 3.txt", ""},
        {"week 3/Ada Example.txt", "Ada Example"},
        {"li_yang.txt", "Li Yang"},
        {"yang-li.txt", "Li Yang"},
        {"yang.txt", ""},
        {"Ada Example and Bo Sample.txt", "?"},
        {"Ada Example/with Bo Sample.txt", "Ada Example"},
        {"Ada Mary Example.txt", "Ada Example"},
        {"AdaExampleHW1.txt", "~Ada Example"},
        {"adaexamplehw.txt", "~Ada Example"},
        {"hung_tran.txt", "?"},
        {"Hu\u031bng Tra\u0302\u0300n.txt", "Hưng Trần"},
        {"juergen gross.txt", "Jürgen Groß"},
        {"grojrgen_900_901_out.txt", "Jürgen Groß"},
        {"lucja-thor.txt", "Łucja Þór"},
        {"mia model.txt", "Mia Jane Model"},
        {"410010.txt", "Ann"},
        {"Joanna.txt", ""},
        {"王乙.txt", "?"},
        {"王乙410012.txt", "王乙 410012"},
        {"王乙丙.txt", "王乙丙"},
        {"exampleada_900_410002_Bo Sample.txt", "Ada Example"},
        {"exampleada_410002_901_out.txt", "?"},
        {"strangerx_900_901_Ada Example.txt", ""},
        {"Week_3_l_y_attempt_2026-10-01-10-00-00_out.txt", "Li Yang"},
        {"Week 3_zed_attempt_2026-10-01-10-00-00.txt", ""},
        {"gradebook_AI_Week3_2026-10-01-10-00-00.zip/W_yy_attempt_2026-10-01-10-00-00.txt", "Yang Yang"},
        {"Ada Example_410002_assignsubmission_file_/li.txt", "Ada Example"},
        {"70-71 - Bo Sample - Oct 1, 2026 1200 PM/out.txt", "Bo Sample"},
        {"\xff\xfe 410002.txt", "Bo Sample"},
    };
    g_autoptr(TfRoster) roster = read_roster(CLASS, NULL);
    g_autoptr(TfMatcher) matcher = tf_matcher_new(roster);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const TfMatch match = tf_matcher_find_file(matcher, cases[i][0], 0);
        g_autofree char *owner =
            match.n_students == 1
                ? g_strconcat(match.is_guess ? "~" : "", tf_roster_get(roster, match.students[0])->name, NULL)
                : g_strdup(match.n_students > 1 ? "?" : "");
        g_test_message("case %zu", i);
        g_assert_cmpstr(owner, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/matching/rosters", test_rosters);
    g_test_add_func("/matching/passed-over", test_what_is_passed_over_is_told);
    g_test_add_func("/matching/platforms", test_the_platforms);
    g_test_add_func("/matching/owners", test_owners);
    return g_test_run();
}

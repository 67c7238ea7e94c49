#include "base/table.h"
#include "base/text.h"
#include "support/support.h"

static void assert_written(TfFormat format, const char *expected)
{
    static const TfTableColumn columns[] = {{"name", "Name", false}, {"count", "Count", true}};
    g_autoptr(TfTable) table = tf_table_new(columns, 2);
    tf_table_add(table, "=2*\"a|b\"");
    tf_table_add_count(table, 171711);
    tf_table_add(table, "-h");
    tf_table_add(table, NULL);
    g_autoptr(GString) text = tf_table_write(table, format);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_text_stays_text(void)
{
    assert_written(TF_FORMAT_CSV, "name,count\n\"'=2*\"\"a|b\"\"\",171711\n\"'-h\",\n");
    assert_written(TF_FORMAT_JSON, "{\"name\":\"=2*\\\"a|b\\\"\",\"count\":171711}\n{\"name\":\"-h\"}\n");
    assert_written(TF_FORMAT_MARKDOWN,
                   "| Name | Count |\n|---|--:|\n| =2\\*\"a\\|b\" | 171,711 |\n| -h |  |\n");
    assert_written(TF_FORMAT_TEXT, "Name        Count\n=2*\"a|b\"  171,711\n-h\n");
}

static void test_numbers(void)
{
    guint64 count = 0;
    g_assert_cmpstr(TF_COUNT(1000000), ==, "1,000,000");
    g_assert_cmpstr(TF_HUNDREDTHS(1250), ==, "12.5");
    g_assert_true(tf_parse_count("1,480", "n", 0, 2000, &count, NULL));
    g_assert_cmpuint(count, ==, 1480);
    const char *const bad[] = {"", "-1", "2001", "1.5", "99999999999999999999999"};
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(tf_parse_count(bad[i], "n", 0, 2000, &count, NULL));
}

static GString *write_cell(const char *text, guint n_rows, TfFormat format)
{
    g_autoptr(TfTable) table = tf_table_new(&(TfTableColumn){"name", "Name", false}, 1);
    for (guint i = 0; i < n_rows; i++)
        tf_table_add(table, text);
    return tf_table_write(table, format);
}

static void test_cells_stay_in_their_place(void)
{
    const struct {
        TfFormat format;
        const char *cell, *expected;
    } cases[] = {
        {TF_FORMAT_MARKDOWN, "a\nb\033", "\n| a b\ufffd |\n"},
        {TF_FORMAT_TEXT, "a\rb\xff", "\na b\ufffd\n"},
        {TF_FORMAT_TSV, "\t=a\nb", "\n'=a b\n"},
        {TF_FORMAT_HTML, "<b>&", "\">&lt;b&gt;&amp;</td>"},
        {TF_FORMAT_LATEX, "[#1_&%\\^", "\n{[}\\#1\\_\\&\\%\\textbackslash{}\\textasciicircum{} \\\\\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = write_cell(cases[i].cell, 1, cases[i].format);
        assert_contains(text->str, cases[i].expected);
    }
}

static void test_long_latex_is_cut_into_pages(void)
{
    g_autoptr(GString) text = write_cell("a", 100, TF_FORMAT_LATEX);
    g_assert_cmpuint(g_string_replace(text, "\\begin{tabular}", "", 0), ==, 3);
    g_assert_cmpuint(g_string_replace(text, "\\end{tabular}", "", 0), ==, 3);
    g_assert_cmpuint(g_string_replace(text, "a \\\\\n", "", 0), ==, 100);
}

static void test_printable(void)
{
    g_autofree char *text = tf_text_make_printable("a\033[2J\xc2\x9b\x9b\r\t中\n");
    g_assert_cmpstr(text, ==, "a\ufffd[2J\ufffd\ufffd\ufffd\t中\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/table/text-stays-text", test_text_stays_text);
    g_test_add_func("/text/numbers", test_numbers);
    g_test_add_func("/table/cells-stay-in-their-place", test_cells_stay_in_their_place);
    g_test_add_func("/table/long-latex", test_long_latex_is_cut_into_pages);
    g_test_add_func("/text/printable", test_printable);
    return g_test_run();
}

#include "base/csv.h"
#include "base/table.h"
#include "support/support.h"

/* `expected` has "|" after each cell, and a row's line before it. */
static void assert_read(const char *text, const char *expected)
{
    g_autoptr(GPtrArray) rows = tf_csv_read(text, strlen(text), NULL);
    g_autoptr(GString) found = g_string_new("");
    for (guint i = 0; i < rows->len; i++) {
        const TfCsvRow *row = rows->pdata[i];
        g_string_append_printf(found, "%u:", row->line);
        for (guint column = 0; column < row->n_cells; column++)
            g_string_append_printf(found, "%s|", row->cells[column]);
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void test_as_spreadsheets_save(void)
{
    assert_read("\ufeffid,name\r\n1,\"Li, Na\"\r\n", "1:id|name|2:1|Li, Na|");
    assert_read("id;name;;\r;;;\r1; Li, Na ;;", "1:id|name|3:1|Li, Na|");
    assert_read("id\tname\n\t\u3000张三\u00a0\n", "1:id|name|2:|张三|");
    assert_read("\"a\r\nb\",\"say \"\"c\"\"\"\nd,5\" e", "1:a\nb|say \"c\"|3:d|5\" e|");
    assert_read("", "");
    assert_read("name,answer\nAnn,\"1\t2\n3\t4\n5\t6\n7\t8\"\n",
                "1:name|answer|2:Ann|1\t2\n3\t4\n5\t6\n7\t8|");
    assert_read("name,answer\nAnn,\"1;2\n3;4\n5;6\"\n", "1:name|answer|2:Ann|1;2\n3;4\n5;6|");
    assert_read("name;answer\nAnn;U,L,D\nBo;U,R,D\n", "1:name|answer|2:Ann|U,L,D|3:Bo|U,R,D|");
    assert_read("AI, autumn\nid;name\n1;Ann\n", "1:AI, autumn|2:id|name|3:1|Ann|");
    assert_read("id;name", "1:id|name|");
}

static void test_reads_what_is_written(void)
{
    static const TfTableColumn columns[] = {{"a", "a", false}, {"b", "b", false}};
    g_autoptr(TfTable) table = tf_table_new(columns, 2);
    tf_table_add(table, "=1;\"2\"");
    tf_table_add(table, "'t Hooft");
    g_autoptr(GString) csv = tf_table_write(table, TF_FORMAT_CSV);
    g_autoptr(GString) tsv = tf_table_write(table, TF_FORMAT_TSV);
    assert_read(csv->str, "1:a|b|2:=1;\"2\"|'t Hooft|");
    assert_read(tsv->str, "1:a|b|2:=1;\"2\"|'t Hooft|");
}

static void test_refusals_name_the_line(void)
{
    const char *const cases[][2] = {{"name\n\xd5\xc5\xc8\xfd\n", "Line 2 is not UTF-8"},
                                    {"name\nAda\n\"Bob\nCy\n", "line 3 is never closed"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(tf_csv_read(cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/csv/as-spreadsheets-save", test_as_spreadsheets_save);
    g_test_add_func("/csv/reads-what-is-written", test_reads_what_is_written);
    g_test_add_func("/csv/refusals", test_refusals_name_the_line);
    return g_test_run();
}

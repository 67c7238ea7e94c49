#include "base/file.h"
#include "base/table.h"
#include "base/text.h"
#include "support/support.h"

#include <glib/gstdio.h>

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

static void test_files(void)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static("12345", 5);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "file", NULL);
    g_assert_false(tf_file_write(path, bytes, NULL));
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(tf_file_write(path, bytes, NULL));
    g_autoptr(GString) text = tf_file_read(path, 5, NULL);
    g_assert_cmpstr(text->str, ==, "12345");
    g_assert_null(tf_file_read(path, 4, NULL));
    g_assert_null(tf_file_read("/dev/zero", 4, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/table/text-stays-text", test_text_stays_text);
    g_test_add_func("/text/numbers", test_numbers);
    g_test_add_func("/file/limits", test_files);
    return g_test_run();
}

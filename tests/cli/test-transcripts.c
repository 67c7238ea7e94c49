/* What the commands print, word for word. In a file of data/transcripts, a line that begins with "$ " is run
 * in an empty folder, and must print the lines below it. */
#include "support/support.h"

static void test_transcript(gconstpointer path)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) cases = g_regex_split_simple("^\\$ ", text, G_REGEX_MULTILINE, 0);
    g_assert_nonnull(cases[1]);
    for (char **command = cases + 1; *command; command++) {
        char *line_end = strchr(*command, '\n');
        *line_end = '\0';
        g_autofree char *script = g_strconcat("cd $(mktemp -d -p $TMP); ", *command, NULL);
        g_test_message("%s", *command);
        test_assert_prints(script, line_end + 1);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "data", "transcripts", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(files);
    for (const char *name = g_dir_read_name(files); name; name = g_dir_read_name(files)) {
        g_autofree char *path = g_strconcat("/transcripts/", name, NULL);
        g_test_add_data_func_full(path, g_build_filename(folder, name, NULL), test_transcript, g_free);
    }
    return g_test_run();
}

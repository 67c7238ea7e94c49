/* The window sets and marks a class, and keeps a key as the command line does. */
#include "support/window.h"
#include "window/checking/marks-sheet.h"
#include "window/checking/worksheet-sheet.h"
#include "window/widgets/table-tools.h"

static bool says(GtkWindow *sheet, const char *words)
{
    g_autofree char *labels = test_read_labels(sheet);
    return strstr(labels, words) != NULL;
}

static void test_the_key_is_kept(void)
{
    g_auto(TestWindow) window = test_window_open("--board 162453708");
    g_autofree char *roster = g_build_filename(g_get_user_data_dir(), "names.csv", NULL);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "w.pdf", NULL);
    test_assert_prints(
        "cp $G_TEST_SRCDIR/data/key-1.csv w-key.csv; printf 'Zed\\nAnn\\nBo Li\\n李明\\n' >names.csv", "");
    test_window_do(&window, "win.worksheets");
    wait_until(test_find_sheet(&window) && says(test_find_sheet(&window), "Seed"));
    GtkWindow *sheet = test_find_sheet(&window);
    TfWorksheetSheet *panel = TF_WORKSHEET_SHEET(gtk_window_get_child(sheet));
    tf_worksheet_sheet_take_roster(panel, roster);
    tf_worksheet_sheet_save(panel, path);
    wait_until(says(sheet, "Exercises kept: 3. New, on the last pages: 1."));
    test_assert_prints("grep -c '^Ann,\"1 6 2/4 5 3/7 0 8\"' w-key.csv", "1\n");

    g_autoptr(GPtrArray) entries = test_find_widgets(sheet, GTK_TYPE_ENTRY);
    gtk_editable_set_text(entries->pdata[0], "x");
    tf_worksheet_sheet_save(panel, path);
    wait_until(says(sheet, "seed must be a whole number"));
    gtk_editable_set_text(entries->pdata[0], "1000000");
    tf_worksheet_sheet_save(panel, path);
    wait_until(says(sheet, "The seed is 1000000."));
    g_assert_true(says(sheet, "The old “w-key.csv” is kept as “w-key-old-2.csv”."));
    gtk_window_close(sheet);
}

static void test_a_class_on_graphs(void)
{
    g_auto(TestWindow) window = test_window_open("--graph romania --algorithm ucs");
    g_autofree char *sheets = g_build_filename(g_get_user_data_dir(), "g.pdf", NULL);
    g_autofree char *key = g_build_filename(g_get_user_data_dir(), "g-key.csv", NULL);
    g_autofree char *work = g_build_filename(g_get_user_data_dir(), "work", NULL);
    g_autofree char *marks = g_build_filename(g_get_user_data_dir(), "marks.csv", NULL);
    test_window_do(&window, "win.worksheets");
    wait_until(test_find_sheet(&window) && says(test_find_sheet(&window), "Seed"));
    GtkWindow *sheet = test_find_sheet(&window);
    g_assert_false(says(sheet, "Vary the goal"));
    tf_worksheet_sheet_save(TF_WORKSHEET_SHEET(gtk_window_get_child(sheet)), sheets);
    wait_until(says(sheet, "The seed is"));
    gtk_window_close(sheet);
    test_assert_prints(
        "grep -c ',ucs,.*,graph,' g-key.csv; cp g-key.csv before; mkdir work; touch work/2.pdf", "10\n");

    wait_until(!test_find_sheet(&window));
    test_window_do(&window, "win.mark-class");
    wait_until(test_find_sheet(&window) && says(test_find_sheet(&window), "Choose a Key"));
    sheet = test_find_sheet(&window);
    tf_marks_sheet_take_key(TF_MARKS_SHEET(gtk_window_get_child(sheet)), key);
    tf_marks_sheet_take_work(TF_MARKS_SHEET(gtk_window_get_child(sheet)), work);
    wait_until(says(sheet, "Not checked: 10.") && says(sheet, "Mark it by hand."));
    g_autoptr(GPtrArray) tools = test_find_widgets(sheet, TF_TYPE_TABLE_TOOLS);
    tf_table_tools_save(tools->pdata[0], key);
    tf_table_tools_save(tools->pdata[0], marks);
    test_assert_prints("cmp g-key.csv before; sed -n 3p marks.csv", "\"2\",,3,\"Mark “2.pdf” by hand.\"\n");
    gtk_window_close(sheet);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/worksheets/key-is-kept", test_the_key_is_kept);
    g_test_add_func("/worksheets/graphs", test_a_class_on_graphs);
    return g_test_run();
}

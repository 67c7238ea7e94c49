#include "base/file.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <unistd.h>

enum { NOBODY = 65534 };

/* Each test runs in a folder of its own, and not as root, whom permissions do not bind. */
typedef struct {
    char *folder;
    GBytes *news;
} Fixture;

static void set_up(Fixture *self, gconstpointer data)
{
    g_assert_true(getuid() != 0 || seteuid(NOBODY) == 0);
    *self = (Fixture){g_dir_make_tmp("tilefront-XXXXXX", NULL), g_bytes_new_static("new", 3)};
    g_assert_no_errno(g_chdir(self->folder));
    g_assert_true(g_file_set_contents("a", "old", -1, NULL));
}

static void tear_down(Fixture *self, gconstpointer data)
{
    g_assert_no_errno(g_chmod(".", 0700));
    g_assert_no_errno(g_remove("a"));
    g_assert_true(!g_file_test("b", G_FILE_TEST_EXISTS) || g_remove("b") == 0);
    g_assert_no_errno(g_chdir("/"));
    g_assert_no_errno(g_rmdir(self->folder)); /* so nothing else was left in it */
    g_assert_no_errno(seteuid(getuid()));
    g_free(self->folder);
    g_bytes_unref(self->news);
}

static void assert_holds(const char *path, const char *expected)
{
    g_autoptr(GString) text = tf_file_read(path, 5, NULL);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_read_only_file(Fixture *self, gconstpointer data)
{
    g_autoptr(GError) error = NULL;
    g_assert_no_errno(g_chmod("a", 0444));
    g_assert_false(tf_file_write("a", self->news, &error));
    assert_contains(error->message, "a: Permission denied");
    assert_holds("a", "old");
}

static void test_private_file(Fixture *self, gconstpointer data)
{
    GStatBuf status;
    g_assert_no_errno(g_chmod("a", 0640));
    g_assert_true(tf_file_write("a", self->news, NULL));
    g_assert_no_errno(g_stat("a", &status));
    g_assert_cmpuint(status.st_mode & 0777, ==, 0640);
    assert_holds("a", "new");
}

static void test_hard_link(Fixture *self, gconstpointer data)
{
    g_autoptr(GError) error = NULL;
    g_assert_no_errno(link("a", "b"));
    g_assert_false(tf_file_write("b", self->news, &error));
    assert_contains(error->message, "hard link");
    assert_holds("b", "old");
}

static void test_symbolic_link(Fixture *self, gconstpointer data)
{
    g_assert_no_errno(symlink("a", "b"));
    g_assert_true(tf_file_write("b", self->news, NULL));
    assert_holds("a", "new");
    g_assert_no_errno(g_remove("b"));
}

static void test_read_only_folder(Fixture *self, gconstpointer data)
{
    g_autoptr(GError) error = NULL;
    g_assert_no_errno(g_chmod(".", 0500));
    g_assert_false(tf_file_write("a", self->news, &error));
    g_assert_false(tf_file_write("b", self->news, NULL));
    assert_contains(error->message, "folder is read-only");
    assert_holds("a", "old");
}

static void test_devices(Fixture *self, gconstpointer data)
{
    g_assert_true(tf_file_write("/dev/null", self->news, NULL));
    g_assert_false(tf_file_write("/dev/full", self->news, NULL));
    g_assert_false(tf_file_write(".", self->news, NULL));
}

static void test_all_or_none(Fixture *self, gconstpointer data)
{
    const char *const unwritable[] = {"missing/c", "/dev/full"};
    for (gsize i = 0; i < G_N_ELEMENTS(unwritable); i++) {
        const TfOutput outputs[] = {{"a", self->news}, {"b", self->news}, {unwritable[i], self->news}};
        g_assert_false(tf_file_write_all(outputs, G_N_ELEMENTS(outputs), NULL));
        assert_holds("a", "old");
        g_assert_false(g_file_test("b", G_FILE_TEST_EXISTS));
    }
}

static void test_reading_limit(Fixture *self, gconstpointer data)
{
    g_assert_null(tf_file_read("a", 2, NULL));
    g_assert_null(tf_file_read("/dev/zero", 4, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/file/read-only", Fixture, NULL, set_up, test_read_only_file, tear_down);
    g_test_add("/file/private", Fixture, NULL, set_up, test_private_file, tear_down);
    g_test_add("/file/hard-link", Fixture, NULL, set_up, test_hard_link, tear_down);
    g_test_add("/file/symbolic-link", Fixture, NULL, set_up, test_symbolic_link, tear_down);
    g_test_add("/file/read-only-folder", Fixture, NULL, set_up, test_read_only_folder, tear_down);
    g_test_add("/file/devices", Fixture, NULL, set_up, test_devices, tear_down);
    g_test_add("/file/all-or-none", Fixture, NULL, set_up, test_all_or_none, tear_down);
    g_test_add("/file/reading-limit", Fixture, NULL, set_up, test_reading_limit, tear_down);
    return g_test_run();
}

/* Folders and zip files of work, and the table of marks that comes of them. */
#include "check/class/hand-ins.h"
#include "support/support.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

#define OLD_KEY "cp $G_TEST_SRCDIR/data/key-1.csv key.csv;"

typedef struct {
    const char *name, *contents;
    gsize size; /* or 0, for a string */
} Entry;

/* The list ends in a NULL name. */
static GBytes *make_zip(const Entry *entries)
{
    enum { ROOM = 1 << 20 };
    char *bytes = g_malloc(ROOM);
    size_t size = 0;
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_options(archive, "hdrcharset=UTF-8");
    archive_write_open_memory(archive, bytes, ROOM, &size);
    for (; entries->name; entries++) {
        const gsize length = entries->size ? entries->size : strlen(entries->contents);
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname_utf8(entry, entries->name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)length);
        g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
        archive_write_data(archive, entries->contents, length);
        archive_entry_free(entry);
    }
    archive_write_free(archive);
    return g_bytes_new_take(bytes, size);
}

static Entry nest(const char *name, GBytes *zip)
{
    return (Entry){name, g_bytes_get_data(zip, NULL), g_bytes_get_size(zip)};
}

static void save_zip(const char *name, const Entry *entries)
{
    g_autoptr(GBytes) zip = make_zip(entries);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), name, NULL);
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(zip, NULL), (gssize)g_bytes_get_size(zip), NULL));
}

/* Also where the locale has no letters beyond ASCII. */
static void test_a_zip_file(void)
{
    g_autoptr(GBytes) inner =
        make_zip((const Entry[]){{"out.txt", "path: DRULDDR"}, {"solver.py", "pass"}, {0}});
    save_zip("all.zip", (const Entry[]){{"李明/photo.JPG", "\xff\xd8"},
                                        {"../Ann.html", "<h1>Week 3</h1><p>path:&nbsp;UURDLDR</p>"},
                                        nest("li_bo.zip", inner),
                                        {"__MACOSX/._Ann", "x"},
                                        {0}});
    test_assert_prints(
        OLD_KEY "LC_ALL=C $CLI check all.zip --key key.csv --marks marks.csv --format csv | cut -d, -f1-3;"
                "cat marks.csv; ls",
        "file,name,verdict\n"
        "\"all.zip/../Ann.html\",Ann,right\n"
        "\"all.zip/li_bo.zip/out.txt\",\"Bo Li\",right\n"
        "\"all.zip/li_bo.zip/solver.py\",\"Bo Li\",unchecked\n"
        "\"all.zip/李明/photo.JPG\",\"李明\",unchecked\n"
        "\ufeffname,points,out_of,note\n"
        "Ann,1,1,\n"
        "\"Bo Li\",1,1,\n"
        "\"李明\",,1,\"Mark “photo.JPG” by hand.\"\n"
        "all.zip\nkey.csv\nmarks.csv\n");
}

static void test_the_limits(void)
{
    enum { TOO_LONG = (16 << 20) + 1 };
    g_autofree char *spaces = g_strnfill(TOO_LONG, ' ');
    g_autoptr(GBytes) third = make_zip((const Entry[]){{"out.txt", "U"}, {0}});
    g_autoptr(GBytes) second = make_zip((const Entry[]){nest("deep.zip", third), {0}});
    save_zip("all.zip",
             (const Entry[]){{"Ann.txt", spaces}, nest("Bo Li.zip", second), {"李明.zip", "no zip"}, {0}});
    test_assert_prints(
        OLD_KEY
        "$CLI check all.zip --key key.csv | cut -d: -f1 | grep .;"
        "head -c 9000 all.zip >cut.zip; $CLI check cut.zip --key key.csv | grep -q 'cannot be read'; echo $?",
        "Ann, Ann.txt\nThe input is larger than the limit of 16.0\u00a0MiB.\n"
        "Bo Li, deep.zip\nThis is packed too deep to be read.\n"
        "李明, 李明.zip\nThe zip file cannot be read\n0\n");
}

/* A line for each file of the zip file that is listed, after those that `hand_ins` already has. */
static char *list_zip(GArray *hand_ins, const Entry *entries)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "all.zip", NULL);
    GString *lines = g_string_new("");
    const guint n_before = hand_ins->len;
    save_zip("all.zip", entries);
    tf_hand_ins_add(hand_ins, path, NULL);
    for (guint i = n_before; i < hand_ins->len; i++) {
        const TfHandIn *hand_in = &g_array_index(hand_ins, TfHandIn, i);
        g_string_append_printf(lines, "%s: %s\n", hand_in->path + hand_in->n_given + 1,
                               hand_in->contents ? "read" : hand_in->reason);
    }
    return g_string_free(lines, FALSE);
}

static void test_too_many_files(void)
{
    g_autoptr(GArray) hand_ins = tf_hand_ins_new();
    while (hand_ins->len < TF_MAX_HAND_INS - 2)
        g_array_append_vals(hand_ins, &(TfHandIn){0}, 1);
    g_autofree char *lines =
        list_zip(hand_ins, (const Entry[]){{"a", "U"}, {"b", "U"}, {"c", "U"}, {"d", "U"}, {0}});
    g_assert_cmpstr(lines, ==,
                    "all.zip: There are more than 20,000 files. The rest were not read.\n"
                    "all.zip/a: read\n"
                    "all.zip/b: read\n");
}

/* The earlier files share their bytes, and leave room for four more. */
static void test_too_many_bytes(void)
{
    enum { SIZE = 1 << 20, ROOM = 4 };
    g_autoptr(GArray) hand_ins = tf_hand_ins_new();
    g_autoptr(GBytes) bytes = g_bytes_new_take(g_malloc0(SIZE), SIZE);
    for (guint i = 0; i < TF_MAX_UNPACKED / SIZE; i++) {
        const TfHandIn earlier = {.contents = g_bytes_new_from_bytes(bytes, 0, i == 0 ? SIZE - ROOM : SIZE)};
        g_array_append_val(hand_ins, earlier);
    }
    g_autofree char *lines = list_zip(hand_ins, (const Entry[]){{"a", "UDLR"}, {"b", "U"}, {"c", "U"}, {0}});
    g_assert_cmpstr(lines, ==,
                    "all.zip/a: read\n"
                    "all.zip/b: The zip files unpack to more than the limit of 512.0\u00a0MiB.\n"
                    "all.zip/c: The zip files unpack to more than the limit of 512.0\u00a0MiB.\n");
}

/* Zed joins at the top, and so has the key's last row. */
static void test_the_gradebook(void)
{
    test_assert_prints(
        "make() { $CLI worksheet --roster names.csv --key key.csv --output w.pdf --ask path 2>log; };"
        "printf 'Student,ID,Section,Quiz\\n=Sum(A1),0071,A,5\\nWei Test,72,A,6\\nWei Test,73,B,7\\nAda "
        "Example,74,B,8\\n' >names.csv;"
        "make; sed -i '1a Zed,75,A,9' names.csv; make; mkdir work; touch 'work/Wei Test.txt';"
        "echo path: $(grep Zed key.csv | cut -d, -f4) >work/zed-1.txt; echo path: UUUU >work/zed-2.txt;"
        "echo 'I was ill' >work/71.txt;"
        "$CLI check work --key key.csv --marks marks.csv | grep 'more than'; cat marks.csv",
        "This work fits more than one student, so it goes to none: Wei Test 72; Wei Test 73. Put a student "
        "number in its name.\n"
        "\ufeffStudent,ID,Section,points,out_of,note\n"
        "Zed,\"75\",A,1,1,\"Their files earn different points. The best counts: “zed-1.txt”.\"\n"
        "\"'=Sum(A1)\",\"0071\",A,,1,\"Nothing that was handed in could be checked. Mark it by hand.\"\n"
        "\"Wei Test\",\"72\",A,,1,\"“Wei Test.txt” may be theirs, but fits another student too.\"\n"
        "\"Wei Test\",\"73\",B,,1,\"“Wei Test.txt” may be theirs, but fits another student too.\"\n"
        "\"Ada Example\",\"74\",B,0,1,\"No work was handed in.\"\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    g_test_add_func("/hand-ins/zip", test_a_zip_file);
    g_test_add_func("/hand-ins/limits", test_the_limits);
    g_test_add_func("/hand-ins/too-many-files", test_too_many_files);
    g_test_add_func("/hand-ins/too-many-bytes", test_too_many_bytes);
    g_test_add_func("/hand-ins/gradebook", test_the_gradebook);
    return g_test_run();
}

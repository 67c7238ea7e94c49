#include "base/system.h"
#include "support/support.h"

static void put_file(const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static guint64 read_limit(void)
{
    return tf_system_read_memory_limit(g_get_user_data_dir());
}

static void test_no_limit(void)
{
    g_assert_cmpuint(read_limit(), ==, G_MAXUINT64);
    put_file("proc/self/cgroup", "0::/lab\n");
    put_file("sys/fs/cgroup/lab/memory.max", "max\n");
    put_file("sys/fs/cgroup/staff/memory.max", "1000\n");
    g_assert_cmpuint(read_limit(), ==, G_MAXUINT64);
}

static void test_version_2(void)
{
    put_file("proc/self/cgroup", "0::/lab/seat:7/shell\n");
    put_file("sys/fs/cgroup/lab/seat:7/shell/memory.max", "8589934592\n");
    g_assert_cmpuint(read_limit(), ==, 8589934592);
    put_file("sys/fs/cgroup/lab/memory.max", "3000\n");
    put_file("sys/fs/cgroup/lab/seat:7/memory.max", "max\n");
    g_assert_cmpuint(read_limit(), ==, 3000);
}

static void test_version_1(void)
{
    put_file("proc/self/cgroup", "5:cpu,cpuacct:/staff\n4:hugetlb,memory:/lab/seat\n0::/\n");
    put_file("sys/fs/cgroup/memory/staff/memory.limit_in_bytes", "1000\n");
    put_file("sys/fs/cgroup/memory/lab/memory.limit_in_bytes", "3000\n");
    put_file("sys/fs/cgroup/memory/lab/seat/memory.limit_in_bytes", "9223372036854771712\n");
    g_assert_cmpuint(read_limit(), ==, 3000);
}

/* A container sees its own group at the top, whatever the group is called outside. */
static void test_container(void)
{
    put_file("proc/self/cgroup", "4:memory:/docker/5e1f\n");
    put_file("sys/fs/cgroup/memory/memory.limit_in_bytes", "3000\n");
    g_assert_cmpuint(read_limit(), ==, 3000);
    put_file("proc/self/cgroup", "0::/\n");
    put_file("sys/fs/cgroup/memory.max", "2000\n");
    g_assert_cmpuint(read_limit(), ==, 2000);
}

static void test_this_machine(void)
{
    g_assert_cmpuint(tf_system_get_memory(), >, 0);
    g_assert_cmpuint(tf_system_get_memory(), <, (guint64)1 << 50);
    g_assert_cmpuint(tf_system_get_memory(), <=, tf_system_read_memory_limit("/"));
}

static void test_pages(void)
{
    const gsize size = 2 << 20;
    guint8 *pages = tf_system_map_pages(size);
    g_assert_nonnull(pages);
    g_assert_cmpuint((guintptr)pages % size, ==, 0);
    g_assert_cmpuint(pages[0] | pages[size - 1], ==, 0);
    memset(pages, 1, size);
    tf_system_unmap_pages(pages, size);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/system/memory/no-limit", test_no_limit);
    g_test_add_func("/system/memory/version-2", test_version_2);
    g_test_add_func("/system/memory/version-1", test_version_1);
    g_test_add_func("/system/memory/container", test_container);
    g_test_add_func("/system/memory/this-machine", test_this_machine);
    g_test_add_func("/system/pages", test_pages);
    return g_test_run();
}

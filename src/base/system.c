#include "base/system.h"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HEADROOM = 48 << 20 };

/* Kernels before 5.14 refuse this advice, and their C libraries do not name it. */
#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE 23
#endif

/* A file that is missing, or says "max", sets no limit. */
static guint64 read_limit(const char *path)
{
    g_autofree char *text = NULL;
    guint64 limit = G_MAXUINT64;
    if (g_file_get_contents(path, &text, NULL, NULL))
        g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, G_MAXUINT64, &limit, NULL);
    return limit;
}

/* The least limit from the top of the hierarchy at `mount` down to `group`. */
static guint64 read_limit_along(const char *root, const char *mount, const char *group, const char *file)
{
    g_autoptr(GString) folder = g_string_new(mount);
    g_auto(GStrv) names = g_strsplit(group, "/", -1); /* the first is empty, and stands for the top */
    guint64 least = G_MAXUINT64;
    for (char **name = names; *name; name++) {
        g_string_append_printf(folder, "/%s", *name);
        g_autofree char *path = g_build_filename(root, folder->str, file, NULL);
        const guint64 limit = read_limit(path);
        least = MIN(least, limit);
    }
    return least;
}

/* `line` is ID:CONTROLLERS:GROUP, and in version 2 names no controllers. See cgroups(7). */
static guint64 read_group_limit(const char *root, const char *line)
{
    g_auto(GStrv) fields = g_strsplit(line, ":", 3);
    if (g_strv_length(fields) < 3)
        return G_MAXUINT64;
    if (!*fields[1])
        return read_limit_along(root, "sys/fs/cgroup", fields[2], "memory.max");
    g_auto(GStrv) controllers = g_strsplit(fields[1], ",", -1);
    if (g_strv_contains((const char *const *)controllers, "memory"))
        return read_limit_along(root, "sys/fs/cgroup/memory", fields[2], "memory.limit_in_bytes");
    return G_MAXUINT64;
}

guint64 tf_system_read_memory_limit(const char *root)
{
    g_autofree char *path = g_build_filename(root, "proc/self/cgroup", NULL);
    g_autofree char *text = NULL;
    guint64 least = G_MAXUINT64;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return least;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        const guint64 limit = read_group_limit(root, *line);
        least = MIN(least, limit);
    }
    return least;
}

guint64 tf_system_get_memory(void)
{
    static gsize is_known;
    static guint64 memory;
    if (g_once_init_enter(&is_known)) {
        const guint64 machine = (guint64)sysconf(_SC_PHYS_PAGES) * (guint64)sysconf(_SC_PAGESIZE);
        const guint64 limit = tf_system_read_memory_limit("/");
        memory = MIN(machine, limit);
        g_once_init_leave(&is_known, true);
    }
    return memory;
}

void *tf_system_map_pages(gsize size)
{
    g_assert(size <= HEADROOM);
    guint8 *region = mmap(NULL, size + HEADROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (region == MAP_FAILED)
        return NULL;
    const gsize skipped = size - (guintptr)region % size;
    guint8 *pages = region + skipped;
    munmap(region, skipped);
    munmap(pages + size, HEADROOM - skipped);
    madvise(pages, size, MADV_HUGEPAGE);
    madvise(pages, size, MADV_POPULATE_WRITE); /* one call is cheaper than a fault for each page */
    return pages;
}

void tf_system_unmap_pages(void *pages, gsize size)
{
    munmap(pages, size);
}

void tf_system_keep_freed_memory(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

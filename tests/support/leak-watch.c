/* GLib's test runner loses the names of each test's throw-away folders on purpose. A suppression would need
 * the slow unwinder, which makes the tests many times slower. So the linker wraps the functions below, and
 * LeakSanitizer overlooks what the runner allocates between one test and the next. */
#include <glib.h>
#include <stdbool.h>

/* They are NULL without the sanitizer. */
__attribute__((weak)) void __lsan_enable(void);
__attribute__((weak)) void __lsan_disable(void);

int __real_g_test_run(void);
void __real_g_test_add_data_func_full(const char *path, gpointer data, GTestDataFunc test,
                                      GDestroyNotify free_data);

/* One of the three forms of a test is set. */
typedef struct {
    GTestFunc plain;
    GTestDataFunc with_data;
    GTestFixtureFunc set_up, with_fixture, tear_down;
    gsize fixture_size;
    gconstpointer data;
    GDestroyNotify free_data;
} Case;

static void watch(bool is_on)
{
    if (__lsan_enable)
        (is_on ? __lsan_enable : __lsan_disable)();
}

static void run_with_fixture(const Case *self)
{
    g_autofree void *fixture = g_malloc0(self->fixture_size);
    if (self->set_up)
        self->set_up(fixture, self->data);
    self->with_fixture(fixture, self->data);
    if (self->tear_down)
        self->tear_down(fixture, self->data);
}

static void run(gconstpointer data)
{
    const Case *self = data;
    watch(true);
    if (self->plain)
        self->plain();
    else if (self->with_data)
        self->with_data(self->data);
    else
        run_with_fixture(self);
    watch(false);
}

static void free_case(gpointer data)
{
    g_autofree Case *self = data;
    if (self->free_data)
        self->free_data((gpointer)self->data);
}

/* The runner frees the data of only the tests that it runs. */
static void add(const char *path, Case test)
{
    watch(false);
    __real_g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run, free_case);
    watch(true);
}

void __wrap_g_test_add_func(const char *path, GTestFunc test)
{
    add(path, (Case){.plain = test});
}

void __wrap_g_test_add_data_func(const char *path, gconstpointer data, GTestDataFunc test)
{
    add(path, (Case){.with_data = test, .data = data});
}

void __wrap_g_test_add_data_func_full(const char *path, gpointer data, GTestDataFunc test,
                                      GDestroyNotify free_data)
{
    add(path, (Case){.with_data = test, .data = data, .free_data = free_data});
}

void __wrap_g_test_add_vtable(const char *path, gsize size, gconstpointer data, GTestFixtureFunc set_up,
                              GTestFixtureFunc test, GTestFixtureFunc tear_down)
{
    add(path, (Case){.set_up = set_up,
                     .with_fixture = test,
                     .tear_down = tear_down,
                     .fixture_size = size,
                     .data = data});
}

int __wrap_g_test_run(void)
{
    watch(false);
    const int status = __real_g_test_run();
    watch(true);
    return status;
}

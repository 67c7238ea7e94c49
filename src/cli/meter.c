#include "cli/meter.h"

#include "base/text.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { SLICE = 16384, REFRESH_US = 200000, QUIET_US = 700000 };

static struct {
    TfProgress progress;
    atomic_ullong expanded;
    GMutex mutex;
    GCond stopping;
    GThread *thread;
    gint64 quiet_until;
    bool is_started, is_shown;
} meter;

static void on_interrupt(int signal)
{
    meter.progress.cancelled = 1;
}

static void show(void)
{
    const int permille = g_atomic_int_get(&meter.progress.permille);
    g_printerr("\r\033[K");
    if (meter.expanded > 0)
        g_printerr(_("Searching: %s expanded. Ctrl+C stops."), TF_COUNT(meter.expanded));
    else
        g_printerr(_("Working: %d%%. Ctrl+C stops."), permille / 10);
    meter.is_shown = true;
}

static gpointer keep_showing(gpointer data)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&meter.mutex);
    while (meter.is_started) {
        if (g_get_monotonic_time() > meter.quiet_until)
            show();
        g_cond_wait_until(&meter.stopping, &meter.mutex, g_get_monotonic_time() + REFRESH_US);
    }
    return NULL;
}

TfProgress *tf_meter_start(void)
{
    if (!meter.is_started) {
        meter.is_started = true;
        tf_meter_erase();
        sigaction(SIGINT,
                  &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESETHAND | SA_RESTART},
                  NULL);
        meter.thread = isatty(STDERR_FILENO) ? g_thread_new("meter", keep_showing, NULL) : NULL;
    }
    return &meter.progress;
}

void tf_meter_stop(void)
{
    g_mutex_lock(&meter.mutex);
    meter.is_started = false;
    g_cond_signal(&meter.stopping);
    g_mutex_unlock(&meter.mutex);
    g_clear_pointer(&meter.thread, g_thread_join);
    tf_meter_erase();
}

void tf_meter_erase(void)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&meter.mutex);
    if (meter.is_shown)
        g_printerr("\r\033[K");
    meter.is_shown = false;
    meter.quiet_until = g_get_monotonic_time() + QUIET_US;
}

void tf_meter_run(TfSearch *search, guint64 step)
{
    const TfCounts *counts = tf_search_get_counts(search);
    while (search->status == TF_RUNNING && counts->expanded < step) {
        const guint64 before = counts->expanded;
        tf_search_advance(search, MIN(SLICE, step - before));
        meter.expanded += counts->expanded - before;
        if (tf_progress_is_cancelled(&meter.progress))
            tf_search_interrupt(search);
    }
}

TfSearch *tf_meter_search(const TfPuzzle *puzzle, const TfSpec *spec, guint64 step, GError **error)
{
    meter.expanded = 0;
    TfSearch *search = tf_search_prepare(puzzle, spec, tf_meter_start(), error);
    if (search)
        tf_meter_run(search, step);
    return search;
}

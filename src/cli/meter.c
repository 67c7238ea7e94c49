#include "cli/meter.h"

#include "base/text.h"

#include <glib-unix.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { SLICE = 16384, REFRESH_MS = 200, QUIET_US = 700000 };

/* The work keeps the main thread, so the meter's thread runs the main context. */
static struct {
    TfProgress progress;
    atomic_ullong expanded;
    atomic_bool is_stopping;
    GThread *thread;
    GMutex mutex; /* guards the rest */
    gint64 quiet_until;
    bool is_shown;
} meter;

/* Without its source, the signal ends the program again. */
static gboolean on_interrupt(gpointer data)
{
    g_cancellable_cancel(meter.progress.cancellable);
    return G_SOURCE_REMOVE;
}

/* Not through g_printerr(), which lets no escape pass. */
static void erase_line(void)
{
    (void)fputs("\r\033[K", stderr);
}

static gboolean show(gpointer data)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&meter.mutex);
    if (g_get_monotonic_time() < meter.quiet_until)
        return G_SOURCE_CONTINUE;
    erase_line();
    if (meter.expanded > 0)
        g_printerr(_("Searching: %s expanded. Ctrl+C stops."), TF_COUNT(meter.expanded));
    else
        g_printerr(_("Working: %d%%. Ctrl+C stops."), g_atomic_int_get(&meter.progress.permille) / 10);
    meter.is_shown = true;
    return G_SOURCE_CONTINUE;
}

static gpointer watch(gpointer data)
{
    while (!meter.is_stopping)
        g_main_context_iteration(NULL, TRUE);
    return NULL;
}

/* As for "nohup COMMAND &" in a script, which Ctrl+C is not meant to reach. */
static bool is_ignored(int number)
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

TfProgress *tf_meter_start(void)
{
    if (!meter.progress.cancellable) {
        meter.progress.cancellable = g_cancellable_new();
        tf_meter_erase();
        if (!is_ignored(SIGINT))
            g_unix_signal_add(SIGINT, on_interrupt, NULL);
        if (isatty(STDERR_FILENO))
            g_timeout_add(REFRESH_MS, show, NULL);
        meter.thread = g_thread_new("meter", watch, NULL);
    }
    return &meter.progress;
}

void tf_meter_stop(void)
{
    meter.is_stopping = true;
    g_main_context_wakeup(NULL);
    g_clear_pointer(&meter.thread, g_thread_join);
    tf_meter_erase();
}

void tf_meter_erase(void)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&meter.mutex);
    if (meter.is_shown)
        erase_line();
    meter.is_shown = false;
    meter.quiet_until = g_get_monotonic_time() + QUIET_US;
}

void tf_meter_run(TfSearch *search, guint64 step)
{
    const TfCounts *counts = tf_search_get_counts(search);
    while (tf_search_get_status(search) == TF_RUNNING && counts->expanded < step) {
        const guint64 before = counts->expanded;
        tf_search_advance(search, MIN(SLICE, step - before));
        meter.expanded += counts->expanded - before;
        if (tf_progress_is_cancelled(&meter.progress))
            tf_search_interrupt(search);
    }
}

TfSearch *tf_meter_search(const TfProblem *problem, const TfSpec *spec, TfBudget *budget, guint64 step,
                          GError **error)
{
    meter.expanded = 0;
    TfSearch *search = tf_search_new(problem, spec, &(TfResources){budget, NULL, tf_meter_start()}, error);
    if (search)
        tf_meter_run(search, step);
    return search;
}

/* Measures the real window. docs/performance.md has the method. Run it under build-aux/headless. */
#include "support/window.h"
#include "window/picture/picture.h"

#include "session/setup.h"
#include "space/grid/grid-kind.h"
#include "window/widgets/patch-area.h"

#include <glib/gstdio.h>

#define HARD "--board '14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3' --goal blank-first --algorithm bfs"

#define EIGHT_PUZZLE "--board '7 2 4/5 0 6/8 3 1' --goal blank-first"

enum { PLAY_SECONDS = 4, STEPS = 5000000, N_FRAMES = 41, N_DRAGS = 40 };

/* The main loop's busy spells: from the end of one poll to the start of the next. */
static double longest_spell, poll_ended;

static double get_cpu_milliseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static gint timed_poll(GPollFD *descriptors, guint count, gint timeout)
{
    longest_spell = fmax(longest_spell, get_cpu_milliseconds() - poll_ended);
    const gint result = g_poll(descriptors, count, timeout);
    poll_ended = get_cpu_milliseconds();
    return result;
}

static void rest(const TestWindow *self)
{
    while (!tf_player_is_at_rest(self->player))
        g_main_context_iteration(NULL, TRUE);
    test_window_wait_for_frame(self);
}

static gint compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double find_median(double *values, gsize count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}

/* Each frame steps to and fro, and draws the pictures whole. `moves` is false for a frame of no change. */
static double time_frames(const TestWindow *self, bool moves)
{
    double times[N_FRAMES];
    for (guint i = 0; i < N_FRAMES; i++) {
        g_autoptr(GPtrArray) widgets = test_find_widgets(self->window, TF_TYPE_PATCH_AREA);
        const double began = get_cpu_milliseconds();
        if (moves)
            tf_player_step(self->player, TF_UNIT_EXPANSION, i % 2 == 0);
        for (guint w = 0; w < widgets->len; w++)
            tf_patch_area_invalidate(widgets->pdata[w]);

        test_window_wait_for_frame(self);
        times[i] = get_cpu_milliseconds() - began;
    }
    return find_median(times, N_FRAMES);
}

static void go_to(const TestWindow *self, guint64 step)
{
    tf_player_go_to(self->player, step);
    rest(self);
}

static double time_command_line(void)
{
    const gint64 began = g_get_monotonic_time();
    g_auto(TestRun) run = test_run(CLI " solve " HARD " --max-steps %d", STEPS);
    g_assert_cmpint(run.status, ==, 1);
    return (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
}

static void report_pause(const char *during, double usual)
{
    g_print("Longest pause %s: %.0f ms, %.1fx a usual frame\n", during, longest_spell, longest_spell / usual);
    longest_spell = 0;
}

static void measure_large_search(void)
{
    const double command_line = fmin(time_command_line(), time_command_line());
    g_auto(TestWindow) self = test_window_open(HARD " --view map");
    go_to(&self, 5000);
    const guint small_nodes = tf_session_get_lane(self.session, 0)->view->n_nodes;
    const double usual = time_frames(&self, true);

    longest_spell = 0;
    const gint64 began = g_get_monotonic_time();
    go_to(&self, STEPS);
    const double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    g_print("To %d steps: %.1f s against %.1f s on the command line, %.2fx its speed\n", STEPS, seconds,
            command_line, command_line / seconds);
    report_pause("while searching", usual);

    go_to(&self, STEPS + STEPS / 10);
    const double large = time_frames(&self, true);
    g_print("A frame at %u nodes: %.1f ms, %.2fx the %.1f ms at %u\n",
            tf_session_get_lane(self.session, 0)->view->n_nodes, large, large / usual, usual, small_nodes);

    longest_spell = 0;
    for (guint i = 0; i < N_DRAGS; i++) {
        tf_player_go_to(self.player, (guint64)STEPS / N_DRAGS * (i * 7 % N_DRAGS));
        test_window_wait_for_frame(&self);
    }
    go_to(&self, STEPS);
    report_pause("while dragging the timeline", usual);
    tf_session_restart(self.session);
    rest(&self);
    report_pause("while throwing the search away", usual);
}

static void measure_tree(void)
{
    g_auto(TestWindow) self = test_window_open(EIGHT_PUZZLE " --view tree");
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    const double empty = time_frames(&self, false);
    while (tf_session_get_lane(self.session, 0)->view->n_nodes < 200)
        go_to(&self, tf_session_get_moment(self.session).step + 1);
    const double crowded = time_frames(&self, false);
    g_print("A tree of 200 nodes adds %.1f ms to the %.1f ms of a frame with one card: %.2fx\n",
            crowded - empty, empty, (crowded - empty) / empty);

    guint wakings = 0;
    volatile bool is_over = false;
    g_usleep(G_USEC_PER_SEC);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_timeout_add_once(3000, (GSourceOnceFunc)test_raise_flag, (bool *)&is_over);
    const double began = get_cpu_milliseconds();
    for (; !is_over; wakings++)
        g_main_context_iteration(NULL, TRUE);
    g_print("Paused for 3 s: %u wakings, %.2f ms of CPU\n", wakings - 1, get_cpu_milliseconds() - began);
}

/* The cost of a frame of the tree in another build, or 0. */
static double reference;

static void count_frame(guint *n_frames)
{
    ++*n_frames;
}

/* The thread's whole time, searching included, over the frames of some seconds of play. */
static void measure_present(const char *name, const char *arguments, guint64 step, double speed)
{
    g_auto(TestWindow) self = test_window_open(arguments);
    g_autoptr(GdkMonitor) monitor =
        g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);
    GdkRectangle screen;
    gdk_monitor_get_geometry(monitor, &screen);
    gtk_window_set_default_size(GTK_WINDOW(self.window), screen.width, screen.height);
    test_window_do(&self, "win.present");
    wait_until(gtk_widget_get_height(GTK_WIDGET(self.window)) > screen.height - 20);
    go_to(&self, step);
    g_usleep(G_USEC_PER_SEC / 2);
    rest(&self);

    guint n_frames = 0;
    volatile bool is_over = false;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self.window));
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_frame), &n_frames);
    g_timeout_add_once(1000 * PLAY_SECONDS, (GSourceOnceFunc)test_raise_flag, (bool *)&is_over);
    const double began = get_cpu_milliseconds();
    tf_player_set_speed(self.player, speed);
    tf_player_play(self.player);
    while (!is_over)
        g_main_context_iteration(NULL, TRUE);
    const double cost = (get_cpu_milliseconds() - began) / n_frames;
    g_print("Present at %dx%d, %s: %.1f ms a frame, %.0f frames a second", screen.width, screen.height, name,
            cost, (double)n_frames / PLAY_SECONDS);
    if (reference > 0)
        g_print(", %.2fx the other build's tree", cost / reference);
    g_print("%s\n", tf_session_is_at_end(self.session) ? " (the searches ended too soon)" : "");
    g_signal_handlers_disconnect_by_data(clock, &n_frames);
}

/* `program` is this benchmark, as another commit builds it. */
static void measure_reference(const char *program)
{
    static const char label[] = "a gliding tree: ";
    g_autofree char *output = NULL;
    g_assert_true(g_spawn_sync(NULL, (char *[]){(char *)program, "present", NULL}, NULL, G_SPAWN_DEFAULT,
                               NULL, NULL, &output, NULL, NULL, NULL));
    g_assert_nonnull(strstr(output, label));
    reference = g_ascii_strtod(strstr(output, label) + strlen(label), NULL);
    g_print("The other build:\n%sThis build:\n", output);
}

/* Open ground with some hundreds of walls, crossed from corner to corner. Returns the file's path. */
static char *write_large_grid(void)
{
    enum { SIDE = 512, N_WALLS = 400, LONGEST = 60, CLEARING = 8 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(TfGrid) grid = tf_grid_new(SIDE, SIDE);
    grid->has_eight_neighbours = true;
    for (guint wall = 0; wall < N_WALLS; wall++) {
        const guint row = (guint)g_rand_int_range(random, CLEARING, SIDE - CLEARING - LONGEST);
        const guint column = (guint)g_rand_int_range(random, CLEARING, SIDE - CLEARING - LONGEST);
        for (guint i = (guint)g_rand_int_range(random, 0, LONGEST); i > 0; i--)
            grid->costs[tf_grid_get_number(grid, row + i * (wall % 2), column + i * (1 - wall % 2))] =
                TF_GRID_WALL;
    }
    g_autoptr(TfProblem) problem = tf_grid_make_problem(grid, 0, (const guint32[]){SIDE * SIDE - 1}, 1);
    g_autofree char *text = tf_grid_kind.format(problem);
    char *path = NULL;
    g_close(g_file_open_tmp("bench-XXXXXX.grid", &path, NULL), NULL);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

/* `source` is what follows --grid, or NULL for a grid of the benchmark's own. */
static void measure_grids(const char *source)
{
    g_autofree char *path = source ? NULL : write_large_grid();
    g_autofree char *arguments =
        g_strdup_printf("--grid %s --view space --versus ucs", source ? source : path);
    measure_present("two 512x512 grids", arguments, 10000, 1000);
    if (path)
        g_unlink(path);
}

/* With the arguments "present [OTHER-BUILD [GRID]]" it measures only Present, on a screen of any size. */
int main(int argc, char **argv)
{
    gtk_init();
    g_main_context_set_poll_func(NULL, timed_poll);
    if (g_strcmp0(argv[1], "present") == 0) {
        if (argc > 2 && *argv[2])
            measure_reference(argv[2]);
        measure_present("a gliding tree", EIGHT_PUZZLE " --view tree", 40, 2);
        measure_present("two maps", EIGHT_PUZZLE " --view map --versus bfs", 300, 100);
        measure_present("three maps", "--lesson 13 --view map", 10000, 1000);
        measure_present("the plane", EIGHT_PUZZLE " --view plane", 300, 100);
        measure_grids(argc > 3 ? argv[3] : NULL);
        return 0;
    }
    measure_large_search();
    measure_tree();
    return 0;
}

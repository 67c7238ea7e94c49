/* The real window, for tests and benchmarks. They run under build-aux/headless. */
#pragma once

#include "app/application.h"
#include "app/window.h"
#include "support/support.h"

typedef struct {
    TfApplication *application;
    TfWindow *window;
    TfSession *session;
    TfPlayer *player;
} TestWindow;

/* Runs the main loop until the condition holds, and fails after a time that no machine should need. */
#define wait_until(condition)                                                                                \
    for (const gint64 deadline = g_get_monotonic_time() + test_get_patience(); !(condition); test_iterate()) \
    g_assert_cmpint(g_get_monotonic_time(), <, deadline)

/* A minute, or TEST_PATIENCE seconds: a failure then shows sooner. */
gint64 test_get_patience(void);

/* Also gives the user folders of its own, which programs that it starts share. */
void test_window_init(int *argc, char ***argv);
/* Empties them. */
void test_forget_user(void);
/* Each change is then drawn once. */
void test_stop_animations(void);
/* Gives the window the focus, and xdotool these commands. */
void test_send_input(const char *commands);
void test_iterate(void);
void test_raise_flag(bool *flag);

/* `arguments` are those of the command line. NULL restores the last set-up. */
TestWindow test_window_open(const char *arguments);
/* Also checks that the application and its session are finalized. */
void test_window_close(TestWindow *window);

/* Activates an action, such as "win.picture::map". */
void test_window_do(const TestWindow *window, const char *action);
/* Waits until the player is at rest and a frame has shown it. */
void test_window_settle(const TestWindow *window);
void test_window_wait_for_frame(const TestWindow *window);
/* A sheet has frames of its own, which may come before or after the window's. */
void test_wait_for_frame_of(GtkWidget *widget);

/* The mapped widgets of `type` from `top` down. */
GPtrArray *test_find_widgets(gpointer top, GType type);
/* The text of all labels in sight, a line each. */
char *test_read_labels(gpointer top);
/* Clicks the button in sight whose text begins so. */
void test_click(gpointer top, const char *label);
/* The sheet that is open over the window, or NULL. */
GtkWindow *test_find_sheet(const TestWindow *window);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestWindow, test_window_close)

/* The desk stays calm: few controls, and room for the pictures. */
#include "support/screen.h"
#include "window/picture/picture.h"

enum { WIDTH = 1366, HEIGHT = 768, MOST_CONTROLS = 20, MOST_IN_A_COMPARISON = 24, LEAST_PER_CENT = 45 };

/* A menu or a list counts once, by its button. The window's own buttons are the desktop's. */
static guint count_controls(const TestWindow *self)
{
    g_autoptr(GPtrArray) widgets = test_find_widgets(self->window, GTK_TYPE_WIDGET);
    guint count = 0;
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        count += (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_ENTRY(widget) ||
                  gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == GTK_ACCESSIBLE_ROLE_SLIDER) &&
                 !gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS);
    }
    return count;
}

static int measure_pictures(const TestWindow *self)
{
    g_autoptr(GPtrArray) pictures = test_find_widgets(self->window, TF_TYPE_PICTURE);
    int area = 0;
    for (guint i = 0; i < pictures->len; i++)
        area += gtk_widget_get_width(pictures->pdata[i]) * gtk_widget_get_height(pictures->pdata[i]);
    return 100 * area / (WIDTH * HEIGHT);
}

static void assert_calm(const TestWindow *self, guint most_controls)
{
    test_window_settle(self);
    test_window_wait_for_frame(self);
    g_test_message("%u controls, and pictures on %d%% of the screen", count_controls(self),
                   measure_pictures(self));
    g_assert_cmpint(gdk_surface_get_width(gtk_native_get_surface(GTK_NATIVE(self->window))), ==, WIDTH);
    g_assert_cmpuint(count_controls(self), <=, most_controls);
    g_assert_cmpint(measure_pictures(self), >=, LEAST_PER_CENT);
}

static void test_desk(gconstpointer arguments)
{
    g_auto(TestWindow) self = test_window_open(arguments);
    gtk_window_set_default_size(GTK_WINDOW(self.window), WIDTH, HEIGHT);
    wait_until(tf_session_get_look(self.session)->room == WIDTH);
    assert_calm(&self, MOST_CONTROLS);
    test_click(self.window, "+ Compare");
    assert_calm(&self, MOST_IN_A_COMPARISON);
    g_autofree char *screen = test_screen_read(self.window);
    assert_contains(screen, "A*, step 0: 1 open, 0 closed");
    assert_contains(screen, "Breadth-first, step 0: 1 open, 0 closed");
    test_window_do(&self, "win.end");
    assert_calm(&self, MOST_IN_A_COMPARISON);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    test_stop_animations();
    g_test_add_data_func("/desk/tiles", "", test_desk);
    g_test_add_data_func("/desk/graph", "--graph romania", test_desk);
    g_test_add_data_func("/desk/grid", "--grid terrain", test_desk);
    return g_test_run();
}

#include "app/window.h"

#include "app/actions.h"
#include "app/files.h"
#include "app/keys.h"
#include "app/lesson-menu.h"
#include "draw/slide.h"
#include "session/title.h"
#include "window/lab/check-page.h"
#include "window/lab/experiment-page.h"
#include "window/widgets/notice.h"
#include "window/widgets/widgets.h"
#include "window/workspace/problem-menu.h"
#include "window/workspace/search-menus.h"
#include "window/workspace/view-menu.h"

/* In Present, the pointer calls the controls within this many pixels of the top or the bottom. */
enum { CALLING_EDGE = 12, CONTROLS_EDGE = 96 };

/* The drawings are designed for text of this many pixels. */
static const double TEXT_SIZE = 11 * 96 / 72.0;
/* On the canvas of a slide. An upright screen scales the slide by its width. */
static const double PRESENTED_TEXT = 13, NARROWEST_SLIDE = 1.25 * TF_SLIDE_HEIGHT;

struct _TfWindow {
    AdwApplicationWindow parent_instance;
    TfNotice *notice;
    GtkStack *pages, *lab_pages;
    GtkBox *frame;
    GtkOverlay *overlay;
    GtkWidget *header, *menus, *leave_lab, *lab;
    GtkCssProvider *type_size;
    TfPresenter *presenter;
    double pointer_y;
    guint inhibitor;
    GtkLabel *title;
    TfLessonMenu *lesson_menu;
    TfWorkspace *workspace;

    TfContext context;
    gint64 frame_began;
    int width, height;
    guint refit;
};

G_DEFINE_FINAL_TYPE(TfWindow, tf_window, ADW_TYPE_APPLICATION_WINDOW)

static const TfLook *look_of(const TfWindow *self)
{
    return tf_session_get_look(self->context.model.session);
}

static void turn_page(TfWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    /* The stack would hand the focus to some field of the other page, which would then keep the keys. */
    if (focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->pages)))
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    if (look_of(self)->is_in_lab)
        tf_player_pause(self->context.model.player);
    gpointer searches = look_of(self)->is_presenting ? (gpointer)self->presenter : self->workspace;
    gtk_stack_set_visible_child(self->pages, look_of(self)->is_in_lab ? self->lab : searches);
}

static double get_text_scale(GtkSettings *settings)
{
    g_autofree char *name = NULL;
    int dpi = 0;
    g_object_get(settings, "gtk-font-name", &name, "gtk-xft-dpi", &dpi, NULL);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(name);
    const double pixels =
        pango_units_to_double(pango_font_description_get_size(font)) * (dpi > 0 ? dpi / 1024.0 : 96) / 72;
    return CLAMP(pixels / TEXT_SIZE, 1, 2);
}

/* Brings the colours and the scale of the drawings into line with the desktop, the size and Present. */
static void update_look(TfWindow *self)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    const TfLook *look = look_of(self);

    const TfTheme theme = tf_theme_make(adw_style_manager_get_dark(style) ? TF_THEME_DARK : TF_THEME_LIGHT,
                                        adw_style_manager_get_high_contrast(style) || look->is_presenting);
    const double slide_scale = fmin((double)self->height / TF_SLIDE_HEIGHT, self->width / NARROWEST_SLIDE);
    const double scale =
        look->is_presenting ? slide_scale : get_text_scale(gtk_widget_get_settings(GTK_WIDGET(self)));
    if (look->is_presenting) {
        g_autofree char *css =
            g_strdup_printf(".presenting { font-size: %dpx; }", (int)ceil(PRESENTED_TEXT * scale));
        gtk_css_provider_load_from_data(self->type_size, css, -1);
    }
    tf_widget_set_class(self->lab, "presenting", look->is_presenting);
    tf_look_set_screen(self->context.model.session, &theme, scale, self->width);
}

static void keep_awake(TfWindow *self, bool is_kept)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    if (self->inhibitor)
        gtk_application_uninhibit(application, self->inhibitor);
    self->inhibitor =
        is_kept ? gtk_application_inhibit(application, GTK_WINDOW(self), GTK_APPLICATION_INHIBIT_IDLE,
                                          _("A search is being presented"))
                : 0;
}

/* In Present the header floats over the slide, so that nothing moves when it comes. */
static void on_presenting(TfWindow *self)
{
    const bool is_presenting = look_of(self)->is_presenting;
    g_autoptr(GtkWidget) header = g_object_ref(self->header);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_widget_unparent(header);
    if (is_presenting)
        gtk_overlay_add_overlay(self->overlay, header);
    else
        gtk_box_prepend(self->frame, header);
    self->pointer_y = NAN;
    g_object_set(self->context.model.session, "reveal-controls", FALSE, NULL);
    keep_awake(self, is_presenting);
    update_look(self);
    turn_page(self);
    /* This measures the window at once, so the right page must be showing. */
    g_object_set(self, "fullscreened", (gboolean)is_presenting, NULL);
}

/* GTK repeats the last motion whenever the window changes, and a pointer at rest asks for nothing. */
static void on_motion(TfWindow *self, double x, double y)
{
    const bool has_moved = fabs(y - self->pointer_y) > 0;
    const bool is_revealed = look_of(self)->reveals_controls;
    const bool is_near = fmin(y, self->height - y) < (is_revealed ? CONTROLS_EDGE : CALLING_EDGE);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    const bool is_in_menu =
        focus && gtk_widget_get_mapped(focus) && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
    self->pointer_y = y;
    if (has_moved && look_of(self)->is_presenting && is_near != is_revealed && !is_in_menu)
        g_object_set(self->context.model.session, "reveal-controls", (gboolean)is_near, NULL);
}

static gboolean refit(gpointer data)
{
    TfWindow *self = data;
    self->refit = 0;
    update_look(self);
    return G_SOURCE_REMOVE;
}

/* Panels may not be folded in the middle of a layout, so that waits for the main loop. */
static void on_layout(TfWindow *self, int width, int height)
{
    if ((width != self->width || height != self->height) && !self->refit)
        self->refit = g_idle_add_full(G_PRIORITY_DEFAULT, refit, self, NULL);
    self->width = width;
    self->height = height;
}

static void on_frame_begun(TfWindow *self)
{
    self->frame_began = g_get_monotonic_time();
}

static void on_frame_painted(TfWindow *self)
{
    tf_player_set_paint_cost(self->context.model.player, g_get_monotonic_time() - self->frame_began);
}

static void realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tf_window_parent_class)->realize(widget);
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(widget));
    GdkFrameClock *clock = gdk_surface_get_frame_clock(surface);
    g_signal_connect_object(surface, "layout", G_CALLBACK(on_layout), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(clock, "before-paint", G_CALLBACK(on_frame_begun), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(clock, "after-paint", G_CALLBACK(on_frame_painted), widget, G_CONNECT_SWAPPED);
}

/* The header has the menus of the searches where no single picture has them over it. */
static void on_changed(TfWindow *self, TfChange change)
{
    const TfSession *session = self->context.model.session;
    const TfLook *look = look_of(self);
    if (change & TF_CHANGE_PLAYER)
        tf_time_actions_update(&self->context);
    if (change & TF_CHANGE_WORDS) {
        g_autofree char *title = tf_session_make_title(session);
        gtk_label_set_text(self->title, *title ? title : "Tilefront");
    }
    if (!(change & TF_CHANGE_LOOK))
        return;
    tf_widget_show(self->header, !look->is_presenting || look->reveals_controls);
    tf_widget_show(self->menus,
                   !look->is_in_lab && (look->is_presenting || tf_session_count_lanes(session) > 1));
    tf_widget_show(self->leave_lab, look->is_in_lab);
}

static void watch_desktop(TfWindow *self)
{
    GtkSettings *settings = gtk_widget_get_settings(GTK_WIDGET(self));
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(update_look), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "notify::gtk-font-name", G_CALLBACK(update_look), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "notify::gtk-xft-dpi", G_CALLBACK(update_look), self,
                            G_CONNECT_SWAPPED);
}

/* The size that was remembered, or less if the screen is smaller. */
static void restore_size(TfWindow *self)
{
    g_autoptr(GdkMonitor) monitor =
        g_list_model_get_item(gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(self))), 0);
    GdkRectangle screen = {0, 0, G_MAXINT, G_MAXINT};
    if (monitor)
        gdk_monitor_get_geometry(monitor, &screen);
    self->width = MIN(self->context.preferences->width, screen.width);
    self->height = MIN(self->context.preferences->height, screen.height);
    g_object_set(self, "default-width", self->width, "default-height", self->height, "maximized",
                 (gboolean)self->context.preferences->is_maximized, NULL);
}

static void install_actions(TfContext *context)
{
    tf_time_actions_install(context);
    tf_look_actions_install(context);
    tf_setup_actions_install(context);
    tf_sheet_actions_install(context);
    tf_files_install(context);
    tf_keys_install(context);
}

TfWindow *tf_window_new(GtkApplication *application, const TfModel *model, TfPreferences *preferences)
{
    TfWindow *self = g_object_new(TF_TYPE_WINDOW, "application", application, "focus-visible", FALSE, NULL);
    self->context = (TfContext){GTK_WINDOW(self), self->workspace, self->presenter, *model, preferences};
    tf_lesson_menu_set_preferences(self->lesson_menu, preferences);
    restore_size(self);
    tf_panels_bind(GTK_WIDGET(self), model);
    tf_widgets_name_controls(GTK_WIDGET(self));
    install_actions(&self->context);
    g_signal_connect_object(model->session, "notify::present", G_CALLBACK(on_presenting), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(model->session, "notify::shows-searches", G_CALLBACK(turn_page), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(model->session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model->session, "told", G_CALLBACK(tf_notice_show), self->notice,
                            G_CONNECT_SWAPPED);
    if (tf_session_get_experiment(model->session))
        gtk_stack_set_visible_child_name(self->lab_pages, "experiment");
    watch_desktop(self);
    on_changed(self, TF_CHANGE_ALL);
    turn_page(self);
    update_look(self);
    return self;
}

static void remember_size(TfWindow *self)
{
    TfPreferences *preferences = self->context.preferences;
    gtk_window_get_default_size(GTK_WINDOW(self), &preferences->width, &preferences->height);
    preferences->is_maximized = gtk_window_is_maximized(GTK_WINDOW(self));
}

void tf_window_dismiss(TfWindow *self)
{
    remember_size(self);
    keep_awake(self, false);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean close_request(GtkWindow *window)
{
    remember_size(TF_WINDOW(window));
    if (tf_files_delay_closing(&TF_WINDOW(window)->context))
        return TRUE;
    keep_awake(TF_WINDOW(window), false);
    return GTK_WINDOW_CLASS(tf_window_parent_class)->close_request(window);
}

static void dispose(GObject *object)
{
    TfWindow *self = TF_WINDOW(object);
    g_clear_handle_id(&self->refit, g_source_remove);
    tf_job_abandon(&self->context.reading);
    if (self->type_size)
        gtk_style_context_remove_provider_for_display(gdk_display_get_default(),
                                                      GTK_STYLE_PROVIDER(self->type_size));
    g_clear_object(&self->type_size);
    g_signal_handlers_disconnect_by_data(self->context.model.session, self);
    /* A property action holds the session, and GTK holds the actions for longer than the window lives. */
    g_auto(GStrv) actions = g_action_group_list_actions(G_ACTION_GROUP(self));
    for (char **name = actions; *name; name++)
        g_action_map_remove_action(G_ACTION_MAP(self), *name);
    G_OBJECT_CLASS(tf_window_parent_class)->dispose(object);
}

static void tf_window_class_init(TfWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->realize = realize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    g_type_ensure(TF_TYPE_WORKSPACE);
    g_type_ensure(TF_TYPE_PRESENTER);
    g_type_ensure(TF_TYPE_LESSON_MENU);
    g_type_ensure(TF_TYPE_PROBLEM_MENU);
    g_type_ensure(TF_TYPE_SEARCH_MENUS);
    g_type_ensure(TF_TYPE_VIEW_MENU);
    g_type_ensure(TF_TYPE_NOTICE);
    g_type_ensure(TF_TYPE_CHECK_PAGE);
    g_type_ensure(TF_TYPE_EXPERIMENT_PAGE);
    TF_TEMPLATE("window");
    TF_CHILD(TfWindow, title);
    TF_CHILD(TfWindow, frame);
    TF_CHILD(TfWindow, overlay);
    TF_CHILD(TfWindow, header);
    TF_CHILD(TfWindow, menus);
    TF_CHILD(TfWindow, leave_lab);
    TF_CHILD(TfWindow, presenter);
    TF_CALLBACK(on_motion);
    TF_CHILD(TfWindow, notice);
    TF_CHILD(TfWindow, pages);
    TF_CHILD(TfWindow, workspace);
    TF_CHILD(TfWindow, lab);
    TF_CHILD(TfWindow, lab_pages);
    TF_CHILD(TfWindow, lesson_menu);
}

static void tf_window_init(TfWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->pointer_y = NAN;
    self->type_size = gtk_css_provider_new();
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(self->type_size),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

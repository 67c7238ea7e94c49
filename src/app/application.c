#include "app/application.h"

#include "app/rescue.h"
#include "app/resources.h"
#include "app/window.h"
#include "base/language.h"
#include "base/system.h"
#include "session/setup.h"
#include "window/widgets/sheet.h"

#include <glib-unix.h>

enum { WAITING_MILLISECONDS = 100 };

static const int SIGNALS[] = {SIGTERM, SIGHUP, SIGINT};

struct _TfApplication {
    AdwApplication parent_instance;
    TfModel model;
    TfPreferences *preferences;
    TfRescue *rescue;
    char *rescued;   /* the path of the work that is on offer, or NULL */
    char *untouched; /* the set-up that it began with, unless one was asked for */
    guint language_timer, signal_watches[G_N_ELEMENTS(SIGNALS)];
};

G_DEFINE_FINAL_TYPE(TfApplication, tf_application, ADW_TYPE_APPLICATION)

static void open_window(TfApplication *self)
{
    gtk_window_present(GTK_WINDOW(tf_window_new(GTK_APPLICATION(self), &self->model, self->preferences)));
}

static void quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GtkWindow *window = gtk_application_get_active_window(self);
    if (window)
        gtk_window_close(window);
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_show_about_dialog(gtk_application_get_active_window(self), "program-name", "Tilefront",
                          "logo-icon-name", TF_APP_ID, "version", TF_VERSION, "comments",
                          _("Watch search algorithms solve sliding puzzles, graphs and grids, step by step"),
                          "modal", TRUE, NULL);
}

static void save_preferences(TfApplication *self)
{
    g_autoptr(GError) error = NULL;
    if (!tf_preferences_save(self->preferences, &error))
        g_printerr("tilefront: %s\n", error->message);
}

static void choose(TfApplication *self, GSimpleAction *action, GVariant *state, char **preference)
{
    g_simple_action_set_state(action, state);
    if (g_str_equal(*preference, g_variant_get_string(state, NULL)))
        return;
    g_free(*preference);
    *preference = g_variant_dup_string(state, NULL);
    save_preferences(self);
}

static void set_style(GSimpleAction *action, GVariant *state, gpointer data)
{
    char **style = &TF_APPLICATION(data)->preferences->style;
    choose(data, action, state, style);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_str_equal(*style, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                       : g_str_equal(*style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                      : ADW_COLOR_SCHEME_DEFAULT);
}

static void complain(TfApplication *self, const char *text)
{
    tf_sheet_ask(gtk_application_get_active_window(GTK_APPLICATION(self)), "Tilefront", text,
                 (const char *const[]){_("_Close"), NULL}, NULL);
}

/* In both languages, since only one of them can be had. */
static void tell_of_missing_language(TfApplication *self)
{
    tf_session_tell(self->model.session, "%s",
                    "The language cannot be changed in this locale. Start Tilefront with another, such as "
                    "LANG=zh_CN.UTF-8. "
                    "当前区域设置下无法切换语言，请用 LANG=zh_CN.UTF-8 等区域设置启动。");
}

/* No worker may be in gettext meanwhile. Widgets take their texts when they are made, so the window is new.
 */
static gboolean switch_language(gpointer data)
{
    TfApplication *self = data;
    GtkWindow *window = gtk_application_get_active_window(data);
    const bool is_busy = tf_jobs_are_running() || (window && tf_sheet_find(window));
    if (window && is_busy)
        return G_SOURCE_CONTINUE;
    self->language_timer = 0;
    if (window && !tf_language_set(self->preferences->language)) {
        tell_of_missing_language(self);
    } else if (window) {
        g_object_set(self->model.session, "present", FALSE, NULL);
        g_application_hold(data);
        tf_window_dismiss(TF_WINDOW(window));
        tf_session_notify(self->model.session, TF_CHANGE_WORDS);
        open_window(self);
        g_application_release(data);
    }
    return G_SOURCE_REMOVE;
}

static void set_language(GSimpleAction *action, GVariant *state, gpointer data)
{
    TfApplication *self = data;
    choose(self, action, state, &self->preferences->language);
    if (tf_jobs_are_running())
        tf_session_tell(self->model.session, _("The language changes once the running work has ended."));
    if (!self->language_timer)
        self->language_timer = g_timeout_add(WAITING_MILLISECONDS, switch_language, self);
}

static char *format_setup(const TfApplication *self)
{
    g_autoptr(GBytes) bytes = tf_lesson_format(tf_session_get_lesson(self->model.session));
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* As at logout, nobody is there to be asked about unsaved work. Its rescue copy stays. */
static gboolean on_signal(gpointer data)
{
    GtkWindow *window = gtk_application_get_active_window(data);
    if (window && tf_sheet_find(window))
        gtk_window_close(tf_sheet_find(window)); /* which keeps what was typed into it */
    if (window)
        tf_window_dismiss(TF_WINDOW(window));
    return G_SOURCE_CONTINUE;
}

/* A signal that was ignored at the start, as under nohup, stays so. */
static void watch_signals(TfApplication *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            self->signal_watches[i] = g_unix_signal_add(SIGNALS[i], on_signal, self);
    }
}

static void startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"quit", quit},
                                           {"about", show_about},
                                           {"style", NULL, "s", "''", set_style},
                                           {"language", NULL, "s", "''", set_language}};
    const TfPreferences *preferences = TF_APPLICATION(application)->preferences;
    G_APPLICATION_CLASS(tf_application_parent_class)->startup(application);
    /* Boards, trees, code and time run from left to right, and so do all of Tilefront's languages. */
    gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
    tf_language_adopt_domain("gtk40");
    tf_language_adopt_domain("libadwaita");
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions), application);
    g_action_group_change_action_state(G_ACTION_GROUP(application), "style",
                                       g_variant_new_string(preferences->style));
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(application), "language")),
        g_variant_new_string(preferences->language));
    g_autoptr(GtkCssProvider) css = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(css, TF_RESOURCES "css/style.css");
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(css),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    gtk_window_set_default_icon_name(TF_APP_ID);
    watch_signals(TF_APPLICATION(application));
}

static void on_offer_answered(gpointer window, guint button)
{
    TfApplication *self = TF_APPLICATION(gtk_window_get_application(window));
    if (button == 0)
        return;
    g_autoptr(GError) error = NULL;
    TfLesson *lesson = tf_lesson_load(NULL, self->rescued, NULL, NULL, &error);
    if (lesson)
        tf_setup_recover(self->model.session, lesson);
    else
        tf_session_tell(self->model.session, "%s", error->message);
}

static void offer_rescued_work(TfApplication *self, const GPtrArray *paths)
{
    g_autoptr(GString) text = g_string_new(
        _("Tilefront ended while it had unsaved work. It is kept here, and listed under Recent Files:"));
    for (guint i = paths->len; i-- > 0;) {
        g_autofree char *name = g_filename_display_name(paths->pdata[i]);
        g_string_append_printf(text, "\n%s", name);
    }
    g_free(self->rescued);
    self->rescued = g_strdup(paths->pdata[paths->len - 1]);
    save_preferences(self);
    tf_sheet_ask(
        gtk_application_get_active_window(GTK_APPLICATION(self)), _("Your Work Was Rescued"), text->str,
        (const char *const[]){_("_Not Now"), paths->len > 1 ? _("_Open the First") : _("_Open It"), NULL},
        on_offer_answered);
}

static void activate(GApplication *application)
{
    TfApplication *self = TF_APPLICATION(application);
    const char *language = self->preferences->language;
    if (gtk_application_get_active_window(GTK_APPLICATION(application)))
        return;
    g_autoptr(GPtrArray) rescued = tf_rescue_collect(self->preferences);
    open_window(self);
    if (rescued->len > 0)
        offer_rescued_work(self, rescued);
    if (*language && !g_str_equal(language, tf_language_get()))
        tell_of_missing_language(self);
    if (self->preferences->complaint)
        complain(self, self->preferences->complaint);
}

static void stop_playing(TfApplication *self)
{
    g_clear_pointer(&self->rescue, tf_rescue_free);
    tf_model_stop(&self->model);
}

/* GLib runs the main loop dry after this, which would search on to the end. */
static void shut_down(GApplication *application)
{
    TfApplication *self = TF_APPLICATION(application);
    g_autofree char *setup = format_setup(self);
    stop_playing(self);
    if (g_strcmp0(setup, self->untouched) != 0) {
        g_free(self->preferences->setup);
        self->preferences->setup = g_steal_pointer(&setup);
        self->preferences->is_altered = tf_session_is_altered(self->model.session);
    }
    save_preferences(self);
    g_clear_handle_id(&self->language_timer, g_source_remove);
    for (gsize i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        g_clear_handle_id(&self->signal_watches[i], g_source_remove);
    G_APPLICATION_CLASS(tf_application_parent_class)->shutdown(application);
}

static void finalize(GObject *object)
{
    TfApplication *self = TF_APPLICATION(object);
    stop_playing(self);
    tf_model_clear(&self->model);
    tf_preferences_free(self->preferences);
    g_free(self->untouched);
    g_free(self->rescued);
    G_OBJECT_CLASS(tf_application_parent_class)->finalize(object);
}

/* A set-up that cannot be read may hold somebody's words, so it goes to a file. */
static TfLesson *restore(TfPreferences *preferences)
{
    g_autoptr(GError) error = NULL;
    TfLesson *lesson = tf_lesson_parse(preferences->setup, strlen(preferences->setup), &error);
    if (lesson)
        return lesson;
    g_autofree char *path =
        tf_preferences_rescue(preferences, preferences->setup, strlen(preferences->setup), NULL);
    g_autofree char *name = g_filename_display_name(path ? path : "settings.ini");
    g_free(preferences->complaint);
    preferences->complaint =
        g_strdup_printf(_("The last set-up could not be read. %s It is kept in %s."), error->message, name);
    if (path)
        *preferences->setup = '\0';
    return NULL;
}

TfApplication *tf_application_new(TfPreferences *preferences, TfLesson *lesson)
{
    TfApplication *self =
        g_object_new(TF_TYPE_APPLICATION, "application-id", TF_APP_ID, "flags", G_APPLICATION_NON_UNIQUE,
                     "resource-base-path", "/org/tilefront", NULL);
    const bool is_asked_for = lesson != NULL;
    const bool restores = !lesson && preferences->setup && *preferences->setup;
    if (restores)
        lesson = restore(preferences);
    self->preferences = preferences;
    TfSession *session = tf_session_new(lesson ? lesson : tf_lesson_new());
    tf_setup_show_words(session, !(restores && preferences->is_altered));
    self->model = tf_model_make(session);
    self->untouched = is_asked_for ? NULL : format_setup(self);
    self->rescue = tf_rescue_new(self->model.session);
    return self;
}

const TfModel *tf_application_get_model(TfApplication *self)
{
    return &self->model;
}

static void tf_application_class_init(TfApplicationClass *klass)
{
    tf_app_register_resource();
    tf_system_keep_freed_memory();
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_APPLICATION_CLASS(klass)->startup = startup;
    G_APPLICATION_CLASS(klass)->activate = activate;
    G_APPLICATION_CLASS(klass)->shutdown = shut_down;
}

static void tf_application_init(TfApplication *self)
{
}

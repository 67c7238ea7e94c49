#include "app/application.h"

#include "app/resources.h"
#include "app/window.h"
#include "base/language.h"
#include "base/system.h"
#include "session/setup.h"

struct _TfApplication {
    AdwApplication parent_instance;
    TfModel model;
    TfPreferences *preferences;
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
                          _("Watch search algorithms solve sliding-tile puzzles, step by step"), "modal",
                          TRUE, NULL);
}

static void choose(GSimpleAction *action, GVariant *state, char **preference)
{
    g_simple_action_set_state(action, state);
    g_free(*preference);
    *preference = g_variant_dup_string(state, NULL);
}

static void set_style(GSimpleAction *action, GVariant *state, gpointer data)
{
    char **style = &TF_APPLICATION(data)->preferences->style;
    choose(action, state, style);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_str_equal(*style, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                       : g_str_equal(*style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                      : ADW_COLOR_SCHEME_DEFAULT);
}

/* Widgets take their texts when they are made, so a new language needs a new window. */
static gboolean reopen(gpointer self)
{
    if (gtk_application_get_active_window(self)) {
        g_object_set(TF_APPLICATION(self)->model.session, "present", FALSE, NULL);
        g_application_hold(self);
        quit(NULL, NULL, self);
        open_window(self);
        g_application_release(self);
    }
    return G_SOURCE_REMOVE;
}

static void set_language(GSimpleAction *action, GVariant *state, gpointer data)
{
    TfApplication *self = data;
    choose(action, state, &self->preferences->language);
    tf_language_set(self->preferences->language);
    g_idle_add_full(G_PRIORITY_DEFAULT, reopen, g_object_ref(self), g_object_unref);
}

static void startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"quit", quit},
                                           {"about", show_about},
                                           {"style", NULL, "s", "''", set_style},
                                           {"language", NULL, "s", "''", set_language}};
    const TfPreferences *preferences = TF_APPLICATION(application)->preferences;
    G_APPLICATION_CLASS(tf_application_parent_class)->startup(application);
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
}

static void activate(GApplication *application)
{
    if (!gtk_application_get_active_window(GTK_APPLICATION(application)))
        open_window(TF_APPLICATION(application));
}

static void stop_playing(TfApplication *self)
{
    g_clear_pointer(&self->model.hand, tf_hand_free);
    g_clear_pointer(&self->model.conductor, tf_conductor_free);
    g_clear_pointer(&self->model.quiz, tf_quiz_free);
    g_clear_pointer(&self->model.player, tf_player_free);
}

/* GLib runs the main loop dry after this, which would search on to the end. */
static void shut_down(GApplication *application)
{
    TfApplication *self = TF_APPLICATION(application);
    g_autoptr(GBytes) setup = tf_lesson_format(tf_session_get_lesson(self->model.session));
    g_autoptr(GError) error = NULL;
    stop_playing(self);
    g_free(self->preferences->setup);
    self->preferences->setup = g_strndup(g_bytes_get_data(setup, NULL), g_bytes_get_size(setup));
    self->preferences->is_altered = tf_session_is_altered(self->model.session);
    if (!tf_preferences_save(self->preferences, &error))
        g_printerr("tilefront: %s\n", error->message);
    G_APPLICATION_CLASS(tf_application_parent_class)->shutdown(application);
}

static void finalize(GObject *object)
{
    TfApplication *self = TF_APPLICATION(object);
    stop_playing(self);
    g_object_unref(self->model.session);
    tf_preferences_free(self->preferences);
    G_OBJECT_CLASS(tf_application_parent_class)->finalize(object);
}

TfApplication *tf_application_new(TfPreferences *preferences, TfLesson *lesson)
{
    TfApplication *self =
        g_object_new(TF_TYPE_APPLICATION, "application-id", TF_APP_ID, "flags", G_APPLICATION_NON_UNIQUE,
                     "resource-base-path", "/org/tilefront", NULL);
    const bool restores = !lesson && preferences->setup;
    if (restores)
        lesson = tf_lesson_parse(preferences->setup, strlen(preferences->setup), NULL);
    self->preferences = preferences;
    self->model.session = tf_session_new(lesson ? lesson : tf_lesson_new());
    tf_setup_show_words(self->model.session, !(restores && preferences->is_altered));
    self->model.player = tf_player_new(self->model.session);
    self->model.quiz = tf_quiz_new(self->model.player);
    self->model.conductor = tf_conductor_new(self->model.player, self->model.quiz);
    self->model.hand = tf_hand_new(self->model.session);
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

#include "app/application.h"
#include "app/reading.h"
#include "arguments/arguments.h"
#include "base/language.h"
#include "base/text.h"
#include "session/setup.h"
#include "window/widgets/sheet.h"

enum { EXIT_BAD_INPUT = 2 };

/* What to do once the window is open. */
typedef struct {
    guint64 step;
    double speed; /* 0 to stay paused */
    bool is_presenting, is_predicting;
    const char *complaint; /* about the file that was to be opened, or NULL */
    const char *doubtful;  /* a file that could be two kinds of problem, or NULL */
    const char *notes;     /* on a problem that was read; NULL if none was */
} Opening;

static void on_activated(TfApplication *application, const Opening *opening)
{
    TfPlayer *player = tf_application_get_model(application)->player;
    GtkWidget *window = GTK_WIDGET(gtk_application_get_active_window(GTK_APPLICATION(application)));
    if (opening->complaint)
        tf_sheet_ask(GTK_WINDOW(window), _("The File Cannot Be Opened"), opening->complaint,
                     (const char *const[]){_("_Close"), NULL}, NULL);
    if (opening->doubtful)
        gtk_widget_activate_action(window, "win.open-file", "s", opening->doubtful);
    if (opening->notes)
        tf_tell_what_was_read(tf_player_get_session(player),
                              tf_session_get_problem(tf_player_get_session(player)), opening->notes);
    if (opening->is_presenting)
        gtk_widget_activate_action(window, "win.present", NULL);
    if (opening->speed > 0)
        tf_player_set_speed(player, opening->speed);
    tf_player_go_to(player, opening->step);
    if (opening->is_predicting)
        gtk_widget_activate_action(window, "win.predict", NULL);
    if (opening->speed > 0)
        tf_player_play_on_arrival(player);
}

static bool parse_speed(const char *text, double *speed, GError **error)
{
    char *end = NULL;
    *speed = INFINITY;
    if (g_ascii_strcasecmp(text, "max") == 0)
        return true;
    *speed = g_ascii_strtod(text, &end);
    return (!*end && *speed >= TF_MIN_SPEED && *speed <= TF_MAX_SPEED) ||
           tf_refuse(error, _("play must be max, or from 0.1 to 1,000,000 steps a second, not “%s”."),
                     tf_text_excerpt(text).text);
}

static int refuse(const char *message)
{
    g_printerr("tilefront: %s\n", message);
    return EXIT_BAD_INPUT;
}

/* As after a double click, where nobody sees the terminal. */
static bool is_faulty_file(const TfArguments *arguments)
{
    if (!arguments->files || !g_file_test(arguments->files[0], G_FILE_TEST_IS_REGULAR))
        return false;
    g_autoptr(TfLesson) lesson = tf_lesson_load(NULL, arguments->files[0], NULL, NULL, NULL);
    return !lesson ||
           (lesson->path && !tf_arguments_alter_searches(arguments) && !arguments->view && !arguments->size);
}

int main(int argc, char **argv)
{
    g_set_prgname("tilefront");
    g_set_application_name("Tilefront");
    tf_language_init();
    tf_text_guard_messages();
    g_autoptr(TfPreferences) preferences = tf_preferences_load();
    tf_language_set(preferences->language);

    g_auto(TfArguments) arguments = {0};
    g_autofree char *speed = NULL;
    gboolean presents = FALSE, predicts = FALSE, wants_version = FALSE;
    const GOptionEntry entries[] = {
        {"play", 0, 0, G_OPTION_ARG_FILENAME, &speed, N_("Play at once: steps a second, or max"), "SPEED"},
        {"present", 0, 0, G_OPTION_ARG_NONE, &presents, N_("Open in Present"), NULL},
        {"practise", 0, 0, G_OPTION_ARG_NONE, &predicts, N_("Open in Practise"), NULL},
        {"predict", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &predicts, NULL, NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_("Print the version"), NULL},
        {0},
    };
    g_autoptr(GError) error = NULL;
    if (!tf_arguments_parse(
            &arguments, argv, "[FILE | --board TEXT | --graph SOURCE | --grid SOURCE]",
            _("Watch search algorithms solve sliding puzzles, graphs and grids, step by step"), entries,
            &error))
        return refuse(error->message);
    if (wants_version) {
        g_print("tilefront %s\n", TF_VERSION);
        return 0;
    }
    Opening opening = {.is_presenting = presents, .is_predicting = predicts};
    g_autoptr(GError) fault = NULL;
    g_autoptr(GString) notes = g_string_new("");
    g_autoptr(TfLesson) lesson = tf_arguments_make_lesson(&arguments, notes, &fault);
    if ((arguments.step && !tf_step_parse(arguments.step, &opening.step, &error)) ||
        (speed && !parse_speed(speed, &opening.speed, &error)))
        return refuse(error->message);
    const bool has_faulty_file = !lesson && is_faulty_file(&arguments);
    const bool is_doubtful = has_faulty_file && g_error_matches(fault, TF_ERROR, TF_ERROR_TWO_KINDS) &&
                             g_utf8_validate(arguments.files[0], -1, NULL);
    const int status = lesson || is_doubtful ? 0 : refuse(fault->message);
    if (!lesson && !has_faulty_file)
        return status;

    gtk_disable_setlocale(); /* it would undo the choice of language */
    if (!gtk_init_check())
        return status
                   ? status
                   : refuse(
                         _("There is no display to open a window on. tilefront-cli does the same work on the "
                           "command line: try “tilefront-cli --help”."));
    if (lesson && (notes->len > 0 || (arguments.files && !lesson->path)))
        opening.notes = notes->str;
    if (is_doubtful)
        opening = (Opening){.doubtful = arguments.files[0]};
    else if (!lesson)
        opening = (Opening){.complaint = fault->message};
    else if (arguments.files && !g_str_equal(arguments.files[0], "-"))
        tf_preferences_add_recent(preferences, arguments.files[0]);
    g_autoptr(TfApplication) application =
        tf_application_new(g_steal_pointer(&preferences), argc > 1 ? g_steal_pointer(&lesson) : NULL);
    if (tf_arguments_alter_searches(&arguments))
        tf_setup_mark_altered(tf_application_get_model(application)->session);
    g_signal_connect_after(application, "activate", G_CALLBACK(on_activated), &opening);
    return g_application_run(G_APPLICATION(application), 1, argv) | status;
}

#include "base/language.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/meter.h"

#define START "[FILE | - | --board TEXT | --graph SOURCE | --grid SOURCE]"

static const TfCommand COMMANDS[] = {
    {"solve", START, N_("Solve a problem and print the counts"), tf_run_solve},
    {"trace", START, N_("Print a row for each step"), tf_run_trace},
    {"check", "WORK… (--board TEXT | --lesson N | --key KEY.csv)",
     N_("Check what a student or a program wrote"), tf_run_check},
    {"shuffle", "", N_("Print random solvable boards"), tf_run_shuffle},
    {"check-heuristic", "", N_("Test whether a heuristic is admissible and consistent"),
     tf_run_check_heuristic},
    {"experiment", "", N_("Compare searches over random starts"), tf_run_experiment},
    {"export", START, N_("Write a picture, slides, a web page or the step table to a file"), tf_run_export},
    {"worksheet", "", N_("Write exercises and their answer key as PDF"), tf_run_worksheet},
};

static GString *describe_commands(void)
{
    GString *text = g_string_new(_("Usage: tilefront-cli COMMAND [OPTION…]"));
    g_string_append(text, "\n\n");
    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        g_string_append_printf(text, "  %-17s %s\n", COMMANDS[i].name, _(COMMANDS[i].summary));
    g_string_append_printf(text, "\n%s\n", _("“tilefront-cli COMMAND --help” lists a command’s options."));
    return text;
}

static TfExit run(char **argv, GError **error)
{
    const char *name = argv[1] ? argv[1] : "";
    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        if (g_str_equal(name, COMMANDS[i].name))
            return COMMANDS[i].run(&COMMANDS[i], argv + 1, error);
    if (g_str_equal(name, "--version"))
        return tf_exit_for(tf_command_write(NULL, g_string_new("tilefront-cli " TF_VERSION "\n"), error));
    if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, name))
        return tf_exit_for(tf_command_write(NULL, describe_commands(), error));
    g_autoptr(GString) usage = describe_commands();
    g_printerr("%s\n", usage->str);
    return tf_exit_for(*name ? tf_refuse(error, _("“%s” is not a command."), tf_text_excerpt(name).text)
                             : tf_refuse(error, _("Give a command.")));
}

int main(int argc, char **argv)
{
    tf_language_init();
    tf_text_guard_messages();
    g_autoptr(GError) error = NULL;
    const TfExit exit = run(argv, &error);
    tf_meter_stop();
    if (error)
        g_printerr("tilefront-cli: %s\n", error->message);
    return (int)(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? TF_EXIT_NO_SOLUTION : exit);
}

/* export. */
#include "base/text.h"
#include "cli/command.h"
#include "cli/meter.h"
#include "export/handout.h"

static bool read_kind(const char *name, const TfLesson *lesson, TfHandoutKind *kind, GError **error)
{
    *kind = tf_handout_for_picture(lesson->picture);
    return !name || tf_handout_kind_parse(name, kind, error);
}

/* The nodes' numbers tell the order too. */
static bool read_hidden(const char *text, TfHidden *hidden, GError **error)
{
    guint flags = 0;
    const bool is_read = !text || tf_direction_parse(TF_DIRECT_HIDE, text, &flags, error);
    *hidden = flags | (flags & TF_HIDE_ORDER ? TF_HIDE_NUMBERS : 0);
    return is_read;
}

/* What people read begins with the start in OPEN. What programs read begins with the first expansion. */
static guint64 find_first_step(TfHandoutKind kind, const char *path)
{
    TfFormat format = TF_FORMAT_TEXT;
    const bool is_for_programs =
        tf_format_from_path(path, &format, NULL) && tf_format_is_for_programs(format);
    return kind == TF_HANDOUT_TRACE || is_for_programs ? 1 : 0;
}

static bool export(const TfHandout *handout, const char *path, GError **error)
{
    g_autoptr(GString) remarks = g_string_new("");
    const bool is_written = tf_handout_write(handout, path, remarks, tf_meter_start(), error);
    tf_meter_erase();
    if (is_written && remarks->len > 0)
        g_printerr("tilefront-cli: %s\n", remarks->str);
    if (g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        g_clear_error(error);
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Interrupted. Nothing was written."));
    }
    return is_written;
}

static bool is_course(const char *what)
{
    TfHandoutKind kind = TF_HANDOUT_TREE;
    return what && tf_handout_kind_parse(what, &kind, NULL) && kind == TF_HANDOUT_COURSE;
}

/* Each lesson says itself what is searched and shown, so an option that would change that is refused. */
static bool export_course(const TfArguments *arguments, bool has_options, const char *path, GError **error)
{
    const char *folder = arguments->files ? arguments->files[0] : NULL;
    const char *source = NULL;
    if (has_options || arguments->lesson || arguments->step || arguments->view ||
        tf_arguments_get_kind(arguments, &source) || tf_arguments_alter_searches(arguments) ||
        (folder && (arguments->files[1] || !g_file_test(folder, G_FILE_TEST_IS_DIR))))
        return tf_refuse(error, _("A course takes only --output and, for your own lessons, their folder. For "
                                  "one lesson, use --what slides."));
    if (!path)
        return tf_refuse(error, _("Name the site’s folder with --output."));
    return export(&(TfHandout){TF_HANDOUT_COURSE, .lessons_folder = folder}, path, error);
}

TfExit tf_run_export(const TfCommand *command, char **argv, GError **error)
{
    g_auto(TfArguments) arguments = {0};
    g_autofree char *what = NULL;
    g_autofree char *path = NULL;
    g_autofree char *first = NULL;
    g_autofree char *colour = NULL;
    g_autofree char *hidden = NULL;
    gboolean hides_dropped = FALSE;
    const GOptionEntry entries[] = {
        TF_TEXT_OPTION(
            "what", &what,
            N_("tree, space, map, plane, chart, exam, answer, solution, slides, table, trace or course "
               "(default: the view, or else tree)"),
            "KIND"),
        TF_TEXT_OPTION("output", &path,
                       N_("The file to write, whose ending decides the format; for a course, a folder"),
                       "FILE"),
        TF_TEXT_OPTION("from", &first, N_("The first step; step 0 holds the start"), "N"),
        TF_TEXT_OPTION("colour", &colour, N_("Colour the map by state (default), f or time"), "BY"),
        TF_TEXT_OPTION("hide", &hidden, N_("Leave these out: name, counts, scores, order"), "LIST"),
        {"hide-duplicates", 0, 0, G_OPTION_ARG_NONE, &hides_dropped,
         N_("Leave dropped duplicates out of the tree"), NULL},
        {0},
    };
    if (!tf_command_parse(command, argv, entries, &arguments, error))
        return TF_EXIT_BAD_INPUT;
    if (is_course(what))
        return tf_exit_for(
            export_course(&arguments, first || colour || hidden || hides_dropped, path, error));
    g_autoptr(TfLesson) lesson = tf_command_read_lesson(&arguments, error);
    TfHandout handout = {.lesson = lesson, .last_step = TF_STEP_END};
    if (!lesson || !tf_command_require_output(path, error) ||
        !tf_command_spare_inputs(&arguments, path, error) || !read_kind(what, lesson, &handout.kind, error))
        return TF_EXIT_BAD_INPUT;

    const bool shows_dropped = !hides_dropped && handout.kind != TF_HANDOUT_SLIDES;
    handout.first_step = find_first_step(handout.kind, path);
    handout.follows_lesson = !first && !arguments.step && !tf_arguments_alter_searches(&arguments);
    handout.staging =
        (TfStaging){lesson->picture, .panels = TF_SHOW_OPEN | (shows_dropped ? TF_SHOW_DUPLICATES : 0)};
    return tf_exit_for((!colour || tf_colouring_parse(colour, &handout.staging.colouring, error)) &&
                       read_hidden(hidden, &handout.hidden, error) &&
                       (!arguments.step || tf_step_parse(arguments.step, &handout.last_step, error)) &&
                       tf_command_read_count(first, "from", 0, MIN(handout.last_step, TF_MAX_STEPS),
                                             &handout.first_step, error) &&
                       export(&handout, path, error));
}

#include "arguments/arguments.h"

#include "base/file.h"
#include "base/text.h"
#include "lesson/course.h"
#include "space/tiles/goal.h"
#include "space/tiles/read/reader.h"

void tf_arguments_clear(TfArguments *self)
{
    char *texts[] = {self->board, self->goal, self->size, self->view, self->step, self->lesson};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    for (TfOption option = 0; option < TF_N_OPTIONS; option++)
        g_free(self->values[option]);
    g_strfreev(self->files);
    g_strfreev(self->work);
    g_strfreev(self->versus);
}

static char *describe_choices(void)
{
    GString *text = g_string_new(_("Algorithms:"));
    for (guint i = 0; i < tf_n_algorithms; i++)
        g_string_append_printf(text, "\n  %-17s %s", tf_algorithms[i].name, _(tf_algorithms[i].help));
    g_string_append_printf(text, "\n\n%s", _("Heuristics:"));
    for (guint i = 0; i < TF_N_HEURISTICS; i++)
        g_string_append_printf(text, "\n  %-17s %s", tf_heuristics[i].name, _(tf_heuristics[i].help));
    g_string_append_printf(text, "\n\n%s", _("Choices, with the default in brackets:"));
    for (TfOption option = 0; option < TF_N_OPTIONS; option++) {
        const TfOptionInfo *info = &tf_option_infos[option];
        if (!*info->fallback || !info->placeholder)
            continue;
        g_string_append_printf(text, "\n  --%-15s [%s]", info->name, info->fallback);
        for (const TfChoice *choice = info->choices; choice && choice->name; choice++)
            if (!g_str_equal(choice->name, info->fallback))
                g_string_append_printf(text, " %s", choice->name);
    }
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

bool tf_arguments_parse(TfArguments *self, char **argv, const char *usage, const char *summary,
                        const GOptionEntry *entries, GError **error)
{
    /* G_OPTION_ARG_FILENAME takes the bytes as they are, where G_OPTION_ARG_STRING would go by the locale. */
    const GOptionEntry puzzle_entries[] = {
        {"board", 0, 0, G_OPTION_ARG_FILENAME, &self->board, N_("The start, or a start and its goal"),
         "TEXT"},
        {"goal", 0, 0, G_OPTION_ARG_FILENAME, &self->goal,
         N_("blank-last (default), blank-first, spiral, a board or a file"), "GOAL"},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &self->size, N_("Rows and columns, such as 2x3"), "RxC"},
        {"column-major", 0, 0, G_OPTION_ARG_NONE, &self->is_column_major,
         N_("Read flat lists column by column"), NULL},
        {"lesson", 0, 0, G_OPTION_ARG_FILENAME, &self->lesson,
         N_("One of the lessons that come with Tilefront"), "N"},
        {"versus", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->versus,
         N_("Another search, such as bfs or astar:manhattan:weight=2"), "SEARCH"},
        {"view", 0, 0, G_OPTION_ARG_FILENAME, &self->view, N_("The picture: tree, map or plane"), "VIEW"},
        {"step", 0, 0, G_OPTION_ARG_FILENAME, &self->step, N_("The step to show, or end"), "N"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files, NULL, NULL},
        {0},
    };
    GOptionEntry search_entries[TF_N_OPTIONS + 1] = {0};
    for (TfOption option = 0; option < TF_N_OPTIONS; option++) {
        const TfOptionInfo *info = &tf_option_infos[option];
        search_entries[option] = (GOptionEntry){
            info->name, 0, 0, G_OPTION_ARG_FILENAME, &self->values[option], info->help, info->placeholder};
    }
    search_entries[TF_OPTION_SEARCH_ANYWAY].arg = G_OPTION_ARG_NONE;
    search_entries[TF_OPTION_SEARCH_ANYWAY].arg_data = &self->search_anyway;

    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_autofree char *choices = describe_choices();
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, choices);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, puzzle_entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, search_entries, GETTEXT_PACKAGE);
    g_auto(GStrv) copy = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &copy, error))
        return false;
    if (self->takes_work)
        self->work = g_steal_pointer(&self->files);
    if (self->files && g_strv_length(self->files) == 2 && !self->goal &&
        g_file_test(self->files[1], G_FILE_TEST_EXISTS))
        self->goal = g_steal_pointer(&self->files[1]);
    const guint n_starts =
        (self->files ? g_strv_length(self->files) : 0) + (self->board != NULL) + (self->lesson != NULL);
    return n_starts <= 1 ||
           tf_refuse(
               error,
               _("Give just one of a file, --board and --lesson. Put quotes around a board with spaces."));
}

bool tf_arguments_name_a_start(const TfArguments *self)
{
    return self->files || self->board || self->lesson;
}

bool tf_arguments_alter_searches(const TfArguments *self)
{
    bool has_option = self->search_anyway;
    for (TfOption option = 0; option < TF_N_OPTIONS; option++)
        has_option |= self->values[option] != NULL;
    return has_option || self->goal || self->versus;
}

bool tf_arguments_get_size(const TfArguments *self, TfSize *size, GError **error)
{
    *size = TF_ANY_SIZE;
    g_autofree char *text = self->size ? g_strstrip(tf_text_normalize(self->size, -1)) : NULL;
    return !text || tf_size_parse(text, size, error);
}

bool tf_arguments_read_goal(const TfArguments *self, TfSize size, TfBoard *goal, GError **error)
{
    const TfHints hints = {size, self->is_column_major};
    if (!self->goal || tf_goal_from_name(self->goal) != TF_GOAL_CUSTOM ||
        !g_file_test(self->goal, G_FILE_TEST_EXISTS))
        return !self->goal || tf_read_goal(self->goal, hints, goal, error);
    g_autoptr(GString) text = tf_file_read(self->goal, TF_MAX_BOARD_TEXT, error);
    g_autofree char *valid = text ? g_utf8_make_valid(text->str, (gssize)text->len) : NULL;
    return valid && tf_read_goal(valid, hints, goal, error);
}

TfSpec *tf_arguments_get_spec(const TfArguments *self, GError **error)
{
    g_autoptr(TfSpec) spec = tf_spec_new();
    for (TfOption option = 0; option < TF_N_OPTIONS; option++)
        if (!tf_spec_set(spec, option,
                         option == TF_OPTION_SEARCH_ANYWAY && self->search_anyway ? "yes"
                                                                                  : self->values[option],
                         error))
            return NULL;
    return g_steal_pointer(&spec);
}

static bool add_rival(TfLesson *lesson, const char *spelling, GError **error)
{
    if (lesson->searches->len == TF_MAX_SEARCHES)
        return tf_refuse(error, _("At most %d searches can run side by side."), TF_MAX_SEARCHES);
    TfSpec *rival = tf_spec_new_rival(lesson->searches->pdata[0]);
    g_ptr_array_add(lesson->searches, rival);
    return tf_spec_apply_spelling(rival, spelling, error);
}

bool tf_arguments_apply(const TfArguments *self, TfLesson *lesson, GError **error)
{
    g_autoptr(TfSpec) spec = tf_arguments_get_spec(self, error);
    if (!spec || !tf_arguments_read_goal(self, lesson->puzzle.start.size, &lesson->puzzle.goal, error) ||
        (self->view && !tf_picture_kind_parse(self->view, &lesson->picture, error)))
        return false;
    for (guint i = 0; i < lesson->searches->len; i++)
        tf_spec_override(lesson->searches->pdata[i], spec);
    for (char **spelling = self->versus; spelling && *spelling; spelling++)
        if (!add_rival(lesson, *spelling, error))
            return false;
    for (guint i = 0; i < lesson->searches->len; i++)
        if (!tf_spec_resolve(lesson->searches->pdata[i], &lesson->puzzle.goal, &(TfOptions){0}, error))
            return false;
    return true;
}

static TfLesson *read_start(const TfArguments *self, TfSize size, GError **error)
{
    guint64 number = 0;
    if (self->files)
        return tf_lesson_load(self->files[0], (TfHints){size, self->is_column_major}, error);
    if (self->board)
        return tf_lesson_read(self->board, strlen(self->board), (TfHints){size, self->is_column_major},
                              error);
    if (self->lesson)
        return tf_parse_count(self->lesson, "lesson", 1, tf_lesson_count_shipped(), &number, error)
                   ? tf_lesson_get_shipped((guint)number - 1)
                   : NULL;
    TfLesson *lesson = tf_lesson_new();
    if (size.rows)
        lesson->puzzle.start = lesson->puzzle.goal = tf_goal_make_board(TF_GOAL_BLANK_LAST, size);
    return lesson;
}

TfLesson *tf_arguments_make_lesson(const TfArguments *self, GError **error)
{
    TfSize size;
    g_autoptr(TfLesson) lesson =
        tf_arguments_get_size(self, &size, error) ? read_start(self, size, error) : NULL;
    return lesson && tf_arguments_apply(self, lesson, error) ? g_steal_pointer(&lesson) : NULL;
}

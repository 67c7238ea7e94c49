#include "arguments/arguments.h"

#include "base/file.h"
#include "base/text.h"
#include "kinds/built-in.h"
#include "lesson/course.h"

void tf_arguments_clear(TfArguments *self)
{
    char *texts[] = {self->start, self->goal, self->size, self->view, self->step, self->lesson};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    for (TfOption option = 0; option < tf_count_options(); option++)
        g_free(self->values[option]);
    for (guint i = 0; i < TF_MAX_KINDS; i++)
        g_free(self->sources[i]);
    g_strfreev(self->files);
    g_strfreev(self->work);
    g_strfreev(self->versus);
}

/* A kind's heuristics are those of any of its problems, such as the first that comes with Tilefront. */
static void describe_kind(GString *text, const TfKind *kind)
{
    const TfBuiltIn *built_in = tf_built_ins;
    while (built_in->name && !g_str_equal(built_in->kind, kind->name))
        built_in++;
    g_autoptr(TfLesson) usual = tf_lesson_new();
    g_autoptr(TfProblem) problem =
        built_in->name ? tf_built_in_load(built_in) : tf_problem_ref(usual->problem);
    g_autofree char *names = tf_built_ins_name(kind);
    g_string_append(text, "\n\n");
    g_string_append_printf(text, _("Heuristics with --%s:"), kind->flag);
    for (const TfChoice *heuristic = problem->heuristics; problem->kind == kind && heuristic->name;
         heuristic++)
        g_string_append_printf(text, "\n  %-17s %s", heuristic->name,
                               _(heuristic->help ? heuristic->help : heuristic->label));
    if (*names) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("Built in: %s"), names);
    }
}

static char *describe_choices(void)
{
    GString *text = g_string_new(_("Algorithms:"));
    for (guint i = 0; i < tf_n_algorithms; i++)
        g_string_append_printf(text, "\n  %-17s %s", tf_algorithms[i].name, _(tf_algorithms[i].help));
    for (const TfKind *const *kind = tf_kinds; *kind; kind++)
        describe_kind(text, *kind);
    g_string_append_printf(text, "\n\n%s", _("Choices, with the default in brackets:"));
    for (TfOption option = 0; option < tf_count_options(); option++) {
        const TfOptionInfo *info = tf_option_get_info(option);
        if (!*info->fallback || !info->placeholder)
            continue;
        g_string_append_printf(text, "\n  --%-15s [%s]", info->name, info->fallback);
        for (const TfChoice *choice = info->choices; choice && choice->name; choice++)
            if (!g_str_equal(choice->name, info->fallback))
                g_string_append_printf(text, " %s", choice->name);
    }
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

/* The description loads problems, which no other run should wait for. */
static bool asks_for_help(char **argv)
{
    for (; *argv; argv++)
        if (g_str_has_prefix(*argv, "--help") || g_str_equal(*argv, "-h") || g_str_equal(*argv, "-?"))
            return true;
    return false;
}

bool tf_arguments_parse(TfArguments *self, char **argv, const char *usage, const char *summary,
                        const GOptionEntry *entries, GError **error)
{
    /* G_OPTION_ARG_FILENAME takes the bytes as they are, where G_OPTION_ARG_STRING would go by the locale. */
    const GOptionEntry problem_entries[] = {
        {"start", 0, 0, G_OPTION_ARG_FILENAME, &self->start, N_("The node or the cell to start from"),
         "START"},
        {"goal", 0, 0, G_OPTION_ARG_FILENAME, &self->goal,
         N_("Nodes, cells or none; for a puzzle, blank-last (default), blank-first, spiral, a board or a "
            "file"),
         "GOAL"},
        {"directed", 0, 0, G_OPTION_ARG_NONE, &self->is_directed,
         N_("Edges go one way, unless the text says otherwise"), NULL},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &self->size, N_("Rows and columns, such as 2x3"), "RxC"},
        {"column-major", 0, 0, G_OPTION_ARG_NONE, &self->is_column_major,
         N_("Read flat lists column by column"), NULL},
        {"lesson", 0, 0, G_OPTION_ARG_FILENAME, &self->lesson,
         N_("One of the lessons that come with Tilefront"), "N"},
        {"versus", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->versus,
         N_("Another search, such as bfs or astar:manhattan:weight=2"), "SEARCH"},
        {"view", 0, 0, G_OPTION_ARG_FILENAME, &self->view, N_("The picture: tree, space, both, map or plane"),
         "VIEW"},
        {"step", 0, 0, G_OPTION_ARG_FILENAME, &self->step, N_("The step to show, or end"), "N"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files, NULL, NULL},
        {0},
    };
    GOptionEntry kind_entries[TF_MAX_KINDS] = {0};
    for (guint i = 0; tf_kinds[i]; i++)
        kind_entries[i] = (GOptionEntry){tf_kinds[i]->flag,
                                         0,
                                         0,
                                         G_OPTION_ARG_FILENAME,
                                         &self->sources[i],
                                         tf_kinds[i]->flag_help,
                                         tf_kinds[i]->format_goal ? "TEXT" : "SOURCE"};
    GOptionEntry search_entries[TF_MAX_OPTIONS + 1] = {0};
    for (TfOption option = 0; option < tf_count_options(); option++) {
        const TfOptionInfo *info = tf_option_get_info(option);
        search_entries[option] = (GOptionEntry){
            info->name, 0, 0, G_OPTION_ARG_FILENAME, &self->values[option], info->help, info->placeholder};
    }
    search_entries[TF_OPTION_SEARCH_ANYWAY].arg = G_OPTION_ARG_NONE;
    search_entries[TF_OPTION_SEARCH_ANYWAY].arg_data = &self->search_anyway;

    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_autofree char *choices = asks_for_help(argv) ? describe_choices() : NULL;
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, choices);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, kind_entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, problem_entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, search_entries, GETTEXT_PACKAGE);
    g_auto(GStrv) copy = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &copy, error))
        return false;
    if (self->takes_work)
        self->work = g_steal_pointer(&self->files);
    if (self->files && g_strv_length(self->files) == 2 && !self->goal &&
        g_file_test(self->files[1], G_FILE_TEST_EXISTS))
        self->goal = g_steal_pointer(&self->files[1]);
    guint n_starts = (self->files ? g_strv_length(self->files) : 0) + (self->lesson != NULL);
    for (guint i = 0; tf_kinds[i]; i++)
        n_starts += self->sources[i] != NULL;
    return n_starts <= 1 || tf_refuse(error, _("Give just one problem: a file, --board, --graph, --grid or "
                                               "--lesson. Put quotes around a value with spaces."));
}

const TfKind *tf_arguments_get_kind(const TfArguments *self, const char **source)
{
    guint index = 0;
    while (tf_kinds[index] && !self->sources[index])
        index++;
    *source = self->sources[index];
    return tf_kinds[index];
}

bool tf_arguments_name_a_start(const TfArguments *self)
{
    return self->files || self->lesson || tf_arguments_get_kind(self, &(const char *){NULL});
}

/* A file wins over a built-in problem of the same name. */
static const TfBuiltIn *find_built_in(const char *source, const TfKind *kind)
{
    return g_file_test(source, G_FILE_TEST_EXISTS) && !g_file_test(source, G_FILE_TEST_IS_DIR)
               ? NULL
               : tf_built_in_find(source, kind);
}

/* A board is short enough to be its flag's value. The other kinds' flags name a source. */
const char *tf_arguments_get_input(const TfArguments *self)
{
    const char *source = NULL;
    const TfKind *kind = tf_arguments_get_kind(self, &source);
    if (kind && kind->format_goal)
        return NULL;
    source = self->files ? self->files[0] : source;
    return source && !find_built_in(source, kind) ? source : NULL;
}

bool tf_arguments_alter_searches(const TfArguments *self)
{
    bool has_option = self->search_anyway;
    for (TfOption option = 0; option < tf_count_options(); option++)
        has_option |= self->values[option] != NULL;
    return has_option || self->start || self->goal || self->versus;
}

TfHints tf_arguments_get_hints(const TfArguments *self)
{
    return (TfHints){.start = self->start,
                     .goal = self->goal,
                     .size = self->size,
                     .file_name = tf_arguments_get_input(self),
                     .is_column_major = self->is_column_major,
                     .may_name_files = true,
                     .is_directed = self->is_directed};
}

/* Another kind's rule would be passed over in silence. */
static bool check_rules(const TfArguments *self, const TfKind *kind, GError **error)
{
    for (TfOption option = TF_FIRST_RULE; option < tf_count_options(); option++)
        if (self->values[option] && !tf_option_applies(option, tf_algorithms, kind))
            return tf_refuse(error, _("--%s is for another kind of problem than this."),
                             tf_option_get_info(option)->name);
    return true;
}

TfSpec *tf_arguments_get_spec(const TfArguments *self, const TfProblem *problem, GError **error)
{
    if (problem && !check_rules(self, problem->kind, error))
        return NULL;
    g_autoptr(TfSpec) spec = tf_spec_new();
    for (TfOption option = 0; option < tf_count_options(); option++)
        if (!tf_spec_set(spec, problem, option,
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
    return tf_spec_apply_spelling(rival, lesson->problem, spelling, error);
}

/* All but the start and the goal. */
static bool apply_searches(const TfArguments *self, TfLesson *lesson, GError **error)
{
    g_autoptr(TfSpec) spec = tf_arguments_get_spec(self, lesson->problem, error);
    if (!spec || (self->view && !tf_picture_kind_parse(self->view, &lesson->picture, error)))
        return false;
    for (guint i = 0; i < lesson->searches->len; i++)
        tf_spec_override(lesson->searches->pdata[i], spec);
    for (char **spelling = self->versus; spelling && *spelling; spelling++)
        if (!add_rival(lesson, *spelling, error))
            return false;
    for (guint i = 0; i < lesson->searches->len; i++)
        if (!tf_spec_resolve(lesson->searches->pdata[i], lesson->problem, &(TfOptions){0}, error))
            return false;
    return true;
}

bool tf_arguments_apply(const TfArguments *self, TfLesson *lesson, GError **error)
{
    const TfHints hints = tf_arguments_get_hints(self);
    return tf_lesson_read_ends(lesson, &hints, error) && apply_searches(self, lesson, error);
}

/* The problem that no text was read for. */
static TfLesson *make_unread(const TfArguments *self, const TfKind *kind, const char *source, GError **error)
{
    guint64 number = 0;
    if (self->lesson)
        return tf_parse_count(self->lesson, "lesson", 1, tf_lesson_count_shipped(), &number, error)
                   ? tf_lesson_get_shipped((guint)number - 1)
                   : NULL;
    if (!source && !self->size)
        return tf_lesson_new();
    g_autoptr(TfProblem) problem = source ? tf_built_in_load(tf_built_in_find(source, kind))
                                          : tf_kinds[0]->make_solved(self->size, error);
    return problem ? tf_lesson_new_for(problem) : NULL;
}

/* Estimates that come with a problem stay as they are when its goal is moved. */
static bool note_other_goal(const TfProblem *problem, const TfSpec *spec, GString *notes)
{
    TfOptions options = {0};
    if (problem->n_numbers == 0 || !tf_spec_resolve(spec, problem, &options, NULL) ||
        !tf_options_use_h(&options) || tf_heuristic_takes_long(problem, options.heuristic))
        return false;
    g_autoptr(TfSpace) space = tf_space_new(problem, &options.rules);
    g_autoptr(TfHeuristic) heuristic = tf_heuristic_new(space, options.heuristic, NULL, NULL);
    for (guint i = 0; heuristic && i < problem->goals->len; i++) {
        const TfState *goal = tf_problem_get_goal(problem, i);
        const TfAmount estimate = tf_heuristic_estimate(heuristic, goal);
        if (estimate == 0)
            continue;
        g_autofree char *name = tf_problem_name_state(problem, goal);
        tf_text_add_sentence(
            notes, _("At the goal %s, %s is %s and not 0, so it seems to have been given for another goal."),
            name, options.heuristic, TF_AMOUNT(estimate));
        return true;
    }
    return false;
}

TfLesson *tf_arguments_make_lesson(const TfArguments *self, GString *notes, GError **error)
{
    const TfHints hints = tf_arguments_get_hints(self);
    const char *source = NULL;
    const TfKind *kind = tf_arguments_get_kind(self, &source);
    const bool is_read = hints.file_name || (kind && kind->format_goal);
    if (kind && hints.file_name && !g_str_equal(source, "-") && !g_file_test(source, G_FILE_TEST_EXISTS)) {
        g_autofree char *names = tf_built_ins_name(kind);
        tf_refuse(error, _("“%s” is neither a file nor one of the built-in problems: %s."),
                  tf_text_excerpt(source).text, names);
        return NULL;
    }
    g_autoptr(TfLesson) lesson = hints.file_name ? tf_lesson_load(kind, hints.file_name, &hints, notes, error)
                                 : is_read
                                     ? tf_lesson_read(kind, source, strlen(source), &hints, notes, error)
                                     : make_unread(self, kind, self->files ? self->files[0] : source, error);
    if (!lesson || !(is_read ? apply_searches(self, lesson, error) : tf_arguments_apply(self, lesson, error)))
        return NULL;
    for (guint i = 0; self->goal && notes && i < lesson->searches->len; i++)
        if (note_other_goal(lesson->problem, lesson->searches->pdata[i], notes))
            break;
    return g_steal_pointer(&lesson);
}

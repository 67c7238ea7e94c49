#include "export/worksheet.h"

#include "base/file.h"
#include "base/text.h"
#include "check/class/key.h"
#include "export/worksheet-pages.h"
#include "lab/exercise-choice.h"

static bool check_paths(const TfWorksheets *self, const char *answers_path, GError **error)
{
    const char *const outputs[] = {self->path, answers_path, self->table_path};
    if (!tf_file_has_ending(self->path, ".pdf"))
        return tf_refuse(error, _("The file’s name must end in one of: %s."), ".pdf");
    for (gsize i = 0; i < G_N_ELEMENTS(outputs) && outputs[i]; i++) {
        for (gsize k = 0; k < i; k++)
            if (tf_file_is_same(outputs[i], outputs[k]))
                return tf_refuse(error, _("The key needs a file of its own."));
        for (gsize k = 0; k < G_N_ELEMENTS(self->inputs); k++)
            if (!tf_file_check_spares(outputs[i], self->inputs[k], error))
                return false;
    }
    return true;
}

/* "key.csv" gives "key-old-1.csv", or the first such name that is free. */
static char *name_old_file(const char *path)
{
    const char *dot = strrchr(path, '.');
    const char *ending = dot && !strchr(dot, '/') ? dot : path + strlen(path);
    for (guint number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%.*s-old-%u%s", (int)(ending - path), path, number, ending);
        if (!g_file_test(name, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&name);
    }
}

static void tell_outcome(const TfExerciseSet *set, bool had_key, GString *remarks)
{
    const guint n_earlier = set->n_kept + set->n_absent;
    tf_text_add_sentence(remarks, _("The seed is %u."), set->seed);
    if (n_earlier > 0)
        tf_text_add_sentence(
            remarks,
            _("The key was already there, with the same settings. Exercises kept: %u. New, on the last "
              "pages: %u. For a new set, name another key or give another seed."),
            set->n_kept, set->searches->len - n_earlier);
    else if (had_key)
        tf_text_add_sentence(
            remarks, "%s",
            _("The file that was there is no key with these settings, so all the exercises are new."));
    if (set->n_absent > 0)
        tf_text_add_sentence(remarks, _("No longer in the class, but still in the key: %u."), set->n_absent);
    if (set->asks_otherwise)
        tf_text_add_sentence(remarks, "%s",
                             _("The earlier sheets asked for other answers: mark them with the old key."));
}

/* Some searches have few answers, and in a small class two that agree by chance weigh too much. */
static void warn_of_copying(const TfExerciseSet *set, GString *remarks)
{
    enum { SMALL_CLASS = 20 };
    g_autoptr(TfExerciseChoice) choice = tf_exercise_choice_new(set->parts, set->searches);
    const double share = tf_exercise_choice_get_copied_share(choice);
    if (share >= TF_MOST_COPIED_SHARE && set->searches->len >= SMALL_CLASS)
        tf_text_add_sentence(remarks,
                             _("Many answers are alike: one student’s, copied to all, would earn %s%% of the "
                               "points. To lower that, ask for no numbers, or for more expansions."),
                             TF_DECIMAL(100 * share, 0));
}

static void tell_kept(const TfOutput *output, GString *remarks)
{
    if (!output->keep_as)
        return;
    g_autofree char *name = g_filename_display_basename(output->path);
    g_autofree char *kept = g_filename_display_basename(output->keep_as);
    tf_text_add_sentence(remarks, _("The old “%s” is kept as “%s”."), name, kept);
}

bool tf_worksheets_save(const TfWorksheets *self, GString *remarks, TfProgress *progress, GError **error)
{
    g_autofree char *answers_path = tf_worksheets_name_key(self->path, ".pdf");
    const char *earlier =
        self->table_path && tf_file_would_replace(self->table_path) ? self->table_path : NULL;
    g_auto(TfExerciseSet) set = {0};
    if (!tf_exercises_check_plan(&self->class_plan.plan, error) || !check_paths(self, answers_path, error) ||
        !tf_exercise_set_make(&set, &self->class_plan, earlier, progress, error))
        return false;
    const bool has_names = self->class_plan.roster != NULL;
    g_autoptr(GBytes) sheets = tf_worksheet_make_pages(&set, has_names, TF_PAGES_EXERCISES, progress, error);
    g_autoptr(GBytes) answers =
        sheets ? tf_worksheet_make_pages(&set, has_names, TF_PAGES_ANSWERS, progress, error) : NULL;
    if (!answers)
        return false;
    g_autoptr(TfTable) key = tf_exercise_set_tabulate(&set, &self->class_plan.plan);
    g_autoptr(GString) text = tf_table_write(key, TF_FORMAT_CSV);
    g_autoptr(GBytes) table = g_bytes_new(text->str, text->len);

    const bool is_continued = set.n_kept + set.n_absent > 0;
    g_autofree char *old_answers =
        (!is_continued || set.asks_otherwise) && tf_file_would_replace(answers_path)
            ? name_old_file(answers_path)
            : NULL;
    g_autofree char *old_table =
        earlier && !tf_key_includes_file(key, earlier) ? name_old_file(earlier) : NULL;
    const TfOutput outputs[] = {
        {self->path, sheets}, {answers_path, answers, old_answers}, {self->table_path, table, old_table}};
    const guint n_outputs = self->table_path ? 3 : 2;
    if (!tf_file_write_all(outputs, n_outputs, error))
        return false;
    tell_outcome(&set, earlier != NULL, remarks);
    for (guint i = 0; i < n_outputs; i++)
        tell_kept(&outputs[i], remarks);
    warn_of_copying(&set, remarks);
    return true;
}

char *tf_worksheets_name_key(const char *path, const char *ending)
{
    return g_strdup_printf("%.*s-key%s",
                           (int)(strlen(path) - (tf_file_has_ending(path, ".pdf") ? strlen(".pdf") : 0)),
                           path, ending);
}

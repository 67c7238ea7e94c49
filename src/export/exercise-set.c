#include "export/exercise-set.h"

#include "base/text.h"
#include "check/class/key.h"
#include "space/pool.h"

/* The row's solved search, or NULL if `plan` has other settings. Where the row does not state them, it is
 * enough that they could have given it. */
static TfSearch *solve_row(const TfKeyRow *row, const TfExercisePlan *plan, TfPool *pool,
                           TfProgress *progress)
{
    g_autofree char *settings = tf_exercises_spell_settings(plan);
    g_autoptr(TfSpec) spec = tf_spec_copy(plan->spec);
    if (tf_exercises_vary_order(plan))
        tf_spec_set(spec, NULL, TF_OPTION_ORDER, tf_spec_get(row->spec, row->problem, TF_OPTION_ORDER), NULL);
    if ((*row->settings && !g_str_equal(row->settings, settings)) ||
        !tf_exercises_allow(plan, row->problem) || !tf_key_row_has_options(row, spec))
        return NULL;
    g_autoptr(TfSearch) search =
        tf_search_new(row->problem, spec, &(TfResources){.pool = pool, .progress = progress}, NULL);
    return search && tf_search_advance(search, TF_MAX_EXPANSIONS + 2) == TF_SOLVED &&
                   (*row->settings || tf_exercise_fits(search, plan, progress))
               ? g_steal_pointer(&search)
               : NULL;
}

/* A key that states no seed has this one if it draws the key's first exercise. */
static bool has_seed(const TfKey *key, TfExercisePlan plan, TfProgress *progress)
{
    if (tf_key_get_row(key, 0)->seed >= 0)
        return tf_key_get_row(key, 0)->seed == plan.seed;
    plan.count = MIN(key->rows->len, TF_MAX_EXERCISES);
    g_autoptr(GPtrArray) drawn = tf_exercises_make(&plan, progress, NULL);
    for (guint i = 0; drawn && i < key->rows->len; i++)
        if (tf_state_equal(&tf_key_get_row(key, i)->problem->start,
                           &tf_search_get_summary(drawn->pdata[0])->problem->start))
            return true;
    return false;
}

/* Takes the key's searches and its seed, if it was made with the same settings. */
static bool continue_key(TfExerciseSet *self, const TfKey *key, const TfClassPlan *class_plan,
                         TfProgress *progress)
{
    if (class_plan->has_seed && !has_seed(key, class_plan->plan, progress))
        return false;
    g_autoptr(TfPool) pool = tf_pool_new();
    for (guint i = 0; i < key->rows->len; i++) {
        TfSearch *search = solve_row(tf_key_get_row(key, i), &class_plan->plan, pool, progress);
        if (!search) {
            g_ptr_array_set_size(self->searches, 0);
            return false;
        }
        g_ptr_array_add(self->searches, search);
    }
    if (tf_key_get_row(key, 0)->seed >= 0)
        self->seed = (guint32)tf_key_get_row(key, 0)->seed;
    self->asks_otherwise = key->parts != self->parts;
    return true;
}

/* Those of the earlier key keep their rows, under the names that they have now. Newcomers follow. */
static void seat_class(TfExerciseSet *self, const TfRoster *earlier, const TfRoster *class)
{
    g_autofree int *rows = tf_roster_find_in(class, earlier);
    tf_roster_add_columns(self->roster, class);
    tf_roster_add_columns(self->roster, earlier);
    g_array_set_size(self->places, earlier->students->len);
    for (guint i = 0; i < class->students->len; i++) {
        if (rows[i] >= 0)
            g_array_index(self->places, guint, rows[i]) = i + 1;
        else
            g_array_append_vals(self->places, &(guint){i + 1}, 1);
        self->n_kept += rows[i] >= 0;
    }
    for (guint row = 0; row < self->places->len; row++) {
        const guint place = g_array_index(self->places, guint, row);
        tf_roster_add(self->roster, place > 0 ? class : earlier, place > 0 ? place - 1 : row);
    }
    self->n_absent = earlier->students->len - self->n_kept;
}

/* As "Li Wei 2041" is of "Li Wei". */
static bool is_numbered_form(const char *longer, const char *name)
{
    const gsize length = strlen(name);
    return g_str_has_prefix(longer, name) && longer[length] == ' ' && strpbrk(longer + length, "0123456789");
}

/* A name gains an identifier when a namesake joins, and loses it when the namesake leaves. A key without
 * identifiers cannot tell who is who then. */
static bool check_namesakes(const TfExerciseSet *self, GError **error)
{
    for (guint row = 0; row < self->searches->len; row++) {
        const char *old = tf_roster_get(self->roster, row)->name;
        for (guint i = self->searches->len;
             g_array_index(self->places, guint, row) == 0 && i < self->places->len; i++) {
            const char *name = tf_roster_get(self->roster, i)->name;
            if (is_numbered_form(name, old) || is_numbered_form(old, name))
                return tf_refuse(error,
                                 _("“%s” in the key may be “%s” in the roster. In the key, write this "
                                   "student’s name as it now is, so that they keep their exercise."),
                                 tf_text_excerpt(old).text, tf_text_excerpt(name).text);
        }
    }
    return true;
}

bool tf_exercise_set_make(TfExerciseSet *self, const TfClassPlan *class_plan, const char *earlier,
                          TfProgress *progress, GError **error)
{
    TfExercisePlan plan = class_plan->plan;
    *self = (TfExerciseSet){tf_roster_new(), g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free),
                            g_array_new(FALSE, TRUE, sizeof(guint)), plan.parts,
                            class_plan->has_seed ? plan.seed
                                                 : (guint32)g_random_int_range(1, TF_MAX_DRAWN_SEED + 1)};
    g_autoptr(TfKey) key = earlier ? tf_key_load(earlier, plan.spec, NULL) : NULL;
    g_autoptr(TfRoster) nobody = tf_roster_new();
    g_autoptr(TfRoster) numbers = class_plan->roster ? NULL : tf_roster_new_numbered(plan.count);
    seat_class(self, key && continue_key(self, key, class_plan, progress) ? key->roster : nobody,
               class_plan->roster ? class_plan->roster : numbers);
    if (!check_namesakes(self, error))
        return false;
    plan.seed = self->seed;
    plan.count = self->places->len - self->searches->len;
    plan.taken = self->searches;
    if (plan.count == 0)
        return true;
    GPtrArray *drawn = tf_exercises_make(&plan, progress, error);
    if (drawn)
        g_ptr_array_extend_and_steal(self->searches, drawn);
    return drawn != NULL;
}

void tf_exercise_set_clear(TfExerciseSet *self)
{
    g_clear_pointer(&self->roster, tf_roster_free);
    g_clear_pointer(&self->searches, g_ptr_array_unref);
    g_clear_pointer(&self->places, g_array_unref);
}

TfTable *tf_exercise_set_tabulate(const TfExerciseSet *self, const TfExercisePlan *plan)
{
    g_autofree char *settings = tf_exercises_spell_settings(plan);
    return tf_key_tabulate(&(TfKeyContents){self->roster, self->searches, self->places, plan->spec,
                                            self->parts, self->seed, settings});
}

#include "lab/exercise-choice.h"

typedef struct {
    TfSearch *search; /* NULL for one that was taken before */
    /* How many of the class have each of its answers, and all of them. Equal answers share a counter. */
    guint *with_answer[TF_N_SHEET_PARTS];
    guint *with_all;
    bool is_in_class;
} Offer;

struct _TfExerciseChoice {
    TfSheetParts parts;
    GHashTable *counters; /* by the part and its answer */
    GArray *offers;       /* those that were taken before come first */
    guint n_taken;
    GArray *chosen; /* indices of offers */
};

static Offer *get_offer(const TfExerciseChoice *self, guint index)
{
    return &g_array_index(self->offers, Offer, index);
}

static guint *find_counter(TfExerciseChoice *self, TfSheetPart part, const char *answer)
{
    g_autofree char *key = g_strdup_printf("%d %s", part, answer);
    guint *counter = g_hash_table_lookup(self->counters, key);
    if (!counter) {
        counter = g_new0(guint, 1);
        g_hash_table_insert(self->counters, g_steal_pointer(&key), counter);
    }
    return counter;
}

static Offer *add_offer(TfExerciseChoice *self, const TfSearch *search)
{
    Offer offer = {0};
    g_autoptr(GString) all = g_string_new("");
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++) {
        if (!tf_sheet_parts_have(self->parts, part))
            continue;
        g_autofree char *answer = tf_answer_write(search, part);
        offer.with_answer[part] = find_counter(self, part, answer);
        g_string_append_printf(all, "%s\n", answer);
    }
    offer.with_all = find_counter(self, TF_N_SHEET_PARTS, all->str);
    g_array_append_val(self->offers, offer);
    return get_offer(self, self->offers->len - 1);
}

static void set_in_class(Offer *offer, bool is_in_class)
{
    const int change = is_in_class ? 1 : -1;
    offer->is_in_class = is_in_class;
    *offer->with_all += change;
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++)
        if (offer->with_answer[part])
            *offer->with_answer[part] += change;
}

static void clear_offer(gpointer offer)
{
    g_clear_pointer(&((Offer *)offer)->search, tf_search_free);
}

TfExerciseChoice *tf_exercise_choice_new(TfSheetParts parts, const GPtrArray *taken)
{
    TfExerciseChoice *self = g_new(TfExerciseChoice, 1);
    *self = (TfExerciseChoice){parts, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                               g_array_new(FALSE, FALSE, sizeof(Offer)), taken ? taken->len : 0,
                               g_array_new(FALSE, FALSE, sizeof(guint))};
    g_array_set_clear_func(self->offers, clear_offer);
    for (guint i = 0; taken && i < taken->len; i++)
        set_in_class(add_offer(self, taken->pdata[i]), true);
    return self;
}

void tf_exercise_choice_free(TfExerciseChoice *self)
{
    g_hash_table_unref(self->counters);
    g_array_unref(self->offers);
    g_array_unref(self->chosen);
    g_free(self);
}

void tf_exercise_choice_offer(TfExerciseChoice *self, TfSearch *search)
{
    add_offer(self, search)->search = search;
}

guint tf_exercise_choice_count_offers(const TfExerciseChoice *self)
{
    return self->offers->len - self->n_taken;
}

/* The points that the class would earn with this offer's answers. */
static guint count_points(const Offer *offer)
{
    guint points = 0;
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++)
        points += offer->with_answer[part] ? *offer->with_answer[part] : 0;
    return points;
}

static bool has_less_in_common(const Offer *a, const Offer *b)
{
    return *a->with_all != *b->with_all ? *a->with_all < *b->with_all : count_points(a) < count_points(b);
}

guint tf_exercise_choice_choose(TfExerciseChoice *self, guint count)
{
    guint n_repeats = 0;
    for (guint i = 0; i < self->chosen->len; i++)
        set_in_class(get_offer(self, g_array_index(self->chosen, guint, i)), false);
    g_array_set_size(self->chosen, 0);
    while (self->chosen->len < count) {
        guint best = 0;
        while (get_offer(self, best)->is_in_class)
            best++;
        for (guint i = best + 1; i < self->offers->len; i++)
            if (!get_offer(self, i)->is_in_class &&
                has_less_in_common(get_offer(self, i), get_offer(self, best)))
                best = i;
        n_repeats += *get_offer(self, best)->with_all > 0;
        set_in_class(get_offer(self, best), true);
        g_array_append_val(self->chosen, best);
    }
    return n_repeats;
}

double tf_exercise_choice_get_copied_share(const TfExerciseChoice *self)
{
    const guint n_students = self->n_taken + self->chosen->len;
    const guint n_parts = (guint)__builtin_popcount(self->parts);
    guint most = n_parts;
    for (guint i = 0; i < self->offers->len; i++)
        if (get_offer(self, i)->is_in_class)
            most = MAX(most, count_points(get_offer(self, i)));
    return n_students > 1 ? (double)(most - n_parts) / (n_parts * (n_students - 1)) : 0;
}

GPtrArray *tf_exercise_choice_steal(TfExerciseChoice *self)
{
    GPtrArray *searches = g_ptr_array_new_with_free_func((GDestroyNotify)tf_search_free);
    for (guint i = 0; i < self->chosen->len; i++)
        g_ptr_array_add(searches,
                        g_steal_pointer(&get_offer(self, g_array_index(self->chosen, guint, i))->search));
    return searches;
}

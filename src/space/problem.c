#include "space/kind.h"

guint tf_state_hash(gconstpointer state)
{
    guint64 hash = 0;
    for (guint i = 0; i < TF_STATE_WORDS; i++)
        hash =
            (hash ^ hash >> 32 ^ ((const TfState *)state)->words[i]) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
    return (guint)(hash >> 32);
}

gboolean tf_state_key_equal(gconstpointer a, gconstpointer b)
{
    return tf_state_equal(a, b);
}

gpointer tf_problem_allocate(const TfKind *kind, gsize size)
{
    static int last_serial;
    TfProblem *self = g_atomic_rc_box_alloc0(size);
    self->kind = kind;
    self->serial = (guint)g_atomic_int_add(&last_serial, 1);
    self->n_words = 1;
    self->goals = g_array_new(FALSE, FALSE, sizeof(TfState));
    return self;
}

TfProblem *tf_problem_ref(const TfProblem *self)
{
    return g_atomic_rc_box_acquire((TfProblem *)self);
}

static void clear(gpointer data)
{
    TfProblem *self = data;
    if (self->kind->clear)
        self->kind->clear(self);
    g_array_unref(self->goals);
}

void tf_problem_unref(TfProblem *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

TfProblem *tf_problem_move_ends(const TfProblem *other, const TfState *start, const GArray *goals)
{
    TfProblem *self = other->kind->copy(other);
    self->serial = other->serial;
    self->start = start ? *start : other->start;
    goals = goals ? goals : other->goals;
    g_array_set_size(self->goals, 0);
    g_array_append_vals(self->goals, goals->data, goals->len);
    return self;
}

TfProblem *tf_problem_read_ends(const TfProblem *self, const TfHints *hints, GError **error)
{
    TfState start = self->start;
    g_autoptr(GArray) goals = hints->goal ? g_array_new(FALSE, FALSE, sizeof(TfState)) : NULL;
    if ((hints->start && !self->kind->read_state(self, hints->start, &start, error)) ||
        (goals && !self->kind->read_goals(self, hints, goals, error)))
        return NULL;
    return tf_problem_move_ends(self, &start, goals);
}

bool tf_problem_is_goal(const TfProblem *self, const TfState *state)
{
    for (guint i = 0; i < self->goals->len; i++)
        if (tf_state_equal(state, tf_problem_get_goal(self, i)))
            return true;
    return false;
}

bool tf_problem_is_unsolvable(const TfProblem *self)
{
    g_autofree char *reason = self->kind->explain_unsolvable ? self->kind->explain_unsolvable(self) : NULL;
    return reason != NULL;
}

bool tf_problem_equal(const TfProblem *a, const TfProblem *b)
{
    if (a == b || a->kind != b->kind)
        return a == b;
    g_autofree char *first = a->kind->format(a);
    g_autofree char *second = b->kind->format(b);
    return g_str_equal(first, second);
}

char *tf_problem_name_state(const TfProblem *self, const TfState *state)
{
    return self->kind->name_state(self, state);
}

/* Semicolons part the names if any of them holds a comma, as a cell's does. */
char *tf_problem_name_goals(const TfProblem *self)
{
    g_auto(GStrv) names = g_new0(char *, self->goals->len + 1);
    bool has_comma = false;
    for (guint i = 0; i < self->goals->len; i++) {
        names[i] = tf_problem_name_state(self, tf_problem_get_goal(self, i));
        has_comma |= strchr(names[i], ',') != NULL;
    }
    return *names ? g_strjoinv(has_comma ? "; " : ", ", names) : g_strdup("none");
}

static void clear_listed(gpointer data)
{
    TfListedProblem *listed = data;
    g_clear_pointer(&listed->problem, tf_problem_unref);
    g_free(listed->fault);
    g_free(listed->text);
}

GArray *tf_listed_problems_new(void)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(TfListedProblem));
    g_array_set_clear_func(list, clear_listed);
    return list;
}

#include "space/kind.h"

static guint find_index(const TfProblem *problem, const char *text)
{
    guint index = 0;
    while (problem->heuristics[index].name && g_ascii_strcasecmp(text, problem->heuristics[index].name) != 0)
        index++;
    return index;
}

const TfChoice *tf_heuristic_find(const TfProblem *problem, const char *text)
{
    const TfChoice *choice = &problem->heuristics[find_index(problem, text)];
    return choice->name ? choice : NULL;
}

TfFormula *tf_heuristic_parse(const TfProblem *problem, const char *text, GError **error)
{
    const TfHeuristicMaker *maker = problem->kind->heuristic_maker;
    return tf_formula_parse(text, &(TfVocabulary){problem->heuristics, maker->measures, maker->features},
                            error);
}

bool tf_heuristic_validate(const TfProblem *problem, const char *text, GError **error)
{
    const TfHeuristicMaker *maker = problem->kind->heuristic_maker;
    g_autoptr(TfFormula) formula = tf_heuristic_parse(problem, text, error);
    return formula && (!maker->check || maker->check(problem, formula, error));
}

bool tf_heuristic_takes_long(const TfProblem *problem, const char *text)
{
    return problem->kind->heuristic_maker->takes_long(problem, text);
}

TfHeuristic *tf_heuristic_new(const TfSpace *space, const char *text, TfProgress *progress, GError **error)
{
    if (!tf_heuristic_validate(space->problem, text, error))
        return NULL;
    return space->problem->kind->heuristic_maker->make(space, text, progress, error);
}

gpointer tf_heuristic_allocate(const TfSpace *space, const char *text, gsize size)
{
    TfHeuristic *self = g_atomic_rc_box_alloc0(size);
    self->space = tf_space_ref(space);
    self->text = g_strdup(text);
    self->index = find_index(space->problem, text);
    self->slowness = 1;
    return self;
}

TfHeuristic *tf_heuristic_ref(const TfHeuristic *self)
{
    return g_atomic_rc_box_acquire((TfHeuristic *)self);
}

static void clear(gpointer data)
{
    TfHeuristic *self = data;
    if (self->clear)
        self->clear(self);
    tf_space_unref(self->space);
    g_free(self->text);
}

void tf_heuristic_unref(TfHeuristic *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

bool tf_heuristic_suits(const TfHeuristic *self, const TfSpace *space)
{
    const TfKind *kind = space->problem->kind;
    return kind == self->space->problem->kind && kind->heuristic_maker->suits(self, space);
}

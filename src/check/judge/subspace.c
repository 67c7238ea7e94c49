#include "check/judge/subspace.h"

enum { N_HEADINGS = TF_BACKWARDS + 1 };

typedef struct {
    TfProblem base;
    TfProblem *whole;
    GArray *states;
} Problem;

/* Where the edges of one state lie. */
typedef struct {
    guint first[N_HEADINGS], count[N_HEADINGS];
    bool is_listed;
} Lists;

typedef struct {
    TfSpace base;
    GArray *lists;  /* Lists, by number */
    GArray *edges;  /* TfEdge */
    GArray *places; /* guint32: the `to` that each of them has in the whole space */
} Space;

static void clear_problem(TfProblem *problem)
{
    tf_problem_unref(((Problem *)problem)->whole);
    g_array_unref(((Problem *)problem)->states);
}

static int compare_states(const TfProblem *problem, const TfState *a, const TfState *b)
{
    const Problem *self = (const Problem *)problem;
    const TfState first = tf_states_get(self->states, a->number);
    const TfState second = tf_states_get(self->states, b->number);
    return self->whole->kind->compare_states(self->whole, &first, &second);
}

static void clear_space(TfSpace *space)
{
    Space *self = (Space *)space;
    g_array_unref(self->lists);
    g_array_unref(self->edges);
    g_array_unref(self->places);
}

static void list_edges(const TfSpace *space, const TfState *state, TfHeading heading, TfEdges *edges)
{
    const Space *self = (const Space *)space;
    const Lists *lists = &g_array_index(self->lists, Lists, state->number);
    edges->count = lists->count[heading];
    edges->at = edges->count > 0 ? &g_array_index(self->edges, TfEdge, lists->first[heading]) : edges->room;
}

/* Only what a search asks of a kind. */
static const TfKind KIND = {.name = "subspace",
                            .has_short_names = true,
                            .clear = clear_problem,
                            .compare_states = compare_states,
                            .clear_space = clear_space,
                            .list_edges = list_edges};

static Space *allocate_space(const TfProblem *problem, const TfSpace *whole)
{
    Space *self = tf_space_allocate(problem, &whole->rules, sizeof *self);
    self->base.most_edges = whole->most_edges;
    self->base.has_equal_costs = whole->has_equal_costs;
    self->base.least_cost = whole->least_cost;
    self->base.greatest_cost = whole->greatest_cost;
    self->lists = g_array_new(FALSE, TRUE, sizeof(Lists));
    self->edges = g_array_new(FALSE, FALSE, sizeof(TfEdge));
    self->places = g_array_new(FALSE, FALSE, sizeof(guint32));
    return self;
}

typedef struct {
    TfSubspace *subspace;
    Space *space;
    GHashTable *numbers; /* from a state's key to its number and 1 */
} Builder;

/* 64 bits that differ for any two states of one word, and all but surely for larger ones. */
static gpointer make_key(const Builder *self, const TfState *state)
{
    guint64 key = 0;
    for (guint i = 0; i < self->subspace->whole->problem->n_words; i++) {
        key = (key ^ state->words[i]) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
        key ^= key >> 32;
    }
    return GSIZE_TO_POINTER(key);
}

static bool look_up(const Builder *self, const TfState *state, guint32 *number)
{
    const guint found = GPOINTER_TO_UINT(g_hash_table_lookup(self->numbers, make_key(self, state)));
    *number = found - 1;
    return found > 0;
}

static guint32 add_state(Builder *self, const TfState *state)
{
    guint32 number = 0;
    if (look_up(self, state, &number))
        return number;
    tf_states_add(self->subspace->states, state);
    g_hash_table_insert(self->numbers, make_key(self, state), GUINT_TO_POINTER(self->subspace->states->len));
    return self->subspace->states->len - 1;
}

static void add_edges(Builder *self, const TfState *state, TfHeading heading, Lists *lists)
{
    TfEdges edges;
    tf_space_list_edges(self->subspace->whole, state, heading, &edges);
    lists->first[heading] = self->space->edges->len;
    lists->count[heading] = edges.count;
    g_array_append_vals(self->space->edges, edges.at, edges.count);
    g_array_set_size(self->space->places, self->space->edges->len);
    for (guint i = lists->first[heading]; i < self->space->edges->len; i++) {
        TfEdge *edge = &g_array_index(self->space->edges, TfEdge, i);
        const TfState next = tf_space_follow(self->subspace->whole, state, *edge);
        g_array_index(self->space->places, guint32, i) = edge->to;
        edge->to = add_state(self, &next);
    }
}

static void add_rows(Builder *self, const TfLog *log, bool is_two_sided)
{
    GArray *all_lists = self->space->lists;
    for (guint row = 0; row < tf_log_count(log); row++) {
        const TfState state = tf_log_get_state(log, row);
        guint32 number = 0;
        if (!look_up(self, &state, &number))
            break;
        g_array_append_val(self->subspace->numbers, number);
        Lists *lists =
            &g_array_index(g_array_set_size(all_lists, self->subspace->states->len), Lists, number);
        self->subspace->has_repeats |= lists->is_listed;
        if (!lists->is_listed)
            add_edges(self, &state, TF_FORWARDS, lists);
        if (!lists->is_listed && is_two_sided)
            add_edges(self, &state, TF_BACKWARDS, lists);
        lists->is_listed = true;
    }
    g_array_set_size(all_lists, self->subspace->states->len);
}

/* Two sides meet at a state that neither has expanded, and the solution leaves it by an edge. So each state
 * that is in no row gets its edges to the states that the subspace already has. */
static void link_unexpanded(Builder *self)
{
    for (guint number = 0; number < self->space->lists->len; number++) {
        Lists *lists = &g_array_index(self->space->lists, Lists, number);
        if (lists->is_listed)
            continue;
        const TfState state = tf_subspace_get_state(self->subspace, number);
        TfEdges edges;
        tf_space_list_edges(self->subspace->whole, &state, TF_FORWARDS, &edges);
        lists->first[TF_FORWARDS] = self->space->edges->len;
        for (guint i = 0; i < edges.count; i++) {
            TfEdge edge = edges.at[i];
            const guint32 place = edge.to;
            const TfState next = tf_space_follow(self->subspace->whole, &state, edge);
            guint32 to = 0;
            if (!look_up(self, &next, &to))
                continue;
            edge.to = to;
            g_array_append_val(self->space->edges, edge);
            g_array_append_val(self->space->places, place);
            lists->count[TF_FORWARDS]++;
        }
    }
}

TfSubspace *tf_subspace_new(const TfSpace *whole, const TfLog *log, bool is_two_sided)
{
    static const TfChoice no_heuristics[] = {{NULL}};
    const TfProblem *given = whole->problem;
    Problem *problem = tf_problem_allocate(&KIND, sizeof *problem);
    problem->whole = tf_problem_ref(given);
    problem->states = tf_states_new(given->n_words);
    problem->base.heuristics = no_heuristics;
    Space *space = allocate_space(&problem->base, whole);
    TfSubspace *self = g_new(TfSubspace, 1);
    *self = (TfSubspace){&space->base, whole, problem->states, g_array_new(FALSE, FALSE, sizeof(guint32))};

    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    Builder builder = {self, space, numbers};
    problem->base.start = tf_state_from_number(add_state(&builder, &given->start));
    for (guint i = 0; is_two_sided && i < given->goals->len; i++)
        add_state(&builder, tf_problem_get_goal(given, i));
    add_rows(&builder, log, is_two_sided);
    if (is_two_sided)
        link_unexpanded(&builder);
    for (guint i = 0; i < given->goals->len; i++) {
        TfState goal = {{0}};
        guint32 number = 0;
        if (!look_up(&builder, tf_problem_get_goal(given, i), &number))
            continue;
        goal.number = number;
        g_array_append_val(problem->base.goals, goal);
    }
    problem->base.n_numbers = self->states->len;
    problem->base.n_states = self->states->len;
    tf_problem_unref(&problem->base);
    return self;
}

void tf_subspace_free(TfSubspace *self)
{
    tf_space_unref(self->space);
    g_array_unref(self->numbers);
    g_free(self);
}

static bool is_missing(const GArray *moves, TfAction action, guint32 to)
{
    for (guint i = 0; i < moves->len; i++) {
        const TfMissingMove *move = &g_array_index(moves, TfMissingMove, i);
        if (move->action == action && (move->to == TF_ANYWHERE || move->to == to))
            return true;
    }
    return false;
}

TfSpace *tf_subspace_leave_out(const TfSubspace *self, const GArray *moves)
{
    const Space *full = (const Space *)self->space;
    Space *space = allocate_space(self->space->problem, self->whole);
    for (guint number = 0; number < full->lists->len; number++) {
        const Lists *given = &g_array_index(full->lists, Lists, number);
        Lists lists = {.first[TF_FORWARDS] = space->edges->len};
        for (guint i = given->first[TF_FORWARDS]; i < given->first[TF_FORWARDS] + given->count[TF_FORWARDS];
             i++)
            if (!is_missing(moves, g_array_index(full->edges, TfEdge, i).action,
                            g_array_index(full->places, guint32, i)))
                g_array_append_val(space->edges, g_array_index(full->edges, TfEdge, i));
        lists.count[TF_FORWARDS] = space->edges->len - lists.first[TF_FORWARDS];
        g_array_append_val(space->lists, lists);
    }
    return &space->base;
}

typedef struct {
    TfHeuristic base;
    const TfSubspace *subspace;
    const TfHeuristic *whole;
    const TfAmount *given;
} Adapted;

static TfAmount estimate(const TfHeuristic *heuristic, const TfState *state)
{
    const Adapted *self = (const Adapted *)heuristic;
    if (self->given || !self->whole)
        return self->given ? self->given[state->number] : 0;
    const TfState whole = tf_subspace_get_state(self->subspace, state->number);
    return tf_heuristic_estimate(self->whole, &whole);
}

TfHeuristic *tf_subspace_adapt(const TfSubspace *subspace, const TfHeuristic *heuristic,
                               const TfAmount *given)
{
    Adapted *self =
        tf_heuristic_allocate(subspace->space, heuristic ? heuristic->text : "zero", sizeof *self);
    *self = (Adapted){self->base, subspace, heuristic, given};
    self->base.estimate = estimate;
    self->base.admissibility = heuristic ? heuristic->admissibility : TF_ADMISSIBLE;
    self->base.is_consistent = !heuristic || heuristic->is_consistent;
    return &self->base;
}

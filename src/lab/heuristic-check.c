#include "lab/heuristic-check.h"

#include "lab/tile-lab.h"
#include "space/distances.h"

typedef struct {
    TfHeuristicCheck *check;
    const TfHeuristic *heuristic, *rival;
    GHashTable *points; /* TfCheckPoint, by its distance and its h */
} Checker;

static void note(TfFinding *finding, TfExample example)
{
    if (finding->count++ == 0 || (finding->named && example.distance < finding->nearest.distance))
        finding->nearest = example;
    if (finding->named && finding->named->len < TF_MAX_NAMED_FAULTS)
        g_array_append_val(finding->named, example);
}

static guint hash_point(gconstpointer data)
{
    const TfCheckPoint *point = data;
    return 31 * g_int64_hash(&point->distance) + g_int64_hash(&point->h);
}

static gboolean points_coincide(gconstpointer a, gconstpointer b)
{
    const TfCheckPoint *first = a;
    const TfCheckPoint *second = b;
    return first->distance == second->distance && first->h == second->h;
}

/* A chart cannot tell more points apart than this, so later ones are only counted where they coincide. */
static void plot(Checker *self, TfAmount distance, TfAmount h)
{
    enum { MOST_POINTS = 50000 };
    GArray *points = self->check->points;
    const TfCheckPoint point = {distance, h, 1};
    const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(self->points, &point));
    if (place > 0) {
        g_array_index(points, TfCheckPoint, place - 1).count++;
    } else if (points->len < MOST_POINTS || (h > distance && points->len < 2 * MOST_POINTS)) {
        g_array_append_val(points, point);
        g_hash_table_insert(self->points, g_memdup2(&point, sizeof point), GUINT_TO_POINTER(points->len));
    }
}

static void check_state(gpointer data, const TfState *state, TfAmount distance)
{
    Checker *self = data;
    TfHeuristicCheck *check = self->check;
    const TfAmount h = tf_heuristic_estimate(self->heuristic, state);
    check->n_states++;
    if (distance != TF_INFINITE && h != TF_INFINITE)
        plot(self, distance, h);
    if (h > distance)
        note(&check->overestimates, (TfExample){*state, distance, h, distance});
    const TfAmount rival = self->rival ? tf_heuristic_estimate(self->rival, state) : h;
    if (rival != h)
        note(h < rival ? &check->below_rival : &check->above_rival, (TfExample){*state, distance, h, rival});
    TfEdges edges;
    tf_space_list_edges(check->plan.space, state, TF_FORWARDS, &edges);
    for (guint i = 0; i < edges.count; i++) {
        const TfState next = tf_space_follow(check->plan.space, state, edges.at[i]);
        const TfAmount after = tf_heuristic_estimate(self->heuristic, &next);
        if (h > tf_amount_add(after, edges.at[i].cost))
            note(&check->inconsistent_moves, (TfExample){*state, distance, h, after, edges.at[i]});
    }
}

static bool check_numbered(Checker *self, TfProgress *progress, GError **error)
{
    const TfSpace *space = self->check->plan.space;
    const TfProblem *problem = space->problem;
    g_autofree TfAmount *distances = tf_space_measure_distances(space, TF_MEASURE_COST, progress, error);
    for (guint32 number = 0; distances && number < problem->n_numbers; number++) {
        const TfState state = tf_state_from_number(number);
        if (!tf_progress_report(progress, (double)number / problem->n_numbers, error))
            return false;
        if (!problem->kind->is_state || problem->kind->is_state(problem, number))
            check_state(self, &state, distances[number]);
    }
    return distances != NULL;
}

static TfHeuristicCheck *create(const TfCheckPlan *plan)
{
    const TfProblem *problem = plan->space->problem;
    TfHeuristicCheck *self = g_new(TfHeuristicCheck, 1);
    *self = (TfHeuristicCheck){
        {g_strdup(plan->heuristic), g_strdup(plan->rival), tf_space_ref(plan->space), plan->seed},
        .is_exhaustive = problem->n_numbers > 0 || tf_tile_lab_lists_all(problem),
        .points = g_array_new(FALSE, FALSE, sizeof(TfCheckPoint))};
    if (problem->kind->has_short_names) {
        self->overestimates.named = g_array_new(FALSE, FALSE, sizeof(TfExample));
        self->inconsistent_moves.named = g_array_new(FALSE, FALSE, sizeof(TfExample));
    }
    return self;
}

TfHeuristicCheck *tf_heuristic_check_run(const TfCheckPlan *plan, TfProgress *progress, GError **error)
{
    g_autoptr(TfHeuristic) heuristic = tf_heuristic_new(plan->space, plan->heuristic, progress, error);
    g_autoptr(TfHeuristic) rival =
        heuristic && plan->rival ? tf_heuristic_new(plan->space, plan->rival, progress, error) : NULL;
    if (!heuristic || (plan->rival && !rival))
        return NULL;
    g_autoptr(TfHeuristicCheck) check = create(plan);
    g_autoptr(GHashTable) points = g_hash_table_new_full(hash_point, points_coincide, g_free, NULL);
    Checker checker = {check, heuristic, rival, points};
    const bool is_done =
        plan->space->problem->n_numbers > 0
            ? check_numbered(&checker, progress, error)
            : tf_tile_lab_visit(plan->space, plan->seed, check_state, &checker, progress, error);
    return is_done ? g_steal_pointer(&check) : NULL;
}

void tf_heuristic_check_free(TfHeuristicCheck *self)
{
    g_free((char *)self->plan.heuristic);
    g_free((char *)self->plan.rival);
    tf_space_unref(self->plan.space);
    g_clear_pointer(&self->overestimates.named, g_array_unref);
    g_clear_pointer(&self->inconsistent_moves.named, g_array_unref);
    g_array_unref(self->points);
    g_free(self);
}

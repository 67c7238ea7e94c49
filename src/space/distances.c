/* Dijkstra's algorithm, backwards from the goals. */
#include "space/distances.h"

#include "space/kind.h"

enum { STATES_PER_REPORT = 16384 };

typedef struct {
    TfAmount distance;
    guint32 number;
} Entry;

typedef struct {
    const TfSpace *space;
    TfMeasure measure;
    TfAmount *distances;
    GArray *heap;               /* Entry; one that has since been bettered is passed over */
    const TfHeuristic *suspect; /* or NULL: the sweep ends at its first overestimate */
    bool overestimates;
} Sweep;

static void reach(Sweep *self, guint32 number, TfAmount distance)
{
    if (distance >= self->distances[number])
        return;
    self->distances[number] = distance;
    guint hole = self->heap->len;
    Entry *entries = (Entry *)(void *)g_array_set_size(self->heap, hole + 1)->data;
    for (; hole > 0 && distance < entries[(hole - 1) / 2].distance; hole = (hole - 1) / 2)
        entries[hole] = entries[(hole - 1) / 2];
    entries[hole] = (Entry){distance, number};
}

static Entry take_nearest(GArray *heap)
{
    Entry *entries = (Entry *)(void *)heap->data;
    const guint length = heap->len - 1;
    const Entry nearest = entries[0];
    guint hole = 0;
    for (guint child = 1; child < length; hole = child, child = 2 * hole + 1) {
        child += child + 1 < length && entries[child + 1].distance < entries[child].distance;
        if (entries[child].distance >= entries[length].distance)
            break;
        entries[hole] = entries[child];
    }
    entries[hole] = entries[length];
    g_array_set_size(heap, length);
    return nearest;
}

static void settle(Sweep *self, Entry entry)
{
    const TfState state = tf_state_from_number(entry.number);
    TfEdges edges;
    self->overestimates = self->suspect && tf_heuristic_estimate(self->suspect, &state) > entry.distance;
    tf_space_list_edges(self->space, &state, TF_BACKWARDS, &edges);
    for (guint i = 0; i < edges.count; i++)
        reach(self, edges.at[i].to,
              tf_amount_add(entry.distance, self->measure == TF_MEASURE_COST ? edges.at[i].cost : TF_ONE));
}

static TfAmount *sweep(Sweep *self, TfProgress *progress, GError **error)
{
    const TfProblem *problem = self->space->problem;
    g_autofree TfAmount *distances = g_try_new(TfAmount, problem->n_numbers);
    g_autoptr(GArray) heap = g_array_new(FALSE, FALSE, sizeof(Entry));
    if (!distances) {
        tf_refuse_table_memory(error);
        return NULL;
    }
    self->distances = memset(distances, 0xff, problem->n_numbers * sizeof *distances); /* TF_INFINITE */
    self->heap = heap;
    for (guint i = 0; i < problem->goals->len; i++)
        reach(self, tf_problem_get_goal(problem, i)->number, 0);
    for (guint n_settled = 0; heap->len > 0 && !self->overestimates;) {
        const Entry entry = take_nearest(heap);
        if (entry.distance > distances[entry.number])
            continue;
        settle(self, entry);
        if (++n_settled % STATES_PER_REPORT == 0 &&
            !tf_progress_report(progress, n_settled / problem->n_states, error))
            return NULL;
    }
    return g_steal_pointer(&distances);
}

TfAmount *tf_space_measure_distances(const TfSpace *space, TfMeasure measure, TfProgress *progress,
                                     GError **error)
{
    return sweep(&(Sweep){space, measure}, progress, error);
}

static bool is_consistent_at(const TfHeuristic *heuristic, guint32 number)
{
    const TfState state = tf_state_from_number(number);
    const TfAmount h = tf_heuristic_estimate(heuristic, &state);
    TfEdges edges;
    tf_space_list_edges(heuristic->space, &state, TF_FORWARDS, &edges);
    for (guint i = 0; i < edges.count; i++) {
        const TfState next = tf_state_from_number(edges.at[i].to);
        if (h > tf_amount_add(edges.at[i].cost, tf_heuristic_estimate(heuristic, &next)))
            return false;
    }
    return true;
}

bool tf_heuristic_measure(TfHeuristic *heuristic, TfProgress *progress, GError **error)
{
    const TfProblem *problem = heuristic->space->problem;
    Sweep self = {heuristic->space, TF_MEASURE_COST, .suspect = heuristic};
    g_autofree TfAmount *distances = sweep(&self, progress, error);
    if (!distances)
        return false;
    heuristic->admissibility = self.overestimates ? TF_OVERESTIMATES : TF_ADMISSIBLE;
    heuristic->is_consistent = !self.overestimates;
    for (guint32 number = 0; number < problem->n_numbers && heuristic->is_consistent; number++) {
        if (!problem->kind->is_state || problem->kind->is_state(problem, number))
            heuristic->is_consistent = is_consistent_at(heuristic, number);
        if (number % STATES_PER_REPORT == 0 &&
            !tf_progress_report(progress, (double)number / problem->n_numbers, error))
            return false;
    }
    return true;
}

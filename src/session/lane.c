#include "session/lane.h"

enum { FIRST_RANKS = 40 };

typedef struct {
    TfBoard goal;
    TfOptions options;
    TfPool *pool;
} TableTask;

static void start_search(TfLane *self, TfHeuristic *heuristic)
{
    self->search = tf_search_new(&self->puzzle, &self->options, heuristic, self->budget);
    self->status_when_sought = self->search->status;
    self->view = tf_view_new(self->search);
    self->map = tf_map_new(self->view);
    self->plane = tf_plane_new(self->view);
    self->ranking = tf_ranking_new();
    tf_lane_settle(self, TF_PICTURE_PLANE, TF_COLOUR_BY_F,
                   G_MAXINT64); /* so that both pictures have the start */
}

static gpointer make_heuristic(gpointer data, TfProgress *progress, GError **error)
{
    const TableTask *task = data;
    return tf_pool_get(task->pool, task->options.heuristic, &task->goal, task->options.cost, progress, error);
}

static void take_heuristic(TfLane *self, TfHeuristic *made, const GError *error)
{
    g_autoptr(TfHeuristic) heuristic = made;
    if (heuristic)
        start_search(self, heuristic);
    else
        self->error = g_strdup(error->message);
}

static void on_tables_built(gpointer owner, gpointer heuristic, const GError *error)
{
    TfLane *self = owner;
    take_heuristic(self, heuristic, error);
    self->on_ready(self->data);
}

static void free_task(gpointer data)
{
    g_autofree TableTask *task = data;
    tf_pool_unref(task->pool);
}

static const TfJobKind TABLE_JOB = {make_heuristic, on_tables_built, free_task,
                                    (GDestroyNotify)tf_heuristic_unref};

TfLane *tf_lane_new(const TfPuzzle *puzzle, const TfSpec *spec, TfBudget *budget, TfPool *pool,
                    void (*on_ready)(gpointer data), gpointer data)
{
    TfLane *self = g_new(TfLane, 1);
    *self = (TfLane){.puzzle = *puzzle,
                     .budget = budget,
                     .on_ready = on_ready,
                     .data = data,
                     .n_ranks = FIRST_RANKS,
                     .scrambled = g_array_new(FALSE, FALSE, sizeof(TfNodeId))};
    g_autoptr(GError) error = NULL;
    if (!tf_spec_resolve(spec, &puzzle->goal, &self->options, &error)) {
        self->error = g_strdup(error->message);
        return self;
    }
    TableTask task = {puzzle->goal, self->options};
    g_autoptr(TfHeuristic) borrowed =
        tf_pool_find(pool, self->options.heuristic, &puzzle->goal, self->options.cost);
    if (borrowed) {
        start_search(self, borrowed);
    } else if (tf_heuristic_needs_tables(self->options.heuristic)) {
        task.pool = tf_pool_ref(pool);
        tf_job_start(&self->job, &TABLE_JOB, g_memdup2(&task, sizeof task), self);
    } else {
        TfHeuristic *heuristic = make_heuristic(&task, NULL, &error);
        take_heuristic(self, heuristic, error);
    }
    return self;
}

void tf_lane_free(TfLane *self)
{
    tf_job_abandon(&self->job);
    g_clear_pointer(&self->ranking, tf_ranking_free);
    g_clear_pointer(&self->plane, tf_plane_free);
    g_clear_pointer(&self->map, tf_map_free);
    g_clear_pointer(&self->view, tf_view_free);
    g_clear_pointer(&self->search, tf_search_free);
    g_array_unref(self->scrambled);
    g_free(self->error);
    g_free(self);
}

bool tf_lane_release_some(TfLane *self)
{
    return self->search &&
           (tf_search_release_some(self->search) || tf_arena_release_some(&self->map->arena) ||
            tf_arena_release_some(&self->plane->arena));
}

void tf_lane_seek(TfLane *self, TfMoment moment)
{
    if (!self->search)
        return;
    const guint64 latest = tf_search_get_counts(self->search)->expanded;
    const TfMoment shown = self->view->moment;
    moment = moment.step < latest ? moment : (TfMoment){latest, 0};
    if (moment.step == shown.step && moment.beat == shown.beat &&
        self->status_when_sought == self->search->status)
        return;
    tf_view_seek(self->view, moment);
    self->status_when_sought = self->search->status;
    self->is_ranked = false;
}

bool tf_lane_settle(TfLane *self, TfPictureKind large, TfColouring colouring, gint64 deadline)
{
    if (!self->search)
        return true;
    self->is_ranked = tf_ranking_update(self->ranking, self->view, self->n_ranks, deadline);
    if (!self->is_ranked)
        return false;
    g_array_set_size(self->scrambled, 0);
    g_array_append_vals(self->scrambled, self->ranking->nodes->data, self->ranking->nodes->len);
    g_array_sort(self->scrambled, tf_compare_scrambled);
    return tf_update_large_picture(large, colouring, self->map, self->plane, deadline);
}

TfNodeId tf_lane_find_node(const TfLane *self, guint64 key)
{
    return self->view ? tf_view_find_key(self->view, key) : TF_NO_NODE;
}

guint tf_lane_count_rows(const TfLane *self, TfList list)
{
    if (!self->search)
        return 0;
    if (list == TF_LIST_OPEN)
        return (guint)MIN(self->view->counts.open, TF_MAX_OPEN_ROWS);
    return tf_view_has_open(self->view) ? (guint)self->view->counts.expanded : 0;
}

TfNodeId tf_lane_get_row(const TfLane *self, TfList list, bool is_scrambled, guint row)
{
    if (row >= tf_lane_count_rows(self, list))
        return TF_NO_NODE;
    if (list == TF_LIST_CLOSED)
        return tf_view_find_expanded(self->view, row + 1);
    const GArray *rows = is_scrambled ? self->scrambled : self->ranking->nodes;
    return self->is_ranked && row < rows->len ? g_array_index(rows, TfNodeId, row) : TF_NO_NODE;
}

guint tf_lane_find_row(const TfLane *self, TfList list, bool is_scrambled, TfNodeId id)
{
    if (id == TF_NO_NODE || tf_lane_count_rows(self, list) == 0)
        return G_MAXUINT;
    if (list == TF_LIST_CLOSED)
        return (guint)tf_view_get_node(self->view, id).expanded_at - 1;
    for (guint row = 0; row < tf_lane_count_rows(self, list); row++)
        if (tf_lane_get_row(self, list, is_scrambled, row) == id)
            return row;
    return G_MAXUINT;
}

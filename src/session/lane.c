#include "session/lane.h"

enum { FIRST_RANKS = 40 };
/* Beyond so many states, even listing their edges takes longer than a frame. */
enum { MOST_QUICK_STATES = 300000 };

/* What a search is made from. It owns all four. */
typedef struct {
    TfProblem *problem;
    TfSpec *spec;
    TfBudget *budget;
    TfPool *pool;
} SearchTask;

static gpointer make_search(gpointer data, TfProgress *progress, GError **error)
{
    const SearchTask *task = data;
    return tf_search_new(task->problem, task->spec, &(TfResources){task->budget, task->pool, progress},
                         error);
}

static void free_task(gpointer data)
{
    g_autofree SearchTask *task = data;
    tf_problem_unref(task->problem);
    tf_spec_free(task->spec);
    tf_budget_unref(task->budget);
    tf_pool_unref(task->pool);
}

static void take_search(TfLane *self, TfSearch *search, const GError *error)
{
    if (!search) {
        self->error = g_strdup(error->message);
        return;
    }
    self->search = search;
    self->status_when_sought = tf_search_get_status(search);
    self->view = tf_view_new(search);
    self->view_data = tf_view_data_new(self->view);
    const TfView *view = self->view;
    tf_lane_settle(self, tf_choose_large_picture(TF_PICTURE_AUTO, &view, 1), TF_COLOUR_BY_F, G_MAXINT64);
}

static void on_search_made(gpointer owner, gpointer search, const GError *error)
{
    TfLane *self = owner;
    take_search(self, search, error);
    self->on_ready(self->data);
}

static const TfJobKind SEARCH_JOB = {make_search, on_search_made, free_task, (GDestroyNotify)tf_search_free};

TfLane *tf_lane_new(const TfProblem *problem, const TfSpec *spec, TfBudget *budget, TfPool *pool,
                    void (*on_ready)(gpointer data), gpointer data)
{
    TfLane *self = g_new(TfLane, 1);
    *self = (TfLane){.problem = tf_problem_ref(problem),
                     .spec = tf_spec_copy(spec),
                     .on_ready = on_ready,
                     .data = data,
                     .n_ranks = FIRST_RANKS,
                     .scrambled = g_array_new(FALSE, FALSE, sizeof(TfNodeId))};
    tf_spec_resolve(spec, problem, &self->options, NULL); /* making the search tells what is wrong */
    SearchTask *task = g_new(SearchTask, 1);
    *task =
        (SearchTask){tf_problem_ref(problem), tf_spec_copy(spec), tf_budget_ref(budget), tf_pool_ref(pool)};
    if (problem->n_numbers <= MOST_QUICK_STATES && tf_search_is_quick_to_make(problem, spec, pool)) {
        g_autoptr(GError) error = NULL;
        TfSearch *search = make_search(task, NULL, &error);
        take_search(self, search, error);
        free_task(task);
    } else {
        tf_job_start(&self->job, &SEARCH_JOB, task, self);
    }
    return self;
}

void tf_lane_free(TfLane *self)
{
    tf_job_abandon(&self->job);
    g_clear_pointer(&self->view_data, tf_view_data_free);
    g_clear_pointer(&self->view, tf_view_free);
    g_clear_pointer(&self->search, tf_search_free);
    tf_spec_free(self->spec);
    tf_problem_unref(self->problem);
    g_array_unref(self->scrambled);
    g_free(self->error);
    g_free(self);
}

bool tf_lane_release_some(TfLane *self)
{
    return self->search &&
           (tf_search_release_some(self->search) || tf_view_data_release_some(self->view_data));
}

void tf_lane_seek(TfLane *self, TfMoment moment)
{
    if (!self->search)
        return;
    const guint64 latest = tf_summary_get_last_moment(tf_search_get_summary(self->search));
    const TfMoment shown = self->view->moment;
    moment = moment.step < latest ? moment : (TfMoment){latest, 0};
    if (moment.step == shown.step && moment.event == shown.event &&
        self->status_when_sought == tf_search_get_status(self->search))
        return;
    tf_view_seek(self->view, moment);
    self->status_when_sought = tf_search_get_status(self->search);
    self->is_ranked = false;
}

bool tf_lane_settle(TfLane *self, TfPictureKind large, TfColouring colouring, gint64 deadline)
{
    if (!self->search)
        return true;
    self->is_ranked = tf_view_data_rank(self->view_data, self->n_ranks, deadline);
    if (!self->is_ranked)
        return false;
    const GArray *ranked = tf_lane_get_ranking(self)->nodes;
    g_array_set_size(self->scrambled, 0);
    g_array_append_vals(self->scrambled, ranked->data, ranked->len);
    g_array_sort(self->scrambled, tf_compare_ages);
    return tf_view_data_update(self->view_data, large, colouring, deadline);
}

const TfRanking *tf_lane_get_ranking(const TfLane *self)
{
    return self->is_ranked ? tf_view_data_get_ranking(self->view_data) : NULL;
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
    if (!tf_lane_get_ranking(self))
        return TF_NO_NODE;
    const GArray *rows = is_scrambled ? self->scrambled : tf_lane_get_ranking(self)->nodes;
    return row < rows->len ? g_array_index(rows, TfNodeId, row) : TF_NO_NODE;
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

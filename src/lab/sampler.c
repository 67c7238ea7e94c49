#include "lab/sampler.h"

#include "lab/tile-lab.h"
#include "space/distances.h"

struct _TfSampler {
    TfSearch *tile_model;
    GPtrArray *by_depth; /* for numbered states: a GArray of the numbers at each depth */
};

static GPtrArray *sort_by_depth(const TfSpace *space, TfProgress *progress, GError **error)
{
    g_autofree TfAmount *distances = tf_space_measure_distances(space, TF_MEASURE_MOVES, progress, error);
    GPtrArray *by_depth = distances ? g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref) : NULL;
    for (guint32 number = 0; distances && number < space->problem->n_numbers; number++) {
        if (distances[number] == TF_INFINITE)
            continue;
        const guint64 depth = tf_amount_to_count(distances[number]);
        while (by_depth->len <= depth)
            g_ptr_array_add(by_depth, g_array_new(FALSE, FALSE, sizeof number));
        g_array_append_val(by_depth->pdata[depth], number);
    }
    return by_depth;
}

TfSampler *tf_sampler_new(const TfSpace *space, TfProgress *progress, GError **error)
{
    TfSampler self = {0};
    if (space->problem->n_numbers > 0)
        self.by_depth = sort_by_depth(space, progress, error);
    else
        self.tile_model = tf_tile_lab_prepare_drawing(space->problem, progress, error);
    return self.by_depth || self.tile_model ? g_memdup2(&self, sizeof self) : NULL;
}

void tf_sampler_free(TfSampler *self)
{
    g_clear_pointer(&self->tile_model, tf_search_free);
    g_clear_pointer(&self->by_depth, g_ptr_array_unref);
    g_free(self);
}

guint tf_sampler_get_greatest_depth(const TfSampler *self)
{
    return self->by_depth ? MAX(self->by_depth->len, 1) - 1 : 0;
}

bool tf_sampler_draw(const TfSampler *self, guint depth, GRand *random, TfState *state, TfProgress *progress,
                     GError **error)
{
    if (self->tile_model)
        return tf_tile_lab_draw(self->tile_model, depth, random, state, progress, error);
    if (depth >= self->by_depth->len)
        return tf_refuse(error, _("No start is %u moves from the goal. The furthest is %u."), depth,
                         tf_sampler_get_greatest_depth(self));
    const GArray *numbers = self->by_depth->pdata[depth];
    *state = tf_state_from_number(
        g_array_index(numbers, guint32, g_rand_int_range(random, 0, (gint32)numbers->len)));
    return true;
}

/* Random starts at an exact number of moves from the nearest goal. */
#pragma once

#include "space/space.h"

typedef struct _TfSampler TfSampler;

TfSampler *tf_sampler_new(const TfSpace *space, TfProgress *progress, GError **error);
void tf_sampler_free(TfSampler *sampler);

/* The most moves that any state needs; 0 where the states are too many to know. */
guint tf_sampler_get_greatest_depth(const TfSampler *sampler);
bool tf_sampler_draw(const TfSampler *sampler, guint depth, GRand *random, TfState *state,
                     TfProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSampler, tf_sampler_free)

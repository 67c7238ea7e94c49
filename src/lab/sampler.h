/* Random boards at an exact number of moves from a goal: uniformly among all such boards where
 * they can be listed, and otherwise from random walks whose optimal solution is that long. */
#pragma once

#include "space/tiles/heuristics/tile-heuristic.h"

enum { TF_MAX_SAMPLED_DEPTH = 55 };

typedef struct _TfSampler TfSampler;

TfSampler *tf_sampler_new(const TfBoard *goal, TfProgress *progress, GError **error);
void tf_sampler_free(TfSampler *sampler);

bool tf_sampler_draw(const TfSampler *sampler, guint depth, GRand *random, TfBoard *board,
                     TfProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSampler, tf_sampler_free)

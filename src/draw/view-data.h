/* All that is worked out from one view in order to draw it: the front of OPEN, the bands of f, and what each
 * picture counts. It follows the view from step to step, a little at a time. A lane of the window has one,
 * and so has each search of an export. */
#pragma once

#include "draw/bands.h"
#include "lesson/staging.h"
#include "search/ranking.h"

typedef struct _TfViewData TfViewData;

/* `view` must outlive it. */
TfViewData *tf_view_data_new(const TfView *view);
void tf_view_data_free(TfViewData *data);
/* Gives back a little memory, after which it may only be freed. Returns whether any is left. */
bool tf_view_data_release_some(TfViewData *data);

/* These work towards the view's moment until the monotonic time `deadline`, and return whether they are
 * there. One ranks the first `n_wanted` nodes of OPEN. The other serves the `large` picture and the colours.
 */
bool tf_view_data_rank(TfViewData *data, guint n_wanted, gint64 deadline);
bool tf_view_data_update(TfViewData *data, TfPictureKind large, TfColouring colouring, gint64 deadline);

const TfView *tf_view_data_get_view(const TfViewData *data);
/* NULL until the view's present moment has been ranked. */
const TfRanking *tf_view_data_get_ranking(const TfViewData *data);
/* As of the last update with TF_COLOUR_BY_F. */
const TfBands *tf_view_data_get_bands(const TfViewData *data);
/* What the picture's create() made; NULL if it has none, or is not offered for this search. */
gconstpointer tf_view_data_get(const TfViewData *data, TfPictureKind picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfViewData, tf_view_data_free)

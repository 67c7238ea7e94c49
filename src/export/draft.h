/* A handout in the making, with its searches run as far as it needs them. */
#pragma once

#include "draw/scene.h"
#include "export/figure.h"
#include "export/handout.h"

typedef struct {
    const TfHandout *handout;
    const TfSearch *searches[TF_MAX_SEARCHES];
    guint n_searches;
    GString *remarks;
    TfProgress *progress;
} TfDraft;

/* The lesson's title, or what is searched. It gives away nothing that is hidden. */
char *tf_draft_make_title(const TfDraft *draft);

/* Searches up to `step`. Clear the draft even if this fails. */
bool tf_draft_search(TfDraft *draft, guint64 step, GError **error);
void tf_draft_clear(TfDraft *draft);

/* Begins a figure with the draft's title. `size` is without the margins. */
void tf_draft_begin_figure(const TfDraft *draft, TfFigure *figure, TfImageFormat format, TfPoint size);
/* How a figure of this kind shows the searches, as a model for tf_view_set_seek(). */
TfScene tf_draft_make_scene(const TfDraft *draft, TfPictureKind kind);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfDraft, tf_draft_clear)

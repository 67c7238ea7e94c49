/* The words that go under a picture: what the latest step did, or how the searches ended. */
#pragma once

#include "search/ranking.h"

typedef enum { TF_TONE_PLAIN, TF_TONE_LESSON, TF_TONE_QUESTION, TF_TONE_GOOD, TF_TONE_BAD } TfTone;

typedef struct {
    char *heading; /* or NULL */
    char *text;
    TfTone tone;
} TfCaption;

void tf_caption_clear(TfCaption *caption);
/* The heading and the text in one. */
char *tf_caption_join(const TfCaption *caption);

typedef enum { TF_TELL_STEP, TF_TELL_LINE, TF_TELL_BRIEFLY /* an ending without its last step */ } TfTelling;

/* "Step 4.", for the search that has come furthest; or "After step 4." while it takes its goal. */
char *tf_caption_name_moment(const TfView *const *views, guint count);
/* `ranking` is as for tf_narrate_step(). */
TfCaption tf_caption_narrate(const TfView *view, const TfRanking *ranking, TfTelling telling);
/* One caption for several searches: their verdict once all have ended, and until then the step of the one in
 * `focus`, or of another if that has ended. */
TfCaption tf_caption_compare(const TfView *const *views, guint count, guint focus);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfCaption, tf_caption_clear)

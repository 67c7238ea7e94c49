/* What the files that narrate a step share. Everything else calls narration.h. */
#pragma once

#include "explain/mention.h"
#include "explain/paragraph.h"
#include "search/ranking.h"

typedef struct {
    const TfView *view;
    const TfRanking *ranking; /* or NULL, to say nothing of the order of OPEN */
    TfParagraph *text;
} TfNarrator;

/* These are for functions whose narrator is called `self`. */
#define SAY(need, ...) tf_paragraph_add(self->text, need, __VA_ARGS__)
#define OR_SHORTER(...) tf_paragraph_offer_shorter(self->text, __VA_ARGS__)
#define NAME(id) TF_MENTION(self->view, id)

/* Says a sentence with the fields of tf_fill_sentence(). */
static inline void tf_narrator_say(const TfNarrator *self, TfNeed need, const char *sentence,
                                   const TfEvent *event)
{
    g_autofree char *filled = tf_fill_sentence(sentence, self->view, event);
    SAY(need, "%s", filled);
}

static inline bool tf_narrator_has_names(const TfNarrator *self)
{
    return self->view->problem->kind->has_short_names;
}

/* Whether a sentence may speak of "the goal". */
static inline bool tf_narrator_has_one_goal(const TfNarrator *self)
{
    return self->view->problem->goals->len == 1;
}

/* pick-narration.c: why the event's node is the one that is taken from OPEN. */
void tf_narrator_tell_pick(const TfNarrator *self, const TfEvent *event, TfNeed need);

/* open-narration.c: which new nodes the step has put in OPEN. */
void tf_narrator_tell_added(const TfNarrator *self, bool tells_scores);

/* drop-narration.c: why the successor of one event was dropped, or all those of the step. */
void tf_narrator_tell_drop(const TfNarrator *self, const TfEvent *event, TfNeed need);
void tf_narrator_tell_drops(const TfNarrator *self);

/* open-narration.c and path-narration.c: one event or the whole step, for each family of searches. */
void tf_narrator_tell_open_event(const TfNarrator *self, const TfEvent *event);
void tf_narrator_tell_open_step(const TfNarrator *self);
void tf_narrator_tell_path_event(const TfNarrator *self, const TfEvent *event);
void tf_narrator_tell_path_step(const TfNarrator *self);

/* A lesson as a class gets it: a page for each click. The window and the exported slides both follow it. */
#pragma once

#include "explain/caption.h"
#include "lesson/lesson.h"

typedef enum {
    TF_PAGE_OPENING,
    TF_PAGE_STEP, /* it has no text: the step is narrated, as far as `hidden` allows */
    TF_PAGE_QUESTION,
    TF_PAGE_REMARK, /* after a question, that is its heading */
    TF_PAGE_PREDICT
} TfPageKind;

typedef struct {
    TfPageKind kind;
    guint64 step;         /* may lie beyond the end of the searches */
    char *heading, *text; /* a long text takes several pages */
    char *nodes, *answer; /* to point at, and those that answer a question; for tf_direction_find_nodes() */
    TfStaging staging;
    TfHidden hidden;
    TfPace pace;
    guint n_questions; /* to practise on */
} TfPage;

/* The TfPages, in the present language. There are none for a lesson without text or stops. */
GArray *tf_script_make(const TfLesson *lesson);

static inline const TfPage *tf_script_page(const GArray *script, guint index)
{
    return &g_array_index(script, TfPage, index);
}

TfCaption tf_page_make_caption(const TfPage *page);
/* Whether the `n_steps` that lead to the page take a click each. */
bool tf_page_is_stepped_to(const TfPage *page, guint64 n_steps);
/* What the stops before `step` have asked for. */
TfStaging tf_lesson_get_staging(const TfLesson *lesson, guint64 step);

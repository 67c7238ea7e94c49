/* Gives the lesson: it keeps to the page of the step that is shown, obeys its directions, and knows where a
 * clicker goes from there. */
#pragma once

#include "lesson/script.h"
#include "session/quiz.h"

typedef struct _TfLessonRunner TfLessonRunner;

TfLessonRunner *tf_lesson_runner_new(TfPlayer *player, TfQuiz *quiz);
void tf_lesson_runner_free(TfLessonRunner *runner);

/* The page of this very step, or NULL between stops. */
const TfPage *tf_lesson_runner_get_page(const TfLessonRunner *runner);
/* The last one that has been reached, and the one after it; or NULL. */
const TfPage *tf_lesson_runner_get_latest(const TfLessonRunner *runner);
const TfPage *tf_lesson_runner_get_next(const TfLessonRunner *runner);

/* What the page of this step says in Present. It has no text where the step is to be narrated in full. */
TfCaption tf_lesson_runner_make_caption(const TfLessonRunner *runner);
/* Whether there are pages to go through. */
bool tf_lesson_runner_has_lesson(const TfLessonRunner *runner);
/* Whether a page is waiting that playing on would pass over. */
bool tf_lesson_runner_has_more_here(const TfLessonRunner *runner);

/* One click: a page, a step, a short play to the next stop, or the next lesson of the course. */
void tf_lesson_runner_go_on(TfLessonRunner *runner);
void tf_lesson_runner_go_back(TfLessonRunner *runner);
/* To the next page, without the steps between. */
void tf_lesson_runner_skip_on(TfLessonRunner *runner);

/* As the session's "chosen", for the number of a state that has no node. */
void tf_lesson_runner_choose_place(TfLessonRunner *runner, guint32 place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfLessonRunner, tf_lesson_runner_free)

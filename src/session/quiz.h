/* Practise: a short round of questions on the steps ahead, with a score and a review of the mistakes.
 * It is on while the session's "predict" is, and takes a chosen node as an answer. */
#pragma once

#include "explain/caption.h"
#include "explain/predict.h"
#include "session/player.h"

typedef enum {
    TF_QUIZ_OFF,
    TF_QUIZ_WAITING, /* for the search, or for a fresh problem */
    TF_QUIZ_ASKING,
    TF_QUIZ_TELLING, /* why the answer was right or wrong */
    TF_QUIZ_AWAY,    /* the user has stepped elsewhere */
    TF_QUIZ_OVER,
} TfQuizPhase;

typedef struct _TfQuiz TfQuiz;

TfQuiz *tf_quiz_new(TfPlayer *player);
void tf_quiz_free(TfQuiz *quiz);

TfQuizPhase tf_quiz_get_phase(const TfQuiz *quiz);
/* NULL unless the quiz is asking or telling. */
const TfQuestion *tf_quiz_get_question(const TfQuiz *quiz);
guint tf_quiz_count(const TfQuiz *quiz, TfAnswer answer);

/* Turns Practise on, and begins a round from the present step, or from the start if nothing can be asked
 * there. */
void tf_quiz_begin_round(TfQuiz *quiz, guint n_questions);
/* A number as it was typed, or the place of a choice. */
void tf_quiz_answer_number(TfQuiz *quiz, const char *text);
void tf_quiz_answer_choice(TfQuiz *quiz, guint choice);
/* Shows the answer, or goes on to the next question, or back to the open one. After the round, it goes to the
 * review and then to a new problem. */
void tf_quiz_go_on(TfQuiz *quiz);
/* Goes through the mistakes of a round that is over. */
void tf_quiz_review(TfQuiz *quiz);
/* A new round on a fresh problem of the same kind, as soon as one is found. */
void tf_quiz_retry(TfQuiz *quiz);

/* What to tell the student now. */
TfCaption tf_quiz_make_caption(const TfQuiz *quiz);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfQuiz, tf_quiz_free)

/* Predict: asks which node is expanded next, and now and then for a new node's h, and keeps score.
 * It is on while the session's "predict" is, and takes a chosen node as an answer. */
#pragma once

#include "explain/predict.h"
#include "session/cue.h"
#include "session/look.h"
#include "session/player.h"

typedef enum { TF_QUESTION_NONE, TF_QUESTION_PICK, TF_QUESTION_H, TF_QUESTION_OVER } TfQuestion;

typedef struct {
    TfPlayer *player;
    TfQuestion question;
    guint n_asked, n_right, n_ties;
    TfAnswer answer;   /* the latest */
    GString *feedback; /* on it */

    guint n_picks;
    guint lane, serial; /* of the view that the question is about */
    TfNodeMark secret;  /* the node whose h is asked for */
    bool is_on, is_answering;
} TfQuiz;

TfQuiz *tf_quiz_new(TfPlayer *player);
void tf_quiz_free(TfQuiz *quiz);

/* Turns Predict on, and begins a round from the present moment. */
void tf_quiz_begin_round(TfQuiz *quiz);
void tf_quiz_answer_h(TfQuiz *quiz, const char *text);

char *tf_quiz_word_question(const TfQuiz *quiz);
char *tf_quiz_word_score(const TfQuiz *quiz);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfQuiz, tf_quiz_free)

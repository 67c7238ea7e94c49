/* Predict: asks which node is expanded next, and now and then for a new node's h, and keeps score.
 * It veils the session for as long as it is on, and takes a chosen node as an answer. */
#pragma once

#include "explain/predict.h"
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
    bool is_answering;
} TfQuiz;

/* Make it before anything else watches the session, so that a secret is set before it is drawn. */
TfQuiz *tf_quiz_new(TfPlayer *player);
void tf_quiz_free(TfQuiz *quiz);

void tf_quiz_set_on(TfQuiz *quiz, bool is_on);
void tf_quiz_answer_h(TfQuiz *quiz, const char *text);

char *tf_quiz_word_question(const TfQuiz *quiz);
char *tf_quiz_word_score(const TfQuiz *quiz);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfQuiz, tf_quiz_free)

/* The answers that a text gives after labels, such as "order:" and "路径：". Nothing here knows the problem.
 */
#pragma once

#include "base/base.h"

typedef enum {
    TF_ANSWER_ORDER,
    TF_ANSWER_PATH,
    TF_ANSWER_COST,
    TF_ANSWER_EXPANDED,
    TF_ANSWER_GENERATED,
    TF_ANSWER_OPEN,
    TF_N_ANSWERS
} TfAnswerPart;

typedef struct {
    char *text;               /* after the last such label; NULL if there is none */
    guint32 first_line, line; /* of the first such label, and of the last */
    guint n_times;
    bool varies;          /* the labels have different answers */
    bool is_below;        /* it begins on the line after its label */
    guint32 heading_line; /* of the last such label that has its line to itself, or 0 */
    GArray *spans;        /* private: where it stands */
} TfLabelledAnswer;

typedef struct {
    TfLabelledAnswer parts[TF_N_ANSWERS];
} TfAnswers;

/* `plain` is as tf_work_make_plain() gives it. A list after "expanded:" is an order, and a number after
 * "moves:" is no path. */
TfAnswers tf_answers_find(const char *plain);
void tf_answers_clear(TfAnswers *answers);

/* Puts spaces in the place of the answer and its labels, in the text that it was found in. */
void tf_answer_erase(const TfLabelledAnswer *answer, char *plain);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfAnswers, tf_answers_clear)

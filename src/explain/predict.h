/* Questions that make a student predict the search, and the marking of the answers. */
#pragma once

#include "explain/hidden.h"
#include "search/view.h"

enum { TF_ROUND_QUESTIONS = 10, TF_ROUND_STEPS = 40 };

/* At the second level the student also works out the scores, and says which successors are duplicates. */
typedef enum { TF_LEVEL_CHOOSE, TF_LEVEL_WORK_OUT } TfLevel;
typedef enum { TF_ASK_NODE, TF_ASK_NUMBER, TF_ASK_CHOICE } TfAsking;
typedef enum { TF_ANSWER_NONE, TF_ANSWER_RIGHT, TF_ANSWER_TIE, TF_ANSWER_WRONG, TF_ANSWER_INVALID } TfAnswer;

typedef struct {
    TfAsking kind;
    TfMoment moment; /* at which it is asked */
    TfHidden hidden;
    bool has_subject;
    guint64 subject; /* the key of the node that it is about */
    guint64 right;   /* a node's key, a number, or the place of a choice */
    const char *choices[2];
    char *text, *reason;
    TfAnswer answer; /* these two are the student's */
    char *feedback;
} TfQuestion;

/* Up to `count` TfQuestions on the steps after `first`, of which TF_ROUND_STEPS must have been searched. */
GArray *tf_predict_plan(const TfSearch *search, guint64 first, TfLevel level, guint count);
/* Judges `guess`, which is like the question's `right`, and says why in `text`. `view` is at its moment. */
TfAnswer tf_predict_judge(const TfQuestion *question, const TfView *view, guint64 guess, GString *text);

/* The same for `guess` as the node to pick, where `right` is. */
TfAnswer tf_predict_judge_pick(const TfView *view, TfNodeId guess, TfNodeId right, GString *text);

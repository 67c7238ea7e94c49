/* The questions of Practise, which make a student predict the search, and the marking of the answers. */
#pragma once

#include "explain/hidden.h"
#include "search/view.h"

enum { TF_ROUND_QUESTIONS = 10, TF_ROUND_STEPS = 40 };

/* At the second level the student also works out what an expansion does: scores, and what is dropped. */
typedef enum { TF_LEVEL_CHOOSE, TF_LEVEL_WORK_OUT } TfLevel;
typedef enum { TF_ASK_NODE, TF_ASK_NUMBER, TF_ASK_CHOICE } TfAsking;
typedef enum { TF_ANSWER_NONE, TF_ANSWER_RIGHT, TF_ANSWER_WRONG, TF_ANSWER_INVALID } TfAnswer;

/* What a student who has another algorithm in mind would pick from OPEN. */
typedef enum {
    TF_HABIT_OLDEST,
    TF_HABIT_NEWEST,
    TF_HABIT_LOW_G,
    TF_HABIT_LOW_H,
    TF_HABIT_LOW_F,
    TF_N_HABITS
} TfHabit;

typedef struct {
    TfAsking kind;
    TfMoment moment; /* at which it is asked */
    TfHidden hidden;
    bool has_subject;
    guint64 subject; /* the key of the node that it is about */
    guint64 right;   /* a node's key, a TfAmount, or the place of a choice */
    const char *choices[2];
    char *text, *reason;
    const char *rule; /* a convention that the answer depends on, or NULL */
    guint exposed;    /* a bit for each TfHabit that gives a wrong answer, however it breaks ties */
    TfAnswer answer;  /* these two are the student's */
    char *feedback;
} TfQuestion;

/* Up to `count` TfQuestions on the steps after `first`, of which TF_ROUND_STEPS must have been searched. */
GArray *tf_predict_plan(const TfSearch *search, guint64 first, TfLevel level, guint count);
/* Higher for a round that tells its algorithm from more of the others, and then for a longer one. */
guint tf_predict_rate(const GArray *questions);
/* Whether the round asks anything, and no student gets through it who takes A* and greedy search for each
 * other. */
bool tf_predict_tells_apart(const GArray *questions, const TfOptions *options);

/* Whether some way of breaking ties would pick `guess` where the search picks `right`. Both are in OPEN. */
bool tf_predict_allows(const TfOptions *options, const TfNodeInfo *guess, const TfNodeInfo *right);
/* Judges `guess`, which is like the question's `right`, and says why in `text`. `view` is at its moment. */
TfAnswer tf_predict_judge(const TfQuestion *question, const TfView *view, guint64 guess, GString *text);

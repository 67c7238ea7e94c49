/* Questions that make a student predict the search, and the marking of the answers. */
#pragma once

#include "search/view.h"

typedef enum { TF_ANSWER_RIGHT, TF_ANSWER_TIE, TF_ANSWER_WRONG, TF_ANSWER_INVALID } TfAnswer;

/* Judges `guess` as the node to expand next, where `right` is, and says why in `text`. */
TfAnswer tf_predict_judge_pick(const TfView *view, TfNodeId guess, TfNodeId right, GString *text);
TfAnswer tf_predict_judge_h(const TfView *view, TfNodeId node, guint guess, GString *text);

/* A node that the latest step made and whose h can be worked out by hand, or TF_NO_NODE. */
TfNodeId tf_predict_choose_new_node(const TfView *view);

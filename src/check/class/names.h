/* People's names, in forms that can be compared. */
#pragma once

#include "base/base.h"

/* What becomes of a letter such as ü or ø. Other scripts stay as they are. */
typedef enum {
    TF_ACCENTS_KEPT,
    TF_ACCENTS_DROPPED,  /* muller */
    TF_ACCENTS_SPELLED,  /* mueller */
    TF_ACCENTS_LEFT_OUT, /* mller, as Canvas names its files */
} TfAccents;

/* The letters and digits of `text` in lower case, with one space between words and none at the ends. */
char *tf_name_fold(const char *text, TfAccents accents);
/* The same without spaces. */
char *tf_name_run_together(const char *text, TfAccents accents);
/* The same as the first, or the text itself if it has no letters or digits. */
char *tf_name_make_key(const char *text, TfAccents accents);
/* Appends one character as those write it. */
void tf_name_append_letter(GString *folded, gunichar letter, TfAccents accents);

/* Whether each word of `name` is among those of `text`, as often as `name` has it. Both are folded. */
bool tf_name_is_among(const char *name, const char *text);

/* Nested data, whether it was written as JSON, as a literal of some program, or as the rows of a table. */
#pragma once

#include "space/graph/read/tokens.h"

typedef enum {
    TF_VALUE_OTHER, /* an expression */
    TF_VALUE_WORD,
    TF_VALUE_STRING,
    TF_VALUE_NUMBER,
    TF_VALUE_NOTHING, /* None, null, an empty cell or a dash */
    TF_VALUE_GROUP,
} TfValueType;

/* Its strings belong to the tokens. */
typedef struct {
    TfValueType type;
    guint line;
    const char *text;       /* of a group, the function or the class before its bracket, or "" */
    const char *key;        /* in its group, or NULL */
    const char *second_key; /* where the key is a pair, as in {('A', 'B'): 3} */
    GArray *items;          /* TfValue, for a group */
} TfValue;

TfValue tf_value_make_group(guint line);
/* What a word or a cell stands for. */
TfValue tf_value_make_atom(const char *text, bool is_quoted, guint line);
/* A literal as Python, JavaScript, Java, C or Prolog would write it. */
TfValue tf_value_parse(TfSpan span);
/* Takes `item`. */
void tf_value_append(TfValue *group, TfValue item);
void tf_value_clear(gpointer value);

static inline guint tf_value_count(const TfValue *value)
{
    return value->items ? value->items->len : 0;
}

/* Past the end there are empty cells. */
const TfValue *tf_value_get(const TfValue *group, guint index);
/* The first item whose key is among `words`, or NULL. */
const TfValue *tf_value_find(const TfValue *group, const char *words);

static inline bool tf_value_is_name(const TfValue *value)
{
    return value->type == TF_VALUE_WORD || value->type == TF_VALUE_STRING || value->type == TF_VALUE_NUMBER;
}

static inline bool tf_value_is_number(const TfValue *value)
{
    return value->type == TF_VALUE_NUMBER;
}

/* Whether it is a group with items, all of which have keys. */
bool tf_value_is_map(const TfValue *value);
/* Whether the items of a group follow `pattern`: 'n' for a name that is no number, '9' for a number,
 * '?' for either, and 'g' for a group. */
bool tf_value_matches(const TfValue *group, const char *pattern);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TfValue, tf_value_clear)

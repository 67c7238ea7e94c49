/* The ways in which students' names and identifiers are written, and where a text has them. */
#pragma once

#include "check/class/roster.h"

typedef struct _TfSpellings TfSpellings;

/* How a mention is set off from what stands beside it. */
typedef enum {
    TF_JOIN_NONE, /* it is within a word, as in "adaexamplehw" */
    TF_JOIN_SOFT, /* a digit, a capital or another Chinese character follows */
    TF_JOIN_HARD, /* by a space, a sign or the end of the text */
} TfJoin;

typedef struct {
    guint student;
    bool is_identifier;
    gsize start, end; /* among the letters and digits of the text */
    bool is_whole;    /* the text has no others */
    TfJoin join;      /* the weaker of its two ends */
    /* Of two names in one place, the one with more merit is meant: it has the very accents, or the very words
     * in their order. */
    bool has_accents, has_order;
    bool is_shortened; /* the middle names are left out */
} TfMention;

TfSpellings *tf_spellings_new(const TfRoster *roster);
void tf_spellings_free(TfSpellings *spellings);

/* The TfMentions in `text`, but for those within a longer one. Where no name stands in one piece, they are of
 * the names whose words are all there. */
GArray *tf_spellings_find(const TfSpellings *spellings, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfSpellings, tf_spellings_free)

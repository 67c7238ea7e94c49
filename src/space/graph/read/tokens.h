/* The one tokenizer behind every shape of graph but DOT and JSON. It drops comments, pairs brackets, and
 * takes full-width punctuation for its plain form. Words keep the spelling that they have in the text. */
#pragma once

#include "base/amount.h"

/* A token's type is one of these, or its own character: one of ":=,;|()[]{}\n". */
enum {
    TF_TOKEN_WORD = 'w',
    TF_TOKEN_QUOTED = 'q',
    TF_TOKEN_RIGHT = '>', /* an arrow, such as -> or → */
    TF_TOKEN_LEFT = '<',
    TF_TOKEN_LINK = '-', /* both ways, such as --, <-> or — */
};

typedef struct {
    guint32 start, end; /* bytes of the text */
    guint32 line;
    guint32 partner; /* for an opening bracket, the one that closes it; otherwise the token itself */
    char type;
    guint16 n_tabs; /* just before it */
} TfGraphToken;

typedef struct {
    const char *text;
    TfGraphToken *at; /* the last is a "\n" */
    guint count;
    guint depth; /* of the most deeply nested brackets */
    GStringChunk *strings;
} TfGraphTokens;

/* The tokens from `first` up to, but without, `end`. */
typedef struct {
    const TfGraphTokens *tokens;
    guint first, end;
} TfSpan;

/* `text` is valid UTF-8 and must outlive the tokens. With `splits_hyphens`, "A-B" is an edge and not a name.
 */
TfGraphTokens *tf_graph_tokens_new(const char *text, bool splits_hyphens);
void tf_graph_tokens_free(TfGraphTokens *tokens);
/* Moves `line`, which begins as {tokens}, to the next line that has tokens. It holds no "\n". */
bool tf_graph_tokens_next_line(TfSpan *line);

static inline guint tf_span_count(TfSpan span)
{
    return span.end - span.first;
}

/* Places in a span are counted from its start. */
static inline const TfGraphToken *tf_span_get(TfSpan span, guint place)
{
    return &span.tokens->at[span.first + place];
}

static inline guint tf_span_get_line(TfSpan span)
{
    return tf_span_get(span, 0)->line;
}

/* Whether there is a token at `place`, with one of `types`. */
static inline bool tf_span_has(TfSpan span, guint place, const char *types)
{
    return place < tf_span_count(span) && strchr(types, tf_span_get(span, place)->type);
}

/* It is empty if `end` comes before `first`, as for the inside of a bracket that is never closed. */
static inline TfSpan tf_span_slice(TfSpan span, guint first, guint end)
{
    const guint start = MIN(span.first + first, span.end);
    return (TfSpan){span.tokens, start, CLAMP(span.first + end, start, span.end)};
}

static inline TfSpan tf_span_before(TfSpan span, guint place)
{
    return tf_span_slice(span, 0, place);
}

static inline TfSpan tf_span_after(TfSpan span, guint place)
{
    return tf_span_slice(span, place + 1, G_MAXINT);
}

/* The place of the bracket that closes the one at `place` within the span; otherwise `place` itself. */
guint tf_span_skip(TfSpan span, guint place);
/* The first token with one of `types` outside brackets, or the span's count. */
guint tf_span_find(TfSpan span, const char *types);
bool tf_span_contains(TfSpan span, const char *types);
/* Removes what stands before the first of `types`, with that token, and returns it. */
TfSpan tf_span_take(TfSpan *span, const char *types);
/* Without tokens of these types at either end. */
TfSpan tf_span_strip(TfSpan span, const char *types);
/* Without the brackets, if one pair encloses it all. */
TfSpan tf_span_unwrap(TfSpan span);

/* As it is written, or unquoted if it is one quoted token. It lives as long as the tokens. */
const char *tf_span_get_text(TfSpan span);
const char *tf_span_get_word(TfSpan span, guint place);

/* Whether it is a number, of any size or sign, or infinity. */
bool tf_word_is_number(const char *word);
/* Whether it is one of `words`, which are in lower case and parted by "|". Letter case does not matter, nor
 * do spaces, underscores and hyphens. */
bool tf_word_is_among(const char *word, const char *words);
/* The same, for whether it contains one. */
bool tf_word_contains(const char *word, const char *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TfGraphTokens, tf_graph_tokens_free)

/* Numbers and sentences as people read and type them. Numbers look the same in every locale. */
#pragma once

#include "base/base.h"

/* A short text, returned by value. `.text` lives to the end of the expression that made it. */
typedef struct {
    char text[48];
} TfShortText;

TfShortText tf_format_count(guint64 count);
TfShortText tf_format_hundredths(guint64 hundredths);
TfShortText tf_format_decimal(double value, int decimals);
TfShortText tf_format_bytes(guint64 bytes);

/* 171711 as "171,711", for use as an argument. */
#define TF_COUNT(count) (tf_format_count(count).text)
/* 1250 as "12.5", and 1200 as "12". */
#define TF_HUNDREDTHS(hundredths) (tf_format_hundredths(hundredths).text)
#define TF_DECIMAL(value, decimals) (tf_format_decimal(value, decimals).text)

/* Reads a whole number within [min, max]. `what` names it in the error. */
bool tf_parse_count(const char *text, const char *what, guint64 min, guint64 max, guint64 *count,
                    GError **error);

/* Finds `text` among `names`, which end in NULL, whatever its case. Fails with -1. */
int tf_parse_choice(const char *text, const char *what, const char *const *names, GError **error);
/* Whether `length` bytes of input are within `limit`. */
bool tf_check_length(gsize length, gsize limit, GError **error);

/* A name as it is listed: "Goal test" and "goal_test" give "goal-test". */
char *tf_text_to_name(const char *text);
/* Valid UTF-8 with full-width forms and all digits made plain, no byte-order mark, and "\n" for every line
 * end. Bytes that are not UTF-8 become U+FFFD. */
char *tf_text_normalize(const char *bytes, gssize length);

/* The start of `text`, short enough to quote in a message. */
TfShortText tf_text_excerpt(const char *text);

/* Valid UTF-8 that cannot command a terminal: control characters but "\n" and "\t" become U+FFFD. */
char *tf_text_make_printable(const char *bytes);
/* The same, with a space for each tab and line end. */
char *tf_text_make_one_line(const char *bytes);
/* From now on, all that g_printerr() writes is made printable. */
void tf_text_guard_messages(void);

/* Replaces every match of `pattern` in `*text`, which is reallocated. */
void tf_text_replace(char **text, const char *pattern, const char *replacement);

/* `text` with no-break spaces between digits, so that the row of a board stays on one line. */
char *tf_text_join_digits(const char *text);
/* Adds a whole sentence, spaced as the language wants. */
void tf_text_add_sentence(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "a, b, c", with the language's list separator. */
void tf_text_add_item(GString *list, const char *item);

/* Columns that `text` takes on a terminal. */
guint tf_text_width(const char *text);

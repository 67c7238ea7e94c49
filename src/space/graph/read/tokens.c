#include "space/graph/read/tokens.h"

typedef struct {
    const char *text, *at;
    bool splits_hyphens;
    guint line;
    const char *no_quote_before[3]; /* for each kind of quote, how far it is known that none closes */
    bool lacks_comment_end;
} Scanner;

/* The plain form of the character at `at`. */
static gunichar peek(const char *at)
{
    if ((guchar)*at < 0x80)
        return *at == '\r' || *at == '\f' || *at == '\v' ? ' ' : (gunichar)*at;
    const gunichar c = g_utf8_get_char(at);
    if (c >= 0xff01 && c <= 0xff5e)
        return c - 0xff01 + '!';
    switch (c) {
    case U'、': return ',';
    case U'【': return '[';
    case U'】': return ']';
    case U'“':
    case U'”': return '"';
    case U'‘':
    case U'’': return '\'';
    case U'−': return '-';
    case 0x200b: /* a space of no width */
    case 0xfeff: return ' ';
    default: return g_unichar_isspace(c) ? ' ' : c;
    }
}

static bool is_one_of(gunichar c, const char *set)
{
    return c > 0 && c < 0x80 && strchr(set, (int)c);
}

static bool is_dash(gunichar c)
{
    return c == '-' || c == U'–' || c == U'—' || c == U'─';
}

static bool ends_word(gunichar c)
{
    return c == 0 || is_one_of(c, " \t\n:=,;|()[]{}");
}

static char get_drawn_arrow(gunichar c)
{
    if (c == U'→' || c == U'⟶' || c == U'⇒' || c == U'➔')
        return TF_TOKEN_RIGHT;
    if (c == U'←' || c == U'⟵')
        return TF_TOKEN_LEFT;
    return c == U'↔' || c == U'⟷' || c == U'⇔' || c == U'⇄' ? TF_TOKEN_LINK : 0;
}

/* The end of the arrow at `at`, or NULL. One hyphen is an arrow only where it stands alone. */
static const char *scan_arrow(const Scanner *self, const char *at, bool is_in_word, char *type)
{
    *type = get_drawn_arrow(peek(at));
    if (*type)
        return g_utf8_next_char(at);
    const bool follows_word = is_in_word || (self->splits_hyphens && at > self->text &&
                                             (guchar)at[-1] > ' ' && !strchr(":=,;|([{", at[-1]));
    const bool points_left = peek(at) == '<';
    const char *shaft = points_left ? g_utf8_next_char(at) : at;
    const bool is_double = peek(shaft) == '=';
    const char *end = shaft;
    guint length = 0;
    for (; is_double ? peek(end) == '=' && length < 3 : is_dash(peek(end)); end = g_utf8_next_char(end))
        length++;
    const bool points_right = peek(end) == '>';
    if (length == 0 || (is_double && !points_right))
        return NULL;
    if (length == 1 && peek(shaft) == '-' && !points_left && !points_right &&
        (follows_word ? !self->splits_hyphens : !ends_word(peek(end))))
        return NULL;
    *type = (char)(points_left == points_right ? TF_TOKEN_LINK
                   : points_right              ? TF_TOKEN_RIGHT
                                               : TF_TOKEN_LEFT);
    return points_right ? g_utf8_next_char(end) : end;
}

/* The end of the quoted text that begins here and ends on this line, or NULL. */
static const char *scan_quoted(Scanner *self)
{
    const gunichar quote = peek(self->at);
    const bool is_plain = (guchar)*self->at < 0x80;
    const char **known = &self->no_quote_before[!is_plain ? 0 : quote == '"' ? 1 : 2];
    if (!is_one_of(quote, "\"'") || self->at < *known)
        return NULL;
    const char *at = g_utf8_next_char(self->at);
    for (; *at && *at != '\n'; at = g_utf8_next_char(at)) {
        if (at[1] && at[1] != '\n' && (*at == '\\' || (*at == *self->at && is_plain && at[1] == *at)))
            at++;
        else if (is_plain ? *at == *self->at : peek(at) == quote)
            return g_utf8_next_char(at);
    }
    *known = at;
    return NULL;
}

static bool skip_block_comment(Scanner *self)
{
    if (self->lacks_comment_end || self->at[0] != '/' || self->at[1] != '*')
        return false;
    const char *end = self->at + 2;
    while (*end && (end[0] != '*' || end[1] != '/'))
        end++;
    self->lacks_comment_end = !*end;
    for (; *end && self->at < end + 2; self->at++)
        self->line += *self->at == '\n' ? 1 : 0;
    return *end;
}

/* Skips spaces and comments, and counts the tabs. What stands in triple quotes is read like the rest. */
static guint16 skip_blanks(Scanner *self)
{
    guint n_tabs = 0;
    for (;;) {
        const gunichar c = peek(self->at);
        if (c == ' ' || c == '\t') {
            n_tabs += c == '\t' ? 1 : 0;
            self->at = g_utf8_next_char(self->at);
        } else if (c == '#' || c == '%' || strncmp(self->at, "//", 2) == 0 ||
                   strncmp(self->at, "```", 3) == 0) {
            self->at = strchrnul(self->at, '\n');
        } else if (strncmp(self->at, "\"\"\"", 3) == 0 || strncmp(self->at, "'''", 3) == 0) {
            self->at += 3;
        } else if (!skip_block_comment(self)) {
            return (guint16)MIN(n_tabs, G_MAXUINT16);
        }
    }
}

static const char *scan_token(Scanner *self, char *type)
{
    const char *end = scan_arrow(self, self->at, false, type);
    if (end)
        return end;
    *type = TF_TOKEN_QUOTED;
    end = scan_quoted(self);
    if (end)
        return end;
    end = g_utf8_next_char(self->at);
    *type = (char)(ends_word(peek(self->at)) ? peek(self->at) : TF_TOKEN_WORD);
    char arrow = 0;
    while (*type == TF_TOKEN_WORD &&
           (g_ascii_isalnum(*end) || (!ends_word(peek(end)) && !scan_arrow(self, end, true, &arrow))))
        end = g_utf8_next_char(end);
    return end;
}

static void pair_brackets(TfGraphTokens *self)
{
    static const char OPENING[] = "([{";
    static const char CLOSING[] = ")]}";
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    for (guint i = 0; i < self->count; i++) {
        TfGraphToken *innermost = open->len > 0 ? open->pdata[open->len - 1] : NULL;
        self->at[i].partner = i;
        if (strchr(OPENING, self->at[i].type)) {
            g_ptr_array_add(open, &self->at[i]);
            self->depth = MAX(self->depth, open->len);
        } else if (innermost && self->at[i].type == CLOSING[strchr(OPENING, innermost->type) - OPENING]) {
            innermost->partner = i;
            g_ptr_array_remove_index(open, open->len - 1);
        }
    }
}

TfGraphTokens *tf_graph_tokens_new(const char *text, bool splits_hyphens)
{
    Scanner scanner = {text, text, splits_hyphens, 1, {text, text, text}};
    GArray *list = g_array_new(FALSE, FALSE, sizeof(TfGraphToken));
    for (bool is_over = false; !is_over;) {
        TfGraphToken token = {.type = '\n', .n_tabs = skip_blanks(&scanner)};
        token.start = (guint32)(scanner.at - text);
        token.line = scanner.line;
        is_over = !*scanner.at;
        if (!is_over)
            scanner.at = scan_token(&scanner, &token.type);
        token.end = (guint32)(scanner.at - text);
        scanner.line += token.type == '\n' ? 1 : 0;
        g_array_append_val(list, token);
    }
    TfGraphTokens *self = g_new0(TfGraphTokens, 1);
    self->text = text;
    self->count = list->len;
    self->at = (void *)g_array_free(list, FALSE);
    self->strings = g_string_chunk_new(4096);
    pair_brackets(self);
    return self;
}

void tf_graph_tokens_free(TfGraphTokens *self)
{
    g_string_chunk_free(self->strings);
    g_free(self->at);
    g_free(self);
}

bool tf_graph_tokens_next_line(TfSpan *line)
{
    const TfGraphTokens *self = line->tokens;
    line->first = line->end;
    while (line->first < self->count && self->at[line->first].type == '\n')
        line->first++;
    line->end = line->first;
    while (line->end < self->count && self->at[line->end].type != '\n')
        line->end++;
    return line->first < self->count;
}

guint tf_span_skip(TfSpan span, guint place)
{
    const guint partner = tf_span_get(span, place)->partner;
    return partner < span.end ? partner - span.first : place;
}

guint tf_span_find(TfSpan span, const char *types)
{
    guint place = 0;
    while (place < tf_span_count(span) && !tf_span_has(span, place, types))
        place = tf_span_skip(span, place) + 1;
    return place;
}

bool tf_span_contains(TfSpan span, const char *types)
{
    return tf_span_find(span, types) < tf_span_count(span);
}

TfSpan tf_span_take(TfSpan *span, const char *types)
{
    const guint place = tf_span_find(*span, types);
    const TfSpan taken = tf_span_before(*span, place);
    *span = tf_span_after(*span, place);
    return taken;
}

TfSpan tf_span_strip(TfSpan span, const char *types)
{
    while (tf_span_has(span, 0, types))
        span.first++;
    while (tf_span_has(span, tf_span_count(span) - 1, types))
        span.end--;
    return span;
}

TfSpan tf_span_unwrap(TfSpan span)
{
    const guint count = tf_span_count(span);
    return count >= 2 && tf_span_skip(span, 0) == count - 1 ? tf_span_slice(span, 1, count - 1) : span;
}

/* The character that the four hexadecimal digits at `at` stand for, or 0. */
static gunichar read_code(const char *at)
{
    gunichar code = 0;
    for (guint i = 0; i < 4; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return 0;
        code = code * 16 + (gunichar)g_ascii_xdigit_value(at[i]);
    }
    return g_unichar_validate(code) ? code : 0;
}

/* In place, which works because no escape is shorter than what it stands for. */
static void unescape(char *text, char quote)
{
    char *out = text;
    for (const char *at = text; *at; at++) {
        if (at[0] == '\\' && at[1] == 'u' && read_code(at + 2)) {
            out += g_unichar_to_utf8(read_code(at + 2), out);
            at += 5;
        } else if (at[0] == '\\' && at[1] == 'n') {
            *out++ = '\n';
            at++;
        } else {
            if ((at[0] == '\\' && is_one_of((guchar)at[1], "\\\"'")) || (at[0] == quote && at[1] == quote))
                at++;
            *out++ = *at;
        }
    }
    *out = '\0';
}

const char *tf_span_get_text(TfSpan span)
{
    if (tf_span_count(span) == 0)
        return "";
    const char *start = span.tokens->text + tf_span_get(span, 0)->start;
    const char *end = span.tokens->text + tf_span_get(span, tf_span_count(span) - 1)->end;
    if (tf_span_count(span) > 1 || !tf_span_has(span, 0, "q"))
        return g_string_chunk_insert_len(span.tokens->strings, start, end - start);
    const char *inside = g_utf8_next_char(start);
    char *text = g_string_chunk_insert_len(span.tokens->strings, inside, g_utf8_prev_char(end) - inside);
    unescape(text, (guchar)*start < 0x80 ? *start : '"');
    return text;
}

const char *tf_span_get_word(TfSpan span, guint place)
{
    return tf_span_get_text(tf_span_slice(span, place, place + 1));
}

bool tf_word_is_number(const char *word)
{
    char plain[64] = "";
    for (gsize i = 0; *word; word = g_utf8_next_char(word), i++) {
        if (peek(word) >= 0x80 || i + 1 == sizeof plain)
            return i == 0 && g_str_equal(word, "∞");
        plain[i] = (char)peek(word);
    }
    TfAmount amount = 0;
    return tf_amount_read(plain, &amount) != TF_NUMBER_NONE;
}

enum { LONGEST_KEY = 63 };

/* Lower case without spaces, underscores and hyphens; empty for a long word. */
static void make_key(const char *word, char key[LONGEST_KEY + 1])
{
    gsize length = 0;
    for (; *word && length < LONGEST_KEY; word++)
        if (*word != ' ' && *word != '_' && *word != '-')
            key[length++] = g_ascii_tolower(*word);
    key[*word ? 0 : length] = '\0';
}

static bool match_key(const char *word, const char *words, bool is_whole)
{
    char key[LONGEST_KEY + 1];
    make_key(word, key);
    const gsize key_length = strlen(key);
    while (*words) {
        const gsize length = strcspn(words, "|");
        if ((is_whole ? length == key_length : length <= key_length) &&
            memmem(key, key_length, words, length))
            return true;
        words += words[length] ? length + 1 : length;
    }
    return false;
}

bool tf_word_is_among(const char *word, const char *words)
{
    return match_key(word, words, true);
}

bool tf_word_contains(const char *word, const char *words)
{
    return match_key(word, words, false);
}

#include "space/tiles/read/tokens.h"

#include "space/tiles/read/rows.h"

#define DIGITS "0123456789"

enum { TAB = 8, LONGEST_BLANK = 6 };

typedef struct {
    TfTokens out;
    const char *text;
    TfSize size;
    guint n_tokens; /* the array is longer, since appending one at a time is slow */
    TfTokenLine line;
    guint column, slot, ordinal;
    bool is_in_run, has_bracket, has_digit;
} Tokenizer;

static TfToken *last_token(const Tokenizer *self)
{
    return &g_array_index(self->out.tokens, TfToken, self->n_tokens - 1);
}

static void meet_bracket(Tokenizer *self)
{
    self->has_bracket = true;
    if (self->is_in_run)
        last_token(self)->closes = true;
}

static void end_run(Tokenizer *self)
{
    meet_bracket(self);
    self->is_in_run = false;
}

static void add(Tokenizer *self, const char *at, guint length, guint tile, guint shift)
{
    const TfToken token = {(guint32)(at - self->text),
                           2 * (self->column + shift) + MIN(length, 2),
                           (guint8)length,
                           (guint8)(tile < tf_size_cells(self->size) ? tile : 0),
                           (guint8)self->slot,
                           (guint8)self->ordinal++,
                           .begins_run = !self->is_in_run,
                           .opens = self->has_bracket};
    if (self->n_tokens == self->out.tokens->len)
        g_array_set_size(self->out.tokens, 2 * self->n_tokens + TF_MAX_CELLS);
    g_array_index(self->out.tokens, TfToken, self->n_tokens++) = token;
    self->has_digit |= tile > 0 || *at == '0';
    self->is_in_run = true;
    self->has_bracket = false;
}

/* A row or a board with a character for each tile: "283", "2831647_5", or 16 hexadecimal digits. */
static guint read_run_together(Tokenizer *self, const char *at)
{
    const guint n_cells = tf_size_cells(self->size);
    const guint prefix = n_cells == 16 && g_str_has_prefix(at, "0x") ? 2 : 0;
    guint length = 0;
    while (length <= n_cells && at[prefix + length] &&
           strchr(n_cells == 16 ? DIGITS "abcdefABCDEF_" : DIGITS "_*xXbB", at[prefix + length]))
        length++;
    const bool fits =
        n_cells == 16 ? length == 16 : n_cells <= 10 && (length == n_cells || length == self->size.cols);
    const char *end = at + prefix + length;
    if (!fits || g_ascii_isalnum(*end) || (*end == '.' && g_ascii_isdigit(end[1])) ||
        (!g_ascii_isdigit(at[0]) && !g_ascii_isdigit(at[1]) && n_cells != 16))
        return 0;
    for (guint i = prefix; i < prefix + length; i++)
        add(self, at + i, 1,
            n_cells == 16 ? MAX(0, g_ascii_xdigit_value(at[i])) : MAX(0, g_ascii_digit_value(at[i])), i);
    return prefix + length;
}

static guint read_number(Tokenizer *self, const char *at)
{
    const gsize digits = strspn(at, DIGITS);
    const gsize decimals = at[digits] == '.' ? strspn(at + digits + 1, DIGITS) : 0;
    const guint length = (guint)(digits + (at[digits] == '.') + decimals);
    const bool is_whole = decimals == 0 || strspn(at + digits + 1, "0") == decimals;
    const guint64 value = digits <= 3 ? g_ascii_strtoull(at, NULL, 10) : G_MAXUINT;
    if (is_whole && value <= tf_size_cells(self->size) && length < LONGEST_BLANK) {
        add(self, at, length, (guint)value, 0);
    } else {
        self->ordinal++;
        end_run(self);
    }
    return length;
}

static bool is_letter(const char *at)
{
    return *at & 0x80 ? g_unichar_isalpha(g_utf8_get_char(at)) : g_ascii_isalpha(*at);
}

/* Letters, or Chinese characters. */
static guint read_word(Tokenizer *self, const char *at)
{
    const char *end = at;
    while (is_letter(end))
        end = g_utf8_next_char(end);
    char word[LONGEST_BLANK + 1] = "";
    if (end - at <= LONGEST_BLANK)
        memcpy(word, at, end - at);
    const bool stands_alone = !g_ascii_isdigit(*end) && (at == self->text || !g_ascii_isdigit(at[-1]));
    if (*word && stands_alone && !strchr(":=", *end ? *end : ' ') && tf_word_is_blank(word))
        add(self, at, (guint)(end - at), 0, 0);
    else
        end_run(self);
    return (guint)(end - at);
}

/* A sign for the blank stands between spaces, commas, quotes or brackets. */
static guint read_blank(Tokenizer *self, const char *at)
{
    static const char edges[] = " \t\n,;|/'\"[](){}";
    if (*at == '=' || *at == ':' || *at == ',')
        return 0;
    const bool is_minus_one = g_str_has_prefix(at, "-1");
    const bool is_empty_string =
        *at && strchr("'\"", *at) && (at[1] == *at || (at[1] == ' ' && at[2] == *at));
    guint length = is_minus_one ? 2 : is_empty_string ? 2 + (at[1] == ' ') : 0;
    while (!is_minus_one && !is_empty_string && length < 3 && at[length] && strchr("_*.-?#", at[length]))
        length++;
    if (g_str_has_prefix(at, "□") || g_str_has_prefix(at, "■") || g_str_has_prefix(at, "·"))
        length = (guint)(g_utf8_next_char(at) - at);
    else if (length == 0 || (length == 3 && !is_empty_string) || !strchr(edges, at[length]) ||
             (at > self->text && !strchr(edges, at[-1]) && !(at[-1] & 0x80)))
        return 0;
    add(self, at, length, 0, 0);
    return length;
}

static guint read_sign(Tokenizer *self, const char *at)
{
    const gunichar c = g_utf8_get_char(at);
    if (c == ',' || c == '|' || c == '\t' || c == 0x2502 || c == 0x2503 || c == 0x2551)
        self->slot++;
    if (c == ',' && self->is_in_run && at[1 + strspn(at + 1, " ")] == ',' && g_ascii_isdigit(at[-1]))
        add(self, at, 0, 0, 1); /* an empty cell */
    else if (c == '=' || c == ':' || c == 0xfffd)
        end_run(self);
    else if (c < 0x80 && strchr("[](){}<>", (int)c))
        meet_bracket(self);
    else if (c == '\t')
        self->column += TAB - 1 - self->column % TAB;
    return (guint)(g_utf8_next_char(at) - at);
}

static void end_line(Tokenizer *self)
{
    GArray *tokens = self->out.tokens;
    end_run(self);
    if (!self->has_digit)
        self->n_tokens = self->line.first;
    self->line.end = self->n_tokens;
    for (guint i = self->n_tokens, rest = 0; i-- > self->line.first;) {
        TfToken *token = &g_array_index(tokens, TfToken, i);
        rest++;
        token->rest = (guint8)MIN(rest, G_MAXUINT8);
        rest = token->begins_run ? 0 : rest;
    }
    if (self->has_digit)
        g_array_append_val(self->out.lines, self->line);
    *self = (Tokenizer){
        self->out,          self->text, self->size, self->n_tokens, {self->line.number + 1, self->n_tokens},
        .has_bracket = true};
}

/* Most of a long log is tiles of one or two digits between spaces. Returns 0 for anything else. */
static guint read_plain_tile(Tokenizer *self, const char *at)
{
    if (!g_ascii_isdigit(at[0]))
        return 0;
    const guint length = g_ascii_isdigit(at[1]) ? 2 : 1;
    const guint tile = length == 1 ? at[0] - '0' : 10 * (at[0] - '0') + at[1] - '0';
    if ((at[length] != ' ' && at[length] != '\n') || length == self->size.cols ||
        tile > tf_size_cells(self->size))
        return 0;
    add(self, at, length, tile, 0);
    return length;
}

TfTokens tf_tokens_make(const char *text, TfSize size)
{
    Tokenizer self = {
        {g_array_new(FALSE, FALSE, sizeof(TfToken)), g_array_new(FALSE, FALSE, sizeof(TfTokenLine))},
        text,
        size,
        .line = {1},
        .has_bracket = true};
    for (const char *at = text; *at;) {
        if (*at == '\n') {
            end_line(&self);
            at++;
            continue;
        }
        guint length = *at == ' ' ? 1 : read_plain_tile(&self, at);
        if (length > 0) {
            self.column += length;
            at += length;
            continue;
        }
        length = read_run_together(&self, at);
        if (length == 0 && g_ascii_isdigit(*at))
            length = read_number(&self, at);
        else if (length == 0 && is_letter(at))
            length = read_word(&self, at);
        else if (length == 0 && (length = read_blank(&self, at)) == 0)
            length = read_sign(&self, at);
        for (const char *end = at + length; at < end; at = g_utf8_next_char(at))
            self.column += *at & 0x80 && g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
    }
    end_line(&self);
    g_array_set_size(self.out.tokens, self.n_tokens);
    return self.out;
}

void tf_tokens_clear(TfTokens *self)
{
    g_array_unref(self->tokens);
    g_array_unref(self->lines);
}

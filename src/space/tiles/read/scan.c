#include "space/tiles/read/scan.h"

/* Two boards with a tile on each row, and to spare. */
enum { MAX_ROWS = 4 * TF_MAX_CELLS };

#define NOT_UTF8 "\xef\xbf\xbd"
#define DIGITS "0123456789"
/* These mark lines. The first rewrite removes any that the text itself has. */
#define LABEL "\x01"
#define HINT "\x02"

/* Applied in order, these leave lines that are labels, hints, prose, or cells with "/" ending a row. */
static const struct {
    const char *pattern, *replacement;
} REWRITES[] = {
    {"[\\x01-\\x08\\x0e-\\x1f\\x7f]", ""},
    /* A size whose comment says that the columns come first. */
    {"(?i)^\\h*(\\d+)\\h*[x×]\\h*(\\d+)\\h*(?:#|%|//)\\W*(?:width|col)\\w*\\W+(?:x|by)?\\W*(?:height|row)",
     "\\2x\\1 #"},
    /* Comments go, but one like "# goal" is a hint. */
    {"(?i)^\\h*(?:#|%|//)\\h*(start|initial|goal|target|初始|目标)\\h*(?:state|board|状态)?:?\\h*$",
     HINT "\\1"},
    {"(#|%|//).*|(?s:/\\*.{0,2000}?\\*/)", ""},
    /* Typographic dashes, bars, commas, stops and arrows. */
    {"[\\x{2212}\\x{2010}-\\x{2015}]", "-"},
    {"[│┃║]", "|"},
    {"[、&]", ","},
    {"。|[-=]{1,3}>|[→⇒⟶]", " "},
    /* Ruled lines, and LaTeX's commands. */
    {"^[-+=|:_*~ \\t\\x{2500}-\\x{257f}]{3,}$", ""},
    {"\\\\(begin|end|hline)(\\{[^}\\n]{0,40}\\}){0,2}", ""},
    /* NumPy: the shape of a flat list becomes a size line, and the other trimmings go. */
    {"(?<!\\[)(\\[[^][]{0,600}\\])\\)?\\.reshape\\(+(\\d+), *(\\d+)\\)+", "\n\\2x\\3\n\\1"},
    {",\\s*dtype\\s*=\\s*[\\w.]+|(?<=[)\\]])\\.reshape\\([^)\\n]{0,20}\\)+", ""},
    /* These words are labels even without a colon, if tiles follow. */
    {"(?i)(start|goal|state|初始|目标|状态)\\h*(?=\\d[\\d ,/]{6})", "\\1:"},
    /* A label ends in "=" or ":". It begins its line, or with a real word. */
    {"(^[^\\w\\n]{0,20}(?:\\d+[.)] *)?\\p{L}[^=:\\n]{0,80}|(?:\\p{L}{2}|\\p{Han})[^=:,\\n]{0,40}):?[=:]",
     "\n" LABEL "\\1\n"},
    /* A name before a list of numbers, as in "np.array([" and "new int[][] {". */
    {"(?<![\\w.])(?:new +)?[A-Za-z][\\w.]{0,40}(?:\\[\\d*\\])*+(?= ?[({[][\\s({['\"]*[\\d_-])", ""},
    /* An empty string is the blank, and other quotes mean nothing. */
    {"([\"']) ?\\1", "_"},
    {"[\"'`“”‘’]", ""},
    /* Brackets and written-out line ends part the rows. */
    {"[,; \\t]*(?:[][(){}【】]|\\\\\\\\|\\\\n)[,; \\t]*", "/"},
};

typedef struct {
    TfScan *scan;
    TfBoardRole role;     /* for the next row */
    const char *original; /* the text before any rewriting */
    const char *stray;    /* prose that no row has followed yet */
} Scanner;

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

/* The plain words go before those that have other uses too, such as Java's "final". */
static TfBoardRole find_role(const char *text, bool is_hint)
{
    static const struct {
        const char *pattern;
        TfBoardRole role;
    } clues[] = {
        {"^((?!goal|target|目标).)*(start|init|初|\\bs_?0\\b)", TF_BOARD_ROLE_START},
        {"goal|target|目标|\\bs_?g\\b", TF_BOARD_ROLE_GOAL},
        {"begin|source|起|开始|原始", TF_BOARD_ROLE_START},
        {"final|(?<![a-z])end(?![a-z])|dest|终|结束", TF_BOARD_ROLE_GOAL},
    };
    const bool is_sentence = matches("([a-z]+[^a-z]+){3}[a-z]|\\p{Han}{9}", text);
    for (gsize i = 0; i < G_N_ELEMENTS(clues); i++) {
        if (!matches(clues[i].pattern, text))
            continue;
        const TfBoardRole hinted =
            clues[i].role == TF_BOARD_ROLE_START ? TF_BOARD_ROLE_MAYBE_START : TF_BOARD_ROLE_MAYBE_GOAL;
        return is_hint || is_sentence ? hinted : clues[i].role;
    }
    return TF_BOARD_ROLE_NONE;
}

static void take_role(Scanner *self, const char *text, bool is_hint)
{
    const TfBoardRole role = find_role(text, is_hint);
    if (abs(role) >= abs(self->role))
        self->role = role;
}

/* Two letters, a Chinese character or a date; but no sign for the blank, and no hexadecimal tiles. */
static bool is_prose_word(const char *word)
{
    return word[strspn(word, DIGITS)] != '\0' && !tf_word_is_blank(word) &&
           matches("\\p{L}{2}|\\p{Han}|\\d-\\d+-\\d", word) &&
           !matches("^(0x[\\da-f]+|(?=.*\\d)[\\da-f]{4,}|[c-f]def)$", word);
}

/* Returns how much of the line is text before its tiles: none, some leading words, or all of it. */
static gsize measure_prose(const char *line)
{
    g_auto(GStrv) words = g_strsplit_set(line, " \t,;|/", -1);
    guint n_prose = 0;
    guint n_numbers = 0;
    guint n_other = 0;
    gsize offset = 0;
    gsize leading = 0;
    for (char **word = words; *word; offset += strlen(*word++) + 1) {
        if (is_prose_word(*word)) {
            n_prose++;
            leading = n_numbers + n_other == 0 ? offset + strlen(*word) : leading;
        } else if (tf_word_get_number(*word) != TF_NOT_A_NUMBER && strlen(*word) <= 2) {
            n_numbers++;
        } else if (**word) {
            n_other++;
        }
    }
    /* "Exercise 2" is a title. "7 seven 8" is a row with a mistake, and "Board 413705826" has a board. */
    const bool is_mostly_prose = n_prose > 0 && n_numbers + n_other <= n_prose + 1;
    const bool is_row =
        (n_prose == 1 && n_numbers == 2 && leading == 0) || matches("^\\W*[\\d_x.]{9}\\W*$", line + leading);
    return is_mostly_prose && !is_row ? strlen(line) : leading;
}

static void add_cells(GPtrArray *row, const char *text)
{
    const bool is_ruled = strchr(text, '|') != NULL;
    g_auto(GStrv) cells = g_strsplit_set(text, ",;|\t", -1);
    for (guint i = 0; cells[i]; i++) {
        g_auto(GStrv) words = g_strsplit(g_strstrip(cells[i]), " ", -1);
        const bool is_margin = is_ruled && (i == 0 || !cells[i + 1]);
        if (!words[0] && !is_margin)
            g_ptr_array_add(row, g_strdup(""));
        for (char **word = words; *word; word++)
            if (**word)
                g_ptr_array_add(row, g_strdup(*word));
    }
}

/* A semicolon ends a row where something else separates the tiles, and separates tiles otherwise. */
static void add_rows(Scanner *self, const char *line)
{
    const bool semicolon_ends_row =
        strchr(line, ';') && matches("[^;/\\s][ ,\\t]+[^;/\\s]|\\w{3};\\w{3}", line);
    g_auto(GStrv) parts = g_strsplit_set(line, semicolon_ends_row ? "/;" : "/", -1);
    for (char **part = parts; *part; part++) {
        if ((*part)[strspn(*part, " \t,;|")] == '\0')
            continue;
        add_cells(tf_rows_add(self->scan->rows, self->role), *part);
        self->role = TF_BOARD_ROLE_NONE;
        self->stray = NULL;
    }
}

/* The user's own spelling of a piece of the rewritten text: the first stretch that has its words. */
static TfShortText quote(const Scanner *self, const char *piece)
{
    g_autofree char *words = g_strdup(tf_text_excerpt(piece).text);
    tf_text_replace(&words, "^\\W+|\\W+$", "");
    tf_text_replace(&words, "\\W+", "[^\\\\w\\\\n]{1,20}");
    g_autofree char *pattern = g_strconcat("[^\\s\\d]{0,20}", words, "\\S{0,40}", NULL);
    g_autoptr(GRegex) regex = *words ? g_regex_new(pattern, 0, 0, NULL) : NULL;
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *own =
        regex && g_regex_match(regex, self->original, 0, &match) ? g_match_info_fetch(match, 0) : NULL;
    return tf_text_excerpt(own ? own : piece);
}

static bool take_named_goal(Scanner *self, char *line, GError **error)
{
    const char *name = g_strstrip(g_strdelimit(line, "/,;", ' '));
    self->role = TF_BOARD_ROLE_NONE;
    self->stray = NULL;
    return tf_goal_parse_name(name, &self->scan->named_goal, error);
}

static bool take_line(Scanner *self, char *line, GError **error)
{
    TfScan *scan = self->scan;
    const bool is_label = *line == *LABEL;
    if (*line == *HINT) {
        take_role(self, line + 1, true);
        return true;
    }
    if (line[strspn(line, " \t,;|/")] == '\0')
        return true;
    scan->has_text = true;
    const bool is_one_word = matches("^[\\s/]*[a-z]{3}[a-z_-]*[\\s/,;]*$", line);
    if (self->role < TF_BOARD_ROLE_NONE && !is_label &&
        (tf_goal_from_name(line) != TF_GOAL_CUSTOM || (self->role == TF_BOARD_ROLE_GOAL && is_one_word)))
        return take_named_goal(self, line, error);

    const bool has_digits = strpbrk(line, DIGITS) != NULL;
    const bool is_heading = scan->rows->len == 0 && !has_digits;
    const gsize n_prose = is_label || is_heading ? strlen(line) : measure_prose(line);
    g_autofree char *prose = g_strndup(line, n_prose);
    if (n_prose > 0) {
        take_role(self, prose, false);
        self->stray = line + is_label;
    }
    if (!line[n_prose] && !is_label && has_digits) {
        scan->title = quote(self, line);
        scan->is_title_among_rows = scan->rows->len > 0;
    }
    add_rows(self, line + n_prose);
    return scan->rows->len <= MAX_ROWS || tf_refuse_many_boards(error);
}

/* A last line of one word, such as END or 结束, or one like "end of file", only marks the end. It is kept if
 * it could say something of the puzzle: if it is the blank, names a goal, or announces a board. */
static void drop_end_mark(char *text)
{
    char *before = strrchr(g_strchomp(text), '\n');
    char *last = before ? before + 1 : text;
    g_autofree char *word = g_strstrip(g_strdup(last));
    const bool is_mark = matches("^\\W*(\\p{L}{2,}|the end|end[ _-]of[ _-](the )?\\p{L}+)[^\\w:]*$", word);
    const bool is_labelled = matches("(goal|target|目标)[^\\d\\n]*\\n\\s*.*\\z", text);
    if (is_mark && !is_labelled && is_prose_word(word) && tf_goal_from_name(word) == TF_GOAL_CUSTOM &&
        !matches("start|init|goal|target|初|目标", word))
        *last = '\0';
}

bool tf_scan_text(TfScan *scan, const char *bytes, gsize length, GError **error)
{
    g_autofree char *original = tf_text_normalize(bytes, (gssize)length);
    g_autofree char *text = g_strdup(original);
    *scan = (TfScan){.rows = tf_rows_new(),
                     .named_goal = TF_GOAL_CUSTOM,
                     .lists_positions = matches("positions? (for|of) (each|every|the) tile", text),
                     .has_numbers_as_comment = matches("^\\h*#([\\h,]+\\d\\d?)+\\h*$", text)};
    drop_end_mark(text);
    /* Dashes part the tiles if they do so on two lines running, or all along one. Else they are blanks or
     * dates. */
    if (matches("^(\\h*[\\d_*x]{1,2}(-[\\d_*x]{1,2}){2,}\\h*$\\n?){2}|([\\d_*x]{1,2}-){8}", text))
        tf_text_replace(&text, "(?<=[\\d_*xX])-(?=[\\d_*xX])", " ");
    for (gsize i = 0; i < G_N_ELEMENTS(REWRITES); i++)
        tf_text_replace(&text, REWRITES[i].pattern, REWRITES[i].replacement);
    if (strstr(text, NOT_UTF8))
        return tf_refuse(error, _("Some of the text is not UTF-8. Save the file as UTF-8."));

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    Scanner scanner = {scan, TF_BOARD_ROLE_NONE, original};
    for (char **line = lines; *line; line++)
        if (!take_line(&scanner, *line, error))
            return false;
    if (scanner.stray && scan->rows->len > 0)
        return tf_refuse(error, _("“%s” follows the board but is not part of it. Put # before a comment."),
                         quote(&scanner, scanner.stray).text);
    return true;
}

void tf_scan_clear(TfScan *scan)
{
    g_clear_pointer(&scan->rows, g_ptr_array_unref);
}

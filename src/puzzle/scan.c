#include "puzzle/scan.h"

#include "base/text.h"

/* Two boards with a tile on each row, and to spare. */
enum { MAX_ROWS = 4 * TF_MAX_CELLS };

#define NOT_UTF8 "\xef\xbf\xbd"
/* Marks a line as a label. Control characters are gone from the text by then. */
#define LABEL "\x01"

/* Applied in order, these leave lines that are labels, prose, or cells with "/" ending a row. */
static const struct {
    const char *pattern, *replacement;
} REWRITES[] = {
    {"(#|%|//).*|(?s:/\\*.{0,2000}?\\*/)", ""},
    {"[\\x01-\\x08\\x0e-\\x1f\\x7f]", ""},
    {"[\\x{2212}\\x{2010}-\\x{2015}]", "-"},
    {"[│┃║]", "|"},
    {"[、&]", ","},
    {"。", " "},
    {"[-=]{1,3}>|[→⇒⟶]", " "},
    /* Ruled lines, and the words that code puts around a list. */
    {"^[-+=|:_*~ \\t\\x{2500}-\\x{257f}]{3,}$", ""},
    {"\\\\(begin|end|hline)(\\{[^}\\n]{0,40}\\}){0,2}", ""},
    {",\\s*dtype\\s*=\\s*[\\w.]+|(?<=[)\\]])\\.reshape\\([^)\\n]{0,20}\\)+", ""},
    /* A label ends in "=" or ":". It begins its line, or with a real word. */
    {"(^[^\\w\\n]{0,20}(?:\\d+[.)] *)?\\p{L}[^=:\\n]{0,80}|(?:\\p{L}{2}|\\p{Han})[^=:,\\n]{0,40}):?[=:]",
     "\n" LABEL "\\1\n"},
    {"(?<![\\w.])(?:new +)?[A-Za-z][\\w.]{0,40}(?:\\[\\d*\\])*(?= ?[({[][\\s({['\"]*[\\d_-])", ""},
    {"([\"']) ?\\1", "_"},
    {"[\"'`“”‘’]", ""},
    {"[,; \\t]*(?:[][(){}【】]|\\\\\\\\|\\\\n)[,; \\t]*", "/"},
};

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

bool tf_word_is_blank(const char *word)
{
    static const char *const words[] = {"x",     "b",     "o",     "-1", "none", "null", "nil", "nan", "na",
                                        "blank", "empty", "space", "空", "空格", "□",    "■",   "·",   NULL};
    g_autofree char *lower = g_ascii_strdown(word, -1);
    return (*word && word[strspn(word, "_.-*?")] == '\0') || g_strv_contains(words, lower);
}

TfRow *tf_row_new(TfRole role)
{
    TfRow *row = g_new(TfRow, 1);
    *row = (TfRow){g_ptr_array_new_with_free_func(g_free), role};
    return row;
}

void tf_row_free(gpointer row)
{
    g_ptr_array_unref(((TfRow *)row)->words);
    g_free(row);
}

void tf_scan_clear(TfScan *scan)
{
    g_clear_pointer(&scan->rows, g_ptr_array_unref);
}

/* A sentence that happens to mention the goal is no label, so only short texts count. */
static TfRole find_role(const char *text)
{
    static const char start[] = "start|init|begin|source|初|起|开始|\\bs_?0\\b";
    static const char goal[] = "goal|target|final|(?<![a-z])end(?![a-z])|dest|目标|终|\\bs_?g\\b";
    if (matches("([a-z]+[^a-z]+){3}[a-z]|\\p{Han}{9}", text))
        return TF_ROLE_NONE;
    g_auto(GStrv) around_goal = g_regex_split_simple(goal, text, G_REGEX_CASELESS, 0);
    if (around_goal[0] && matches(start, around_goal[0]))
        return TF_ROLE_START;
    return matches(goal, text) ? TF_ROLE_GOAL : TF_ROLE_NONE;
}

static bool is_prose_word(const char *word)
{
    const bool has_letters = word[strspn(word, "0123456789")] != '\0';
    return has_letters && !tf_word_is_blank(word) && matches("\\p{L}{2}|\\p{Han}|\\d-\\d+-\\d", word) &&
           !matches("^(0x[\\da-f]+|(?=.*\\d)[\\da-f]{4,}|[c-f]def)$", word);
}

/* Returns how much of the line is text before its tiles: none, some leading words, or all of it. */
static gsize measure_prose(const char *line)
{
    g_auto(GStrv) words = g_strsplit_set(line, " \t,;|/", -1);
    guint n_prose = 0;
    guint n_other = 0;
    gsize offset = 0;
    gsize leading = 0;
    for (char **word = words; *word; offset += strlen(*word++) + 1) {
        if (!is_prose_word(*word))
            n_other += **word != '\0';
        else if (++n_prose > 0 && n_other == 0)
            leading = offset + strlen(*word);
    }
    const bool has_digit_run = matches("^\\W*[\\d_x.]{9}\\W*$", line + leading);
    return n_prose > 0 && n_other <= n_prose + 1 && !has_digit_run ? strlen(line) : leading;
}

static void add_cells(TfRow *row, const char *text)
{
    const bool is_ruled = strchr(text, '|') != NULL;
    g_auto(GStrv) cells = g_strsplit_set(text, ",;|\t", -1);
    for (guint i = 0; cells[i]; i++) {
        g_auto(GStrv) words = g_strsplit(g_strstrip(cells[i]), " ", -1);
        const bool is_margin = is_ruled && (i == 0 || !cells[i + 1]);
        if (!words[0] && !is_margin)
            g_ptr_array_add(row->words, g_strdup(""));
        for (char **word = words; *word; word++)
            if (**word)
                g_ptr_array_add(row->words, g_strdup(*word));
    }
}

/* A semicolon ends a row where something else separates the tiles, and separates tiles otherwise. */
static void add_rows(TfScan *scan, const char *line, TfRole *role)
{
    const bool semicolon_ends_row =
        strchr(line, ';') && matches("[^;/\\s][ ,\\t]+[^;/\\s]|\\w{3};\\w{3}", line);
    g_auto(GStrv) parts = g_strsplit_set(line, semicolon_ends_row ? "/;" : "/", -1);
    for (char **part = parts; *part; part++) {
        if ((*part)[strspn(*part, " \t,;|")] == '\0')
            continue;
        TfRow *row = tf_row_new(*role);
        add_cells(row, *part);
        g_ptr_array_add(scan->rows, row);
        *role = TF_ROLE_NONE;
    }
}

bool tf_scan_text(TfScan *scan, const char *bytes, gsize length, GError **error)
{
    *scan = (TfScan){g_ptr_array_new_with_free_func(tf_row_free), TF_GOAL_CUSTOM};
    g_autofree char *text = tf_text_normalize(bytes, (gssize)length);
    for (gsize i = 0; i < G_N_ELEMENTS(REWRITES); i++)
        tf_text_replace(&text, REWRITES[i].pattern, REWRITES[i].replacement);
    if (strstr(text, NOT_UTF8))
        return tf_refuse(error, _("Some of the text is not UTF-8. Save the file as UTF-8."));

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    TfRole role = TF_ROLE_NONE;
    const char *stray = NULL;
    for (char **line = lines; *line; line++) {
        if ((*line)[strspn(*line, " \t,;|/")] == '\0')
            continue;
        if (role == TF_ROLE_GOAL && tf_goal_from_name(*line) != TF_GOAL_CUSTOM) {
            scan->named_goal = tf_goal_from_name(*line);
            role = TF_ROLE_NONE;
            stray = NULL;
            continue;
        }
        const bool is_heading = scan->rows->len == 0 && !strpbrk(*line, "0123456789");
        const gsize n_prose = **line == *LABEL || is_heading ? strlen(*line) : measure_prose(*line);
        if (n_prose > 0) {
            g_autofree char *prose = g_strndup(*line, n_prose);
            const TfRole named = find_role(prose);
            role = named != TF_ROLE_NONE ? named : role;
        }
        stray = (*line)[n_prose] ? NULL : *line + (**line == *LABEL);
        if (stray && **line != *LABEL && !is_heading)
            scan->skipped = tf_text_excerpt(stray);
        add_rows(scan, *line + n_prose, &role);
        if (scan->rows->len > MAX_ROWS)
            return tf_refuse(
                error,
                _("There are more than two boards here. Give a start and at most one goal, or use --batch."));
    }
    if (stray && scan->rows->len > 0)
        return tf_refuse(error, _("“%s” follows the board but is not part of it. Put # before a comment."),
                         tf_text_excerpt(stray).text);
    return true;
}

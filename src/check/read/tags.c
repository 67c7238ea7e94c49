#include "check/read/tags.h"

#define TAG "EXPAND"

enum { MOST_LINES_A_STATE = 24 };

static const char *skip_indent(const char *line)
{
    return line + strspn(line, " \t");
}

static const char *find_next_line(const char *at)
{
    at += strcspn(at, "\n");
    return *at ? at + 1 : at;
}

/* What follows the tag, or NULL if the line lacks it. */
static const char *skip_tag(const char *line, const char *tag)
{
    const char *at = skip_indent(line);
    const gsize length = strlen(tag);
    return strncmp(at, tag, length) == 0 && !(g_ascii_isalpha(at[length]) && g_ascii_isalpha(tag[length - 1]))
               ? at + length
               : NULL;
}

static guint count_tags(const char *text, const char *tag)
{
    guint count = 0;
    for (const char *line = text; *line; line = find_next_line(line))
        count += skip_tag(line, tag) ? 1 : 0;
    return count;
}

/* "g=3", "h(n): 2" or "f = 3 + 2 = 5". Returns where it ends, or NULL. */
static const char *read_score(const char *at, TfLogRow *row)
{
    static const char letters[] = {[TF_PRINTED_G] = 'g', [TF_PRINTED_H] = 'h', [TF_PRINTED_F] = 'f'};
    const char *letter = memchr(letters, g_ascii_tolower(*at), sizeof letters);
    const char *sign = letter ? skip_indent(g_str_has_prefix(at + 1, "(n)") ? at + 4 : at + 1) : "";
    if (*sign != '=' && (*sign != ':' || !g_ascii_islower(*at)))
        return NULL;
    const gsize sum = strspn(sign + 1, "0123456789.+ ");
    if (sign[1 + sum] == '=')
        sign += 1 + sum;
    TfPrinted score;
    const char *end = tf_printed_read(skip_indent(sign + 1), &score);
    if (end && !row->scores[letter - letters].is_given)
        row->scores[letter - letters] = score;
    return end;
}

/* Reads the scores and erases them. Returns where the first stood, or NULL. */
static char *take_scores(char *text, TfLogRow *row)
{
    char *first = NULL;
    for (char *at = text; *at; at++) {
        const bool begins_word =
            g_ascii_isalpha(*at) && (at == text || (!g_ascii_isalnum(at[-1]) && at[-1] != '_'));
        const char *end = begins_word ? read_score(at, row) : NULL;
        if (end)
            memset(at, ' ', end - at);
        first = end && !first ? at : first;
    }
    return first;
}

typedef struct {
    TfReader *reader;
    const char *tag;
    TfLog *log;
    GString *line;  /* the one being read */
    GArray *states; /* on it */
} Tags;

/* Fields such as "depth=3" may follow the state. */
static void cut_fields(char *text)
{
    char *equals = strchr(text, '=');
    if (!equals)
        return;
    while (equals > text && equals[-1] == ' ')
        equals--;
    while (equals > text && (g_ascii_isalpha(equals[-1]) || equals[-1] == '_'))
        equals--;
    if (equals > skip_indent(text))
        *equals = '\0';
}

static bool read_state(Tags *self, const char *text, TfMisreading *misreading)
{
    tf_misreading_clear(misreading);
    g_array_set_size(self->states, 0);
    return self->reader->spelling->read_states(self->reader, text, self->states, misreading) &&
           self->states->len == 1;
}

/* The state stands before the scores or after them, or goes on over the next lines as a board's rows do. */
static bool read_line(Tags *self, const char *rest, guint32 number, TfMisreading *misreading)
{
    TfLogRow row = {number, number};
    const char *end = find_next_line(rest);
    g_string_append_len(g_string_truncate(self->line, 0), rest, end - rest);
    const char *scores = take_scores(self->line->str, &row);
    g_autofree char *before =
        g_strndup(self->line->str, scores ? (gsize)(scores - self->line->str) : self->line->len);
    bool is_read = read_state(self, before, misreading);
    if (!is_read && strchr(before, '=')) {
        cut_fields(before);
        is_read = read_state(self, before, misreading);
    }
    if (!is_read && !misreading->text && self->states->len == 0)
        is_read = read_state(self, self->line->str, misreading);
    for (guint i = 0; !is_read && self->states->len == 0 && self->reader->spelling->read_untagged &&
                      i < MOST_LINES_A_STATE && *end && !skip_tag(end, self->tag);
         i++) {
        g_string_append_len(self->line, end, find_next_line(end) - end);
        end = find_next_line(end);
        row.last_line++;
        take_scores(self->line->str, &row);
        is_read = read_state(self, self->line->str, misreading);
    }
    if (is_read) {
        const TfState state = tf_states_get(self->states, 0);
        tf_log_add(self->log, &state, row);
    }
    return is_read;
}

/* Where states cannot be found without tags, a program's own word for it serves as one, if it comes twice. */
static char *choose_tag(const TfReader *reader, const char *text)
{
    if (strstr(text, TAG) && count_tags(text, TAG) > 0)
        return g_strdup(TAG);
    if (reader->spelling->read_untagged)
        return NULL;
    g_autoptr(GRegex) regex = g_regex_new(
        "^\\h*((?:expand(?:ing|ed)?|visiting)\\b(?: (?:node|cell|state)\\b)?:?|扩展(?:节点|结点)?[: ])",
        G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *tag = g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
    return tag && count_tags(text, tag) > (strchr(tag, ':') ? 2 : 1) ? g_steal_pointer(&tag) : NULL;
}

static void erase_lines(char *text, guint32 n_lines)
{
    for (char *at = text; *at && n_lines > 0; at++) {
        n_lines -= *at == '\n' ? 1 : 0;
        *at = *at == '\n' ? '\n' : ' ';
    }
}

guint32 tf_read_tagged_lines(TfReader *reader, char *text, TfWork *work)
{
    g_autofree char *tag = choose_tag(reader, text);
    if (!tag)
        return 0;
    g_autoptr(TfLog) log = tf_log_new(reader->space->problem, TF_LOG_TAGGED);
    g_autoptr(GString) buffer = g_string_new("");
    g_autoptr(GArray) states = tf_states_new(reader->space->problem->n_words);
    Tags self = {reader, tag, log, buffer, states};
    guint32 number = 1;
    guint32 last = 0;
    guint32 unread = 0;
    for (const char *line = text; *line; line = find_next_line(line), number++) {
        const char *rest = skip_tag(line, tag);
        last = rest ? number : last;
        if (rest && !unread && !read_line(&self, rest, number, &log->refused))
            unread = number;
    }
    if (!unread)
        last = tf_log_get_row(log, tf_log_count(log) - 1)->last_line;
    work->depends_on_listing = true;
    if (unread && !(log->refused.reason && tf_log_count(log) > 0))
        tf_text_add_sentence(
            work->search_doubt,
            _("Line %u begins with “%s”, but does not go on with one state of this problem."), unread, tag);
    else
        g_ptr_array_add(work->logs, g_steal_pointer(&log));
    erase_lines(text, last);
    return last;
}

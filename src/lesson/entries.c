#include "lesson/entries.h"

#include "base/text.h"

static void clear_entry(gpointer data)
{
    TfEntry *entry = data;
    g_free(entry->key);
    g_string_free(entry->text, TRUE);
    g_string_free(entry->comment, TRUE);
}

static void clear_group(gpointer data)
{
    TfGroup *group = data;
    clear_entry(&group->head);
    g_array_unref(group->entries);
}

static bool is_space(gunichar c)
{
    return c == '\t' || c == 0xfeff || g_unichar_type(c) == G_UNICODE_SPACE_SEPARATOR;
}

/* Cuts the end in place, and returns the start. */
static char *trim(char *text)
{
    while (*text && is_space(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    for (char *end = text + strlen(text);
         end > text && is_space(g_utf8_get_char(end = g_utf8_prev_char(end)));)
        *end = '\0';
    return text;
}

static TfEntry make_entry(guint line, char *name, const char *text, GString *comment)
{
    const TfEntry entry = {line, g_ascii_strdown(trim(name), -1), g_string_new(text),
                           g_string_new(comment->str)};
    char *country = strchr(entry.key, '[') ? strchr(strchr(entry.key, '['), '_') : NULL;
    for (; country && *country; country++)
        *country = g_ascii_toupper(*country);
    g_string_truncate(comment, 0);
    return entry;
}

static bool read_head(GArray *groups, char *line, guint number, GString *comment)
{
    char *end = *line == '[' ? strchr(line, ']') : NULL;
    const char *rest = end ? trim(end + 1) : NULL;
    if (!rest || (*rest && !strchr("#;", *rest)))
        return false;
    if (*rest)
        g_string_append_printf(comment, "%s\n", rest);
    *end = '\0';
    const TfGroup group = {make_entry(number, line + 1, "", comment),
                           g_array_new(FALSE, FALSE, sizeof(TfEntry))};
    g_array_set_clear_func(group.entries, clear_entry);
    g_array_append_val(groups, group);
    return true;
}

static bool read_entry(GArray *entries, char *line, guint number, GString *comment)
{
    if (*line == '|' && entries->len > 0) {
        g_string_append_printf(g_array_index(entries, TfEntry, entries->len - 1).text, "\n%s",
                               line + 1 + (line[1] == ' '));
        return true;
    }
    char *sign = line;
    while (*sign && *sign != '=' && !g_str_has_prefix(sign, "＝"))
        sign++;
    if (!*sign || sign == line)
        return false;
    const char *text = trim(g_utf8_next_char(sign));
    *sign = '\0';
    const TfEntry entry = make_entry(number, line, text, comment);
    g_array_append_val(entries, entry);
    return true;
}

static bool read_line(GArray *groups, const char *bytes, gsize length, guint number, GString *comment,
                      GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    char *line = trim(valid);
    if (*line == '#' || *line == ';')
        g_string_append_printf(comment, "%s\n", line);
    if (!*line || *line == '#' || *line == ';')
        return true;
    if (!g_utf8_validate_len(bytes, length, NULL))
        return tf_refuse(error, _("Line %u: %s"), number,
                         _("Some of the text is not UTF-8. Save the file as UTF-8."));
    if (read_head(groups, line, number, comment))
        return true;
    if (groups->len == 0)
        return tf_refuse(error, _("Line %u comes before any group. A lesson begins with [Lesson]."), number);
    return read_entry(g_array_index(groups, TfGroup, groups->len - 1).entries, line, number, comment) ||
           tf_refuse(error,
                     _("Line %u is neither a [Group] nor a key=value. To go on with a text, begin the line "
                       "with |."),
                     number);
}

GArray *tf_entries_read(const char *bytes, gsize length, GString *rest, GError **error)
{
    g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(TfGroup));
    g_array_set_clear_func(groups, clear_group);
    guint number = 1;
    for (gsize start = 0, end = 0; start < length; start = ++end) {
        while (end < length && bytes[end] != '\n' && bytes[end] != '\r')
            end++;
        if (!read_line(groups, bytes + start, end - start, number++, rest, error))
            return NULL;
        end += end + 1 < length && bytes[end] == '\r' && bytes[end + 1] == '\n';
    }
    return g_steal_pointer(&groups);
}

/* A semicolon may also end a row of a board, or come before its goal. */
char *tf_entry_take_value(TfEntry *self)
{
    const bool has_nodes = g_str_equal(self->key, "point") || g_str_equal(self->key, "answer");
    char *value = g_strdup(self->text->str);
    if (strpbrk(value, "#;")) {
        tf_text_replace(&value,
                        has_nodes ? "(?<!\\h)\\h++(#(?!\\d)|;).*"
                                  : "(?<!\\h)\\h++(#|;(?!.{0,500}\\d\\W+\\d)\\h*\\p{L}).*",
                        "");
        if (strlen(value) < self->text->len && !strchr(self->text->str, '\n'))
            g_string_append_printf(self->comment, "%s\n", trim(self->text->str + strlen(value)));
    }
    if (!g_ascii_isalnum(*value))
        tf_text_replace(&value, "^[\"'“](.*)[\"'”]$", "\\1");
    return value;
}

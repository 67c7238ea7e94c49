/* Lessons as key files. */
#include "lesson/lesson.h"

#include "base/text.h"
#include "puzzle/goal.h"
#include "reader/reader.h"

bool tf_lesson_recognise(const char *bytes, gsize length)
{
    g_autofree char *text = tf_text_normalize(bytes, (gssize)MIN(length, TF_MAX_LESSON_TEXT));
    return g_regex_match_simple("^\\h*\\[\\h*lesson\\h*\\]", text, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

/* GKeyFile silently merges groups, and keys, of the same name. Putting each line's number before
 * its name keeps them apart, and lets every message say where. */
static GKeyFile *load_numbered(const char *bytes, gsize length, GError **error)
{
    g_autofree char *text = g_utf8_make_valid(bytes, (gssize)length);
    tf_text_replace(&text, "\\R", "\n");
    tf_text_replace(&text, "^[\\x{feff}\\h]*+(?:[#;].*)?|(?<!\\h)\\h++$", "");
    tf_text_replace(&text, "^\\[\\h*+([^]\\n]{0,80}?)\\h*\\]\\h*(?:[#;].*)?$", "[\\1]");
    tf_text_replace(&text, "^([^=＝\\n]{1,80}?)\\h*[=＝]\\h*", "\\1=");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) numbered = g_string_new("");
    for (guint i = 0; lines[i]; i++) {
        const bool is_group = *lines[i] == '[' && g_str_has_suffix(lines[i], "]");
        if (!*lines[i])
            continue;
        if (strstr(lines[i], "\xef\xbf\xbd")) {
            tf_refuse(error, _("Line %u: %s"), i + 1,
                      _("Some of the text is not UTF-8. Save the file as UTF-8."));
            return NULL;
        }
        if (!is_group && (numbered->len == 0 || !strchr(lines[i], '='))) {
            tf_refuse(error,
                      numbered->len ? _("Line %u is neither a [Group] nor a key=value. Write \\n for a line "
                                        "break within a text.")
                                    : _("Line %u comes before any group. A lesson begins with [Lesson]."),
                      i + 1);
            return NULL;
        }
        g_string_append_printf(numbered, "%s%u %s\n", is_group ? "[" : "", i + 1, lines[i] + is_group);
    }
    g_autoptr(GKeyFile) file = g_key_file_new();
    return g_key_file_load_from_data(file, numbered->str, numbered->len, G_KEY_FILE_KEEP_TRANSLATIONS, error)
               ? g_steal_pointer(&file)
               : NULL;
}

/* One key of a group. */
typedef struct {
    guint line;
    char *key;   /* lower case, but for a [language] */
    char *text;  /* the value as prose */
    char *value; /* the value without quotes or a comment */
} Entry;

static void clear_entry(gpointer data)
{
    Entry *entry = data;
    g_free(entry->key);
    g_free(entry->text);
    g_free(entry->value);
}

static Entry read_entry(GKeyFile *file, const char *group, const char *numbered_key)
{
    char *key = NULL;
    Entry entry = {.line = (guint)g_ascii_strtoull(numbered_key, &key, 10)};
    entry.key = g_strstrip(g_strdup(key));
    const char *country = strchr(entry.key, '[') ? strchr(strchr(entry.key, '['), '_') : NULL;
    for (char *c = entry.key; *c; c++)
        *c = (char)(country && c > country ? g_ascii_toupper(*c) : g_ascii_tolower(*c));

    /* A backslash that begins no escape stands for itself, as in LaTeX. */
    g_autofree char *raw = g_key_file_get_value(file, group, numbered_key, NULL);
    tf_text_replace(&raw, "\\\\[\\\\snrt](*SKIP)(*FAIL)|\\\\", "\\\\\\\\");
    g_key_file_set_value(file, group, numbered_key, raw);
    entry.text = g_key_file_get_string(file, group, numbered_key, NULL);
    entry.value = g_strdup(entry.text);
    tf_text_replace(&entry.value, "(?<!\\h)\\h++(#|;(?!.*\\d\\W+\\d)\\h*\\p{L}).*", "");
    tf_text_replace(&entry.value, "^[\"'“](.*)[\"'”]$", "\\1");
    return entry;
}

static const Entry *find_entry(const GArray *entries, const char *key)
{
    for (guint i = 0; i < entries->len; i++)
        if (g_str_equal(g_array_index(entries, Entry, i).key, key))
            return &g_array_index(entries, Entry, i);
    return NULL;
}

static bool is_text_key(const char *key, const char *name)
{
    return g_str_has_prefix(key, name) && (key[strlen(name)] == '\0' || key[strlen(name)] == '[');
}

static bool refuse_key(const Entry *entry, const char *known, GError **error)
{
    return tf_refuse(error, _("“%s” is not a key of this group. Its keys are: %s."),
                     tf_text_excerpt(entry->key).text, known);
}

static bool read_lesson_entry(TfLesson *self, const Entry *entry, GError **error)
{
    if (is_text_key(entry->key, "title") || is_text_key(entry->key, "text"))
        g_hash_table_replace(self->texts, g_strdup(entry->key), g_strdup(entry->text));
    else if (g_str_equal(entry->key, "view"))
        return tf_picture_kind_parse(entry->value, &self->picture, error);
    else if (!g_strv_contains((const char *const[]){"format", "start", "goal", NULL}, entry->key))
        return refuse_key(entry, "format, title, text, start, goal, view", error);
    return true;
}

static bool read_search_entry(TfLesson *self, const Entry *entry, GError **error)
{
    const TfOption option = tf_option_from_name(entry->key);
    if (option < TF_N_OPTIONS)
        return tf_spec_set(self->searches->pdata[self->searches->len - 1], option, entry->value, error);
    g_autoptr(GString) known = g_string_new("");
    for (TfOption other = 0; other < TF_N_OPTIONS; other++)
        tf_text_add_item(known, tf_option_infos[other].name);
    return refuse_key(entry, known->str, error);
}

static bool read_stop_entry(TfLesson *self, const Entry *entry, GError **error)
{
    return is_text_key(entry->key, "remark") || g_str_equal(entry->key, "step") ||
           refuse_key(entry, "step, remark", error);
}

static bool read_entries(TfLesson *self, const GArray *entries,
                         bool (*read)(TfLesson *, const Entry *, GError **), guint *line, GError **error)
{
    const guint group_line = *line;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        *line = entry->line;
        if (find_entry(entries, entry->key) != entry)
            return tf_refuse(error, _("“%s” is given twice."), tf_text_excerpt(entry->key).text);
        if (!read(self, entry, error))
            return false;
    }
    *line = group_line;
    return true;
}

static const Entry *require(const GArray *entries, const char *key, guint *line, GError **error)
{
    const Entry *entry = find_entry(entries, key);
    if (entry)
        *line = entry->line;
    else
        tf_refuse(error, _("This group needs the key “%s”."), key);
    return entry;
}

/* It goes before all else: a newer format may have keys that are unknown here. */
static bool check_format(const GArray *entries, guint *line, GError **error)
{
    const guint group_line = *line;
    const Entry *format = require(entries, "format", line, error);
    guint64 version = 0;
    if (!format || !tf_parse_count(format->value, "format", 1, G_MAXINT, &version, error))
        return false;
    if (version > TF_LESSON_FORMAT)
        return tf_refuse(
            error, _("This lesson is in format %s and needs a newer Tilefront. This one reads format %d."),
            TF_COUNT(version), TF_LESSON_FORMAT);
    *line = group_line;
    return true;
}

static bool read_lesson_group(TfLesson *self, const GArray *entries, guint *line, GError **error)
{
    const Entry *start = read_entries(self, entries, read_lesson_entry, line, error)
                             ? require(entries, "start", line, error)
                             : NULL;
    TfReading reading;
    if (!start || !tf_read_puzzle(start->value, strlen(start->value), TF_ANY_SIZE, &reading, error))
        return false;
    self->puzzle = reading.puzzle;
    return !find_entry(entries, "goal") || tf_read_goal(require(entries, "goal", line, error)->value,
                                                        reading.puzzle.start.size, &self->puzzle.goal, error);
}

static bool read_stop_group(TfLesson *self, const GArray *entries, guint *line, GError **error)
{
    const Entry *given = read_entries(self, entries, read_stop_entry, line, error)
                             ? require(entries, "step", line, error)
                             : NULL;
    guint64 step = 0;
    if (!given || !tf_step_parse(given->value, &step, error))
        return false;
    if (tf_lesson_find_stop(self, step))
        return tf_refuse(error, _("There is already a stop at this step."));
    TfStop *stop = tf_lesson_add_stop(self, step);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        if (entry != given)
            g_hash_table_replace(stop->texts, g_strdup(entry->key), g_strdup(entry->text));
    }
    return true;
}

static bool read_group(TfLesson *self, GKeyFile *file, const char *group, bool is_first, guint *line,
                       GError **error)
{
    g_auto(GStrv) keys = g_key_file_get_keys(file, group, NULL, NULL);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    for (char **key = keys; *key; key++) {
        const Entry entry = read_entry(file, group, *key);
        g_array_append_val(entries, entry);
    }
    char *name = NULL;
    *line = (guint)g_ascii_strtoull(group, &name, 10);
    g_autofree char *kind = g_strstrip(g_ascii_strdown(name, -1));
    tf_text_replace(&kind, "[ _-]?\\h*\\d+$", "");

    if (is_first != g_str_equal(kind, "lesson"))
        return tf_refuse(error, _("A lesson has one [Lesson] group, and it comes first."));
    if (is_first)
        return check_format(entries, line, error) && read_lesson_group(self, entries, line, error);
    if (g_str_equal(kind, "stop"))
        return read_stop_group(self, entries, line, error);
    if (!g_str_equal(kind, "search"))
        return tf_refuse(error,
                         _("“%s” is not a group. The groups are like [Lesson], [Search 1] and [Stop 1]."),
                         tf_text_excerpt(name + 1).text);
    if (self->searches->len == TF_MAX_SEARCHES)
        return tf_refuse(error, _("At most %d searches can run side by side."), TF_MAX_SEARCHES);
    g_ptr_array_add(self->searches, tf_spec_new());
    return read_entries(self, entries, read_search_entry, line, error);
}

TfLesson *tf_lesson_parse(const char *bytes, gsize length, GError **error)
{
    if (!tf_check_length(length, TF_MAX_LESSON_TEXT, error))
        return NULL;
    g_autoptr(GKeyFile) file = load_numbered(bytes, length, error);
    if (!file)
        return NULL;
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    if (!groups[0]) {
        tf_refuse(error, _("A lesson has one [Lesson] group, and it comes first."));
        return NULL;
    }
    g_autoptr(TfLesson) self = tf_lesson_new();
    g_ptr_array_set_size(self->searches, 0);
    for (guint i = 0, line = 0; groups[i]; i++) {
        if (!read_group(self, file, groups[i], i == 0, &line, error)) {
            g_prefix_error(error, _("Line %u: "), line);
            return NULL;
        }
    }
    if (self->searches->len == 0)
        g_ptr_array_add(self->searches, tf_spec_new());
    return g_steal_pointer(&self);
}

/* Titles first, and each text before its translations. */
static gint compare_keys(gconstpointer a, gconstpointer b)
{
    const int difference = strncmp(b, a, 2);
    return difference ? difference : strcmp(a, b);
}

static void write_texts(GKeyFile *file, const char *group, GHashTable *texts)
{
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(texts), compare_keys);
    for (const GList *key = keys; key; key = key->next)
        g_key_file_set_string(file, group, key->data, g_hash_table_lookup(texts, key->data));
}

GBytes *tf_lesson_format(const TfLesson *self)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    const TfGoal goal = tf_goal_from_board(&self->puzzle.goal);
    const TfBoardText goal_text = tf_board_format(&self->puzzle.goal);
    g_key_file_set_integer(file, "Lesson", "format", TF_LESSON_FORMAT);
    write_texts(file, "Lesson", self->texts);
    g_key_file_set_string(file, "Lesson", "start", tf_board_format(&self->puzzle.start).text);
    g_key_file_set_string(file, "Lesson", "goal",
                          goal == TF_GOAL_CUSTOM ? goal_text.text : tf_goal_get_name(goal));
    g_key_file_set_string(file, "Lesson", "view", tf_picture_names[self->picture]);
    for (guint i = 0; i < self->searches->len; i++) {
        const TfSpec *spec = self->searches->pdata[i];
        g_autofree char *group = g_strdup_printf("Search %u", i + 1);
        for (TfOption option = 0; option < TF_N_OPTIONS; option++)
            if (spec->given[option] || option == TF_OPTION_ALGORITHM)
                g_key_file_set_string(file, group, tf_option_infos[option].name, tf_spec_get(spec, option));
    }
    for (guint i = 0; i < self->stops->len; i++) {
        const TfStop *stop = &g_array_index(self->stops, TfStop, i);
        g_autofree char *group = g_strdup_printf("Stop %u", i + 1);
        if (stop->step == TF_STEP_END)
            g_key_file_set_string(file, group, "step", "end");
        else
            g_key_file_set_uint64(file, group, "step", stop->step);
        write_texts(file, group, stop->texts);
    }
    gsize length = 0;
    char *text = g_key_file_to_data(file, &length, NULL);
    return g_bytes_new_take(text, length);
}

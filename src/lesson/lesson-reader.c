/* From the groups of a file to a lesson. docs/lessons.md gives the formats. */
#include "base/text.h"
#include "kinds/built-in.h"
#include "kinds/kinds.h"
#include "lesson/entries.h"
#include "lesson/lesson.h"

typedef struct {
    TfLesson *lesson;
    guint64 format;
    guint line;   /* that is being read */
    char *place;  /* the group, as the lesson's comments name it */
    TfStop *stop; /* that is being read */
} Reader;

typedef bool (*ReadEntry)(Reader *reader, TfEntry *entry, GError **error);

bool tf_lesson_recognise(const char *bytes, gsize length)
{
    g_autofree char *text = tf_text_normalize(bytes, (gssize)MIN(length, TF_MAX_LESSON_TEXT));
    return g_regex_match_simple("^\\h*\\[\\h*lesson\\h*\\]", text, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

/* Format 1 has the escapes of a key file. Any other backslash stands for itself. */
static void unescape(GString *text)
{
    static const char letters[] = "\\snrt";
    static const char meanings[] = "\\ \n\n\t";
    gsize length = 0;
    for (const char *c = text->str; *c; c++) {
        const char *letter = *c == '\\' && c[1] ? strchr(letters, c[1]) : NULL;
        text->str[length++] = *(letter ? &meanings[letter - letters] : c);
        c += letter != NULL;
    }
    g_string_truncate(text, length);
}

static TfEntry *find_entry(const TfGroup *group, const char *key)
{
    for (guint i = 0; i < group->entries->len; i++)
        if (g_str_equal(g_array_index(group->entries, TfEntry, i).key, key))
            return &g_array_index(group->entries, TfEntry, i);
    return NULL;
}

/* The value of a key that the group must have. */
static char *require(Reader *self, const TfGroup *group, const char *key, GError **error)
{
    TfEntry *entry = find_entry(group, key);
    self->line = entry ? entry->line : group->head.line;
    if (!entry)
        tf_refuse(error, _("This group needs the key “%s”."), key);
    return entry ? tf_entry_take_value(entry) : NULL;
}

/* A user's names may hold any sign, so no comment can follow them. */
static char *take_names(TfEntry *entry, const TfKind *kind)
{
    return kind->has_short_names ? g_strdup(entry->text->str) : tf_entry_take_value(entry);
}

static bool take_text(GHashTable *texts, const TfEntry *entry, const char *name)
{
    if (!g_str_has_prefix(entry->key, name) || !strchr("[", entry->key[strlen(name)]))
        return false;
    g_hash_table_replace(texts, g_strdup(entry->key), g_strdup(entry->text->str));
    return true;
}

static bool refuse_key(const TfEntry *entry, const char *known, GError **error)
{
    return tf_refuse(error, _("“%s” is not a key of this group. Its keys are: %s."),
                     tf_text_excerpt(entry->key).text, known);
}

static bool read_lesson_entry(Reader *self, TfEntry *entry, GError **error)
{
    GHashTable *texts = self->lesson->texts;
    if (take_text(texts, entry, "title") || take_text(texts, entry, "topic") ||
        take_text(texts, entry, "text") ||
        g_strv_contains((const char *const[]){"format", "kind", "problem", "start", "goal", NULL},
                        entry->key))
        return true;
    if (!g_str_equal(entry->key, "view"))
        return refuse_key(entry, "format, title, topic, text, kind, problem, start, goal, view", error);
    g_autofree char *value = tf_entry_take_value(entry);
    return tf_picture_kind_parse(value, &self->lesson->picture, error);
}

static bool read_search_entry(Reader *self, TfEntry *entry, GError **error)
{
    const GPtrArray *searches = self->lesson->searches;
    const TfOption option = tf_option_from_name(entry->key);
    g_autofree char *value = tf_entry_take_value(entry);
    if (option != TF_NO_OPTION)
        return tf_spec_set(searches->pdata[searches->len - 1], self->lesson->problem, option, value, error);
    g_autoptr(GString) known = g_string_new("");
    for (TfOption other = 0; other < tf_count_options(); other++)
        tf_text_add_item(known, tf_option_get_info(other)->name);
    return refuse_key(entry, known->str, error);
}

static bool read_stop_entry(Reader *self, TfEntry *entry, GError **error)
{
    if (take_text(self->stop->texts, entry, "question") || take_text(self->stop->texts, entry, "remark") ||
        g_str_equal(entry->key, "step"))
        return true;
    const TfProblem *problem = self->lesson->problem;
    const bool names_nodes = g_str_equal(entry->key, "point") || g_str_equal(entry->key, "answer");
    g_autofree char *value = names_nodes ? take_names(entry, problem->kind) : tf_entry_take_value(entry);
    g_autoptr(GString) known = g_string_new("step, question, remark");
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
        if (g_str_equal(entry->key, tf_directions[direction].name))
            return tf_stop_direct(self->stop, problem, direction, value, error);
        g_string_append_printf(known, ", %s", tf_directions[direction].name);
    }
    return refuse_key(entry, known->str, error);
}

static void keep_comment(Reader *self, const char *key, const GString *comment)
{
    if (comment->len > 0)
        g_hash_table_replace(self->lesson->comments, g_strconcat(self->place, "/", key, NULL),
                             g_strdup(comment->str));
}

static bool read_entries(Reader *self, const TfGroup *group, ReadEntry read, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    keep_comment(self, "", group->head.comment);
    for (guint i = 0; i < group->entries->len; i++) {
        TfEntry *entry = &g_array_index(group->entries, TfEntry, i);
        self->line = entry->line;
        if (!g_hash_table_add(seen, entry->key))
            return tf_refuse(error, _("“%s” is given twice."), tf_text_excerpt(entry->key).text);
        if (!read(self, entry, error))
            return false;
        keep_comment(self, entry->key, entry->comment);
    }
    return true;
}

/* It goes before all else: a newer format may have keys that are unknown here. */
static bool read_format(Reader *self, const TfGroup *group, GError **error)
{
    g_autofree char *format = require(self, group, "format", error);
    return format && tf_parse_count(format, "format", 1, G_MAXINT, &self->format, error) &&
           (self->format <= TF_LESSON_FORMAT ||
            tf_refuse(error,
                      _("This lesson is in format %s and needs a newer Tilefront. This one reads format %d."),
                      TF_COUNT(self->format), TF_LESSON_FORMAT));
}

/* Without the key, it is the first kind. */
static const TfKind *read_kind(Reader *self, const TfGroup *group, GError **error)
{
    g_autofree char *name = find_entry(group, "kind") ? require(self, group, "kind", error) : NULL;
    return name ? tf_kind_from_name(name, error) : tf_kinds[0];
}

/* The key `problem` has its text, or the name of one that is built in. A start may be all there is to it. */
static TfProblem *read_states(Reader *self, const TfGroup *group, const TfKind *kind, const TfHints *ends,
                              GError **error)
{
    const TfEntry *entry = find_entry(group, "problem");
    g_autofree char *start =
        entry ? NULL : require(self, group, kind->format_goal ? "start" : "problem", error);
    if (!entry)
        return start ? tf_problem_read(kind, start, strlen(start), NULL, NULL, error) : NULL;
    const char *text = entry->text->str + (*entry->text->str == '\n');
    const TfBuiltIn *built_in = tf_built_in_find(text, kind);
    self->line = entry->line;
    return built_in ? tf_built_in_load(built_in)
                    : tf_problem_read(kind, text, strlen(text), ends, NULL, error);
}

static bool read_problem(Reader *self, const TfGroup *group, GError **error)
{
    const TfKind *kind = read_kind(self, group, error);
    if (!kind)
        return false;
    TfEntry *start_entry = find_entry(group, "problem") ? find_entry(group, "start") : NULL;
    TfEntry *goal_entry = find_entry(group, "goal");
    g_autofree char *start = start_entry ? take_names(start_entry, kind) : NULL;
    g_autofree char *goal = goal_entry ? take_names(goal_entry, kind) : NULL;
    const TfHints ends = {start, goal};
    g_autoptr(TfProblem) problem = read_states(self, group, kind, &ends, error);
    if (!problem)
        return false;
    tf_lesson_set_problem(self->lesson, problem);
    self->line = goal_entry ? goal_entry->line : start_entry ? start_entry->line : self->line;
    return tf_lesson_read_ends(self->lesson, &ends, error);
}

/* A misspelt key is named before a missing one. Reading the problem may find more comments. */
static bool read_lesson(Reader *self, const TfGroup *group, GError **error)
{
    if (!read_entries(self, group, read_lesson_entry, error) || !read_problem(self, group, error))
        return false;
    for (guint i = 0; i < group->entries->len; i++)
        keep_comment(self, g_array_index(group->entries, TfEntry, i).key,
                     g_array_index(group->entries, TfEntry, i).comment);
    return true;
}

static bool read_stop(Reader *self, const TfGroup *group, GError **error)
{
    g_autofree char *given = require(self, group, "step", error);
    guint64 step = 0;
    if (!given || !tf_step_parse(given, &step, error))
        return false;
    if (tf_lesson_find_stop(self->lesson, step))
        return tf_refuse(error, _("There is already a stop at this step."));
    self->stop = tf_lesson_add_stop(self->lesson, step);
    g_free(self->place);
    self->place = g_strdup_printf("stop %" G_GUINT64_FORMAT, step);
    return read_entries(self, group, read_stop_entry, error);
}

/* Its number, if it has one, is only for the reader. */
static bool is_kind(const TfGroup *group, const char *kind)
{
    if (!g_str_has_prefix(group->head.key, kind))
        return false;
    const char *rest = group->head.key + strlen(kind);
    rest += strspn(rest, " \t_-");
    return !rest[strspn(rest, "0123456789")];
}

static bool read_group(Reader *self, const TfGroup *group, bool is_first, GError **error)
{
    GPtrArray *searches = self->lesson->searches;
    self->line = group->head.line;
    if (is_first != is_kind(group, "lesson"))
        return tf_refuse(error, _("A lesson has one [Lesson] group, and it comes first."));
    if (is_first && !read_format(self, group, error))
        return false;
    for (guint i = 0; self->format == 1 && i < group->entries->len; i++)
        unescape(g_array_index(group->entries, TfEntry, i).text);
    if (is_first)
        return read_lesson(self, group, error);
    if (is_kind(group, "stop"))
        return read_stop(self, group, error);
    if (!is_kind(group, "search"))
        return tf_refuse(error,
                         _("“%s” is not a group. The groups are like [Lesson], [Search 1] and [Stop 1]."),
                         tf_text_excerpt(group->head.key).text);
    if (searches->len == TF_MAX_SEARCHES)
        return tf_refuse(error, _("At most %d searches can run side by side."), TF_MAX_SEARCHES);
    g_ptr_array_add(searches, tf_spec_new());
    g_free(self->place);
    self->place = g_strdup_printf("search %u", searches->len);
    return read_entries(self, group, read_search_entry, error);
}

/* The bytes that the problem's own lines take up, with the signs that continue them. */
static gsize measure_problem(const GArray *groups)
{
    const TfEntry *entry = groups->len > 0 ? find_entry(&g_array_index(groups, TfGroup, 0), "problem") : NULL;
    gsize size = 0;
    for (const char *c = entry ? entry->text->str : ""; *c; c++)
        size += *c == '\n' ? strlen("\r\n| ") : 1;
    return size;
}

TfLesson *tf_lesson_parse(const char *bytes, gsize length, GError **error)
{
    g_autoptr(GString) rest = g_string_new("");
    g_autoptr(GArray) groups = tf_check_length(length, tf_lesson_get_longest_file(), error)
                                   ? tf_entries_read(bytes, length, rest, error)
                                   : NULL;
    if (!groups ||
        !tf_check_length(length - MIN(length, measure_problem(groups)), TF_MAX_LESSON_TEXT, error) ||
        (groups->len == 0 && !tf_refuse(error, _("A lesson has one [Lesson] group, and it comes first."))))
        return NULL;
    g_autoptr(TfLesson) lesson = tf_lesson_new();
    Reader self = {lesson, .place = g_strdup("lesson")};
    g_ptr_array_set_size(lesson->searches, 0);
    guint done = 0;
    while (done < groups->len && read_group(&self, &g_array_index(groups, TfGroup, done), done == 0, error))
        done++;
    g_free(self.place);
    if (done < groups->len) {
        g_prefix_error(error, _("Line %u: "), self.line);
        return NULL;
    }
    if (rest->len > 0)
        g_hash_table_replace(lesson->comments, g_strdup("the end"), g_strdup(rest->str));
    if (lesson->searches->len == 0)
        g_ptr_array_add(lesson->searches, tf_spec_new());
    return g_steal_pointer(&lesson);
}

#include "lesson/lesson.h"

#include "base/file.h"
#include "base/language.h"
#include "base/text.h"
#include "kinds/kinds.h"

static GHashTable *new_texts(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void clear_stop(gpointer data)
{
    TfStop *stop = data;
    g_hash_table_unref(stop->texts);
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
        g_free(stop->given[direction]);
}

/* Takes `problem`. */
static TfLesson *create(TfProblem *problem)
{
    TfLesson *self = g_new(TfLesson, 1);
    *self = (TfLesson){new_texts(),
                       problem,
                       g_ptr_array_new_with_free_func((GDestroyNotify)tf_spec_free),
                       TF_PICTURE_AUTO,
                       g_array_new(FALSE, FALSE, sizeof(TfStop)),
                       new_texts()};
    g_array_set_clear_func(self->stops, clear_stop);
    g_ptr_array_add(self->searches, tf_spec_new());
    return self;
}

TfLesson *tf_lesson_new_for(const TfProblem *problem)
{
    return create(tf_problem_ref(problem));
}

TfLesson *tf_lesson_new(void)
{
    static const char start[] = "2 8 3/1 6 4/7 0 5";
    return create(
        tf_problem_read(tf_kinds[0], start, strlen(start), &(TfHints){.goal = "spiral"}, NULL, NULL));
}

void tf_lesson_set_problem(TfLesson *self, const TfProblem *problem)
{
    TfProblem *before = self->problem;
    self->problem = tf_problem_ref(problem);
    tf_problem_unref(before);
    for (guint i = 0; i < self->searches->len; i++)
        tf_spec_fit(self->searches->pdata[i], problem);
}

/* Each line of a problem grows by the sign that continues it. */
gsize tf_lesson_get_longest_file(void)
{
    return 2 * tf_kinds_get_longest_text() + TF_MAX_LESSON_TEXT;
}

static void copy_text(gpointer key, gpointer text, gpointer texts)
{
    g_hash_table_insert(texts, g_strdup(key), g_strdup(text));
}

TfLesson *tf_lesson_copy(const TfLesson *other)
{
    TfLesson *self = tf_lesson_new_for(other->problem);
    self->picture = other->picture;
    self->number = other->number;
    self->path = g_strdup(other->path);
    g_hash_table_foreach(other->texts, copy_text, self->texts);
    g_hash_table_foreach(other->comments, copy_text, self->comments);
    g_ptr_array_set_size(self->searches, 0);
    for (guint i = 0; i < other->searches->len; i++)
        g_ptr_array_add(self->searches, tf_spec_copy(other->searches->pdata[i]));
    for (guint i = 0; i < other->stops->len; i++) {
        const TfStop *stop = tf_lesson_stop(other, i);
        TfStop *copy = tf_lesson_add_stop(self, stop->step);
        g_hash_table_foreach(stop->texts, copy_text, copy->texts);
        for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
            copy->given[direction] = g_strdup(stop->given[direction]);
    }
    return self;
}

void tf_lesson_free(TfLesson *self)
{
    tf_problem_unref(self->problem);
    g_hash_table_unref(self->texts);
    g_hash_table_unref(self->comments);
    g_ptr_array_unref(self->searches);
    g_array_unref(self->stops);
    g_free(self->path);
    g_free(self);
}

TfLesson *tf_lesson_read(const TfKind *kind, const char *bytes, gsize length, const TfHints *hints,
                         GString *notes, GError **error)
{
    if (!tf_lesson_recognise(bytes, length)) {
        TfProblem *problem = tf_problem_read(kind, bytes, length, hints, notes, error);
        return problem ? create(problem) : NULL;
    }
    g_autoptr(TfLesson) self = tf_lesson_parse(bytes, length, error);
    return self && (!hints || tf_lesson_read_ends(self, hints, error)) ? g_steal_pointer(&self) : NULL;
}

bool tf_lesson_read_ends(TfLesson *self, const TfHints *hints, GError **error)
{
    g_autoptr(TfProblem) problem = tf_problem_read_ends(self->problem, hints, error);
    if (problem)
        tf_lesson_set_problem(self, problem);
    return problem != NULL;
}

TfLesson *tf_lesson_load(const TfKind *kind, const char *path, const TfHints *hints, GString *notes,
                         GError **error)
{
    g_autoptr(GString) text = tf_file_read(path, tf_lesson_get_longest_file(), error);
    if (!text)
        return NULL;
    TfHints named = hints ? *hints : (TfHints){0};
    named.file_name = path;
    /* The lesson reader says best what a file of that ending lacks. */
    TfLesson *self = tf_file_has_ending(path, ".tilefront") && !tf_lesson_recognise(text->str, text->len)
                         ? tf_lesson_parse(text->str, text->len, error)
                         : tf_lesson_read(kind, text->str, text->len, &named, notes, error);
    g_autofree char *name = g_filename_display_basename(path);
    if (!self && !g_str_equal(path, "-"))
        g_prefix_error(error, "%s: ", name);
    if (self && !g_str_equal(path, "-") && tf_lesson_recognise(text->str, text->len))
        self->path = g_canonicalize_filename(path, NULL);
    return self;
}

static char *find_key(GHashTable *texts, const char *key)
{
    g_autofree char *translated = g_strdup_printf("%s[%s]", key, tf_language_get());
    return g_strdup(g_hash_table_contains(texts, translated) ? translated : key);
}

const char *tf_lesson_get_text(GHashTable *texts, const char *key)
{
    g_autofree char *found = find_key(texts, key);
    const char *text = g_hash_table_lookup(texts, found);
    return text ? text : "";
}

/* A file cannot keep space at the end of a line. */
bool tf_lesson_set_text(GHashTable *texts, const char *key, const char *text)
{
    if (g_str_equal(text, tf_lesson_get_text(texts, key)))
        return false;
    g_autofree char *found = find_key(texts, key);
    g_autofree char *tidy = g_utf8_make_valid(text, -1);
    tf_text_replace(&tidy, "\\R", "\n");
    tf_text_replace(&tidy, "(?<!\\h)\\h++$", "");
    tf_text_replace(&tidy, "\\A[\\h\\n]+", "");
    if (*g_strchomp(tidy))
        g_hash_table_replace(texts, g_steal_pointer(&found), g_steal_pointer(&tidy));
    else
        g_hash_table_remove(texts, found);
    return true;
}

static guint count_stops_before(const TfLesson *self, guint64 step)
{
    guint low = 0;
    for (guint high = self->stops->len; low < high;) {
        const guint middle = (low + high) / 2;
        if (tf_lesson_stop(self, middle)->step < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

TfStop *tf_lesson_find_stop(const TfLesson *self, guint64 step)
{
    const guint place = count_stops_before(self, step);
    return place < self->stops->len && tf_lesson_stop(self, place)->step == step ? tf_lesson_stop(self, place)
                                                                                 : NULL;
}

TfStop *tf_lesson_add_stop(TfLesson *self, guint64 step)
{
    if (!tf_lesson_find_stop(self, step))
        g_array_insert_vals(self->stops, count_stops_before(self, step), &(TfStop){step, new_texts()}, 1);
    return tf_lesson_find_stop(self, step);
}

bool tf_stop_direct(TfStop *self, const TfProblem *problem, TfDirection direction, const char *value,
                    GError **error)
{
    g_autofree char *line = g_strstrip(tf_text_make_one_line(value ? value : ""));
    const bool takes_nodes = tf_directions[direction].kind == TF_TAKES_NODES;
    if (*line && !(takes_nodes ? tf_direction_check_nodes(problem, line, error)
                               : tf_direction_parse(direction, line, &(guint){0}, error)))
        return false;
    if (*line && direction == TF_DIRECT_ASK && !tf_stop_can_ask_before(self))
        return tf_refuse(error,
                         _("Only a stop at a step of 1 or more, given by its number, can have “ask”."));
    g_free(self->given[direction]);
    self->given[direction] = *line ? g_steal_pointer(&line) : NULL;
    return true;
}

guint tf_stop_get_direction(const TfStop *self, TfDirection direction, guint fallback)
{
    guint value = fallback;
    if (self->given[direction])
        tf_direction_parse(direction, self->given[direction], &value, NULL);
    return value;
}

bool tf_stop_can_ask_before(const TfStop *self)
{
    return self->step > 0 && self->step != TF_STEP_END;
}

guint64 tf_stop_get_first_step(const TfStop *self)
{
    const bool asks_before =
        *tf_lesson_get_text(self->texts, "question") &&
        tf_stop_get_direction(self, TF_DIRECT_ASK, TF_ASK_AFTER_STEP) == TF_ASK_BEFORE_STEP;
    return asks_before ? self->step - 1 : self->step;
}

void tf_lesson_remove_stop(TfLesson *self, guint64 step)
{
    if (tf_lesson_find_stop(self, step))
        g_array_remove_index(self->stops, count_stops_before(self, step));
}

void tf_lesson_drop_empty_stop(TfLesson *self, guint64 step)
{
    const TfStop *stop = tf_lesson_find_stop(self, step);
    bool is_empty = stop && g_hash_table_size(stop->texts) == 0;
    for (TfDirection direction = 0; is_empty && direction < TF_N_DIRECTIONS; direction++)
        is_empty = !stop->given[direction];
    if (is_empty)
        tf_lesson_remove_stop(self, step);
}

bool tf_step_parse(const char *text, guint64 *step, GError **error)
{
    *step = TF_STEP_END;
    return g_ascii_strcasecmp(text, "end") == 0 || tf_parse_count(text, "step", 0, TF_MAX_STEPS, step, error);
}

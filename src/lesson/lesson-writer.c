/* A lesson as a file of the latest format. */
#include "lesson/lesson.h"

typedef struct {
    GString *out;
    GHashTable *comments; /* that are still to be written */
    char place[32];
} Writer;

static void write_comment(Writer *self, const char *key)
{
    g_autofree char *name = g_strconcat(self->place, "/", key, NULL);
    if (g_hash_table_contains(self->comments, name))
        g_string_append(self->out, g_hash_table_lookup(self->comments, name));
    g_hash_table_remove(self->comments, name);
}

static void write_key(Writer *self, const char *key, const char *text)
{
    write_comment(self, key);
    g_string_append_printf(self->out, "%s=", key);
    for (const char *c = text; *c; c++) {
        g_string_append_c(self->out, *c);
        if (*c == '\n')
            g_string_append(self->out, strchr("\n", c[1]) ? "|" : "| ");
    }
    g_string_append_c(self->out, '\n');
}

static void begin_group(Writer *self, const char *kind, guint number, guint64 identity)
{
    g_snprintf(self->place, sizeof self->place, "%c%s %" G_GUINT64_FORMAT, g_ascii_tolower(*kind), kind + 1,
               identity);
    g_string_append_c(self->out, '\n');
    write_comment(self, "");
    g_string_append_printf(self->out, "[%s %u]\n", kind, number);
}

/* Each text goes before its translations. */
static void write_texts(Writer *self, GHashTable *texts, const char *const *names)
{
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(texts), (GCompareFunc)strcmp);
    for (; *names; names++)
        for (const GList *key = keys; key; key = key->next)
            if (g_str_has_prefix(key->data, *names))
                write_key(self, key->data, g_hash_table_lookup(texts, key->data));
}

/* A node that the problem has lost since would keep the whole file from opening, so it becomes a comment. */
static void write_direction(Writer *self, const TfProblem *problem, TfDirection direction, const char *value)
{
    if (tf_directions[direction].kind == TF_TAKES_NODES && !tf_direction_check_nodes(problem, value, NULL))
        g_string_append_printf(self->out, "# %s=%s\n", tf_directions[direction].name, value);
    else
        write_key(self, tf_directions[direction].name, value);
}

static void write_stop(Writer *self, const TfProblem *problem, const TfStop *stop, guint number)
{
    g_autofree char *step = g_strdup_printf("%" G_GUINT64_FORMAT, stop->step);
    begin_group(self, "Stop", number, stop->step);
    write_key(self, "step", stop->step == TF_STEP_END ? "end" : step);
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
        if (stop->given[direction])
            write_direction(self, problem, direction, stop->given[direction]);
    write_texts(self, stop->texts, (const char *const[]){"question", "remark", NULL});
}

static void write_problem(Writer *self, const TfProblem *problem)
{
    const TfKind *kind = problem->kind;
    write_key(self, "kind", kind->name);
    if (kind->format_goal) {
        g_autofree char *start = tf_problem_name_state(problem, &problem->start);
        g_autofree char *goal = kind->format_goal(problem);
        write_key(self, "start", start);
        write_key(self, "goal", goal);
    } else {
        g_autofree char *text = kind->format(problem);
        g_autofree char *below = g_strchomp(g_strconcat("\n", text, NULL));
        write_key(self, "problem", below);
    }
}

static void borrow(gpointer key, gpointer text, gpointer table)
{
    g_hash_table_insert(table, key, text);
}

GBytes *tf_lesson_format(const TfLesson *lesson)
{
    g_autoptr(GHashTable) comments = g_hash_table_new(g_str_hash, g_str_equal);
    Writer self = {g_string_new(""), comments, "lesson"};
    g_hash_table_foreach(lesson->comments, borrow, comments);
    write_comment(&self, "");
    g_string_append(self.out, "[Lesson]\n");
    write_key(&self, "format", (const char[]){'0' + TF_LESSON_FORMAT, '\0'});
    write_texts(&self, lesson->texts, (const char *const[]){"title", "topic", "text", NULL});
    write_problem(&self, lesson->problem);
    write_key(&self, "view", tf_picture_names[lesson->picture]);

    for (guint i = 0; i < lesson->searches->len; i++) {
        const TfSpec *spec = lesson->searches->pdata[i];
        begin_group(&self, "Search", i + 1, i + 1);
        for (TfOption option = 0; option < tf_count_options(); option++)
            if (spec->given[option] || option == TF_OPTION_ALGORITHM)
                write_key(&self, tf_option_get_info(option)->name,
                          tf_spec_get(spec, lesson->problem, option));
    }
    for (guint i = 0; i < lesson->stops->len; i++)
        write_stop(&self, lesson->problem, tf_lesson_stop(lesson, i), i + 1);

    /* Those whose key is gone join the ones at the end. */
    g_autoptr(GList) others = g_list_sort(g_hash_table_get_keys(comments), (GCompareFunc)strcmp);
    for (const GList *key = others; key; key = key->next)
        g_string_append(self.out, g_hash_table_lookup(comments, key->data));
    return g_string_free_to_bytes(self.out);
}

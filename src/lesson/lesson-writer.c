/* A lesson as a file of the latest format. */
#include "lesson/lesson.h"
#include "space/tiles/goal.h"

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

static void write_stop(Writer *self, const TfStop *stop, guint number)
{
    g_autofree char *step = g_strdup_printf("%" G_GUINT64_FORMAT, stop->step);
    begin_group(self, "Stop", number, stop->step);
    write_key(self, "step", stop->step == TF_STEP_END ? "end" : step);
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
        if (stop->given[direction])
            write_key(self, tf_directions[direction].name, stop->given[direction]);
    write_texts(self, stop->texts, (const char *const[]){"question", "remark", NULL});
}

static void borrow(gpointer key, gpointer text, gpointer table)
{
    g_hash_table_insert(table, key, text);
}

GBytes *tf_lesson_format(const TfLesson *lesson)
{
    g_autoptr(GHashTable) comments = g_hash_table_new(g_str_hash, g_str_equal);
    Writer self = {g_string_new(""), comments, "lesson"};
    const TfGoal goal = tf_goal_from_board(&lesson->puzzle.goal);
    const TfBoardText goal_text = tf_board_format(&lesson->puzzle.goal);
    g_hash_table_foreach(lesson->comments, borrow, comments);
    write_comment(&self, "");
    g_string_append(self.out, "[Lesson]\n");
    write_key(&self, "format", (const char[]){'0' + TF_LESSON_FORMAT, '\0'});
    write_texts(&self, lesson->texts, (const char *const[]){"title", "topic", "text", NULL});
    write_key(&self, "start", tf_board_format(&lesson->puzzle.start).text);
    write_key(&self, "goal", goal == TF_GOAL_CUSTOM ? goal_text.text : tf_goal_get_name(goal));
    write_key(&self, "view", tf_picture_names[lesson->picture]);

    for (guint i = 0; i < lesson->searches->len; i++) {
        const TfSpec *spec = lesson->searches->pdata[i];
        begin_group(&self, "Search", i + 1, i + 1);
        for (TfOption option = 0; option < TF_N_OPTIONS; option++)
            if (spec->given[option] || option == TF_OPTION_ALGORITHM)
                write_key(&self, tf_option_infos[option].name, tf_spec_get(spec, option));
    }
    for (guint i = 0; i < lesson->stops->len; i++)
        write_stop(&self, tf_lesson_stop(lesson, i), i + 1);

    /* Those whose key is gone join the ones at the end. */
    g_autoptr(GList) others = g_list_sort(g_hash_table_get_keys(comments), (GCompareFunc)strcmp);
    for (const GList *key = others; key; key = key->next)
        g_string_append(self.out, g_hash_table_lookup(comments, key->data));
    return g_string_free_to_bytes(self.out);
}

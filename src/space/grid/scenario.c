#include "space/grid/scenario.h"

#include "base/file.h"
#include "space/grid/grid-kind.h"

/* A bucket, the map's name, its width and height, x and y of the start and of the goal, and a cost. */
#define NUMBER "[ \\t]+(\\d{1,9})"
#define ENTRY                                                                                                \
    "\\d+[ \\t]+(?:\\S{0,500}[/\\\\])?(\\S.{0,500}?)" NUMBER NUMBER NUMBER NUMBER NUMBER NUMBER              \
    "[ \\t]+[\\d.e+]+"
enum { MAP = 1, WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y };

enum { LONGEST_LINE = 1200, MOST_PROBLEMS = 100000 };

typedef struct {
    char *folder;
    GHashTable *maps; /* from a file's name to a problem on it */
} Scenario;

bool tf_scenario_recognise(const char *bytes, gsize length)
{
    g_autofree char *head = tf_text_normalize(bytes, (gssize)MIN(length, LONGEST_LINE));
    return g_regex_match_simple(
        "^\\s*(?:version +\\d[\\d.]*[ \\t]*(?:\\n|$)|\\d+[ \\t]+\\S+\\.map(?:[ \\t]+\\d+){7})", head, 0, 0);
}

static const TfProblem *load_map(Scenario *self, const char *name, GError **error)
{
    TfProblem *map = g_hash_table_lookup(self->maps, name);
    if (map)
        return map;
    g_autofree char *base_name = g_path_get_basename(name);
    g_autofree char *path = g_build_filename(self->folder, base_name, NULL);
    g_autoptr(GString) text = tf_file_read(path, TF_GRID_MAX_TEXT, error);
    g_autoptr(GString) notes = g_string_new(NULL);
    map = text ? tf_grid_read_choosing_ends(text->str, text->len, notes, error) : NULL;
    if (map)
        g_hash_table_insert(self->maps, g_strdup(name), map);
    else
        g_prefix_error(error, _("The scenario needs the map “%s” beside it. "),
                       tf_text_excerpt(base_name).text);
    return map;
}

static guint get_number(const GMatchInfo *entry, int field)
{
    g_autofree char *text = g_match_info_fetch(entry, field);
    return (guint)g_ascii_strtoull(text, NULL, 10);
}

static TfProblem *make_problem(const TfProblem *map, const GMatchInfo *entry, GError **error)
{
    const TfGrid *grid = tf_grid_from_problem(map);
    if (get_number(entry, WIDTH) != grid->columns || get_number(entry, HEIGHT) != grid->rows) {
        tf_refuse(error, _("The line is for a map of another size: this one is %u wide and %u high."),
                  grid->columns, grid->rows);
        return NULL;
    }
    g_autofree char *start = g_strdup_printf("%u,%u", get_number(entry, START_Y), get_number(entry, START_X));
    g_autofree char *goal = g_strdup_printf("%u,%u", get_number(entry, GOAL_Y), get_number(entry, GOAL_X));
    return tf_problem_read_ends(map, &(TfHints){start, goal}, error);
}

/* Fails only for want of the map. */
static bool read_entry(Scenario *self, const GRegex *pattern, const char *line, TfListedProblem *listed,
                       GError **error)
{
    g_autoptr(GMatchInfo) entry = NULL;
    if (strlen(line) > LONGEST_LINE || !g_regex_match(pattern, line, 0, &entry)) {
        listed->fault =
            g_strdup(_("A line of a scenario has a bucket, a map, its width and height, x and y of "
                       "the start and of the goal, and a cost."));
        return true;
    }
    g_autofree char *name = g_match_info_fetch(entry, MAP);
    g_autoptr(GError) fault = NULL;
    /* Once a map has been read, a name that leads to none is an error of that line alone. */
    const bool is_first = g_hash_table_size(self->maps) == 0;
    const TfProblem *map = load_map(self, name, is_first ? error : &fault);
    listed->problem = map ? make_problem(map, entry, &fault) : NULL;
    listed->fault = fault ? g_strdup(fault->message) : NULL;
    return map || !is_first;
}

static void clear_listed(gpointer data)
{
    TfListedProblem *listed = data;
    g_clear_pointer(&listed->problem, tf_problem_unref);
    g_free(listed->fault);
}

GArray *tf_scenario_read(const char *bytes, gsize length, const char *path, GError **error)
{
    if (!tf_check_length(length, TF_GRID_MAX_TEXT, error))
        return NULL;
    g_autofree char *text = tf_text_normalize(bytes, (gssize)length);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GHashTable) maps =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)tf_problem_unref);
    g_autoptr(GRegex) pattern = g_regex_new("^" ENTRY "$", 0, 0, NULL);
    g_autoptr(GArray) problems = g_array_new(FALSE, FALSE, sizeof(TfListedProblem));
    g_array_set_clear_func(problems, clear_listed);
    char *rest = text;
    for (guint number = 1; *rest; number++) {
        char *line = rest;
        rest += strcspn(rest, "\n");
        if (*rest)
            *rest++ = '\0';
        if (!*g_strstrip(line) || g_str_has_prefix(line, "version "))
            continue;
        if (problems->len == MOST_PROBLEMS) {
            tf_refuse(error, _("A scenario can have at most %s problems."), TF_COUNT(MOST_PROBLEMS));
            return NULL;
        }
        TfListedProblem listed = {number};
        if (!read_entry(&(Scenario){folder, maps}, pattern, line, &listed, error))
            return NULL;
        g_array_append_val(problems, listed);
    }
    if (problems->len == 0) {
        tf_refuse(error, _("The scenario has no problems."));
        return NULL;
    }
    return g_steal_pointer(&problems);
}

#include "search/spec.h"

#include "base/system.h"
#include "base/text.h"

#include <math.h>

TfSpec *tf_spec_new(void)
{
    return g_new0(TfSpec, 1);
}

TfSpec *tf_spec_copy(const TfSpec *other)
{
    TfSpec *self = tf_spec_new();
    tf_spec_override(self, other);
    tf_spec_set_guide(self, other->guide);
    return self;
}

TfSpec *tf_spec_new_rival(const TfSpec *other)
{
    static const TfOption own[] = {TF_OPTION_ALGORITHM, TF_OPTION_HEURISTIC, TF_OPTION_WEIGHT,
                                   TF_OPTION_WIDTH};
    TfSpec *self = tf_spec_copy(other);
    for (gsize i = 0; i < G_N_ELEMENTS(own); i++)
        g_clear_pointer(&self->given[own[i]], g_free);
    tf_spec_set_guide(self, (TfGuide){0});
    return self;
}

void tf_spec_free(TfSpec *self)
{
    for (TfOption option = 0; option < TF_N_OPTIONS; option++)
        g_free(self->given[option]);
    tf_spec_set_guide(self, (TfGuide){0});
    g_free(self);
}

void tf_spec_override(TfSpec *self, const TfSpec *other)
{
    for (TfOption option = 0; option < TF_N_OPTIONS; option++) {
        if (other->given[option]) {
            g_free(self->given[option]);
            self->given[option] = g_strdup(other->given[option]);
        }
    }
}

static guint find_choice(TfOption option, const char *value)
{
    guint index = 0;
    while (tf_option_get_choice(option, index).name &&
           !g_str_equal(value, tf_option_get_choice(option, index).name))
        index++;
    return index;
}

static int parse_choice(TfOption option, const char *value, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    while (tf_option_get_choice(option, names->len).name)
        g_ptr_array_add(names, (char *)tf_option_get_choice(option, names->len).name);
    return tf_parse_choice(value, tf_option_infos[option].name, (const char *const *)names->pdata, error);
}

static bool parse_order(const char *value, TfMove *order, GError **error)
{
    guint seen = 0;
    for (guint i = 0; i < TF_N_MOVES && strlen(value) == TF_N_MOVES; i++) {
        order[i] = tf_move_from_letter(value[i], TF_NOTATION_BLANK);
        seen |= 1U << order[i];
    }
    return seen == 15 || tf_refuse(error, _("order must hold each of U, D, L and R once, not “%s”."),
                                   tf_text_excerpt(value).text);
}

static bool parse_weight(const char *value, guint *weight, GError **error)
{
    const double number = g_ascii_strtod(value, NULL);
    if (!g_regex_match_simple("^(\\d+\\.?|\\d*\\.\\d\\d?0*)$", value, 0, 0) || number > TF_MAX_WEIGHT)
        return tf_refuse(
            error,
            _("weight must be a number from 0 to %d with at most two decimals, such as 1.5, not “%s”."),
            TF_MAX_WEIGHT, tf_text_excerpt(value).text);
    *weight = (guint)lround(100 * number);
    return true;
}

static bool parse_seconds(const char *value, double *seconds, GError **error)
{
    *seconds = g_ascii_strtod(value, NULL);
    return (g_regex_match_simple("^(\\d+\\.?|\\d*\\.\\d+)$", value, 0, 0) && *seconds <= TF_MAX_SECONDS) ||
           tf_refuse(error, _("max-seconds must be a number from 0 to %s, such as 2.5, not “%s”."),
                     TF_COUNT(TF_MAX_SECONDS), tf_text_excerpt(value).text);
}

static bool parse_memory(const char *value, guint64 *bytes, GError **error)
{
    static const char units[] = "kmgt";
    const char *unit = strpbrk(value, units);
    const double size =
        g_ascii_strtod(value, NULL) * pow(1024, unit ? (double)(strchr(units, *unit) - units + 1) : 0);
    if (!g_regex_match_simple("^\\d+(\\.\\d+)? ?([kmgt]i?)?b?$", value, 0, 0) || size < 0x1p16 ||
        size > 0x1p40)
        return tf_refuse(error, _("max-memory must be a size from 64K to 1T, such as 512M, not “%s”."),
                         tf_text_excerpt(value).text);
    *bytes = (guint64)size;
    return true;
}

static bool parse_small_count(TfOption option, const char *value, guint min, guint max, guint *count,
                              GError **error)
{
    guint64 wide = 0;
    const bool is_valid = tf_parse_count(value, tf_option_infos[option].name, min, max, &wide, error);
    *count = (guint)wide;
    return is_valid;
}

static bool parse(TfOption option, const char *value, TfOptions *options, GError **error)
{
    const bool has_choices = tf_option_infos[option].choices || option == TF_OPTION_ALGORITHM;
    const int choice = has_choices ? parse_choice(option, value, error) : 0;
    if (choice < 0)
        return false;
    switch (option) {
    case TF_OPTION_ALGORITHM: options->algorithm = &tf_algorithms[choice]; break;
    case TF_OPTION_COST: options->cost = (TfCost)choice; break;
    case TF_OPTION_TIES: options->ties = (TfTies)choice; break;
    case TF_OPTION_GOAL_TEST: options->goal_test = (TfGoalTest)choice; break;
    case TF_OPTION_DUPLICATES: options->duplicates = (TfDuplicates)choice; break;
    case TF_OPTION_MOVE_BACK:
        options->duplicates = g_str_equal(value, "keep") ? TF_DROP_NONE : TF_DROP_PARENT;
        break;
    case TF_OPTION_NOTATION: options->notation = (TfNotation)choice; break;
    case TF_OPTION_REOPEN: options->reopen = choice; break;
    case TF_OPTION_SEARCH_ANYWAY: options->search_anyway = choice; break;
    case TF_OPTION_HEURISTIC: g_strlcpy(options->heuristic, value, sizeof options->heuristic); break;
    case TF_OPTION_WEIGHT: return parse_weight(value, &options->weight, error);
    case TF_OPTION_ORDER: return parse_order(value, options->order, error);
    case TF_OPTION_DEPTH_LIMIT:
        return parse_small_count(option, value, 0, TF_MAX_PATH_DEPTH, &options->depth_limit, error);
    case TF_OPTION_WIDTH: return parse_small_count(option, value, 1, TF_MAX_WIDTH, &options->width, error);
    case TF_OPTION_MAX_STEPS:
        return tf_parse_count(value, "max-steps", 0, TF_MAX_STEPS, &options->max_steps, error);
    case TF_OPTION_MAX_SECONDS: return parse_seconds(value, &options->max_seconds, error);
    case TF_OPTION_MAX_MEMORY: return parse_memory(value, &options->max_memory, error);
    default: break;
    }
    return true;
}

/* The one spelling that is stored, compared and saved. */
static char *respell(TfOption option, const char *value)
{
    static const char *const synonyms[][2] = {
        {"true", "yes"}, {"false", "no"}, {"a*", "astar"}, {"ida*", "idastar"}};
    g_autofree char *plain = g_strstrip(tf_text_normalize(value, -1));
    for (gsize i = 0; i < G_N_ELEMENTS(synonyms); i++)
        if (g_ascii_strcasecmp(plain, synonyms[i][0]) == 0)
            return g_strdup(synonyms[i][1]);
    g_strdelimit(plain, "\n", ' ');
    return option == TF_OPTION_ORDER ? g_ascii_strup(plain, -1) : g_ascii_strdown(plain, -1);
}

bool tf_spec_set(TfSpec *self, TfOption option, const char *value, GError **error)
{
    g_autofree char *plain = value ? respell(option, value) : NULL;
    TfOptions scratch = {0};
    if (plain && !(option == TF_OPTION_HEURISTIC ? tf_heuristic_validate(plain, NULL, error)
                                                 : parse(option, plain, &scratch, error)))
        return false;
    g_free(self->given[option]);
    self->given[option] = g_steal_pointer(&plain);
    return true;
}

void tf_spec_set_guide(TfSpec *self, TfGuide guide)
{
    if (guide.tiles)
        g_bytes_ref(guide.tiles);
    g_clear_pointer(&self->guide.tiles, g_bytes_unref);
    self->guide = guide;
}

char *tf_spec_spell(const TfSpec *self)
{
    const TfAlgorithm *algorithm = tf_spec_get_algorithm(self);
    GString *text = g_string_new(algorithm->name);
    if (tf_option_applies(TF_OPTION_HEURISTIC, algorithm))
        g_string_append_printf(text, ":%s", tf_spec_get(self, TF_OPTION_HEURISTIC));
    for (TfOption option = TF_OPTION_WEIGHT; option < TF_N_OPTIONS; option++)
        if (self->given[option] && tf_option_applies(option, algorithm))
            g_string_append_printf(text, ":%s=%s", tf_option_infos[option].name, self->given[option]);
    return g_string_free(text, FALSE);
}

bool tf_spec_apply_spelling(TfSpec *self, const char *spelling, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(spelling, ":", -1);
    if (!tf_spec_set(self, TF_OPTION_ALGORITHM, parts[0] ? parts[0] : "", error))
        return false;
    for (char **part = parts + 1; *part; part++) {
        char *equals = strchr(*part, '=');
        if (equals)
            *equals = '\0';
        const TfOption option = equals ? tf_option_from_name(*part) : TF_OPTION_HEURISTIC;
        if (option == TF_N_OPTIONS)
            return tf_refuse(error, _("“%s” is not an option."), tf_text_excerpt(*part).text);
        if (!tf_spec_set(self, option, equals ? equals + 1 : *part, error))
            return false;
    }
    return true;
}

static bool says(const TfSpec *self, TfOption option, const char *value)
{
    return g_strcmp0(self->given[option], value) == 0;
}

const TfAlgorithm *tf_spec_get_algorithm(const TfSpec *self)
{
    const char *name = self->given[TF_OPTION_ALGORITHM];
    return &tf_algorithms[find_choice(TF_OPTION_ALGORITHM,
                                      name ? name : tf_option_infos[TF_OPTION_ALGORITHM].fallback)];
}

const char *tf_spec_get(const TfSpec *self, TfOption option)
{
    const bool is_nilsson = says(self, TF_OPTION_CONVENTIONS, "nilsson");
    const bool is_textbook = is_nilsson || says(self, TF_OPTION_CONVENTIONS, "aima");
    if (self->given[option])
        return self->given[option];
    if (option == TF_OPTION_TIES && is_textbook)
        return "oldest";
    if (option == TF_OPTION_GOAL_TEST && is_textbook && says(self, TF_OPTION_ALGORITHM, "bfs"))
        return "generate";
    if (option == TF_OPTION_ORDER && is_nilsson)
        return "LURD";
    if (option == TF_OPTION_HEURISTIC && tf_spec_get_algorithm(self)->heuristic)
        return tf_spec_get_algorithm(self)->heuristic;
    return tf_option_infos[option].fallback;
}

guint tf_spec_get_choice(const TfSpec *self, TfOption option)
{
    return find_choice(option, tf_spec_get(self, option));
}

bool tf_spec_resolve(const TfSpec *self, const TfBoard *goal, TfOptions *options, GError **error)
{
    *options = (TfOptions){.algorithm = tf_spec_get_algorithm(self),
                           .heuristic = "zero",
                           .weight = 100,
                           .width = 1,
                           .reopen = true,
                           .max_steps = G_MAXUINT64,
                           .max_seconds = INFINITY,
                           .guide = self->guide,
                           .max_memory = MIN((guint64)2 << 30, tf_system_get_memory() / 2)};
    options->duplicates = tf_options_keep_open(options) ? TF_DROP_SEEN : TF_DROP_PARENT;
    for (TfOption option = 0; option < TF_N_OPTIONS; option++)
        if (tf_option_applies(option, options->algorithm) && *tf_spec_get(self, option))
            parse(option, tf_spec_get(self, option), options, NULL);
    if (tf_option_applies(TF_OPTION_DEPTH_LIMIT, options->algorithm) && !self->given[TF_OPTION_DEPTH_LIMIT])
        return tf_refuse(error, _("%s needs a depth limit, as in --depth-limit 10."),
                         options->algorithm->name);
    return tf_heuristic_validate(options->heuristic, goal, error);
}

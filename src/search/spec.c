#include "search/spec.h"

#include "base/system.h"
#include "search/conventions.h"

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
    for (TfOption option = 0; option < TF_MAX_OPTIONS; option++)
        g_free(self->given[option]);
    tf_spec_set_guide(self, (TfGuide){0});
    g_free(self);
}

void tf_spec_override(TfSpec *self, const TfSpec *other)
{
    for (TfOption option = 0; option < TF_MAX_OPTIONS; option++) {
        if (other->given[option]) {
            g_free(self->given[option]);
            self->given[option] = g_strdup(other->given[option]);
        }
    }
}

/* With a problem, only the choices that are offered for it count. */
static int parse_choice(TfOption option, const TfProblem *problem, const char *value, GError **error)
{
    g_autoptr(GArray) choices = tf_option_list_choices(option, problem);
    g_autofree const char **names = g_new0(const char *, choices->len + 1);
    for (guint i = 0; i < choices->len; i++)
        names[i] = g_array_index(choices, TfChoice, i).name;
    return tf_parse_choice(value, tf_option_get_info(option)->name, names, error);
}

static bool parse_weight(const char *value, guint *weight, GError **error)
{
    const double number = g_ascii_strtod(value, NULL);
    if (!g_regex_match_simple("^(\\d+\\.?|\\d*\\.\\d\\d?0*)$", value, 0, 0) || number > TF_MAX_WEIGHT)
        return tf_refuse(
            error,
            _("weight must be a number from 0 to %d with at most two decimals, such as 1.5, not “%s”."),
            TF_MAX_WEIGHT, tf_text_excerpt(value).text);
    *weight = (guint)lround(TF_PLAIN_WEIGHT * number);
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
    const bool is_valid = tf_parse_count(value, tf_option_get_info(option)->name, min, max, &wide, error);
    *count = (guint)wide;
    return is_valid;
}

static bool parse(TfOption option, const char *value, TfOptions *options, GError **error)
{
    const bool has_choices = tf_option_get_info(option)->choices || option == TF_OPTION_ALGORITHM;
    const int choice = has_choices ? parse_choice(option, NULL, value, error) : 0;
    if (choice < 0)
        return false;
    switch (option) {
    case TF_OPTION_ALGORITHM: options->algorithm = &tf_algorithms[choice]; break;
    case TF_OPTION_TIES: options->ties = (TfTies)choice; break;
    case TF_OPTION_GOAL_TEST: options->goal_test = (TfGoalTest)choice; break;
    case TF_OPTION_DUPLICATES: options->duplicates = (TfDuplicates)choice; break;
    case TF_OPTION_MOVE_BACK:
        options->duplicates = g_str_equal(value, "keep") ? TF_DROP_NONE : options->duplicates;
        break;
    case TF_OPTION_REOPEN: options->reopen = choice; break;
    case TF_OPTION_SEARCH_ANYWAY: options->search_anyway = choice; break;
    case TF_OPTION_WEIGHT: return parse_weight(value, &options->weight, error);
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
    const bool is_letters = option == TF_OPTION_ORDER && !plain[strspn(plain, "udlrUDLR")];
    return is_letters ? g_ascii_strup(plain, -1) : g_ascii_strdown(plain, -1);
}

static bool check(const TfProblem *problem, TfOption option, const char *value, GError **error)
{
    const TfRuleInfo *rule = tf_option_get_rule(option);
    if (option == TF_OPTION_HEURISTIC && problem) {
        g_autoptr(TfFormula) formula = tf_heuristic_parse(problem, value, error);
        return formula != NULL;
    }
    if (option == TF_OPTION_ORDER && problem)
        return problem->kind->check_order(value, error);
    if (option == TF_OPTION_TIES && parse_choice(option, NULL, value, NULL) < 0)
        return parse_choice(option, problem, value, error) >= 0;
    if (rule && rule->check)
        return rule->check(value, error) && tf_check_length(strlen(value), TF_MAX_RULE_LENGTH, error);
    return parse(option, value, &(TfOptions){0}, error);
}

bool tf_spec_set(TfSpec *self, const TfProblem *problem, TfOption option, const char *value, GError **error)
{
    g_autofree char *plain = value ? respell(option, value) : NULL;
    if (plain && !check(problem, option, plain, error))
        return false;
    g_free(self->given[option]);
    self->given[option] = g_steal_pointer(&plain);
    return true;
}

void tf_spec_fit(TfSpec *self, const TfProblem *problem)
{
    static const TfOption own[] = {TF_OPTION_HEURISTIC, TF_OPTION_ORDER};
    for (gsize i = 0; i < G_N_ELEMENTS(own); i++)
        if (self->given[own[i]] && !check(problem, own[i], self->given[own[i]], NULL))
            g_clear_pointer(&self->given[own[i]], g_free);
}

void tf_spec_set_guide(TfSpec *self, TfGuide guide)
{
    const TfGuide old = self->guide;
    self->guide = tf_guide_ref(guide);
    tf_guide_unref(old);
}

char *tf_spec_spell(const TfSpec *self, const TfProblem *problem)
{
    const TfAlgorithm *algorithm = tf_spec_get_algorithm(self);
    GString *text = g_string_new(algorithm->name);
    if (tf_option_applies(TF_OPTION_HEURISTIC, algorithm, problem->kind))
        g_string_append_printf(text, ":%s", tf_spec_get(self, problem, TF_OPTION_HEURISTIC));
    for (TfOption option = TF_OPTION_WEIGHT; option < TF_MAX_OPTIONS; option++)
        if (self->given[option] && tf_option_applies(option, algorithm, problem->kind))
            g_string_append_printf(text, ":%s=%s", tf_option_get_info(option)->name, self->given[option]);
    return g_string_free(text, FALSE);
}

bool tf_spec_apply_spelling(TfSpec *self, const TfProblem *problem, const char *spelling, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(spelling, ":", -1);
    if (!tf_spec_set(self, problem, TF_OPTION_ALGORITHM, parts[0] ? parts[0] : "", error))
        return false;
    for (char **part = parts + 1; *part; part++) {
        char *equals = strchr(*part, '=');
        if (equals)
            *equals = '\0';
        const TfOption option = equals ? tf_option_from_name(*part) : TF_OPTION_HEURISTIC;
        if (option == TF_NO_OPTION)
            return tf_refuse(error, _("“%s” is not an option."), tf_text_excerpt(*part).text);
        if (!tf_spec_set(self, problem, option, equals ? equals + 1 : *part, error))
            return false;
    }
    return true;
}

const TfAlgorithm *tf_spec_get_algorithm(const TfSpec *self)
{
    const char *given = self->given[TF_OPTION_ALGORITHM];
    const char *name = given ? given : tf_option_get_info(TF_OPTION_ALGORITHM)->fallback;
    const TfAlgorithm *algorithm = tf_algorithms;
    while (!g_str_equal(algorithm->name, name))
        algorithm++;
    return algorithm;
}

/* Of any option but the heuristic, whose default depends on others. */
static const char *get_plain(const TfSpec *self, const TfProblem *problem, TfOption option)
{
    const TfKind *kind = problem->kind;
    const TfAlgorithm *algorithm = tf_spec_get_algorithm(self);
    const char *value = self->given[option];
    if (!value)
        value = tf_conventions_get(self->given[TF_OPTION_CONVENTIONS], option, algorithm, kind);
    if (!value && option == TF_OPTION_ORDER)
        value = kind->orders[0].name;
    if (!value && option >= TF_FIRST_RULE && tf_option_applies(option, algorithm, kind) &&
        kind->get_default_rule)
        value = kind->get_default_rule(problem, option - tf_option_from_rule(kind, 0));
    return value ? value : tf_option_get_info(option)->fallback;
}

static TfRules get_rules(const TfSpec *self, const TfProblem *problem)
{
    TfRules rules = {{0}};
    g_strlcpy(rules.order, get_plain(self, problem, TF_OPTION_ORDER), sizeof rules.order);
    for (guint i = 0; problem->kind->rules && problem->kind->rules[i].info.name; i++)
        g_strlcpy(rules.values[i], get_plain(self, problem, tf_option_from_rule(problem->kind, i)),
                  sizeof rules.values[i]);
    return rules;
}

const char *tf_spec_get(const TfSpec *self, const TfProblem *problem, TfOption option)
{
    if (option != TF_OPTION_HEURISTIC || self->given[option])
        return get_plain(self, problem, option);
    const char *preferred = tf_spec_get_algorithm(self)->heuristic;
    const TfRules rules = get_rules(self, problem);
    return preferred && tf_heuristic_find(problem, preferred)
               ? preferred
               : problem->kind->get_default_heuristic(problem, &rules);
}

/* For a search that has no choice of rules. A beam has just one other, which MIT's course uses. */
static TfDuplicates get_neutral_duplicates(const TfSpec *self, const TfOptions *options,
                                           const TfProblem *problem)
{
    if (tf_options_use(options, TF_OPTION_WIDTH) &&
        g_str_equal(get_plain(self, problem, TF_OPTION_DUPLICATES), "path"))
        return TF_DROP_ON_PATH;
    if (tf_options_keep_open(options))
        return TF_DROP_SEEN;
    return problem->n_numbers > 0 ? TF_DROP_ON_PATH : TF_DROP_PARENT;
}

bool tf_spec_resolve(const TfSpec *self, const TfProblem *problem, TfOptions *options, GError **error)
{
    *options = (TfOptions){.kind = problem->kind,
                           .rules = get_rules(self, problem),
                           .algorithm = tf_spec_get_algorithm(self),
                           .weight = TF_PLAIN_WEIGHT,
                           .width = 1,
                           .reopen = true,
                           .max_steps = G_MAXUINT64,
                           .max_seconds = INFINITY,
                           .guide = self->guide,
                           .max_memory = MIN((guint64)2 << 30, tf_system_get_memory() / 2)};
    options->duplicates = get_neutral_duplicates(self, options, problem);
    for (TfOption option = 0; option < TF_FIRST_RULE; option++)
        if (tf_options_use(options, option) && *get_plain(self, problem, option))
            parse(option, get_plain(self, problem, option), options, NULL);

    const char *heuristic =
        tf_options_use_h(options) ? tf_spec_get(self, problem, TF_OPTION_HEURISTIC) : "zero";
    const TfChoice *named = tf_heuristic_find(problem, heuristic);
    g_strlcpy(options->heuristic, named ? named->name : heuristic, sizeof options->heuristic);
    g_strlcpy(options->heuristic_label, named ? named->label : heuristic, sizeof options->heuristic_label);
    if (tf_options_use(options, TF_OPTION_DEPTH_LIMIT) && !self->given[TF_OPTION_DEPTH_LIMIT])
        return tf_refuse(error, _("%s needs a depth limit, as in --depth-limit 10."),
                         options->algorithm->name);
    return problem->kind->check_order(get_plain(self, problem, TF_OPTION_ORDER), error) &&
           tf_heuristic_validate(problem, heuristic, error);
}

/* A recursive-descent parser that writes postfix code, and the stack machine that runs it. */
#include "space/formula.h"

#include "base/text.h"

#include <math.h>

typedef enum {
    NUMBER,
    HEURISTIC,
    MEASURE,
    FEATURE,
    SUM,
    END_SUM,
    NEGATE,
    ABS,
    SQRT,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    POWER,
    LEAST,
    MOST
} Operation;

typedef struct {
    Operation operation;
    double argument;
} Instruction;

struct _TfFormula {
    guint length;
    Instruction code[TF_MAX_FORMULA_LENGTH];
};

typedef struct {
    TfFormula *formula;
    const TfVocabulary *vocabulary;
    const char *text, *at;
    guint nesting;
    bool in_sum;
    GError **error;
} Parser;

static const struct {
    const char *name;
    Operation operation;
} FUNCTIONS[] = {{"sum", SUM}, {"abs", ABS}, {"sqrt", SQRT}, {"min", LEAST}, {"max", MOST}};

static bool fail(const Parser *self, const char *message)
{
    g_autofree char *before = g_strndup(self->text, (gsize)(self->at - self->text));
    return tf_refuse(self->error, "%s\n  %s\n  %*s^", message, self->text, (int)tf_text_width(before), "");
}

static bool emit(Parser *self, Operation operation, double argument)
{
    self->formula->code[self->formula->length++] = (Instruction){operation, argument};
    return true;
}

static bool accept(Parser *self, const char *symbol)
{
    self->at += strspn(self->at, " ");
    const gsize length = strlen(symbol);
    const bool is_word = g_ascii_isalpha(*symbol);
    if (g_ascii_strncasecmp(self->at, symbol, length) != 0 ||
        (is_word && (g_ascii_isalnum(self->at[length]) || self->at[length] == '_')))
        return false;
    self->at += length;
    return true;
}

static bool expect_closing(Parser *self)
{
    return accept(self, ")") || fail(self, _("The formula needs a “)” here."));
}

/* The parser recurses, but no deeper than TF_MAX_FORMULA_NESTING. */
/* NOLINTBEGIN(misc-no-recursion) */
static bool parse_expression(Parser *self);

static bool parse_call(Parser *self, Operation function)
{
    if (function == SUM && self->in_sum)
        return fail(self, _("A sum cannot hold another sum."));
    if (!accept(self, "("))
        return fail(self, _("The formula needs a “(” here."));
    if (function == SUM) {
        self->in_sum = emit(self, SUM, 0);
        const bool is_valid = parse_expression(self) && expect_closing(self);
        self->in_sum = false;
        return is_valid && emit(self, END_SUM, 0);
    }
    if (!parse_expression(self))
        return false;
    if (function == ABS || function == SQRT)
        return expect_closing(self) && emit(self, function, 0);
    while (accept(self, ","))
        if (!parse_expression(self) || !emit(self, function, 0))
            return false;
    return expect_closing(self);
}

/* The index of the word that comes next, or -1. */
static int accept_any(Parser *self, const char *const *words)
{
    for (int i = 0; words && words[i]; i++)
        if (accept(self, words[i]))
            return i;
    return -1;
}

static bool parse_heuristic(Parser *self)
{
    const TfChoice *heuristics = self->vocabulary->heuristics;
    g_autoptr(GString) names = g_string_new("");
    guint count = 0;
    for (; heuristics[count].name; count++)
        g_string_append_printf(names, "%s%s", count ? ", " : "", heuristics[count].name);
    while (count-- > 0) /* backwards: pdb-large before pdb */
        if (accept(self, heuristics[count].name))
            return emit(self, HEURISTIC, count);
    g_autofree char *message =
        g_strdup_printf(_("This name is unknown. The heuristics are: %s."), names->str);
    return fail(self, message);
}

static bool parse_name(Parser *self)
{
    const char *start = self->at;
    for (gsize i = 0; i < G_N_ELEMENTS(FUNCTIONS); i++)
        if ((FUNCTIONS[i].operation != SUM || self->vocabulary->features) && accept(self, FUNCTIONS[i].name))
            return parse_call(self, FUNCTIONS[i].operation);
    const int measure = accept_any(self, self->vocabulary->measures);
    if (measure >= 0)
        return emit(self, MEASURE, measure);
    const int feature = accept_any(self, self->vocabulary->features);
    if (feature < 0)
        return parse_heuristic(self);
    if (self->in_sum)
        return emit(self, FEATURE, feature);
    self->at = start;
    g_autofree char *message =
        g_strdup_printf(_("%s has a value only inside sum(…)."), self->vocabulary->features[feature]);
    return fail(self, message);
}

static bool parse_operand(Parser *self)
{
    if (accept(self, "("))
        return parse_expression(self) && expect_closing(self);
    if (g_unichar_isalpha(g_utf8_get_char(self->at)))
        return parse_name(self);
    g_autofree char *digits = g_strndup(self->at, strspn(self->at, "0123456789."));
    char *end = NULL;
    const double number = g_ascii_strtod(digits, &end);
    if (end == digits)
        return fail(self, _("The formula needs a number or a name here."));
    self->at += end - digits;
    return emit(self, NUMBER, number);
}

static bool parse_factor(Parser *self)
{
    if (self->nesting > TF_MAX_FORMULA_NESTING)
        return fail(self, _("The formula is nested more deeply than the limit of 20."));
    self->nesting++;
    const bool is_valid = accept(self, "-")
                              ? parse_factor(self) && emit(self, NEGATE, 0)
                              : parse_operand(self) && (!(accept(self, "^") || accept(self, "**")) ||
                                                        (parse_factor(self) && emit(self, POWER, 0)));
    self->nesting--;
    return is_valid;
}

static bool parse_term(Parser *self)
{
    for (bool is_valid = parse_factor(self); is_valid;) {
        if (accept(self, "*") || accept(self, "×"))
            is_valid = parse_factor(self) && emit(self, MULTIPLY, 0);
        else if (accept(self, "/"))
            is_valid = parse_factor(self) && emit(self, DIVIDE, 0);
        else
            return true;
    }
    return false;
}

static bool parse_expression(Parser *self)
{
    for (bool is_valid = parse_term(self); is_valid;) {
        if (accept(self, "+"))
            is_valid = parse_term(self) && emit(self, ADD, 0);
        else if (accept(self, "-") || accept(self, "−"))
            is_valid = parse_term(self) && emit(self, SUBTRACT, 0);
        else
            return true;
    }
    return false;
}
/* NOLINTEND(misc-no-recursion) */

TfFormula *tf_formula_parse(const char *text, const TfVocabulary *vocabulary, GError **error)
{
    g_autofree char *plain = strlen(text) <= TF_MAX_FORMULA_LENGTH ? tf_text_normalize(text, -1) : NULL;
    if (!plain || strlen(plain) > TF_MAX_FORMULA_LENGTH) {
        tf_refuse(error, _("The formula is longer than the limit of %d characters."), TF_MAX_FORMULA_LENGTH);
        return NULL;
    }
    g_strdelimit(plain, "\t\n", ' ');
    g_autoptr(TfFormula) formula = g_new0(TfFormula, 1);
    Parser parser = {formula, vocabulary, plain, plain, 0, false, error};
    if (!parse_expression(&parser) ||
        (*parser.at && !fail(&parser, _("The formula needs +, -, * or / here."))))
        return NULL;
    return g_steal_pointer(&formula);
}

void tf_formula_free(TfFormula *self)
{
    g_free(self);
}

bool tf_formula_uses(const TfFormula *self, guint heuristic)
{
    for (guint i = 0; i < self->length; i++)
        if (self->code[i].operation == HEURISTIC && (guint)self->code[i].argument == heuristic)
            return true;
    return false;
}

bool tf_formula_has_sum(const TfFormula *self)
{
    for (guint i = 0; i < self->length; i++)
        if (self->code[i].operation == SUM)
            return true;
    return false;
}

guint tf_formula_count_operations(const TfFormula *self, guint n_parts)
{
    guint count = 0;
    for (guint i = 0, times = 1; i < self->length; i++) {
        if (self->code[i].operation == SUM || self->code[i].operation == END_SUM)
            times = self->code[i].operation == SUM ? n_parts : 1;
        count += times * (self->code[i].operation == POWER ? 5 : 1);
    }
    return count;
}

static double combine(Operation operation, double a, double b)
{
    switch (operation) {
    case ADD: return a + b;
    case SUBTRACT: return a - b;
    case MULTIPLY: return a * b;
    case DIVIDE: return a / b;
    case POWER: return pow(a, b);
    case LEAST: return fmin(a, b);
    default: return fmax(a, b);
    }
}

double tf_formula_evaluate(const TfFormula *self, const TfFormulaValues *values)
{
    /* Each level of nesting leaves at most a call's, a sum's, a term's and a power's operand waiting. */
    double stack[4 * (TF_MAX_FORMULA_NESTING + 2)] = {0};
    guint top = 0;
    guint part = 0;
    guint sum_at = 0;
    for (guint i = 0; i < self->length; i++) {
        const Instruction *instruction = &self->code[i];
        switch (instruction->operation) {
        case NUMBER: stack[++top] = instruction->argument; break;
        case HEURISTIC: stack[++top] = values->heuristics[(guint)instruction->argument]; break;
        case MEASURE: stack[++top] = values->measures[(guint)instruction->argument]; break;
        case FEATURE:
            stack[++top] = values->features[part * values->n_features + (guint)instruction->argument];
            break;
        case NEGATE: stack[top] = -stack[top]; break;
        case ABS: stack[top] = fabs(stack[top]); break;
        case SQRT: stack[top] = sqrt(stack[top]); break;
        case SUM:
            stack[++top] = 0;
            sum_at = i;
            part = 0;
            break;
        case END_SUM:
            top--;
            stack[top] += stack[top + 1];
            if (++part < values->n_parts)
                i = sum_at;
            break;
        default: top--; stack[top] = combine(instruction->operation, stack[top], stack[top + 1]);
        }
    }
    return stack[top];
}

/* A recursive-descent parser that writes postfix code, and the stack machine that runs it. */
#include "space/formula.h"

#include "base/text.h"

#include <math.h>

typedef enum {
    NUMBER,
    NAME,
    BLANK,
    DX,
    DY,
    TILE,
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
    const char *const *names;
    const char *text, *at;
    guint nesting;
    bool in_sum;
    GError **error;
} Parser;

static const struct {
    const char *name;
    Operation operation;
} WORDS[] = {{"blank", BLANK}, {"dx", DX},     {"dy", DY},     {"tile", TILE}, {"sum", SUM},
             {"abs", ABS},     {"sqrt", SQRT}, {"min", LEAST}, {"max", MOST}};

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
    if (g_ascii_strncasecmp(self->at, symbol, length) != 0 || (is_word && g_ascii_isalnum(self->at[length])))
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

static bool parse_name(Parser *self)
{
    const char *start = self->at;
    for (gsize i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        if (!accept(self, WORDS[i].name))
            continue;
        if (WORDS[i].operation >= SUM)
            return parse_call(self, WORDS[i].operation);
        if (self->in_sum || WORDS[i].operation == BLANK)
            return emit(self, WORDS[i].operation, 0);
        self->at = start;
        return fail(self, _("dx, dy and tile have a value only inside sum(…)."));
    }
    for (guint i = g_strv_length((char **)self->names); i-- > 0;) /* backwards: pdb-large before pdb */
        if (accept(self, self->names[i]))
            return emit(self, NAME, i);
    g_autofree char *names = g_strjoinv(", ", (char **)self->names);
    g_autofree char *message = g_strdup_printf(_("This name is unknown. The heuristics are: %s."), names);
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

TfFormula *tf_formula_parse(const char *text, const char *const *names, GError **error)
{
    g_autofree char *plain = strlen(text) <= TF_MAX_FORMULA_LENGTH ? tf_text_normalize(text, -1) : NULL;
    if (!plain || strlen(plain) > TF_MAX_FORMULA_LENGTH) {
        tf_refuse(error, _("The formula is longer than the limit of %d characters."), TF_MAX_FORMULA_LENGTH);
        return NULL;
    }
    g_strdelimit(plain, "\t\n", ' ');
    g_autoptr(TfFormula) formula = g_new0(TfFormula, 1);
    Parser parser = {formula, names, plain, plain, 0, false, error};
    if (!parse_expression(&parser) ||
        (*parser.at && !fail(&parser, _("The formula needs +, -, * or / here."))))
        return NULL;
    return g_steal_pointer(&formula);
}

void tf_formula_free(TfFormula *self)
{
    g_free(self);
}

bool tf_formula_uses(const TfFormula *self, guint name)
{
    for (guint i = 0; i < self->length; i++)
        if (self->code[i].operation == NAME && (guint)self->code[i].argument == name)
            return true;
    return false;
}

guint tf_formula_count_operations(const TfFormula *self, TfSize size)
{
    guint count = 0;
    for (guint i = 0, times = 1; i < self->length; i++) {
        if (self->code[i].operation == SUM || self->code[i].operation == END_SUM)
            times = self->code[i].operation == SUM ? tf_size_cells(size) : 1;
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

double tf_formula_evaluate(const TfFormula *self, const TfBoard *board, const TfBoard *goal,
                           const double *values)
{
    /* Each level of nesting leaves at most a call's, a sum's, a term's and a power's operand waiting. */
    double stack[4 * (TF_MAX_FORMULA_NESTING + 2)] = {0};
    const int cols = board->size.cols;
    guint top = 0;
    guint tile = 0;
    guint sum_at = 0;
    for (guint i = 0; i < self->length; i++) {
        const Instruction *instruction = &self->code[i];
        switch (instruction->operation) {
        case NUMBER: stack[++top] = instruction->argument; break;
        case NAME: stack[++top] = values[(guint)instruction->argument]; break;
        case BLANK: stack[++top] = tf_size_distance(board->size, board->cell_of[0], goal->cell_of[0]); break;
        case DX: stack[++top] = abs(board->cell_of[tile] % cols - goal->cell_of[tile] % cols); break;
        case DY: stack[++top] = abs(board->cell_of[tile] / cols - goal->cell_of[tile] / cols); break;
        case TILE: stack[++top] = tile; break;
        case NEGATE: stack[top] = -stack[top]; break;
        case ABS: stack[top] = fabs(stack[top]); break;
        case SQRT: stack[top] = sqrt(stack[top]); break;
        case SUM:
            stack[++top] = 0;
            sum_at = i;
            tile = 1;
            break;
        case END_SUM:
            top--;
            stack[top] += stack[top + 1];
            if (++tile < tf_size_cells(board->size))
                i = sum_at;
            break;
        default: top--; stack[top] = combine(instruction->operation, stack[top], stack[top + 1]);
        }
    }
    return stack[top];
}

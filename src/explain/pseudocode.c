#include "explain/pseudocode.h"

#define ON(kind) (1U << TF_EVENT_##kind)

static void add(TfPseudocode *code, guint indent, const char *text, guint events)
{
    code->lines[code->n_lines++] = (TfCodeLine){text, indent, events};
}

static const char *word_pick(const TfOptions *options)
{
    switch (options->algorithm) {
    case TF_UCS: return _("pick the n in OPEN with lowest g");
    case TF_DFS: return _("pick the deepest n in OPEN");
    case TF_GREEDY:
    case TF_HILL: return _("pick the n in OPEN with lowest h");
    case TF_BEAM: return _("pick the shallowest n with lowest h");
    case TF_ASTAR:
        return options->weight == 100 ? _("pick the n in OPEN with lowest g + h")
                                      : _("pick the n with lowest g + weight × h");
    default: return _("pick the oldest n in OPEN");
    }
}

static void add_successor_lines(TfPseudocode *code, const TfOptions *options)
{
    const bool keeps_cheaper = tf_options_keep_cheaper(options);
    if (options->duplicates == TF_DROP_NONE) {
        add(code, 2, _("put s in OPEN"), ON(ADD));
        return;
    }
    if (keeps_cheaper && !options->reopen)
        add(code, 2, _("if s is closed, or open as cheaply: drop s"), ON(DROP));
    else if (keeps_cheaper)
        add(code, 2, _("if s was reached as cheaply: drop s"), ON(DROP));
    else if (options->duplicates == TF_DROP_PARENT)
        add(code, 2, _("if s is the parent of n: drop s"), ON(DROP));
    else
        add(code, 2,
            options->algorithm == TF_BIBFS ? _("if this side has reached s: drop s")
                                           : _("if s was reached before: drop s"),
            ON(DROP));
    if (keeps_cheaper)
        add(code, 2, _("else if dearer before: replace it by s"), ON(REPLACE) | ON(REOPEN));
    add(code, 2, _("else: put s in OPEN"), ON(ADD));
}

static void make_graph_code(TfPseudocode *code, const TfOptions *options)
{
    const bool is_bidirectional = options->algorithm == TF_BIBFS;
    add(code, 0, is_bidirectional ? _("put the start and the goal in OPEN") : _("put the start in OPEN"),
        ON(START));
    add(code, 0, _("while OPEN is not empty:"), 0);
    add(code, 1, word_pick(options), ON(PICK));
    if (options->goal_test == TF_TEST_ON_PICK && !is_bidirectional)
        add(code, 1, _("if n is the goal: return its path"), ON(NOT_GOAL) | ON(FOUND));
    if (options->algorithm == TF_HILL)
        add(code, 1, _("if h did not fall: give up"), ON(GIVE_UP));
    add(code, 1, _("move n to CLOSED"), ON(EXPAND));
    add(code, 1, _("for each successor s of n:"), 0);
    add_successor_lines(code, options);
    if (is_bidirectional)
        add(code, 2, _("if the other side has s: join the paths"), ON(FOUND));
    if (options->goal_test == TF_TEST_ON_GENERATE)
        add(code, 2, _("if s is the goal: return its path"), ON(FOUND));
    if (tf_options_get_pick(options) == TF_PICK_BY_LAYER)
        add(code, 1,
            options->algorithm == TF_HILL ? _("throw away the siblings of n")
                                          : _("if the beam is full: drop this depth"),
            ON(DISCARD));
    if (options->algorithm != TF_HILL)
        add(code, 0, _("return failure"), ON(GIVE_UP));
}

static void make_path_code(TfPseudocode *code, const TfOptions *options)
{
    const bool is_ida = options->algorithm == TF_IDASTAR;
    if (options->algorithm == TF_DLS) {
        add(code, 0, _("visit the start"), ON(START));
        add(code, 0, _("return cutoff"), ON(GIVE_UP));
    } else {
        add(code, 0, is_ida ? _("bound = h of the start") : _("limit = 0"), ON(START));
        add(code, 0, _("repeat: visit the start, and then"), 0);
        add(code, 1, is_ida ? _("bound = the least f that exceeded it") : _("limit = limit + 1"),
            ON(RAISE_BOUND) | ON(GIVE_UP));
    }
    add(code, 0, _("to visit n:"), 0);
    if (is_ida)
        add(code, 1, _("if g + h exceeds the bound: turn back"), ON(OVER_BOUND));
    add(code, 1, _("if n is the goal: return its path"), ON(FOUND));
    if (!is_ida)
        add(code, 1, _("if n is at the limit: turn back"), ON(AT_LIMIT));
    add(code, 1, _("for each successor s of n:"), ON(EXPAND));
    add(code, 2, _("if s is the parent of n: drop s"), ON(DROP));
    add(code, 2, _("else: visit s"), ON(ADD));
    add(code, 1, _("go back to the parent of n"), ON(BACKTRACK));
}

TfPseudocode tf_pseudocode_make(const TfOptions *options)
{
    TfPseudocode code = {0};
    if (tf_options_get_pick(options) == TF_PICK_ON_PATH)
        make_path_code(&code, options);
    else
        make_graph_code(&code, options);
    return code;
}

guint tf_pseudocode_find_line(const TfPseudocode *code, const TfView *view)
{
    for (guint line = 0; line < code->n_lines; line++)
        if (code->lines[line].events >> tf_view_get_last_event(view)->kind & 1)
            return line;
    return 0;
}

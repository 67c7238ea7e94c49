#include "explain/pseudocode.h"

TfPseudocode tf_pseudocode_make(const TfOptions *options)
{
    TfPseudocode code = {0};
    for (const TfCodeLine *line = options->algorithm->code; line->text; line++) {
        if (!tf_options_meet(options, line->condition))
            continue;
        g_assert(code.n_lines < TF_MAX_CODE_LINES);
        code.lines[code.n_lines++] = (TfCodeLine){line->indent, _(line->text), line->events};
    }
    return code;
}

guint tf_pseudocode_find_line(const TfPseudocode *code, const TfView *view)
{
    for (guint line = 0; line < code->n_lines; line++)
        if (code->lines[line].events >> tf_view_get_last_event(view)->kind & 1)
            return line;
    return 0;
}

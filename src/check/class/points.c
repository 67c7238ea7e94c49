#include "check/class/points.h"

#include "check/class/comparison.h"
#include "check/read/answers.h"

static const TfAnswerPart LABELS[TF_N_SHEET_PARTS] = {
    [TF_ASK_ORDER] = TF_ANSWER_ORDER,         [TF_ASK_PATH] = TF_ANSWER_PATH,
    [TF_ASK_COST] = TF_ANSWER_COST,           [TF_ASK_EXPANDED] = TF_ANSWER_EXPANDED,
    [TF_ASK_GENERATED] = TF_ANSWER_GENERATED, [TF_ASK_OPEN] = TF_ANSWER_OPEN,
};

static const char *skip_signs(const char *text)
{
    while (*text && !g_unichar_isalnum(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

/* Whether they have the same letters and digits. Another student's answers cannot be read as states, since
 * they are about another problem. */
static bool is_same_text(const char *a, const char *b)
{
    for (a = skip_signs(a), b = skip_signs(b);
         *a && g_unichar_tolower(g_utf8_get_char(a)) == g_unichar_tolower(g_utf8_get_char(b));) {
        a = skip_signs(g_utf8_next_char(a));
        b = skip_signs(g_utf8_next_char(b));
    }
    return !*a && !*b;
}

/* Numbers agree by chance, so there must be a list among them. */
static bool is_key_of(const TfAnswers *answers, const TfKeyRow *row)
{
    bool has_list = false;
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++) {
        const char *given = answers->parts[LABELS[part]].text;
        if (!given || !row->answers[part])
            continue;
        if (!is_same_text(given, row->answers[part]))
            return false;
        has_list |= part == TF_ASK_ORDER || part == TF_ASK_PATH || part == TF_ASK_OPEN;
    }
    return has_list;
}

static int find_source(const TfKey *key, const TfAnswers *answers, int student)
{
    if (is_key_of(answers, tf_key_get_row(key, (guint)student)))
        return TF_NOBODY;
    for (guint i = 0; i < key->rows->len; i++)
        if (is_key_of(answers, tf_key_get_row(key, i)))
            return (int)i;
    return TF_NOBODY;
}

static void tell(TfCheck *check, TfSheetPart part, TfAnswerOutcome outcome, const char *expected)
{
    const char *label = tf_sheet_part_get_name(part);
    if (outcome == TF_ANSWER_EQUAL)
        tf_text_add_sentence(check->text, _("“%s” is right."), label);
    else if (outcome == TF_ANSWER_MISSING)
        tf_text_add_sentence(check->text, _("No line begins with “%s:”."), label);
    else if (outcome == TF_ANSWER_UNREADABLE)
        tf_text_add_sentence(check->text,
                             _("“%s” could not be read as an answer to this exercise; the key has %s."),
                             label, expected);
    else if (part == TF_ASK_ORDER && check->first_wrong > 0)
        tf_text_add_sentence(check->text, _("“%s” is wrong from expansion %u on; the key has %s."), label,
                             check->first_wrong, expected);
    else
        tf_text_add_sentence(check->text, _("“%s” is wrong; the key has %s."), label, expected);
}

/* Right only if all are. A part that is missing or unreadable earns no point, but is not called wrong. */
static TfVerdict combine(const TfAnswerOutcome *outcomes, TfSheetParts parts)
{
    TfVerdict verdict = parts ? TF_VERDICT_RIGHT : TF_VERDICT_UNCHECKED;
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++) {
        if (tf_sheet_parts_have(parts, part) && outcomes[part] == TF_ANSWER_DIFFERENT)
            return TF_VERDICT_WRONG;
        if (tf_sheet_parts_have(parts, part) && outcomes[part] != TF_ANSWER_EQUAL)
            verdict = TF_VERDICT_UNCHECKED;
    }
    return verdict;
}

static void conclude(TfCheck *check, TfPiece *piece, const TfAnswerOutcome *outcomes, TfSheetParts asked)
{
    const TfSheetParts of_path = 1U << TF_ASK_PATH | 1U << TF_ASK_COST;
    check->is_complete = true;
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++) {
        if (!tf_sheet_parts_have(asked, part))
            continue;
        check->is_complete &= outcomes[part] != TF_ANSWER_MISSING;
        piece->points += outcomes[part] == TF_ANSWER_EQUAL;
        piece->has_points |= outcomes[part] >= TF_ANSWER_DIFFERENT;
        piece->has_unread_answer |= outcomes[part] == TF_ANSWER_UNREADABLE;
    }
    check->path.verdict = combine(outcomes, asked & of_path);
    check->search.verdict = combine(outcomes, asked & ~of_path);
    check->verdict = combine(outcomes, asked);
    check->cause = check->verdict == TF_VERDICT_WRONG ? TF_CAUSE_OTHER : TF_CAUSE_NONE;
}

TfCheck *tf_points_award(const TfKey *key, TfPiece *piece, const TfTask *task, const char *text)
{
    /* On a sheet, "cost = 9" can only be an answer. */
    g_autofree char *plain = g_strdup(text);
    tf_text_replace(&plain, "(?im)^ *(order|path|cost|expanded|generated|open) *=", "\\1:");
    const TfKeyRow *row = tf_key_get_row(key, (guint)piece->student);
    TfOptions options;
    tf_spec_resolve(task->spec, task->problem, &options, NULL);
    g_autoptr(TfSpace) space = tf_space_new(task->problem, &options.rules);
    g_auto(TfReader) reader = tf_reader_make(space);
    g_autoptr(TfWork) work = tf_work_read(plain, &reader);
    g_auto(TfAnswers) answers = tf_answers_find(plain);
    const TfComparison comparison = {task, &reader, work, tf_check_new("")};
    TfAnswerOutcome outcomes[TF_N_SHEET_PARTS] = {0};
    TfSheetParts asked = 0;
    piece->same_as = find_source(key, &answers, piece->student);
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++) {
        const TfLabelledAnswer *answer = &answers.parts[LABELS[part]];
        if (!row->answers[part])
            continue;
        asked |= 1U << part;
        outcomes[part] = answer->varies
                             ? TF_ANSWER_UNREADABLE
                             : tf_compare_answer(&comparison, part, answer->text, row->answers[part]);
        if (outcomes[part] == TF_ANSWER_UNREADABLE && piece->same_as != TF_NOBODY)
            outcomes[part] = TF_ANSWER_DIFFERENT;
        tell(comparison.check, part, outcomes[part], row->answers[part]);
    }
    conclude(comparison.check, piece, outcomes, asked);
    if (comparison.check->verdict != TF_VERDICT_WRONG)
        piece->same_as = TF_NOBODY;
    return comparison.check;
}

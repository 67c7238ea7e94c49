#include "check/read/answers.h"

#include "check/read/printed.h"

enum { LONGEST_LABEL = 48 };

#define NO_ANSWER TF_N_ANSWERS

typedef struct {
    gsize begin, end;
} Span;

/* Of several such words in a label the first here decides, so that "path cost" is a cost. */
static const struct {
    TfAnswerPart part;
    const char *words;
} KEYWORDS[] = {
    {TF_ANSWER_COST, " cost 代价 总代价 路径代价 成本 总成本 花费 费用 耗散 "},
    {TF_ANSWER_ORDER, " order 顺序 次序 扩展顺序 扩展次序 展开顺序 访问顺序 遍历顺序 "},
    {TF_ANSWER_GENERATED, " generated 生成 生成数 已生成 生成节点 生成节点数 生成结点数 "},
    {TF_ANSWER_EXPANDED, " expanded expansions 扩展 扩展数 已扩展 扩展节点 扩展节点数 扩展结点数 扩展次数 "},
    {TF_ANSWER_OPEN, " open open表 开放表 开放列表 "},
    {TF_ANSWER_PATH, " path route solution moves 路径 解 解路径 最短路径 最优路径 路线 "},
    {TF_ANSWER_ORDER, " traversal 遍历 "},
};

/* They may stand beside a keyword, and change nothing. */
static const char FILLERS[] =
    " the of to goal node nodes states cells number total final shortest optimal found "
    "returned expansion visit visited visiting list 表 is search using a astar ucs dijkstra greedy ";
/* Beside these, programs say "path" for the order as often as for the path. */
static const char TRAVERSALS[] = " traversal bfs dfs breadth depth first breadth-first depth-first ";

static TfAnswerPart read_words(const char *begin, const char *colon)
{
    gsize best = G_N_ELEMENTS(KEYWORDS);
    bool names_traversal = false;
    for (const char *at = begin; at < colon; at++) /* as in the "Step 12:" of a log, where speed matters */
        if (g_ascii_isdigit(*at))
            return NO_ANSWER;
    for (const char *at = begin; at < colon;) {
        char word[LONGEST_LABEL + 3] = " ";
        gsize length = 0;
        for (; at < colon && !strchr(" \t_*", *at); at++)
            word[++length] = g_ascii_tolower(*at);
        word[length + 1] = ' ';
        at += at < colon;
        gsize index = 0;
        while (index < G_N_ELEMENTS(KEYWORDS) && !strstr(KEYWORDS[index].words, word))
            index++;
        const bool is_traversal = length > 0 && strstr(TRAVERSALS, word);
        if (length > 0 && index == G_N_ELEMENTS(KEYWORDS) && !is_traversal && !strstr(FILLERS, word))
            return NO_ANSWER;
        names_traversal |= is_traversal;
        best = MIN(best, index);
    }
    const TfAnswerPart part = best < G_N_ELEMENTS(KEYWORDS) ? KEYWORDS[best].part : NO_ANSWER;
    return names_traversal && part != TF_ANSWER_ORDER ? NO_ANSWER : part;
}

/* The label of a list may go on to name the ends, as in "Shortest path from 1 to 9". A cost "from A to B" may
 * be that of one edge. */
static TfAnswerPart read_label(const char *begin, const char *colon)
{
    if (colon - begin > LONGEST_LABEL)
        return NO_ANSWER;
    const char *ends = memmem(begin, colon - begin, " from ", strlen(" from "));
    const TfAnswerPart part = read_words(begin, ends ? ends : colon);
    return !ends || part == TF_ANSWER_PATH || part == TF_ANSWER_ORDER ? part : NO_ANSWER;
}

/* Passes over an indent, a bullet, and a question's number such as "2." or "(b)". */
static const char *skip_margin(const char *line)
{
    const char *at = line + strspn(line, " \t*#->");
    const char *mark = *at == '(' ? at + 1 : at;
    return g_ascii_isalnum(mark[0]) && (mark[1] == '.' || mark[1] == ')') ? mark + 2 : at;
}

static const char *find_line_end(const char *at)
{
    return at + strcspn(at, "\n");
}

/* Where a further label begins on a line, as in "path: S G, cost: 9"; or `end`. */
static const char *find_next_label(const char *value, const char *end)
{
    const char *colon = memchr(value, ':', end - value);
    for (const char *at = colon ? MAX(value, colon - MIN(LONGEST_LABEL, colon - value)) : end;
         colon && at < colon; at++)
        if (strchr(" \t,;(", *at) && read_label(at + 1, colon) != NO_ANSWER)
            return at + 1;
    return end;
}

static bool goes_on(const char *value, const char *end)
{
    int depth = 0;
    for (const char *c = value; c < end; c++)
        depth += (*c == '[') - (*c == ']');
    while (end > value && g_ascii_isspace(end[-1]))
        end--;
    return depth > 0 || (end > value && strchr(",>", end[-1])) ||
           (end - value >= 3 && (g_str_has_prefix(end - 3, "→") || g_str_has_prefix(end - 3, "、")));
}

/* An answer that is unfinished on its line takes the following lines, up to one that is empty or has a label.
 */
static const char *take_further_lines(const char *end)
{
    while (*end == '\n') {
        const char *line = end + 1;
        const gsize length = strcspn(line, "\n:=");
        if (length <= strspn(line, " \t") || (line[length] && line[length] != '\n') ||
            g_str_has_prefix(line, "EXPAND"))
            break;
        end = line + length;
        if (end[-1] == ']' && !goes_on(line, end))
            break;
    }
    return end;
}

static bool is_one_number(const char *text)
{
    TfPrinted number;
    return tf_printed_read_answer(text, &number);
}

static void add(TfAnswers *self, TfAnswerPart part, TfLabelledAnswer found, Span span)
{
    g_autofree char *text = g_strstrip(found.text);
    if (found.is_below)
        self->parts[part].heading_line = found.line;
    if (part == TF_ANSWER_EXPANDED && !is_one_number(text))
        part = TF_ANSWER_ORDER;
    if ((!*text && part != TF_ANSWER_OPEN) || (part == TF_ANSWER_PATH && !text[strspn(text, "0123456789")]))
        return;
    TfLabelledAnswer *answer = &self->parts[part];
    if (!answer->text) {
        answer->first_line = found.line;
        answer->spans = g_array_new(FALSE, FALSE, sizeof(Span));
    }
    answer->varies |= answer->text && !g_str_equal(answer->text, text);
    answer->n_times++;
    answer->line = found.line;
    answer->is_below = found.is_below;
    g_free(answer->text);
    answer->text = g_steal_pointer(&text);
    g_array_append_val(answer->spans, span);
}

static void read_line(TfAnswers *self, const char *plain, const char *at, guint32 line)
{
    const char *line_end = find_line_end(at);
    for (const char *label = skip_margin(at); label < line_end;) {
        const char *colon = memchr(label, ':', line_end - label);
        const TfAnswerPart part = colon ? read_label(label, colon) : NO_ANSWER;
        if (part == NO_ANSWER)
            return;
        const char *value = colon + 1 + strspn(colon + 1, "*");
        const char *end = find_next_label(value, line_end);
        const bool is_below = value + strspn(value, " \t") == line_end;
        if (end == line_end && (is_below || goes_on(value, end)))
            end = take_further_lines(end);
        add(self, part, (TfLabelledAnswer){g_strndup(value, end - value), .line = line, .is_below = is_below},
            (Span){at - plain, end - plain});
        at = label = end;
    }
}

TfAnswers tf_answers_find(const char *plain)
{
    TfAnswers self = {0};
    guint32 line = 1;
    for (const char *at = plain; *at; line++) {
        read_line(&self, plain, at, line);
        at = find_line_end(at);
        at += *at == '\n';
    }
    return self;
}

void tf_answers_clear(TfAnswers *self)
{
    for (TfAnswerPart part = 0; part < TF_N_ANSWERS; part++) {
        g_clear_pointer(&self->parts[part].text, g_free);
        g_clear_pointer(&self->parts[part].spans, g_array_unref);
    }
}

void tf_answer_erase(const TfLabelledAnswer *self, char *plain)
{
    for (guint i = 0; self->spans && i < self->spans->len; i++) {
        const Span span = g_array_index(self->spans, Span, i);
        for (gsize k = span.begin; k < span.end; k++)
            plain[k] = plain[k] == '\n' ? '\n' : ' ';
    }
}

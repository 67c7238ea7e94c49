#include "check/read/numbers.h"

#define DIGITS "0123456789"
/* Words about how the puzzle or the program was set up. */
#define SETTING                                                                                              \
    "shuffl|scrambl|random|(step|move|unit) cost|board (size|length|width)|(ing|try) "                       \
    ".{0,8}depth|first|打乱|随机"

enum { LONGEST_LABEL = 80, MOST_LABELS = 5000 };

/* The first that fits decides. */
static const struct {
    const char *pattern;
    TfCounted counted;
} CLUES[] = {
    {"(with|incl\\w*) dupl|含重复", TF_COUNTED_GENERATED},
    {SETTING},
    {"time|sec|\\bms\\b|\\bram\\b|_ram|mem|limit|bound|thresh|av(era)?g|branch|\\bper\\b|heur|estim|initial|"
     "puzzle|dupl|skip|prun|\\b[ghf]\\b|时间|耗时|内存|限|平均|启发|重复"},
    {"(max|larg|peak|最大).*(queue|open|frontier|fringe|heap|队列)|(queue|open|frontier|fringe|队列).*(max|"
     "larg|peak|最大)",
     TF_COUNTED_MAX_OPEN},
    {"max|larg|queue|open|frontier|fringe|left|remain|最大|剩"},
    {"generat|generad|gerad|génér|erzeug|creat|enqueu|生成|产生|порожд|сгенер", TF_COUNTED_GENERATED},
    {"expan|popped|扩展|拓展|展开|раскры|확장|展開", TF_COUNTED_EXPANDED},
    {"explor|visit|besucht|closed|iterations|examin|searched|访问|遍历|探索",
     TF_COUNTED_EXPANDED | TF_COUNTED_GENERATED},
    {"cost|coût|kosten|代价", TF_COUNTED_COST},
    {"moves|movimi|movime|züge|移动|ходов", TF_COUNTED_MOVES},
    {"length|longitud|länge|长度", TF_COUNTED_PATH},
    {"depth|tiefe|profund|profond|深度", TF_COUNTED_MOVES | TF_COUNTED_STATES},
    {"steps|pasos|passos|schritte|步", TF_COUNTED_MOVES | TF_COUNTED_STATES | TF_COUNTED_EXPANDED},
};

/* What some words between two numbers say of the one after them, and of the one before. */
typedef struct {
    TfScoreName name;
    TfCounted of_next, of_previous;
    bool is_setting;
    bool is_pointed;   /* it ends in a way that leads to the next number */
    TfCount counts[2]; /* the first that it labelled, from before and from after */
    bool varies[2];
} Label;

typedef struct {
    GRegex *clues[G_N_ELEMENTS(CLUES)], *score, *letter, *pointer, *tail, *head, *setting;
    GRegex *table, *heading_gap, *cell_gap;
} Patterns;

typedef struct {
    const Patterns *patterns;
    GHashTable *labels;
    Label none;
} Labels;

static GRegex *compile(const char *pattern)
{
    return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
}

static gpointer compile_patterns(gpointer unused)
{
    static Patterns patterns;
    patterns = (Patterns){
        .score = compile("(?:^|[^a-z])([ghf])(?:\\(\\w*\\)|[nx]|[_ -]?(?:score|cost|value|val)|值|euristic)?"
                         "\\h*(?:[=:]|is|为)?$"),
        .letter = compile("\\+|\\b[ghf]\\b.*\\b[ghf]\\b"),
        .pointer = compile("([=:]|\\b(?:is|was|of|depth|expanded|generated|cost)|[为是了])$"),
        .tail = compile("([^,;(.，。]*)$"),
        .head = compile("^(\\p{L}+(?: \\p{L}+){0,2})(?![\\p{L} _]*[:=])"),
        .setting = compile(SETTING),
        .table = compile("^([^\\d\\n]+)\\n(?:[-=+|: ]+\\n)?([^\\n]*\\d[^\\n]*)$"
                         "(?!\\n[^\\n]*\\d[^\\n]*\\d[^\\n]*\\d)"),
        .heading_gap = compile("\\h*[|\\t,]\\h*|  +"),
        .cell_gap = compile("\\h*(?:[|\\t]|,(?!\\d{3}\\b))\\h*|  +"),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CLUES); i++)
        patterns.clues[i] = compile(CLUES[i].pattern);
    return &patterns;
}

static char *fetch(const GRegex *regex, const char *text)
{
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : g_strdup("");
}

static TfCounted find_counted(const Labels *self, const char *words)
{
    for (gsize i = 0; *words && i < G_N_ELEMENTS(CLUES); i++)
        if (g_regex_match(self->patterns->clues[i], words, 0, NULL))
            return CLUES[i].counted;
    return 0;
}

static Label *find_label(Labels *self, const char *from, const char *to)
{
    char words[LONGEST_LABEL + 1];
    while (from < to && g_ascii_isspace(*from))
        from++;
    while (from < to && g_ascii_isspace(to[-1]))
        to--;
    if (to - from > LONGEST_LABEL)
        from = g_utf8_find_next_char(to - LONGEST_LABEL - 1, NULL);
    *(char *)mempcpy(words, from, to - from) = '\0';
    Label *label = g_hash_table_lookup(self->labels, words);
    if (label || !*words || g_hash_table_size(self->labels) == MOST_LABELS)
        return label ? label : &self->none;
    g_autofree char *score = fetch(self->patterns->score, words);
    g_autofree char *tail = fetch(self->patterns->tail, words);
    g_autofree char *head = fetch(self->patterns->head, words);
    const char *letter = *score && !g_regex_match(self->patterns->letter, words, 0, NULL)
                             ? strchr("ghf", g_ascii_tolower(*score))
                             : NULL;
    label = g_new(Label, 1);
    *label = (Label){!letter          ? TF_UNNAMED
                     : *letter == 'g' ? TF_PRINTED_G
                     : *letter == 'h' ? TF_PRINTED_H
                                      : TF_PRINTED_F,
                     find_counted(self, tail), strstr(words, "so far") ? 0 : find_counted(self, head),
                     g_regex_match(self->patterns->setting, tail, 0, NULL),
                     g_regex_match(self->patterns->pointer, words, 0, NULL)};
    g_hash_table_insert(self->labels, g_strdup(words), label);
    return label;
}

static void note(Label *label, guint side, TfCount count)
{
    label->varies[side] |= label->counts[side].line && label->counts[side].number.value != count.number.value;
    label->counts[side] = count;
}

static void read_line(Labels *self, const char *at, const char *end, guint32 line, GArray *numbers)
{
    const char *digit = at + strcspn(at, DIGITS "\n");
    Label *before = digit < end ? find_label(self, at, digit) : &self->none;
    for (bool is_used = false; digit < end;) {
        TfPrinted value;
        at = tf_printed_read(digit, &value);
        const char *next = at + strcspn(at, DIGITS "\n");
        Label *after = find_label(self, at, next);
        const bool is_summed = at[strspn(at, " ")] == '+';
        const bool is_in_list = (next < end && at + strspn(at, " ,;->") == next) || g_ascii_isalpha(*at) ||
                                (*at == '.' && next < end && !before->is_pointed);
        const bool is_board =
            strspn(digit, DIGITS) == 8 && !memchr(digit, '0', 8); /* whose first 0 was lost */
        const bool is_total = !is_in_list && !is_board;
        const bool looks_back = before->of_next && !is_used && (before->is_pointed || !after->of_previous);
        g_array_append_vals(numbers, &(TfNumber){value, line, is_summed ? TF_UNNAMED : before->name}, 1);
        is_used = is_total && !looks_back && after->of_previous && before->name == TF_UNNAMED &&
                  !before->is_setting;
        if (is_total && looks_back)
            note(before, 0, (TfCount){value, before->of_next, line});
        else if (is_used)
            note(after, 1, (TfCount){value, after->of_previous, line});
        before = after;
        digit = next;
    }
}

/* Only a cost can have decimals. */
static bool is_sound(const TfCount *count)
{
    return tf_printed_is_whole(count->number) || count->counted & TF_COUNTED_COST;
}

/* A row of headings over just one row of numbers, near the end. */
static void read_small_table(const Labels *self, const char *text, guint32 n_lines, GArray *counts)
{
    enum { END_BYTES = 2000 };
    const gsize length = strlen(text);
    const char *end = length > END_BYTES ? strchr(text + length - END_BYTES, '\n') : text;
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(self->patterns->table, end ? end : "", 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *head = g_match_info_fetch(match, 1);
        g_autofree char *row = g_match_info_fetch(match, 2);
        g_auto(GStrv) headings = g_regex_split(self->patterns->heading_gap, g_strstrip(head), 0);
        g_auto(GStrv) cells = g_regex_split(self->patterns->cell_gap, g_strstrip(row), 0);
        guint32 line = n_lines;
        for (const char *c = end ? strstr(end, row) : NULL; c && *c; c++)
            line -= *c == '\n' && c[1];
        for (guint i = 0;
             g_strv_length(cells) > 1 && g_strv_length(cells) == g_strv_length(headings) && cells[i]; i++) {
            TfCount count = {.counted = find_counted(self, headings[i]), .line = line};
            const char *rest = tf_printed_read(cells[i], &count.number);
            if (count.counted && rest && !*rest && is_sound(&count))
                g_array_append_val(counts, count);
        }
    }
}

static void collect(gpointer words, gpointer data, gpointer counts)
{
    const Label *label = data;
    for (guint side = 0; side < 2; side++)
        if (label->counts[side].line && !label->varies[side] && is_sound(&label->counts[side]))
            g_array_append_vals(counts, &label->counts[side], 1);
}

static int compare_counts(const void *a, const void *b)
{
    const TfCount *first = a;
    const TfCount *second = b;
    return first->line != second->line ? (int)first->line - (int)second->line
                                       : (int)first->counted - (int)second->counted;
}

void tf_find_numbers(const char *text, GArray *numbers, GArray *counts)
{
    static GOnce once = G_ONCE_INIT;
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Labels self = {g_once(&once, compile_patterns, NULL), labels, {TF_UNNAMED}};
    guint32 line = 1;
    for (const char *at = text; *at; line++) {
        const char *end = at + strcspn(at, "\n");
        read_line(&self, at, end, line, numbers);
        at = end + (*end != '\0');
    }
    read_small_table(&self, text, line - 1, counts);
    g_hash_table_foreach(self.labels, collect, counts);
    g_array_sort(counts, compare_counts);
}

#include "space/grid/read/remarks.h"

#define SUFFIX "(?:[_ ]?(?:pos|position|node|cell|point|state))?"
#define START "(?:start|source|src|begin|entrance|起点|入口)" SUFFIX
#define GOAL "(?:goals?|end|targets?|dest|destination|finish|exits?|终点|目标|出口)" SUFFIX
#define IS "[\"']? *+[:=] *+"
#define CELL "(?:[(\\[{]\\s*+\\d++[\\s,]++\\d++\\s*+[)\\]}]|\\d++[ ,]++\\d++)"

/* The names of the groups are those of the remarks. */
static const char pattern[] =
    "(?J)(?<![a-z_])(?:" START " *+, *+" GOAL IS "(?<start>" CELL ") *+, *+(?<goal>" CELL ")"
    "|" START IS "(?<start>" CELL ")(?![ ,]*+\\d)"
    "|" GOAL IS "(?<goal>(?:[(\\[{]\\s*+)?" CELL "(?:\\s*+,\\s*+" CELL ")*+"
    "[\\d ,;()\\[\\]{}]*+))"
    "|^ *+(?:goals? *+: *+(?<goal>none)|neighbou?rs *+: *+(?<neighbours>.*+)"
    "|type ++(?<type>octile)|height ++(?<height>\\d++)|width ++(?<width>\\d++))";

static const GRegex *get_regex(void)
{
    static GRegex *regex;
    /* Raw, since GLib would otherwise check the rest of the text again after each match. */
    if (g_once_init_enter(&regex))
        g_once_init_leave(&regex,
                          g_regex_new(pattern,
                                      G_REGEX_RAW | G_REGEX_OPTIMIZE | G_REGEX_CASELESS | G_REGEX_MULTILINE,
                                      0, NULL));
    return regex;
}

static void record(TfRemark *remark, const GMatchInfo *match, const char *name, guint line)
{
    g_autofree char *value = g_match_info_fetch_named(match, name);
    if (!value || !*g_strstrip(value))
        return;
    if (!remark->value) {
        g_autofree char *whole = g_match_info_fetch(match, 0);
        *remark = (TfRemark){g_steal_pointer(&value), line, 0, strpbrk(whole, "=([{") != NULL};
    } else if (!remark->contradicting_line && !g_str_equal(value, remark->value)) {
        remark->contradicting_line = line;
    }
}

static void search(TfRemarks *self, TfGridSpan span)
{
    g_autoptr(GMatchInfo) match = NULL;
    TfGridSpan passed = {span.start, span.start, span.line};
    g_regex_match_full(get_regex(), span.start, span.end - span.start, 0, 0, &match, NULL);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int offset = 0;
        g_match_info_fetch_pos(match, 0, &offset, NULL);
        passed = (TfGridSpan){passed.end, span.start + offset, passed.line};
        passed.line += (guint)tf_grid_span_count(passed, "\n");
        record(&self->start, match, "start", passed.line);
        record(&self->goal, match, "goal", passed.line);
        record(&self->neighbours, match, "neighbours", passed.line);
        record(&self->type, match, "type", passed.line);
        record(&self->height, match, "height", passed.line);
        record(&self->width, match, "width", passed.line);
    }
}

TfRemarks tf_remarks_find(const char *text, const TfBlock *block)
{
    TfRemarks self = {{NULL}};
    const TfGridSpan last = *tf_block_get_row(block, block->rows->len - 1);
    search(&self, (TfGridSpan){text, tf_block_get_row(block, 0)->start, 1});
    search(&self, (TfGridSpan){last.end, last.end + strlen(last.end),
                               last.line + (guint)tf_grid_span_count(last, "\n")});
    return self;
}

void tf_remarks_clear(TfRemarks *self)
{
    TfRemark *all[] = {&self->start, &self->goal,   &self->neighbours,
                       &self->type,  &self->height, &self->width};
    for (guint i = 0; i < G_N_ELEMENTS(all); i++)
        g_clear_pointer(&all[i]->value, g_free);
}

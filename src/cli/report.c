#include "cli/report.h"

#include "explain/advice.h"
#include "explain/verdict.h"
#include "explain/wording.h"
#include "space/tiles/goal.h"

static void append_padded(GString *out, const char *text, guint width)
{
    g_string_append_printf(out, "%s%*s", text, (int)width - (int)tf_text_width(text), "");
}

GString *tf_report_puzzle(const TfPuzzle *puzzle)
{
    g_auto(GStrv) start = tf_word_grid(&puzzle->start);
    g_auto(GStrv) goal = tf_word_grid(&puzzle->goal);
    const guint width = MAX(tf_text_width(start[0]), tf_text_width(_("Start"))) + 5;
    GString *out = g_string_new("");
    append_padded(out, _("Start"), width);
    g_string_append_printf(out, "%s\n", _("Goal"));
    for (guint row = 0; start[row]; row++) {
        append_padded(out, start[row], width);
        g_string_append_printf(out, "%s\n", goal[row]);
    }
    return out;
}

/* NULL for a search that turns back at no bound of its own. */
static char *join_bounds(const TfSearch *search, const char *separator)
{
    if (search->options.algorithm->loop != TF_LOOP_DEPTH_FIRST)
        return NULL;
    GString *text = g_string_new("");
    for (guint i = 0; i < tf_search_count_layers(search); i++)
        g_string_append_printf(text, "%s%u", i ? separator : "", (guint)tf_search_get_layer(search, i).level);
    return g_string_free(text, FALSE);
}

static guint h_at_start(const TfSearch *search)
{
    return tf_heuristic_evaluate(search->heuristic, &search->puzzle.start);
}

static void append_figure(GString *out, const char *label, const char *figure, const char *remark)
{
    g_string_append(out, "  ");
    append_padded(out, label, 16);
    g_string_append_printf(out, "%14s%s%s\n", figure, *remark ? "  " : "", remark);
}

static void append_counts(GString *out, const TfSearch *search)
{
    const TfCounts *counts = tf_search_get_counts(search);
    g_autofree char *other_count =
        g_strdup_printf(_("as Russell and Norvig count; %s without duplicates, as Korf and Nilsson do"),
                        TF_COUNT(counts->generated - counts->duplicates));
    if (tf_options_use_h(&search->options))
        append_figure(out, _("h at the start"), TF_COUNT(h_at_start(search)), "");
    append_figure(out, _("Expanded"), TF_COUNT(counts->expanded), "");
    append_figure(out, _("Generated"), TF_COUNT(counts->generated), other_count);
    append_figure(out, _("Duplicates"), TF_COUNT(counts->duplicates), "");
    if (counts->reopened > 0)
        append_figure(out, _("Reopened"), TF_COUNT(counts->reopened), "");
    if (tf_options_skip_closed(&search->options))
        append_figure(out, _("Skipped"), TF_COUNT(counts->skipped), "");
    if (counts->discarded > 0)
        append_figure(out, _("Thrown away"), TF_COUNT(counts->discarded), "");
    append_figure(out, tf_options_keep_open(&search->options) ? _("Open") : _("On the path"),
                  TF_COUNT(counts->open), "");
    if (tf_options_keep_open(&search->options)) {
        append_figure(out, _("Closed"), TF_COUNT(counts->closed), "");
        append_figure(out, _("Largest OPEN"), TF_COUNT(counts->max_open), "");
    }
    append_figure(out, _("Deepest node"), TF_COUNT(counts->max_depth), "");
    append_figure(out, _("Seconds"), TF_DECIMAL(search->seconds, 3), "");
}

static void append_line(GString *out, const char *format, const char *text)
{
    g_string_append_printf(out, format, text);
    g_string_append_c(out, '\n');
}

static void append_advice(GString *out, const TfSpec *advice)
{
    g_autoptr(GString) flags = g_string_new("");
    for (TfOption option = 0; option < TF_N_OPTIONS; option++)
        if (advice->given[option])
            g_string_append_printf(flags, " --%s %s", tf_option_infos[option].name, advice->given[option]);
    append_line(out, _("To get further, try: %s"), flags->str + 1);
}

GString *tf_report_in_full(const TfSearch *search, const char *name)
{
    g_autofree char *verdict = tf_verdict_for_search(search);
    g_autofree char *moves = tf_search_format_moves(search);
    g_autofree char *bounds = join_bounds(search, ", ");
    g_autoptr(TfSpec) advice = tf_advise(search);
    GString *out = g_string_new("");
    g_string_append_printf(out, "\n%s\n%s\n", name, verdict);
    if (search->status == TF_UNSOLVABLE) {
        const TfGoal goal = tf_goal_find_reachable(&search->puzzle.start);
        append_line(out, "%s",
                    _("Swap two tiles to make it solvable, or add --search-anyway to watch OPEN run dry."));
        if (goal != TF_GOAL_CUSTOM)
            append_line(out, _("It can reach another goal: --goal %s"), tf_goal_get_name(goal));
        return out;
    }
    if (*moves)
        append_line(out,
                    search->options.notation == TF_NOTATION_TILE ? _("Moves of the tiles: %s")
                                                                 : _("Moves of the blank: %s"),
                    moves);
    if (bounds)
        append_line(out, _("Bounds: %s"), bounds);
    if (advice)
        append_advice(out, advice);
    append_counts(g_string_append_c(out, '\n'), search);
    return out;
}

static GString *describe_briefly(const TfSearch *search, guint line)
{
    g_autofree char *moves = tf_search_format_moves(search);
    const TfShortText expanded = tf_format_count(tf_search_get_counts(search)->expanded);
    GString *out = g_string_new("");
    if (search->status == TF_SOLVED)
        g_string_printf(out,
                        ngettext("Line %u: %s move, %s expanded: %s", "Line %u: %s moves, %s expanded: %s",
                                 search->moves->len),
                        line, TF_COUNT(search->moves->len), expanded.text, moves);
    else
        g_string_printf(out, _("Line %u: %s, %s expanded"), line, tf_word_status(search->status),
                        expanded.text);
    return g_string_append_c(out, '\n');
}

static TfTable *make_table(TfReport report)
{
    static const TfTableColumn columns[] = {
        {"start", N_("Start"), false},
        {"goal", N_("Goal"), false},
        {"algorithm", N_("Algorithm"), false},
        {"heuristic", N_("Heuristic"), false},
        {"status", N_("Status"), false},
        {"moves", N_("Moves"), false},
        {"length", N_("Length"), true},
        {"cost", N_("Cost"), true},
        {"optimal", N_("Optimal"), true},
        {"h", "h", true},
        {"expanded", N_("Expanded"), true},
        {"generated", N_("Generated"), true},
        {"duplicates", N_("Duplicates"), true},
        {"reopened", N_("Reopened"), true},
        {"discarded", N_("Thrown away"), true},
        {"open", N_("Open"), true},
        {"closed", N_("Closed"), true},
        {"max_open", N_("Largest OPEN"), true},
        {"max_depth", N_("Deepest node"), true},
        {"bounds", N_("Bounds"), true},
        {"lower_bound", N_("Lower bound"), true},
        {"seconds", N_("Seconds"), true},
    };
    TfTable *table = tf_table_new(columns, G_N_ELEMENTS(columns));
    if (report.has_line)
        tf_table_add_column(table, (TfTableColumn){"line", N_("Line"), true}, NULL);
    if (report.has_skips)
        tf_table_add_column(table, (TfTableColumn){"skipped", N_("Skipped"), true}, NULL);
    return table;
}

static TfTable *tabulate(const TfSearch *search, TfReport report, guint line)
{
    const TfCounts *c = tf_search_get_counts(search);
    const bool is_solved = search->status == TF_SOLVED;
    const bool uses_h = tf_options_use_h(&search->options);
    const guint64 lower_bound = is_solved ? 0 : tf_search_get_lower_bound(search);
    g_autofree char *moves = is_solved ? tf_search_format_moves(search) : NULL;
    g_autofree char *bounds = join_bounds(search, ",");
    g_autofree char *bound_list =
        bounds ? g_strconcat("[", search->status == TF_UNSOLVABLE ? "" : bounds, "]", NULL) : NULL;

    TfTable *table = make_table(report);
    tf_table_add(table, tf_board_format(&search->puzzle.start).text);
    tf_table_add(table, tf_board_format(&search->puzzle.goal).text);
    tf_table_add(table, search->options.algorithm->name);
    tf_table_add(table, uses_h ? search->options.heuristic : NULL);
    tf_table_add(table, tf_status_get_name(search->status));
    tf_table_add(table, moves);
    tf_table_add_count_if(table, is_solved, search->moves->len);
    tf_table_add_count_if(table, is_solved, search->cost);
    tf_table_add(table, !is_solved                                                    ? NULL
                        : tf_options_get_guarantee(&search->options) == TF_GUARANTEED ? "true"
                                                                                      : "false");
    tf_table_add_count_if(table, uses_h, h_at_start(search));
    const guint64 counts[] = {c->expanded, c->generated, c->duplicates, c->reopened, c->discarded,
                              c->open,     c->closed,    c->max_open,   c->max_depth};
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        tf_table_add_count(table, counts[i]);
    tf_table_add(table, bound_list);
    tf_table_add_count_if(table, lower_bound > 0, lower_bound);
    tf_table_add(table, TF_DECIMAL(search->seconds, 6));
    if (report.has_line)
        tf_table_add_count(table, line);
    if (report.has_skips)
        tf_table_add_count(table, c->skipped);
    return table;
}

TfReport tf_report_plan(TfFormat format, const TfLesson *lesson, bool has_line)
{
    TfReport report = {format, has_line, format == TF_FORMAT_JSON};
    for (guint i = 0; i < lesson->searches->len; i++) {
        TfOptions options;
        tf_spec_resolve(lesson->searches->pdata[i], &lesson->puzzle.goal, &options, NULL);
        report.has_skips |= tf_options_skip_closed(&options);
    }
    return report;
}

GString *tf_report_header(TfReport report)
{
    g_autoptr(TfTable) table = make_table(report);
    table->is_unfinished = true;
    return report.format == TF_FORMAT_TEXT ? g_string_new("") : tf_table_write(table, report.format);
}

GString *tf_report_row(const TfSearch *search, TfReport report, guint line)
{
    if (report.format == TF_FORMAT_TEXT)
        return describe_briefly(search, line);
    g_autoptr(TfTable) table = tabulate(search, report, line);
    table->is_continued = table->is_unfinished = true;
    return tf_table_write(table, report.format);
}

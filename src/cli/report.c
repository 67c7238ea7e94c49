#include "cli/report.h"

#include "explain/advice.h"
#include "explain/verdict.h"
#include "explain/wording.h"

enum { MOST_LISTED_EXPANSIONS = 1000 };

static void append_padded(GString *out, const char *text, guint width)
{
    g_string_append_printf(out, "%s%*s", text, (int)width - (int)tf_text_width(text), "");
}

GString *tf_report_problem(const TfProblem *problem)
{
    const TfKind *kind = problem->kind;
    g_autofree char *text = kind->show_ends ? kind->show_ends(problem) : kind->describe(problem);
    GString *out = g_string_new(text);
    if (kind->show_ends)
        return out;
    g_autofree char *start = tf_problem_name_state(problem, &problem->start);
    g_autofree char *goals = tf_problem_name_goals(problem);
    g_string_append_c(out, '\n');
    g_string_append_printf(out, problem->goals->len > 0 ? _("From %s to %s") : _("From %s, without a goal"),
                           start, goals);
    return g_string_append_c(out, '\n');
}

static GStrv name_path(const TfSummary *search)
{
    GStrv names = g_new0(char *, search->path->len + 2);
    TfState state = search->problem->start;
    names[0] = tf_problem_name_state(search->problem, &state);
    for (guint i = 0; i < search->path->len; i++) {
        state = tf_space_follow(search->space, &state, tf_summary_get_edge(search, i));
        names[i + 1] = tf_problem_name_state(search->problem, &state);
    }
    return names;
}

/* NULL if they are too many. */
static GStrv name_expansions(const TfSearch *search)
{
    const guint64 count = tf_search_get_counts(search)->expanded;
    if (count > MOST_LISTED_EXPANSIONS)
        return NULL;
    GStrv names = g_new0(char *, count + 1);
    g_autoptr(TfView) view = tf_view_new_brief(search);
    for (guint64 step = count; step > 0; step--) {
        if (step == count || !tf_view_has_open(view)) /* a path search shows only its latest step */
            tf_view_seek(view, (TfMoment){step, 0});
        const TfState state = tf_view_get_state(
            view, tf_view_has_open(view) ? tf_view_find_expanded(view, step) : view->current);
        names[step - 1] = tf_problem_name_state(view->problem, &state);
    }
    return names;
}

/* NULL for a search that turns back at no bound of its own. */
static char *join_bounds(const TfSearch *search, bool is_for_people)
{
    if (tf_search_get_summary(search)->options.algorithm->loop != TF_LOOP_DEPTH_FIRST)
        return NULL;
    GString *text = g_string_new("");
    for (guint i = 0; i < tf_search_count_layers(search); i++) {
        const TfAmount bound = tf_search_get_layer(search, i).level;
        g_string_append(text, i == 0 ? "" : is_for_people ? ", " : ",");
        g_string_append(text, bound == TF_INFINITE && !is_for_people ? "\"inf\"" : TF_PLAIN_AMOUNT(bound));
    }
    return g_string_free(text, FALSE);
}

static TfAmount h_at_start(const TfSummary *search)
{
    return tf_heuristic_estimate(search->heuristic, &search->problem->start);
}

static void append_figure(GString *out, const char *label, const char *figure, const char *remark)
{
    g_string_append(out, "  ");
    append_padded(out, label, 16);
    g_string_append_printf(out, "%14s%s%s\n", figure, *remark ? "  " : "", remark);
}

static void append_counts(GString *out, const TfSummary *search)
{
    const TfCounts *counts = &search->counts;
    g_autofree char *other_count =
        g_strdup_printf(_("as Russell and Norvig count; %s without duplicates, as Korf and Nilsson do"),
                        TF_COUNT(counts->generated - counts->duplicates));
    if (tf_options_use_h(&search->options))
        append_figure(out, _("h at the start"), TF_AMOUNT(h_at_start(search)), "");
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
    for (TfOption option = 0; option < tf_count_options(); option++)
        if (advice->given[option])
            g_string_append_printf(flags, " --%s %s", tf_option_get_info(option)->name,
                                   advice->given[option]);
    append_line(out, _("To get further, try: %s"), flags->str + 1);
}

static void append_names(GString *out, const char *format, const char *separator, GStrv names)
{
    g_autofree char *text = names && *names ? g_strjoinv(separator, names) : NULL;
    if (text)
        append_line(out, format, text);
    g_strfreev(names);
}

static void append_solution(GString *out, const TfSummary *search)
{
    const TfKind *kind = search->problem->kind;
    g_autofree char *moves = tf_summary_name_moves(search);
    if (kind->has_short_names)
        append_names(out, _("Path: %s"), " → ", name_path(search));
    if (moves && *moves)
        append_line(out, kind->name_moves ? kind->name_moves(search->space) : _("Moves: %s"), moves);
}

GString *tf_report_in_full(const TfSearch *search, const char *name)
{
    const TfSummary *summary = tf_search_get_summary(search);
    const TfKind *kind = summary->problem->kind;
    g_autofree char *verdict = tf_verdict_for_search(summary);
    g_autofree char *bounds = join_bounds(search, true);
    g_autoptr(TfSpec) advice = tf_advise(summary);
    GString *out = g_string_new("");
    g_string_append_printf(out, "\n%s\n%s\n", name, verdict);
    if (summary->status == TF_UNSOLVABLE) {
        const char *goal = kind->suggest_goal ? kind->suggest_goal(summary->problem) : NULL;
        append_line(out, "%s",
                    _("Swap two tiles to make it solvable, or add --search-anyway to watch OPEN run dry."));
        if (goal)
            append_line(out, _("It can reach another goal: --goal %s"), goal);
        return out;
    }
    if (summary->status == TF_SOLVED)
        append_solution(out, summary);
    if (kind->has_short_names)
        append_names(out, _("Order of expansion: %s"), "; ", name_expansions(search));
    if (bounds)
        append_line(out, _("Bounds: %s"), bounds);
    if (advice)
        append_advice(out, advice);
    append_counts(g_string_append_c(out, '\n'), summary);
    return out;
}

static GString *describe_briefly(const TfSummary *search, guint line)
{
    const bool has_cost = search->problem->kind->has_short_names;
    g_autofree char *moves =
        has_cost ? g_strdup_printf(_("cost %s"), TF_AMOUNT(search->cost)) : tf_summary_name_moves(search);
    const TfShortText expanded = tf_format_count(search->counts.expanded);
    GString *out = g_string_new("");
    if (search->status == TF_SOLVED)
        g_string_printf(out,
                        ngettext("Line %u: %s move, %s expanded: %s", "Line %u: %s moves, %s expanded: %s",
                                 search->path->len),
                        line, TF_COUNT(search->path->len), expanded.text, moves);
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

/* `search` is NULL for a header. */
static void add_kind_columns(TfTable *table, TfFormat format, const TfProblem *problem,
                             const TfSearch *search)
{
    const TfKind *kind = problem->kind;
    if (!kind->has_short_names)
        return;
    const bool is_solved = search && tf_search_get_status(search) == TF_SOLVED;
    g_auto(GStrv) path = is_solved ? name_path(tf_search_get_summary(search)) : NULL;
    g_auto(GStrv) order = search ? name_expansions(search) : NULL;
    tf_table_add_column(table, (TfTableColumn){"kind", N_("Kind")}, kind->name);
    tf_table_add_column(table, (TfTableColumn){"states", N_("States"), true},
                        TF_DECIMAL(problem->n_states, 0));
    if (kind->add_columns)
        kind->add_columns(problem, table);
    tf_table_add_list_column(table, (TfTableColumn){"path", N_("Path")}, format, " -> ",
                             (const char *const *)path);
    tf_table_add_list_column(table, (TfTableColumn){"expanded_order", N_("Order of expansion")}, format, "; ",
                             (const char *const *)order);
}

static TfTable *tabulate(const TfSearch *whole, TfReport report, guint line)
{
    const TfSummary *search = tf_search_get_summary(whole);
    g_autofree char *start = tf_problem_name_state(search->problem, &search->problem->start);
    g_autofree char *goals = tf_problem_name_goals(search->problem);
    const TfCounts *c = &search->counts;
    const bool is_solved = search->status == TF_SOLVED;
    const bool uses_h = tf_options_use_h(&search->options);
    const bool has_lower_bound = !is_solved && search->lower_bound > 0;
    g_autofree char *moves = is_solved ? tf_summary_name_moves(search) : NULL;
    g_autofree char *bounds = join_bounds(whole, false);
    g_autofree char *bound_list =
        bounds ? g_strconcat("[", search->status == TF_UNSOLVABLE ? "" : bounds, "]", NULL) : NULL;

    TfTable *table = make_table(report);
    tf_table_add(table, start);
    tf_table_add(table, goals);
    tf_table_add(table, search->options.algorithm->name);
    tf_table_add(table, uses_h ? search->options.heuristic : NULL);
    tf_table_add(table, tf_status_get_name(search->status));
    tf_table_add(table, moves);
    tf_table_add_count_if(table, is_solved, search->path->len);
    tf_table_add(table, is_solved ? TF_PLAIN_AMOUNT(search->cost) : NULL);
    tf_table_add(table, !is_solved ? NULL : search->guarantee == TF_GUARANTEED ? "true" : "false");
    tf_table_add(table, uses_h ? TF_PLAIN_AMOUNT(h_at_start(search)) : NULL);
    const guint64 counts[] = {c->expanded, c->generated, c->duplicates, c->reopened, c->discarded,
                              c->open,     c->closed,    c->max_open,   c->max_depth};
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        tf_table_add_count(table, counts[i]);
    tf_table_add(table, bound_list);
    tf_table_add(table, has_lower_bound ? TF_PLAIN_AMOUNT(search->lower_bound) : NULL);
    tf_table_add(table, TF_DECIMAL(search->seconds, 6));
    if (report.has_line)
        tf_table_add_count(table, line);
    if (report.has_skips)
        tf_table_add_count(table, c->skipped);
    add_kind_columns(table, report.format, search->problem, whole);
    return table;
}

TfReport tf_report_plan(TfFormat format, const TfLesson *lesson, bool has_line)
{
    TfReport report = {format, has_line, format == TF_FORMAT_JSON};
    for (guint i = 0; i < lesson->searches->len; i++) {
        TfOptions options;
        tf_spec_resolve(lesson->searches->pdata[i], lesson->problem, &options, NULL);
        report.has_skips |= tf_options_skip_closed(&options);
    }
    return report;
}

GString *tf_report_header(TfReport report, const TfProblem *problem)
{
    g_autoptr(TfTable) table = make_table(report);
    add_kind_columns(table, report.format, problem, NULL);
    table->is_unfinished = true;
    return report.format == TF_FORMAT_TEXT ? g_string_new("") : tf_table_write(table, report.format);
}

GString *tf_report_row(const TfSearch *search, TfReport report, guint line)
{
    if (report.format == TF_FORMAT_TEXT)
        return describe_briefly(tf_search_get_summary(search), line);
    g_autoptr(TfTable) table = tabulate(search, report, line);
    table->is_continued = table->is_unfinished = true;
    return tf_table_write(table, report.format);
}

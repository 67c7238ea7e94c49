#include "check/read/work.h"

#include "check/read/answers.h"
#include "check/read/scores.h"
#include "check/read/tags.h"

#define NO_SOLUTION                                                                                          \
    "no (solution|path|route)|(unsolvable|not solvable|unreachable)(?!\\W+(false|no|0)\\b)|"                 \
    "^\\W*path: *(none|null|\\[\\])|无解|(没有?|未)找到|路径: *无"
#define CRASH "Traceback|[a-z](Error|Exception)\\b|Segmentation fault|KeyboardInterrupt|^(Killed|Aborted)\\b"

/* A label that comes more often than this is part of a log. */
enum { MOST_ANSWERS = 8 };

typedef struct {
    TfWork *work;
    TfReader *reader;
    char *text; /* what has been read is erased from it */
    TfAnswers answers;
    guint32 last_expansion; /* its line, or 0 */
} Reading;

/* Only its end is read: a program may well say at first what it will do if there is no solution. */
static bool ends_in(const char *text, const char *pattern)
{
    enum { END_BYTES = 400 };
    const gsize length = strlen(text);
    const char *end = length > END_BYTES ? g_utf8_find_next_char(text + length - END_BYTES, NULL) : text;
    return g_regex_match_simple(pattern, end, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

/* A kind that finds its states in any text gets whatever follows a label and is not plain. */
static bool reads_untagged(const Reading *self)
{
    return self->reader->spelling->read_untagged != NULL;
}

static void doubt_unread(GString *doubt, const TfLabelledAnswer *answer, const char *what)
{
    tf_text_add_sentence(doubt, _("In line %u, “%s” names no state of this problem."), answer->line,
                         tf_text_excerpt(what ? what : answer->text).text);
}

static void doubt_variety(GString *doubt, const TfLabelledAnswer *answer)
{
    tf_text_add_sentence(doubt, _("Lines %u to %u give different answers under one label. Give just one."),
                         answer->first_line, answer->line);
}

static GArray *read_node_numbers(const char *text)
{
    if (!g_regex_match_simple("^[^\\p{L}\\d]*(\\d{1,9}([^\\p{L}\\d]+|$))+$", text, 0, 0))
        return NULL;
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    for (char *at = strpbrk(text, "0123456789"); at; at = strpbrk(at, "0123456789")) {
        const guint number = (guint)g_ascii_strtoull(at, &at, 10);
        g_array_append_val(numbers, number);
    }
    return numbers;
}

static TfLog *read_listed_log(Reading *self, const TfLabelledAnswer *answer)
{
    TfLog *log = tf_log_new(self->reader->space->problem, TF_LOG_LISTED);
    const TfLogRow row = {answer->line, answer->line};
    if (!self->reader->spelling->read_states(self->reader, answer->text, log->states, &log->refused) &&
        !log->refused.reason)
        g_array_set_size(log->states, 0);
    while (log->rows->len < log->states->len)
        g_array_append_val(log->rows, row);
    return log;
}

static void read_order(Reading *self)
{
    TfWork *work = self->work;
    const TfLabelledAnswer *answer = &self->answers.parts[TF_ANSWER_ORDER];
    const bool is_tagged = self->last_expansion > 0;
    if (!answer->text || (is_tagged && answer->line <= self->last_expansion) ||
        (reads_untagged(self) && (answer->varies || answer->is_below)))
        return;
    g_autoptr(TfLog) log = read_listed_log(self, answer);
    /* Node numbers can happen to be a board, though hardly the start. */
    const TfState first = tf_log_count(log) > 0 ? tf_log_get_state(log, 0) : (TfState){{0}};
    if (reads_untagged(self) && tf_log_count(log) < 2 &&
        !tf_state_equal(&first, &self->reader->space->problem->start)) {
        work->node_numbers = is_tagged ? NULL : read_node_numbers(answer->text);
        if (!work->node_numbers)
            return;
    } else if (answer->varies) {
        doubt_variety(work->search_doubt, answer);
    } else if (tf_log_count(log) == 0) {
        doubt_unread(work->search_doubt, answer, log->refused.text);
    } else if (!is_tagged) {
        g_ptr_array_add(work->logs, g_steal_pointer(&log));
    } else if (work->logs->len > 0 && !tf_logs_agree(log, tf_work_get_log(work, 0))) {
        tf_text_add_sentence(work->search_doubt,
                             _("The order in line %u is not that of the lines before it."), answer->line);
    }
    work->depends_on_listing |= !work->node_numbers;
    self->last_expansion = MAX(self->last_expansion, answer->line);
    tf_answer_erase(answer, self->text);
}

static void read_path(Reading *self)
{
    TfWork *work = self->work;
    const TfLabelledAnswer *answer = &self->answers.parts[TF_ANSWER_PATH];
    work->path_heading = answer->heading_line;
    if (!answer->text || (reads_untagged(self) && answer->is_below))
        return;
    g_autoptr(TfRoute) route = tf_reader_read_path(self->reader, answer->text);
    /* One board after the label is the first of several lines of them. */
    g_autoptr(GArray) states = tf_reader_read_states(self->reader, answer->text);
    if (reads_untagged(self) && (!route || (states && states->len == 1 && route->edges->len < 2)))
        return;
    if (route && answer->varies) {
        /* Such a kind's moves may be labelled one at a time, or grow with each expansion. */
        if (reads_untagged(self) && (route->n_moves < 2 || answer->n_times > MOST_ANSWERS))
            return;
        doubt_variety(work->path_doubt, answer);
    } else if (route) {
        route->line = answer->line;
        work->depends_on_listing |= states && states->len > 0;
        g_ptr_array_add(work->routes, g_steal_pointer(&route));
    } else if (!work->denies_solution) {
        g_autoptr(TfLog) log = read_listed_log(self, answer);
        doubt_unread(work->path_doubt, answer, log->refused.text);
        work->depends_on_listing = true;
    }
    tf_answer_erase(answer, self->text);
}

/* A label that stands among the expansions tells of one step, and not of the end. */
static bool is_running_total(const Reading *self, const TfLabelledAnswer *answer)
{
    const TfLog *log = self->work->logs->len > 0 ? tf_work_get_log(self->work, 0) : NULL;
    const bool has_rows = log && log->source != TF_LOG_LISTED && tf_log_count(log) > 0;
    return answer->n_times > 1 && has_rows &&
           answer->first_line < tf_log_get_row(log, tf_log_count(log) - 1)->first_line;
}

static void read_count(Reading *self, TfAnswerPart part, TfCounted counted)
{
    const TfLabelledAnswer *answer = &self->answers.parts[part];
    GString *doubt = part == TF_ANSWER_COST ? self->work->path_doubt : self->work->search_doubt;
    TfCount count = {.counted = counted, .line = answer->line};
    if (!answer->text || is_running_total(self, answer))
        return;
    if (answer->varies)
        doubt_variety(doubt, answer);
    else if (tf_printed_read_answer(answer->text, &count.number))
        g_array_append_val(self->work->counts, count);
    else if (!self->work->denies_solution)
        tf_text_add_sentence(doubt, _("In line %u, “%s” is no number."), answer->line,
                             tf_text_excerpt(answer->text).text);
    tf_answer_erase(answer, self->text);
}

/* Work by hand lists OPEN after each step, and only a single list can be that of the end. */
static void read_open(Reading *self)
{
    const TfLabelledAnswer *answer = &self->answers.parts[TF_ANSWER_OPEN];
    TfPrinted size;
    const bool is_tagged =
        self->work->logs->len > 0 && tf_work_get_log(self->work, 0)->source == TF_LOG_TAGGED;
    if (answer->n_times != 1 || (is_tagged && answer->line < self->last_expansion))
        return;
    g_autoptr(GArray) states = tf_reader_read_states(self->reader, answer->text);
    if (states && !(reads_untagged(self) && states->len == 0)) {
        self->work->open = g_steal_pointer(&states);
        self->work->open_line = answer->line;
        tf_answer_erase(answer, self->text);
    } else if (tf_printed_read_answer(answer->text, &size)) {
        read_count(self, TF_ANSWER_OPEN, TF_COUNTED_MAX_OPEN | TF_COUNTED_OPEN);
    } else if (!reads_untagged(self)) {
        doubt_unread(self->work->search_doubt, answer, NULL);
    }
}

/* A text that is nothing but states or moves is a path if it solves the problem. If not, it may be anything.
 */
static void read_bare_list(Reading *self)
{
    g_autoptr(TfRoute) route = tf_reader_read_path(self->reader, self->text);
    if (!route || route->n_moves == 0)
        return;
    self->work->depends_on_listing = true;
    if (tf_route_solves(route, self->reader->space->problem) && route->n_moves > 1)
        g_ptr_array_add(self->work->routes, g_steal_pointer(&route));
    else
        tf_text_add_sentence(self->work->search_doubt,
                             _("This may be an order or a path. Put “order:” or “path:” before it."));
    *self->text = '\0';
}

static bool begins_at_start(const TfWork *work, const TfProblem *problem)
{
    if (work->logs->len == 0)
        return work->routes->len > 0 && tf_work_get_route(work, 0)->edges->len > 0;
    const TfState first = tf_log_get_state(tf_work_get_log(work, 0), 0);
    return tf_state_equal(&first, &problem->start);
}

static TfWork *create(const char *plain)
{
    TfWork *self = g_new(TfWork, 1);
    *self = (TfWork){.logs = g_ptr_array_new_with_free_func((GDestroyNotify)tf_log_free),
                     .routes = g_ptr_array_new_with_free_func((GDestroyNotify)tf_route_free),
                     .counts = g_array_new(FALSE, FALSE, sizeof(TfCount)),
                     .search_doubt = g_string_new(""),
                     .path_doubt = g_string_new(""),
                     .notes = g_string_new(""),
                     .has_gap = strstr(plain, "\n...") != NULL, /* "…" has become three dots too */
                     .denies_solution = ends_in(plain, NO_SOLUTION),
                     .has_crashed = ends_in(plain, CRASH)};
    return self;
}

TfWork *tf_work_read(const char *plain, TfReader *reader)
{
    g_autofree char *text = g_strdup(plain);
    TfWork *work = create(plain);
    Reading self = {work, reader, text, tf_answers_find(plain)};
    self.last_expansion = tf_read_tagged_lines(reader, text, work);
    read_order(&self);
    read_path(&self);
    if (self.last_expansion > 0 || !reads_untagged(&self))
        read_open(&self);
    work->has_order = self.last_expansion > 0;
    if (reads_untagged(&self))
        reader->spelling->read_untagged(reader, text, work);
    else if (!work->has_order && work->routes->len == 0)
        read_bare_list(&self);
    read_count(&self, TF_ANSWER_COST, TF_COUNTED_COST);
    read_count(&self, TF_ANSWER_EXPANDED, TF_COUNTED_EXPANDED);
    read_count(&self, TF_ANSWER_GENERATED, TF_COUNTED_GENERATED);
    tf_answers_clear(&self.answers);
    if (reader->has_skipped_number)
        tf_text_add_sentence(work->logs->len > 0 ? work->search_doubt : work->path_doubt,
                             _("Numbers in brackets were not checked. Give them after “cost:”, or as g=, h= "
                               "and f= on EXPAND lines."));

    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(TfNumber));
    tf_find_numbers(text, numbers, work->counts);
    for (guint i = 0; i < work->logs->len; i++)
        if (!tf_log_is_stated(tf_work_get_log(work, i)))
            tf_log_find_scores(work->logs->pdata[i], numbers);
    for (guint i = 0; i < work->routes->len; i++)
        tf_reader_name_moves(reader, work->routes->pdata[i]);
    work->begins_at_start = begins_at_start(work, reader->space->problem);
    return work;
}

void tf_work_free(TfWork *self)
{
    g_ptr_array_unref(self->logs);
    g_clear_pointer(&self->node_numbers, g_array_unref);
    g_ptr_array_unref(self->routes);
    g_array_unref(self->counts);
    g_clear_pointer(&self->open, g_array_unref);
    g_string_free(self->search_doubt, TRUE);
    g_string_free(self->path_doubt, TRUE);
    g_string_free(self->notes, TRUE);
    g_clear_pointer(&self->other, tf_problem_unref);
    g_free(self);
}

#include "check/read/scores.h"

#include "check/read/numbers.h"

/* A number may stand on a state's own lines, above it, or below it. */
typedef enum { ZONE_OWN, ZONE_ABOVE, ZONE_BELOW, N_ZONES, NO_ZONE = N_ZONES } Zone;

enum { REACH = 6 /* lines */, COLUMNS_A_ZONE = 6, FEWEST_ROWS = 4, FEWEST_TO_FORGIVE_ONE = 6 };

typedef struct {
    TfLog *log;
    const TfNumber *numbers;
    guint *n_before; /* for each line, how many numbers come before it */
    guint32 n_lines;
} Page;

typedef struct {
    guint first, end;
} Span;

static Span find_span(const Page *self, guint index, Zone zone)
{
    const TfLogRow *row = tf_log_get_row(self->log, index);
    guint32 first = row->first_line;
    guint32 last = row->last_line;
    if (row->first_line == 0 || row->top > row->first_line) /* it shares its lines with the one before */
        return (Span){0};
    if (zone == ZONE_ABOVE) {
        first = MAX(row->top, row->first_line - MIN(row->first_line, REACH));
        last = row->first_line - 1;
    } else if (zone == ZONE_BELOW) {
        first = row->last_line + 1;
        last = MIN(row->bottom, row->last_line + REACH);
    }
    return (Span){self->n_before[MIN(first, self->n_lines)], self->n_before[MIN(last + 1, self->n_lines)]};
}

/* They are counted from the state outwards. NULL if there are too few. */
static const TfNumber *get_number(const Page *self, Span span, Zone zone, guint ordinal)
{
    if (span.first + ordinal >= span.end)
        return NULL;
    return &self->numbers[zone == ZONE_ABOVE ? span.end - 1 - ordinal : span.first + ordinal];
}

/* With TF_UNNAMED, the nearest that has any name. */
static const TfNumber *find_named(const Page *self, guint row, Zone zone, TfScoreName name)
{
    const Span span = find_span(self, row, zone);
    const TfNumber *number = NULL;
    for (guint i = 0; (number = get_number(self, span, zone, i)); i++)
        if (name == TF_UNNAMED ? number->name != TF_UNNAMED : number->name == name)
            break;
    return number;
}

/* A number between two states may belong to either. One before the first state or after the last settles it,
 * and so does standing nearer to one of them. */
static Zone choose_zone(const Page *self, TfScoreName name)
{
    const guint last = tf_log_count(self->log) - 1;
    if (find_named(self, 0, ZONE_OWN, name) || find_named(self, 1, ZONE_OWN, name))
        return ZONE_OWN;
    const TfNumber *below = find_named(self, 0, ZONE_BELOW, TF_UNNAMED);
    const TfNumber *above = find_named(self, 1, ZONE_ABOVE, TF_UNNAMED);
    const guint32 to_earlier = below ? below->line - tf_log_get_row(self->log, 0)->last_line : G_MAXUINT32;
    const guint32 to_later = above ? tf_log_get_row(self->log, 1)->first_line - above->line : G_MAXUINT32;
    const bool leads = find_named(self, 0, ZONE_ABOVE, name) != NULL;
    const bool trails = find_named(self, last, ZONE_BELOW, name) != NULL;
    if (leads && !trails)
        return ZONE_ABOVE;
    if (trails && !leads)
        return to_earlier <= to_later ? ZONE_BELOW : NO_ZONE;
    if (to_earlier != to_later)
        return to_earlier < to_later ? ZONE_BELOW : ZONE_ABOVE;
    const TfNumber *g = find_named(self, 0, ZONE_BELOW, TF_PRINTED_G);
    return g && g->number.value == 0 ? ZONE_BELOW : g || leads ? ZONE_ABOVE : NO_ZONE;
}

/* A label that few of the states have tells of something else. */
static void read_named(const Page *self, TfScoreName name)
{
    const guint count = tf_log_count(self->log);
    const Zone zone = choose_zone(self, name);
    guint n_found = 0;
    for (guint row = 0; zone != NO_ZONE && row < count; row++)
        n_found += find_named(self, row, zone, name) ? 1 : 0;
    for (guint row = 0; n_found > 1 && 2 * n_found >= count && row < count; row++) {
        const TfNumber *number = find_named(self, row, zone, name);
        if (number)
            tf_log_get_row(self->log, row)->scores[name] = number->number;
    }
}

/* The numbers that stand in the same place by each state. */
typedef struct {
    Zone zone;
    guint ordinal;
} Column;

static const TfNumber *get_cell(const Page *self, Column column, guint row)
{
    return get_number(self, find_span(self, row, column.zone), column.zone, column.ordinal);
}

/* The last row may be the goal's, and be written otherwise. A long log may have one wrong sum. Returns how
 * many it has, or G_MAXUINT if these are not g, h and f. */
static guint count_wrong_sums(const Page *self, const Column columns[TF_N_PRINTED])
{
    const guint count = tf_log_count(self->log);
    guint n_wrong = 0;
    for (guint row = 0; row + 1 < count; row++) {
        const TfNumber *g = get_cell(self, columns[TF_PRINTED_G], row);
        const TfNumber *h = get_cell(self, columns[TF_PRINTED_H], row);
        const TfNumber *f = get_cell(self, columns[TF_PRINTED_F], row);
        if (!g || !h || !f || g == h || g == f || h == f ||
            (row == 0 && (g->number.value != 0 || h->number.value == 0)) ||
            (row == 1 && g->number.value == 0))
            return G_MAXUINT;
        n_wrong += tf_printed_fits(f->number, g->number.value + h->number.value) ? 0 : 1;
        if (n_wrong > (count >= FEWEST_TO_FORGIVE_ONE ? 1 : 0))
            return G_MAXUINT;
    }
    return n_wrong;
}

static void read_sums(const Page *self)
{
    Column columns[N_ZONES * COLUMNS_A_ZONE];
    guint count = 0;
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++) {
        columns[count] = (Column){i / COLUMNS_A_ZONE, i % COLUMNS_A_ZONE};
        count += get_cell(self, columns[count], 0) && get_cell(self, columns[count], 1) ? 1 : 0;
    }
    Column best[TF_N_PRINTED] = {0};
    guint fewest = G_MAXUINT;
    for (guint i = 0; i < count * count * count && fewest > 0; i++) {
        const Column three[] = {columns[i % count], columns[i / count % count], columns[i / count / count]};
        const guint n_wrong = count_wrong_sums(self, three);
        if (n_wrong < fewest)
            memcpy(best, three, sizeof best);
        fewest = MIN(fewest, n_wrong);
    }
    for (guint row = 0; fewest != G_MAXUINT && row + 1 < tf_log_count(self->log); row++)
        for (TfScoreName name = 0; name < TF_N_PRINTED; name++)
            tf_log_get_row(self->log, row)->scores[name] = get_cell(self, best[name], row)->number;
}

void tf_log_find_scores(TfLog *log, const GArray *numbers)
{
    if (tf_log_count(log) < 2 || numbers->len == 0)
        return;
    const guint32 n_lines = g_array_index(numbers, TfNumber, numbers->len - 1).line + 1;
    g_autofree guint *n_before = g_new(guint, n_lines + 1);
    const Page self = {log, (const TfNumber *)numbers->data, n_before, n_lines};
    for (guint line = 0, count = 0; line <= n_lines; line++) {
        while (count < numbers->len && self.numbers[count].line < line)
            count++;
        n_before[line] = count;
    }
    for (TfScoreName name = 0; name < TF_N_PRINTED; name++)
        read_named(&self, name);
    if (tf_log_count(log) >= FEWEST_ROWS && !tf_log_has_scores(log))
        read_sums(&self);
}

#include "reader/scores.h"

/* A number may stand on a board's own lines, above it, or below it. */
typedef enum { ZONE_OWN, ZONE_ABOVE, ZONE_BELOW, N_ZONES } Zone;

enum { PER_ZONE = TF_MAX_SCORE_COLUMNS / N_ZONES, REACH = 6 /* lines */, FEWEST_ROWS = 3 };

/* How many numbers lie before this line. */
static guint count_before(const GArray *numbers, guint32 line)
{
    guint low = 0;
    for (guint high = numbers->len; low < high;) {
        const guint middle = low + (high - low) / 2;
        if (g_array_index(numbers, TfNumber, middle).line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Above a board they are counted from it upwards. NULL if there is none. */
static const TfNumber *find_number(const TfLog *log, const GArray *numbers, guint row, Zone zone,
                                   guint ordinal)
{
    const TfPlace *place = &g_array_index(log->places, TfPlace, row);
    const guint32 top =
        MAX(row ? place[-1].last_line + 1 : 0, place->first_line - MIN(place->first_line, REACH));
    const guint32 bottom =
        MIN(row + 1 < tf_log_count(log) ? place[1].first_line : G_MAXUINT32, place->last_line + 1 + REACH);
    const guint32 lines[] = {
        [ZONE_OWN] = place->first_line, [ZONE_ABOVE] = top, [ZONE_BELOW] = place->last_line + 1};
    const guint32 ends[] = {
        [ZONE_OWN] = place->last_line + 1, [ZONE_ABOVE] = place->first_line, [ZONE_BELOW] = bottom};
    const guint first = count_before(numbers, lines[zone]);
    const guint end = count_before(numbers, ends[zone]);
    if (top > place->first_line || bottom <= place->last_line ||
        first + ordinal >= end) /* it may share its lines */
        return NULL;
    return &g_array_index(numbers, TfNumber, zone == ZONE_ABOVE ? end - 1 - ordinal : first + ordinal);
}

const guint32 *tf_scores_find(const TfScores *self, TfNamed named)
{
    for (guint i = 0; i < self->count; i++)
        if (self->columns[i].named == named)
            return self->columns[i].values;
    return NULL;
}

/* The first board must have it, or a label above each board would pass for one below the board before. */
static void read_column(TfScores *self, const TfLog *log, const GArray *numbers, Zone zone, guint ordinal)
{
    const guint count = tf_log_count(log);
    const TfNumber *first = find_number(log, numbers, 0, zone, ordinal);
    const TfNumber *before_last = find_number(log, numbers, count - 1, ZONE_BELOW, ordinal);
    if (!first || (zone == ZONE_BELOW && log->has_others_between) ||
        (first->named && tf_scores_find(self, first->named)) ||
        (zone == ZONE_BELOW && first->named && (!before_last || before_last->named != first->named)))
        return;
    g_autofree guint32 *values = g_new(guint32, count);
    for (guint row = 0, n_missing = 0; row < count; row++) {
        const TfNumber *number = find_number(log, numbers, row, zone, ordinal);
        values[row] = number && number->named == first->named ? number->value : TF_NOT_PRINTED;
        if (values[row] == TF_NOT_PRINTED && (++n_missing > 1 || row + 1 < count))
            return;
    }
    self->columns[self->count++] = (TfScoreColumn){first->named, g_steal_pointer(&values)};
}

/* The last row may be the goal's, and be written otherwise. */
static bool add_up(const TfScoreColumn *g, const TfScoreColumn *h, const TfScoreColumn *f, guint count)
{
    if (g == h || g == f || h == f || g->values[0] != 0 || h->values[0] == 0 || g->values[1] == 0)
        return false;
    for (guint row = 0; row + 1 < count; row++)
        if (g->values[row] + h->values[row] != f->values[row])
            return false;
    return true;
}

static void name_by_sums(TfScores *self, guint count)
{
    TfScoreColumn *columns = self->columns;
    for (guint i = 0; i < self->count * self->count * self->count; i++) {
        TfScoreColumn *three[] = {&columns[i % self->count], &columns[i / self->count % self->count],
                                  &columns[i / self->count / self->count]};
        if (!add_up(three[0], three[1], three[2], count))
            continue;
        for (TfNamed named = TF_NAMED_G; named <= TF_NAMED_F; named++) {
            three[named - 1]->named = named;
            three[named - 1]->values[count - 1] = TF_NOT_PRINTED;
        }
        return;
    }
}

TfScores tf_scores_read(const TfLog *log, const GArray *numbers)
{
    TfScores self = {0};
    for (guint i = 0; i < TF_MAX_SCORE_COLUMNS && tf_log_count(log) > 1; i++)
        read_column(&self, log, numbers, i / PER_ZONE, i % PER_ZONE);
    if (tf_log_count(log) > FEWEST_ROWS && !tf_scores_find(&self, TF_NAMED_G) &&
        !tf_scores_find(&self, TF_NAMED_H) && !tf_scores_find(&self, TF_NAMED_F))
        name_by_sums(&self, tf_log_count(log));
    return self;
}

void tf_scores_clear(TfScores *self)
{
    for (guint i = 0; i < self->count; i++)
        g_free(self->columns[i].values);
    self->count = 0;
}

#include "check/class/roster.h"

#include "base/text.h"
#include "check/class/names.h"

static void clear_student(gpointer data)
{
    TfStudent *student = data;
    g_free(student->name);
    g_strfreev(student->cells);
}

TfRoster *tf_roster_new(void)
{
    TfRoster *self = g_new(TfRoster, 1);
    *self = (TfRoster){g_array_new(FALSE, FALSE, sizeof(TfRosterColumn)),
                       g_array_new(FALSE, FALSE, sizeof(TfStudent))};
    g_array_set_clear_func(self->students, clear_student);
    return self;
}

TfRoster *tf_roster_new_numbered(guint count)
{
    TfRoster *self = tf_roster_new();
    for (guint i = 0; i < count; i++)
        g_array_append_vals(self->students, &(TfStudent){g_strdup_printf("%u", i + 1), g_new0(char *, 1), i},
                            1);
    return self;
}

TfRoster *tf_roster_copy(const TfRoster *other)
{
    TfRoster *self = tf_roster_new();
    tf_roster_add_columns(self, other);
    for (guint i = 0; i < other->students->len; i++)
        tf_roster_add(self, other, i);
    return self;
}

void tf_roster_free(TfRoster *self)
{
    g_array_unref(self->columns);
    g_array_unref(self->students);
    g_free(self);
}

static int find_column(const TfRoster *self, const char *heading)
{
    for (guint i = 0; i < self->columns->len; i++)
        if (g_ascii_strcasecmp(tf_roster_get_column(self, i)->heading, heading) == 0)
            return (int)i;
    return -1;
}

bool tf_roster_add_column(TfRoster *self, const char *heading, TfColumnRole role)
{
    if (find_column(self, heading) >= 0)
        return false;
    g_array_append_vals(self->columns, &(TfRosterColumn){g_intern_string(heading), role}, 1);
    return true;
}

void tf_roster_add_columns(TfRoster *self, const TfRoster *other)
{
    for (guint i = 0; i < other->columns->len; i++)
        tf_roster_add_column(self, tf_roster_get_column(other, i)->heading,
                             tf_roster_get_column(other, i)->role);
}

void tf_roster_add(TfRoster *self, const TfRoster *other, guint index)
{
    const TfStudent *model = tf_roster_get(other, index);
    TfStudent student = {g_strdup(model->name), g_new0(char *, self->columns->len + 1), model->row};
    for (guint i = 0; i < self->columns->len; i++) {
        const int column = find_column(other, tf_roster_get_column(self, i)->heading);
        student.cells[i] = g_strdup(column >= 0 ? model->cells[column] : "");
    }
    g_array_append_val(self->students, student);
}

char *tf_identifier_fold(const char *identifier)
{
    /* A program that took it for a number may have written "4100.0". */
    const gsize n_digits = strspn(identifier, "0123456789");
    g_autofree char *whole =
        g_strndup(identifier, g_str_equal(identifier + n_digits, ".0") ? n_digits : strlen(identifier));
    g_autofree char *run = tf_name_run_together(whole, TF_ACCENTS_DROPPED);
    const char *start = run;
    while (start[0] == '0' && start[1])
        start++;
    return g_strdup(start);
}

/* What two rosters are compared by: a column of identifiers, or the names where `column` is -1. */
typedef struct {
    int column;
    TfAccents accents;
} Feature;

/* Each value that just one student has, with their index + 1; and those that several have, with NULL. */
static GHashTable *index_by(const TfRoster *self, Feature feature)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < self->students->len; i++) {
        const TfStudent *student = tf_roster_get(self, i);
        char *value = feature.column >= 0 ? tf_identifier_fold(student->cells[feature.column])
                                          : tf_name_make_key(student->name, feature.accents);
        g_hash_table_replace(index, value,
                             !*value || g_hash_table_contains(index, value) ? NULL : GUINT_TO_POINTER(i + 1));
    }
    return index;
}

typedef struct {
    const TfRoster *now, *earlier;
    int *found;
    bool *is_taken; /* for each student of `earlier` */
} Pairing;

static void pair_by(const Pairing *self, Feature now, Feature earlier)
{
    g_autoptr(GHashTable) here = index_by(self->now, now);
    g_autoptr(GHashTable) there = index_by(self->earlier, earlier);
    GHashTableIter iter;
    gpointer value = NULL;
    gpointer number = NULL;
    g_hash_table_iter_init(&iter, here);
    while (g_hash_table_iter_next(&iter, &value, &number)) {
        const int own = GPOINTER_TO_INT(number) - 1;
        const int other = GPOINTER_TO_INT(g_hash_table_lookup(there, value)) - 1;
        if (own >= 0 && other >= 0 && self->found[own] < 0 && !self->is_taken[other]) {
            self->found[own] = other;
            self->is_taken[other] = true;
        }
    }
}

/* A column such as "ID" may only number the rows, and then changes when a student is put in between. */
static bool numbers_rows(const TfRoster *self, guint column)
{
    for (guint i = 0; i < self->students->len; i++)
        if (!g_str_equal(tf_roster_get(self, i)->cells[column], TF_DECIMAL(i + 1, 0)))
            return false;
    return true;
}

static void pair_by_identifiers(const Pairing *self, bool are_row_numbers)
{
    for (guint i = 0; i < self->now->columns->len; i++) {
        const TfRosterColumn *column = tf_roster_get_column(self->now, i);
        const int other = find_column(self->earlier, column->heading);
        if (column->role == TF_COLUMN_IDENTIFIER && other >= 0 &&
            numbers_rows(self->now, i) == are_row_numbers)
            pair_by(self, (Feature){(int)i}, (Feature){other});
    }
}

int *tf_roster_find_in(const TfRoster *self, const TfRoster *earlier)
{
    g_autofree bool *is_taken = g_new0(bool, earlier->students->len);
    const Pairing pairing = {self, earlier, g_new(int, self->students->len), is_taken};
    for (guint i = 0; i < self->students->len; i++)
        pairing.found[i] = -1;
    pair_by_identifiers(&pairing, false);
    pair_by(&pairing, (Feature){-1, TF_ACCENTS_KEPT}, (Feature){-1, TF_ACCENTS_KEPT});
    pair_by(&pairing, (Feature){-1, TF_ACCENTS_DROPPED}, (Feature){-1, TF_ACCENTS_DROPPED});
    pair_by_identifiers(&pairing, true);
    return pairing.found;
}

#include "check/class/gradebook.h"

#include "base/text.h"

/* What one student has handed in. */
typedef struct {
    const TfPiece *best; /* or NULL, if nothing could be judged */
    const TfPiece *by_hand, *copied, *shared;
    bool has_work, has_other_score;
} Account;

guint tf_gradebook_count_parts(const TfKeyRow *row, bool is_by_parts)
{
    guint count = 0;
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++)
        count += row->answers[part] != NULL;
    return is_by_parts ? count : 1;
}

static void add_piece(Account *self, const TfPiece *piece)
{
    self->has_work = true;
    if (piece->hand_in->kind == TF_HAND_IN_BY_HAND)
        self->by_hand = piece;
    if (piece->same_as != TF_NOBODY)
        self->copied = piece;
    if (!piece->has_points)
        return;
    self->has_other_score |= self->best && self->best->points != piece->points;
    if (!self->best || piece->points > self->best->points)
        self->best = piece;
}

static Account *open_accounts(const TfKey *key, const GArray *pieces)
{
    Account *accounts = g_new0(Account, key->rows->len);
    for (guint i = 0; i < pieces->len; i++) {
        const TfPiece *piece = &g_array_index(pieces, TfPiece, i);
        if (piece->hand_in && piece->student != TF_NOBODY)
            add_piece(&accounts[piece->student], piece);
        for (gsize k = 0; piece->match.n_students > 1 && k < G_N_ELEMENTS(piece->match.students); k++)
            accounts[piece->match.students[k]].shared = piece;
    }
    return accounts;
}

static void tell_of_file(GString *text, const char *format, const TfPiece *piece)
{
    g_autofree char *name = g_filename_display_basename(piece->hand_in->path);
    tf_text_add_sentence(text, format, name);
}

/* What the marker should look at. */
static char *write_note(const Account *self, const TfKey *key)
{
    GString *text = g_string_new("");
    if (self->shared)
        tell_of_file(text, _("“%s” may be theirs, but fits another student too."), self->shared);
    else if (!self->has_work)
        tf_text_add_sentence(text, "%s", _("No work was handed in."));
    if (self->by_hand)
        tell_of_file(text, _("Mark “%s” by hand."), self->by_hand);
    else if (self->has_work && !self->best)
        tf_text_add_sentence(text, "%s", _("Nothing that was handed in could be checked. Mark it by hand."));
    if (self->best && self->best->has_unread_answer)
        tell_of_file(text, _("A part of “%s” could not be read, and earned no point."), self->best);
    if (self->has_other_score)
        tell_of_file(text, _("Their files earn different points. The best counts: “%s”."), self->best);
    if (self->best && self->best->match.is_guess)
        tell_of_file(text, _("See that “%s” is theirs."), self->best);
    if (self->copied)
        tf_text_add_sentence(text, _("These are exactly the answers to the exercise of %s."),
                             tf_roster_get(key->roster, (guint)self->copied->same_as)->name);
    return g_string_free(text, FALSE);
}

/* A gradebook wants its own columns first, so `name` is there only if those do not hold the name. */
static bool needs_name_column(const TfRoster *roster)
{
    guint roles = 0;
    for (guint i = 0; i < roster->columns->len; i++)
        roles |= 1U << tf_roster_get_column(roster, i)->role;
    const guint halves = 1U << TF_COLUMN_GIVEN_NAME | 1U << TF_COLUMN_SURNAME;
    return !(roles & 1U << TF_COLUMN_NAME) && (roles & halves) != halves;
}

static TfTable *make_table(const TfRoster *roster)
{
    static const TfTableColumn own[] = {
        {"points", N_("Points"), true}, {"out_of", N_("Out of"), true}, {"note", N_("Note")}};
    TfTable *table = tf_table_new(&(TfTableColumn){"name", N_("Name")}, needs_name_column(roster) ? 1 : 0);
    for (guint i = 0; i < roster->columns->len; i++) {
        const char *heading = tf_roster_get_column(roster, i)->heading;
        tf_table_add_column(table, (TfTableColumn){heading, heading}, NULL);
    }
    g_array_append_vals(table->columns, own, G_N_ELEMENTS(own));
    return table;
}

static int compare_places(const void *a, const void *b, void *key)
{
    return (int)tf_key_get_row(key, *(const guint *)a)->place -
           (int)tf_key_get_row(key, *(const guint *)b)->place;
}

TfTable *tf_gradebook_tabulate(const TfKey *key, const GArray *pieces, bool is_by_parts)
{
    TfTable *table = make_table(key->roster);
    g_autofree Account *accounts = open_accounts(key, pieces);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < key->rows->len; i++)
        g_array_append_val(order, i);
    g_array_sort_with_data(order, compare_places, (gpointer)key);
    for (guint i = 0; i < order->len; i++) {
        const guint index = g_array_index(order, guint, i);
        const Account *account = &accounts[index];
        g_autofree char *note = write_note(account, key);
        if (needs_name_column(key->roster))
            tf_table_add(table, tf_roster_get(key->roster, index)->name);
        for (char **cell = tf_roster_get(key->roster, index)->cells; *cell; cell++)
            tf_table_add(table, *cell);
        /* Work that waits for a person has no score yet, where 0 would be untrue. */
        tf_table_add_count_if(table, account->best || (!account->has_work && !account->shared),
                              account->best ? account->best->points : 0);
        tf_table_add_count(table, tf_gradebook_count_parts(tf_key_get_row(key, index), is_by_parts));
        tf_table_add(table, note);
    }
    return table;
}

#include "check/class/marking.h"

#include "base/text.h"
#include "check/class/gradebook.h"
#include "check/class/points.h"
#include "check/class/spreadsheet.h"
#include "check/read/plain.h"

typedef struct {
    const TfTask *task;
    TfKey *key;       /* or NULL */
    bool is_by_parts; /* answers are compared with the key's */
    GArray *hand_ins;
    GArray *matches;     /* a TfMatch for each */
    bool is_whole_class; /* a folder, a zip file or a spreadsheet was given */
    GArray *pieces;
    int n_judged;  /* atomic */
    GError *error; /* atomic: the first */
} Marker;

static void clear_piece(gpointer piece)
{
    g_clear_pointer(&((TfPiece *)piece)->check, tf_check_free);
}

static void clear_marker(Marker *self)
{
    g_clear_pointer(&self->pieces, g_array_unref);
    g_clear_pointer(&self->hand_ins, g_array_unref);
    g_clear_pointer(&self->matches, g_array_unref);
    g_clear_pointer(&self->key, tf_key_free);
    g_clear_error(&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marker, clear_marker)

static const char *get_name(const Marker *self, int student)
{
    return !self->key || student == TF_NOBODY ? NULL : tf_roster_get(self->key->roster, (guint)student)->name;
}

static void collect(Marker *self, const char *const *paths)
{
    g_autoptr(TfMatcher) matcher = self->key ? tf_matcher_new(self->key->roster) : NULL;
    for (; *paths; paths++) {
        if (matcher && tf_spreadsheet_split(*paths, matcher, self->hand_ins, self->matches))
            self->is_whole_class = true;
        else
            self->is_whole_class |= tf_hand_ins_add(self->hand_ins, *paths, self->task->progress);
        while (self->matches->len < self->hand_ins->len) {
            const TfHandIn *hand_in = &g_array_index(self->hand_ins, TfHandIn, self->matches->len);
            const TfMatch match =
                matcher ? tf_matcher_find_file(matcher, hand_in->path, hand_in->n_given) : (TfMatch){0};
            g_array_append_val(self->matches, match);
        }
    }
    for (guint i = 0; i < self->hand_ins->len; i++) {
        const TfMatch match = g_array_index(self->matches, TfMatch, i);
        const TfPiece piece = {&g_array_index(self->hand_ins, TfHandIn, i), match,
                               match.n_students == 1 ? (int)match.students[0] : TF_NOBODY,
                               .same_as = TF_NOBODY};
        g_array_append_val(self->pieces, piece);
    }
}

static TfCheck *refuse_stranger(const Marker *self, const TfMatch *match)
{
    if (match->n_students == 0)
        return tf_check_new(_("No name of the key fits this work."));
    g_autofree char *reason =
        g_strdup_printf(_("This work fits more than one student, so it goes to none: %s; %s%s. Put a student "
                          "number in its name."),
                        get_name(self, (int)match->students[0]), get_name(self, (int)match->students[1]),
                        match->n_students > 2 ? "; …" : "");
    return tf_check_new(reason);
}

static TfCheck *judge_by_parts(const Marker *self, TfPiece *piece, const TfTask *task, const char *bytes,
                               gsize length)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *plain = tf_work_make_plain(bytes, length, &cause);
    return plain ? tf_points_award(self->key, piece, task, plain) : tf_check_new(cause->message);
}

static TfCheck *judge_text(const Marker *self, TfPiece *piece, GBytes *contents, GError **error)
{
    const gsize length = g_bytes_get_size(contents);
    const char *bytes = length > 0 ? g_bytes_get_data(contents, NULL) : "";
    TfTask task = *self->task;
    if (self->key) {
        const TfKeyRow *row = tf_key_get_row(self->key, (guint)piece->student);
        task = (TfTask){row->problem, row->spec, task.pool, task.progress};
    }
    if (self->is_by_parts)
        return judge_by_parts(self, piece, &task, bytes, length);
    TfCheck *check = tf_check_work(&task, bytes, length, error);
    piece->has_points = check && check->verdict != TF_VERDICT_UNCHECKED;
    piece->points = check && check->verdict == TF_VERDICT_RIGHT ? 1 : 0;
    return check;
}

static TfCheck *judge(const Marker *self, TfPiece *piece, GError **error)
{
    const bool is_text = piece->hand_in->kind == TF_HAND_IN_TEXT;
    if (self->key && piece->student == TF_NOBODY &&
        (is_text || piece->match.n_students > 1 || piece->hand_in->kind == TF_HAND_IN_BY_HAND))
        return refuse_stranger(self, &piece->match);
    if (!is_text)
        return tf_check_new(piece->hand_in->reason);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) contents = tf_hand_in_read(piece->hand_in, &cause);
    return contents ? judge_text(self, piece, contents, error) : tf_check_new(cause->message);
}

/* On a thread of the pool. */
static void judge_piece(gpointer piece, gpointer marker)
{
    Marker *self = marker;
    GError *error = NULL;
    const double done = (double)g_atomic_int_add(&self->n_judged, 1) / self->pieces->len;
    if (!g_atomic_pointer_get(&self->error) && tf_progress_report(self->task->progress, done, &error))
        ((TfPiece *)piece)->check = judge(self, piece, &error);
    if (error && !g_atomic_pointer_compare_and_exchange(&self->error, NULL, error))
        g_error_free(error);
}

static bool judge_all(Marker *self, GError **error)
{
    GThreadPool *pool = g_thread_pool_new(judge_piece, self, (int)g_get_num_processors(), FALSE, NULL);
    for (guint i = 0; i < self->pieces->len; i++)
        g_thread_pool_push(pool, &g_array_index(self->pieces, TfPiece, i), NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
    if (!self->error)
        return tf_progress_report(self->task->progress, 1, error);
    g_propagate_error(error, g_steal_pointer(&self->error));
    return false;
}

static void add_absent(Marker *self, GString *missing)
{
    g_autofree bool *has_work = g_new0(bool, self->key->rows->len);
    g_autofree bool *may_have_work = g_new0(bool, self->key->rows->len);
    for (guint i = 0; i < self->pieces->len; i++) {
        const TfMatch *match = &g_array_index(self->pieces, TfPiece, i).match;
        for (guint k = 0; k < MIN(match->n_students, G_N_ELEMENTS(match->students)); k++)
            (match->n_students == 1 ? has_work : may_have_work)[match->students[k]] = true;
    }
    for (int student = 0; student < (int)self->key->rows->len; student++) {
        if (has_work[student])
            continue;
        const char *reason =
            may_have_work[student] ? _("No work is surely this student’s.") : _("No work was handed in.");
        if (self->is_whole_class)
            g_array_append_vals(
                self->pieces, &(TfPiece){.student = student, tf_check_new(reason), .same_as = TF_NOBODY}, 1);
        else
            tf_text_add_item(missing, get_name(self, student));
    }
}

static guint count_parts(const Marker *self, const TfPiece *piece)
{
    return tf_gradebook_count_parts(tf_key_get_row(self->key, (guint)piece->student), self->is_by_parts);
}

static void complete_comment(const Marker *self, const TfPiece *piece)
{
    GString *text = piece->check->text;
    if (piece->check->read)
        g_string_prepend(g_string_prepend_c(text, ' '), piece->check->read);
    if (piece->same_as != TF_NOBODY)
        tf_text_add_sentence(text, _("These are exactly the answers to the exercise of %s."),
                             get_name(self, piece->same_as));
    if (piece->student != TF_NOBODY && piece->match.is_guess)
        tf_text_add_sentence(
            text,
            _("The name was found only as a part of the file’s name: see that it is the right student."));
}

static char *write_line(const Marker *self, const TfPiece *piece)
{
    const char *name = get_name(self, piece->student);
    g_autofree char *file = piece->hand_in ? g_filename_display_basename(piece->hand_in->path) : NULL;
    g_autofree char *who = g_strconcat(name ? name : "", name && file ? ", " : "", file, NULL);
    g_autofree char *line = tf_text_make_one_line(who);
    g_autoptr(GString) verdict = g_string_new(tf_verdict_get_label(piece->check->verdict));
    if (self->key && self->is_by_parts && piece->has_points)
        tf_text_add_sentence(verdict, _("Points: %u of %u."), piece->points, count_parts(self, piece));
    return g_strdup_printf("%s: %s\n%s", line, verdict->str, piece->check->text->str);
}

static void report(const Marker *self, const TfPiece *piece, TfMarks *marks)
{
    g_autofree char *path = piece->hand_in ? g_filename_display_name(piece->hand_in->path) : NULL;
    complete_comment(self, piece);
    g_ptr_array_add(marks->lines, write_line(self, piece));
    marks->n_right += piece->check->verdict == TF_VERDICT_RIGHT;
    marks->n_wrong += piece->check->verdict == TF_VERDICT_WRONG;
    marks->n_unchecked += piece->check->verdict == TF_VERDICT_UNCHECKED;
    tf_check_table_add(marks->table, path, get_name(self, piece->student), piece->check);
    if (!self->key)
        return;
    const bool is_known = piece->student != TF_NOBODY;
    tf_table_add_count_if(marks->table, is_known, piece->points);
    tf_table_add_count_if(marks->table, is_known, is_known ? count_parts(self, piece) : 0);
    tf_table_add(marks->table, get_name(self, piece->same_as));
}

static TfMarks *make_marks(Marker *self)
{
    static const TfTableColumn with_key[] = {
        {"points", N_("Points"), true}, {"out_of", N_("Out of"), true}, {"same_as", N_("Same as")}};
    TfMarks *marks = g_new(TfMarks, 1);
    *marks = (TfMarks){tf_check_table_new(), g_ptr_array_new_null_terminated(1, g_free, TRUE),
                       .missing = g_string_new("")};
    if (self->key) {
        g_array_append_vals(marks->table->columns, with_key, G_N_ELEMENTS(with_key));
        marks->scores = tf_gradebook_tabulate(self->key, self->pieces, self->is_by_parts);
        add_absent(self, marks->missing);
    }
    for (guint i = 0; i < self->pieces->len; i++)
        report(self, &g_array_index(self->pieces, TfPiece, i), marks);
    return marks;
}

TfMarks *tf_mark(const TfMarking *marking, const TfTask *task, GError **error)
{
    g_auto(Marker) self = {task, .hand_ins = tf_hand_ins_new(), g_array_new(FALSE, FALSE, sizeof(TfMatch)),
                           .pieces = g_array_new(FALSE, FALSE, sizeof(TfPiece))};
    g_array_set_clear_func(self.pieces, clear_piece);
    if (marking->key_path && !(self.key = tf_key_load(marking->key_path, task->spec, error)))
        return NULL;
    self.is_by_parts = self.key && self.key->parts != 0 && !marking->allows_any_conventions;
    collect(&self, marking->paths);
    return judge_all(&self, error) ? make_marks(&self) : NULL;
}

void tf_marks_free(TfMarks *self)
{
    tf_table_free(self->table);
    g_ptr_array_unref(self->lines);
    g_clear_pointer(&self->scores, tf_table_free);
    g_string_free(self->missing, TRUE);
    g_free(self);
}

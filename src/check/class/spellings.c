#include "check/class/spellings.h"

#include "base/text.h"
#include "check/class/names.h"

/* In bytes. A shorter name within a word, or a shorter number beside a letter, is there by chance. */
enum { LONG_NAME = 6, LONG_NUMBER = 4 };
/* No real name has more words, and no real path more letters. */
enum { MOST_WORDS = 8, MOST_LETTERS = 1000 };

typedef struct {
    guint student;
    bool is_identifier, is_shortened;
} Spelling;

typedef struct {
    char *exact, *plain; /* its words, with their accents and without */
} Name;

struct _TfSpellings {
    GHashTable *by_text; /* a GArray of Spellings for each run of letters and digits */
    gsize longest;
    GArray *names;
};

static void add_spelling(TfSpellings *self, const char *text, Spelling spelling)
{
    GArray *list = g_hash_table_lookup(self->by_text, text);
    if (!list) {
        list = g_array_new(FALSE, FALSE, sizeof(Spelling));
        g_hash_table_insert(self->by_text, g_strdup(text), list);
    }
    const Spelling *last = list->len ? &g_array_index(list, Spelling, list->len - 1) : NULL;
    if (!last || last->student != spelling.student || last->is_identifier != spelling.is_identifier)
        g_array_append_val(list, spelling);
    self->longest = MAX(self->longest, strlen(text));
}

static bool is_chinese(gunichar c)
{
    return g_unichar_get_script(c) == G_UNICODE_SCRIPT_HAN;
}

/* Any of the words may come first, since some write the surname first and some last. */
static void add_orders(TfSpellings *self, const char *name, guint student)
{
    g_auto(GStrv) words = g_strsplit(name, " ", MOST_WORDS);
    const guint n_words = g_strv_length(words);
    for (guint first = 0; first < n_words; first++) {
        g_autoptr(GString) run = g_string_new("");
        for (guint i = 0; i < n_words; i++)
            g_string_append(run, words[(first + i) % n_words]);
        g_string_replace(run, " ", "", 0);
        add_spelling(self, run->str, (Spelling){student});
    }
    if (n_words == 1 && is_chinese(g_utf8_get_char(name))) {
        const char *given = g_utf8_next_char(name);
        g_autofree char *turned = g_strdup_printf("%s%.*s", given, (int)(given - name), name);
        add_spelling(self, turned, (Spelling){student, .is_shortened = true});
    }
}

/* "Ada Mary Example" and "Example, Ada Mary" both give "adaexample" and "exampleada". */
static void add_short_forms(TfSpellings *self, const char *name, TfAccents accents, guint student)
{
    const char *comma = strchr(name, ',');
    const char *last_word = strrchr(name, ' ');
    if (!last_word)
        return;
    const char *given_names = comma ? comma + 1 + strspn(comma + 1, " ") : name;
    g_autofree char *given_name = g_strndup(given_names, strcspn(given_names, " "));
    g_autofree char *surname = comma ? g_strndup(name, comma - name) : g_strdup(last_word);
    g_autofree char *first = tf_name_run_together(given_name, accents);
    g_autofree char *last = tf_name_run_together(surname, accents);
    g_autofree char *forwards = g_strconcat(first, last, NULL);
    g_autofree char *backwards = g_strconcat(last, first, NULL);
    if (*first && *last && !g_ascii_isdigit(*last)) {
        add_spelling(self, forwards, (Spelling){student, .is_shortened = true});
        add_spelling(self, backwards, (Spelling){student, .is_shortened = true});
    }
}

static void add_name(TfSpellings *self, const char *name, guint student)
{
    static const TfAccents ways[] = {TF_ACCENTS_DROPPED, TF_ACCENTS_SPELLED, TF_ACCENTS_LEFT_OUT};
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autofree char *words = tf_name_fold(name, ways[i]);
        if (ways[i] == TF_ACCENTS_LEFT_OUT && strlen(words) <= LONG_NAME)
            continue;
        add_orders(self, words, student);
        add_short_forms(self, name, ways[i], student);
    }
}

/* An e-mail address is often written without its domain. */
static void add_identifier(TfSpellings *self, const char *identifier, guint student)
{
    g_autofree char *user = g_strndup(identifier, strcspn(identifier, "@"));
    g_autofree char *whole = tf_identifier_fold(identifier);
    g_autofree char *part = tf_identifier_fold(user);
    add_spelling(self, whole, (Spelling){student, true});
    add_spelling(self, part, (Spelling){student, true});
}

/* What tells namesakes apart, in "Li Wei 2041", is an identifier. Returns the name without it. */
static char *take_identifiers(TfSpellings *self, const TfRoster *roster, guint index)
{
    const TfStudent *student = tf_roster_get(roster, index);
    const char *space = strrchr(student->name, ' ');
    bool ends_in_identifier = space && strpbrk(space, "0123456789");
    for (guint i = 0; i < roster->columns->len; i++) {
        if (tf_roster_get_column(roster, i)->role != TF_COLUMN_IDENTIFIER)
            continue;
        add_identifier(self, student->cells[i], index);
        ends_in_identifier |= space && g_str_equal(space + 1, student->cells[i]);
    }
    if (!ends_in_identifier)
        return g_strdup(student->name);
    add_identifier(self, space + 1, index);
    add_name(self, student->name, index);
    return g_strndup(student->name, space - student->name);
}

static void clear_name(gpointer data)
{
    g_free(((Name *)data)->exact);
    g_free(((Name *)data)->plain);
}

TfSpellings *tf_spellings_new(const TfRoster *roster)
{
    TfSpellings *self = g_new(TfSpellings, 1);
    *self =
        (TfSpellings){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
                      .names = g_array_new(FALSE, FALSE, sizeof(Name))};
    g_array_set_clear_func(self->names, clear_name);
    for (guint i = 0; i < roster->students->len; i++) {
        g_autofree char *bare = take_identifiers(self, roster, i);
        const Name name = {tf_name_fold(bare, TF_ACCENTS_KEPT), tf_name_fold(bare, TF_ACCENTS_DROPPED)};
        add_name(self, bare, i);
        g_array_append_val(self->names, name);
    }
    return self;
}

void tf_spellings_free(TfSpellings *self)
{
    g_hash_table_unref(self->by_text);
    g_array_unref(self->names);
    g_free(self);
}

/* A text that is being searched. */
typedef struct {
    GString *run;                   /* its letters and digits, as spellings have them */
    TfJoin joins[MOST_LETTERS + 8]; /* before each of their bytes, and after the last */
    char *exact_run;                /* the same with their accents */
    char *spaced;                   /* its words, with a space at each end */
} Text;

static TfJoin find_join(gunichar before, gunichar after)
{
    if (!g_unichar_isalnum(before) || is_chinese(before) != is_chinese(after))
        return TF_JOIN_HARD;
    return g_unichar_isdigit(before) != g_unichar_isdigit(after) || is_chinese(after) ||
                   (g_unichar_islower(before) && g_unichar_isupper(after))
               ? TF_JOIN_SOFT
               : TF_JOIN_NONE;
}

static void read_text(Text *self, const char *text)
{
    g_autofree char *plain = tf_text_normalize(text, -1);
    g_autofree char *words = tf_name_fold(plain, TF_ACCENTS_DROPPED);
    *self = (Text){g_string_new(""), .exact_run = tf_name_run_together(plain, TF_ACCENTS_KEPT),
                   g_strconcat(" ", words, " ", NULL)};
    gunichar before = ' ';
    for (const char *at = plain; *at && self->run->len < MOST_LETTERS; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (g_unichar_isalnum(c)) {
            self->joins[self->run->len] = find_join(before, c);
            tf_name_append_letter(self->run, c, TF_ACCENTS_DROPPED);
        }
        before = g_unichar_ismark(c) ? before : c;
    }
    self->joins[self->run->len] = TF_JOIN_HARD;
}

static void clear_text(Text *self)
{
    g_string_free(self->run, TRUE);
    g_free(self->exact_run);
    g_free(self->spaced);
}

static bool is_plausible(const Text *text, const TfMention *mention)
{
    const char *run = text->run->str;
    const gsize length = mention->end - mention->start;
    const bool cuts_number =
        (text->joins[mention->start] == TF_JOIN_NONE && g_ascii_isdigit(run[mention->start])) ||
        (text->joins[mention->end] == TF_JOIN_NONE && g_ascii_isdigit(run[mention->end]));
    if (!mention->is_identifier)
        return !cuts_number && (mention->join > TF_JOIN_NONE || length >= LONG_NAME);
    /* The digits of a date do not make up a student number. */
    const bool is_number = strspn(run + mention->start, "0123456789") >= length;
    for (gsize i = mention->start + 1; is_number && !mention->is_whole && i < mention->end; i++)
        if (text->joins[i] != TF_JOIN_NONE)
            return false;
    return mention->join == TF_JOIN_HARD ||
           (mention->join == TF_JOIN_SOFT && is_number && length >= LONG_NUMBER);
}

static void weigh_name(const TfSpellings *self, const Text *text, TfMention *mention)
{
    const Name *name = &g_array_index(self->names, Name, mention->student);
    g_autofree char *spaced = g_strconcat(" ", name->plain, " ", NULL);
    g_auto(GStrv) words = g_strsplit(name->exact, " ", MOST_WORDS);
    mention->has_order = strstr(text->spaced, spaced) != NULL;
    mention->has_accents = true;
    for (char **word = words; *word; word++)
        mention->has_accents &= strstr(text->exact_run, *word) != NULL;
}

static void add_mentions(const TfSpellings *self, const Text *text, gsize start, gsize end, GArray *mentions)
{
    char piece[G_N_ELEMENTS(text->joins)];
    gsize first = start;
    while (text->run->str[first] == '0' && first + 1 < end)
        first++;
    g_strlcpy(piece, text->run->str + first, end - first + 1);
    const GArray *list = g_hash_table_lookup(self->by_text, piece);
    if (!list && first > start) {
        g_strlcpy(piece, text->run->str + start, end - start + 1);
        list = g_hash_table_lookup(self->by_text, piece);
    }
    for (guint i = 0; list && i < list->len; i++) {
        const Spelling *spelling = &g_array_index(list, Spelling, i);
        TfMention mention = {spelling->student,
                             spelling->is_identifier,
                             start,
                             end,
                             .is_whole = end - start == text->run->len,
                             .join = MIN(text->joins[start], text->joins[end]),
                             .is_shortened = spelling->is_shortened};
        if (!is_plausible(text, &mention))
            continue;
        weigh_name(self, text, &mention);
        g_array_append_val(mentions, mention);
    }
}

static bool lies_within(const TfMention *inner, const TfMention *outer)
{
    return outer->start <= inner->start && inner->end <= outer->end &&
           outer->end - outer->start > inner->end - inner->start;
}

/* Wei Test is not meant in "Wei Test Smith", if that is a student's name too. */
static GArray *keep_outermost(const GArray *mentions)
{
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(TfMention));
    for (guint i = 0; i < mentions->len; i++) {
        const TfMention *mention = &g_array_index(mentions, TfMention, i);
        guint k = 0;
        while (k < mentions->len && !lies_within(mention, &g_array_index(mentions, TfMention, k)))
            k++;
        if (k == mentions->len)
            g_array_append_vals(kept, mention, 1);
    }
    return kept;
}

/* As in "Ada Mary Example", where the roster has no middle names. */
static void add_scattered_names(const TfSpellings *self, const Text *text, GArray *mentions)
{
    for (guint i = 0; i < self->names->len; i++) {
        if (!tf_name_is_among(g_array_index(self->names, Name, i).plain, text->spaced + 1))
            continue;
        TfMention mention = {i, .end = text->run->len, .join = TF_JOIN_HARD};
        weigh_name(self, text, &mention);
        g_array_append_val(mentions, mention);
    }
}

GArray *tf_spellings_find(const TfSpellings *self, const char *text)
{
    enum { MOST_ZEROS = 12 };
    g_autoptr(GArray) mentions = g_array_new(FALSE, FALSE, sizeof(TfMention));
    Text read;
    read_text(&read, text);
    for (gsize start = 0; start < read.run->len; start++)
        for (gsize end = start + 1; end <= MIN(read.run->len, start + self->longest + MOST_ZEROS); end++)
            if (read.joins[start] > TF_JOIN_NONE || read.joins[end] > TF_JOIN_NONE)
                add_mentions(self, &read, start, end, mentions);
    GArray *kept = keep_outermost(mentions);
    guint i = 0;
    while (i < kept->len && g_array_index(kept, TfMention, i).is_identifier)
        i++;
    if (i == kept->len)
        add_scattered_names(self, &read, kept);
    clear_text(&read);
    return kept;
}

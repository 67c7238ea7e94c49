#include "check/class/matching.h"

#include "check/class/spellings.h"

/* A shorter identifier may as well be the number of a week or of an exercise. */
enum { TELLING_IDENTIFIER = 3 };

/* How course platforms name what they hand out. The rest of such a name is the student's own choice, or a
 * number that means nothing here, so it plays no part. */
static const struct {
    const char *pattern;
    const char *prefix; /* that the platform's roster has before the identifier */
} PLATFORMS[] = {
    /* Moodle: "Ada Example_301_assignsubmission_file_". */
    {"^(?<name>.+)_(?<id>\\d+)_assign(submission|feedback)_", "participant"},
    /* Blackboard: "Week 3_aex_attempt_2026-10-01-12-00-00_out.txt". */
    {"^(?<title_and_id>.+?)_[^_]+_\\d{4}(-\\d\\d){5}", ""},
    /* Canvas: "exampleada_LATE_4100_5501_out.txt". */
    {"^(?<name>[^\\d\\s]*?)(_LATE|_late)?_(?<id>\\d{3,})_(\\d{3,}_|text|link|question_)", ""},
    /* Brightspace: "4100-5501 - Ada Example - Oct 1, 2026 1200 PM". */
    {"^\\d+-\\d+ - (?<name>.+?) ?- ", ""},
};

struct _TfMatcher {
    TfSpellings *spellings;
    GRegex *platforms[G_N_ELEMENTS(PLATFORMS)];
};

TfMatcher *tf_matcher_new(const TfRoster *roster)
{
    TfMatcher *self = g_new(TfMatcher, 1);
    self->spellings = tf_spellings_new(roster);
    for (gsize i = 0; i < G_N_ELEMENTS(PLATFORMS); i++)
        self->platforms[i] = g_regex_new(PLATFORMS[i].pattern, 0, 0, NULL);
    return self;
}

void tf_matcher_free(TfMatcher *self)
{
    tf_spellings_free(self->spellings);
    for (gsize i = 0; i < G_N_ELEMENTS(PLATFORMS); i++)
        g_regex_unref(self->platforms[i]);
    g_free(self);
}

static const TfMention *get_mention(const GArray *mentions, guint index)
{
    return &g_array_index(mentions, TfMention, index);
}

static void add_student(TfMatch *match, guint student)
{
    for (guint i = 0; i < MIN(match->n_students, G_N_ELEMENTS(match->students)); i++)
        if (match->students[i] == student)
            return;
    if (match->n_students < G_N_ELEMENTS(match->students))
        match->students[match->n_students] = student;
    match->n_students++;
}

static bool mentions_student(const GArray *mentions, guint student, bool by_identifier)
{
    for (guint i = 0; i < mentions->len; i++)
        if (get_mention(mentions, i)->student == student &&
            get_mention(mentions, i)->is_identifier == by_identifier)
            return true;
    return false;
}

/* A short identifier counts where it stands alone, or beside its student's name. */
static TfMatch match_identifiers(const GArray *mentions)
{
    TfMatch named = {0};
    TfMatch all = {0};
    for (guint i = 0; i < mentions->len; i++) {
        const TfMention *mention = get_mention(mentions, i);
        if (!mention->is_identifier)
            continue;
        if (mention->is_whole || mention->end - mention->start >= TELLING_IDENTIFIER)
            add_student(&all, mention->student);
        if (mentions_student(mentions, mention->student, false))
            add_student(&named, mention->student);
    }
    return all.n_students == 1 || named.n_students != 1 ? all : named;
}

static guint get_merit(const TfMention *mention)
{
    return (mention->is_shortened ? 0 : 4) + (mention->has_accents ? 2 : 0) + (mention->has_order ? 1 : 0);
}

static bool is_outdone(const GArray *mentions, const TfMention *mention)
{
    for (guint i = 0; i < mentions->len; i++) {
        const TfMention *other = get_mention(mentions, i);
        const bool is_in_same_place = other->start == mention->start && other->end == mention->end;
        if (!other->is_identifier &&
            (is_in_same_place ? get_merit(other) > get_merit(mention)
                              : other->join > TF_JOIN_NONE && mention->join == TF_JOIN_NONE))
            return true;
    }
    return false;
}

static TfMatch match_names(const GArray *mentions)
{
    TfMatch match = {.is_guess = true};
    for (guint i = 0; i < mentions->len; i++) {
        const TfMention *mention = get_mention(mentions, i);
        if (mention->is_identifier || is_outdone(mentions, mention))
            continue;
        add_student(&match, mention->student);
        match.is_guess &= mention->join != TF_JOIN_HARD;
    }
    return match;
}

static TfMatch match_text(const TfMatcher *self, const char *text)
{
    g_autoptr(GArray) mentions = tf_spellings_find(self->spellings, text);
    const TfMatch match = match_identifiers(mentions);
    return match.n_students > 0 ? match : match_names(mentions);
}

/* The students of whom `text` is a name or an identifier, with nothing more. */
static TfMatch match_whole(const TfMatcher *self, const char *text)
{
    g_autoptr(GArray) mentions = tf_spellings_find(self->spellings, text);
    return mentions->len > 0 && get_mention(mentions, 0)->is_whole ? match_text(self, text) : (TfMatch){0};
}

/* A platform's number need not be the roster's, so one that belongs to another name is doubted. */
static TfMatch match_person(const TfMatcher *self, const char *name, TfMatch by_identifier)
{
    g_autoptr(GArray) mentions = tf_spellings_find(self->spellings, name);
    TfMatch by_name = match_text(self, name);
    if (by_identifier.n_students != 1)
        return by_name.n_students > 0 ? by_name : by_identifier;
    const guint student = by_identifier.students[0];
    if (by_name.n_students == 0 || by_name.is_guess || mentions_student(mentions, student, false))
        return by_identifier;
    add_student(&by_name, student);
    return by_name;
}

TfMatch tf_matcher_find_person(const TfMatcher *self, const char *name, const char *const *identifiers)
{
    TfMatch match = {0};
    for (; *identifiers && match.n_students != 1; identifiers++)
        match = match_whole(self, *identifiers);
    return match_person(self, name, match);
}

/* Both the title and the user name may hold underscores. */
static TfMatch match_ending(const TfMatcher *self, const char *text)
{
    TfMatch match = {0};
    for (const char *at = strchr(text, '_'); at && match.n_students == 0; at = strchr(at + 1, '_'))
        match = match_whole(self, at + 1);
    return match;
}

/* Returns whether a platform has made this name of a file or a folder. */
static bool match_platform(const TfMatcher *self, const char *part, TfMatch *match)
{
    for (gsize i = 0; i < G_N_ELEMENTS(PLATFORMS); i++) {
        g_autoptr(GMatchInfo) info = NULL;
        if (!g_regex_match(self->platforms[i], part, 0, &info))
            continue;
        g_autofree char *name = g_match_info_fetch_named(info, "name");
        g_autofree char *number = g_match_info_fetch_named(info, "id");
        g_autofree char *ending = g_match_info_fetch_named(info, "title_and_id");
        g_autofree char *identifier = number ? g_strconcat(PLATFORMS[i].prefix, number, NULL) : NULL;
        *match = ending ? match_ending(self, ending)
                        : tf_matcher_find_person(self, name, (const char *const[]){identifier, NULL});
        /* A student's own choice of name may have such a shape by chance. */
        if (match->n_students == 0 && ending) {
            g_autoptr(GArray) mentions = tf_spellings_find(self->spellings, ending);
            *match = match_names(mentions);
        }
        return true;
    }
    return false;
}

static void drop_ending(char *name)
{
    char *dot = strrchr(name, '.');
    if (dot && dot > name && strlen(dot) <= strlen(".jsonl") && g_ascii_isalpha(dot[1]))
        *dot = '\0';
}

/* From the outside in, since a student names only what is within their own folder or zip file. */
static TfMatch match_path(const TfMatcher *self, const char *path)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    const guint n_parts = g_strv_length(parts);
    for (guint i = 0; i < n_parts; i++) {
        const bool is_file = i + 1 == n_parts || g_str_has_suffix(parts[i], ".zip");
        g_autofree char *stem = g_strdup(parts[i]);
        if (is_file)
            drop_ending(stem);
        /* "ada.li" may be all of a user name. */
        TfMatch match = match_whole(self, parts[i]);
        if (match.n_students == 0)
            match = match_whole(self, stem);
        if (match.n_students == 1)
            return match;
        parts[i][strlen(stem)] = '\0';
    }
    g_autofree char *all = g_strjoinv("/", parts);
    return match_text(self, all);
}

/* Blackboard names the zip file of a whole class much as it names one hand-in. */
static bool is_download(const char *part, const char *next)
{
    return next && g_str_has_prefix(part, "gradebook_");
}

TfMatch tf_matcher_find_file(const TfMatcher *self, const char *path, gsize n_given)
{
    g_autofree char *given = g_utf8_make_valid(path, (gssize)n_given);
    g_autofree char *rest = g_utf8_make_valid(path + n_given, -1);
    g_autofree char *nearest = g_path_get_basename(given);
    g_auto(GStrv) parts = g_strsplit(rest, "/", -1);
    TfMatch match = {0};
    if (match_platform(self, nearest, &match) && match.n_students > 0)
        return match;
    /* What a platform gives to someone who is not in the class goes to nobody, whatever else it names. */
    for (char **part = parts; *part; part++)
        if (!is_download(*part, part[1]) && match_platform(self, *part, &match))
            return match;
    match = match_path(self, rest);
    return match.n_students > 0 ? match : match_whole(self, nearest);
}

#include "check/class/names.h"

#include "base/text.h"

/* Letters that Unicode does not take apart into a plain letter and an accent, and those that are spelled with
 * two letters where they cannot be typed. */
static const struct {
    gunichar letter;
    const char *dropped, *spelled;
} LETTERS[] = {
    {U'ä', "a", "ae"},  {U'ö', "o", "oe"},  {U'ü', "u", "ue"},  {U'å', "a", "aa"}, {U'ø', "o", "oe"},
    {U'æ', "ae", "ae"}, {U'œ', "oe", "oe"}, {U'ß', "ss", "ss"}, {U'đ', "d", "dj"}, {U'ð', "d", "d"},
    {U'þ', "th", "th"}, {U'ł', "l", "l"},   {U'ı', "i", "i"},   {U'ħ', "h", "h"},  {U'ə', "e", "a"},
};

void tf_name_append_letter(GString *folded, gunichar letter, TfAccents accents)
{
    const gunichar lower = g_unichar_tolower(letter);
    if (lower < 128 || accents == TF_ACCENTS_KEPT || g_unichar_get_script(lower) == G_UNICODE_SCRIPT_HANGUL) {
        g_string_append_unichar(folded, lower);
        return;
    }
    if (accents == TF_ACCENTS_LEFT_OUT && g_unichar_get_script(lower) == G_UNICODE_SCRIPT_LATIN)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(LETTERS); i++) {
        if (LETTERS[i].letter == lower) {
            g_string_append(folded, accents == TF_ACCENTS_SPELLED ? LETTERS[i].spelled : LETTERS[i].dropped);
            return;
        }
    }
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    g_unichar_fully_decompose(lower, FALSE, parts, G_N_ELEMENTS(parts));
    if (!g_unichar_ismark(parts[0]))
        g_string_append_unichar(folded, parts[0]);
}

static char *fold(const char *text, TfAccents accents, const char *gap)
{
    g_autofree char *plain = tf_text_normalize(text, -1);
    GString *folded = g_string_new("");
    bool is_in_gap = false;
    for (const char *at = plain; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        const bool is_letter = g_unichar_isalnum(c) || g_unichar_ismark(c);
        if (is_letter && is_in_gap && folded->len > 0)
            g_string_append(folded, gap);
        if (is_letter)
            tf_name_append_letter(folded, c, accents);
        is_in_gap = !is_letter;
    }
    return g_string_free(folded, FALSE);
}

char *tf_name_fold(const char *text, TfAccents accents)
{
    return fold(text, accents, " ");
}

char *tf_name_run_together(const char *text, TfAccents accents)
{
    return fold(text, accents, "");
}

char *tf_name_make_key(const char *text, TfAccents accents)
{
    g_autofree char *folded = tf_name_fold(text, accents);
    return g_strdup(*folded ? folded : text);
}

static guint count_word(const char *text, const char *word, gsize length)
{
    guint count = 0;
    for (const char *at = text; *at; at += strspn(at, " ")) {
        const gsize own_length = strcspn(at, " ");
        count += own_length == length && memcmp(at, word, length) == 0;
        at += own_length;
    }
    return count;
}

bool tf_name_is_among(const char *name, const char *text)
{
    for (const char *word = name; *word; word += strspn(word, " ")) {
        const gsize length = strcspn(word, " ");
        if (count_word(text, word, length) < count_word(name, word, length))
            return false;
        word += length;
    }
    return *name != '\0';
}

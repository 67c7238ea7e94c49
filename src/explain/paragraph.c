#include "explain/paragraph.h"

typedef struct {
    TfNeed need;
    char *text;    /* NULL once it is left out */
    char *shorter; /* or NULL */
} Sentence;

struct _TfParagraph {
    const TfKind *kind;
    GArray *sentences;
};

/* Two lines in a window of 1024 pixels, less a heading. A state without a short name is shown at the side. */
guint tf_paragraph_get_room(const TfKind *kind)
{
    return kind->has_short_names ? 200 : 170;
}

static void clear_sentence(gpointer data)
{
    Sentence *sentence = data;
    g_free(sentence->text);
    g_free(sentence->shorter);
}

TfParagraph *tf_paragraph_new(const TfKind *kind)
{
    TfParagraph *self = g_new(TfParagraph, 1);
    *self = (TfParagraph){kind, g_array_new(FALSE, FALSE, sizeof(Sentence))};
    g_array_set_clear_func(self->sentences, clear_sentence);
    return self;
}

/* A user's name stays as it was typed. A phrase that stands for a name, such as "the start", is fitted into
 * its sentence: it takes a capital at the beginning, and in Chinese no spaces around it. */
G_GNUC_PRINTF(2, 0) static char *write_sentence(const TfParagraph *self, const char *format, va_list values)
{
    char *text = g_strdup_vprintf(format, values);
    if (self->kind->has_short_names)
        return text;
    if (g_ascii_islower(text[0]) && g_ascii_islower(text[1])) /* but not f, g or h */
        *text = g_ascii_toupper(*text);
    if (!g_str_is_ascii(text))
        tf_text_replace(&text, "(?<=\\p{Han}) (?=\\p{Han})", "");
    return text;
}

void tf_paragraph_add(TfParagraph *self, TfNeed need, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const Sentence sentence = {need, write_sentence(self, format, values)};
    va_end(values);
    g_array_append_val(self->sentences, sentence);
}

void tf_paragraph_offer_shorter(TfParagraph *self, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_array_index(self->sentences, Sentence, self->sentences->len - 1).shorter =
        write_sentence(self, format, values);
    va_end(values);
}

static char *join(const TfParagraph *self)
{
    GString *text = g_string_new("");
    for (guint i = 0; i < self->sentences->len; i++)
        if (g_array_index(self->sentences, Sentence, i).text)
            tf_text_add_sentence(text, "%s", g_array_index(self->sentences, Sentence, i).text);
    return g_string_free(text, FALSE);
}

static bool fits(const TfParagraph *self)
{
    g_autofree char *text = join(self);
    return tf_text_width(text) <= tf_paragraph_get_room(self->kind);
}

static void shorten(TfParagraph *self, TfNeed need)
{
    for (guint i = 0; i < self->sentences->len; i++) {
        Sentence *sentence = &g_array_index(self->sentences, Sentence, i);
        if (sentence->need == need && sentence->shorter && !fits(self)) {
            g_free(sentence->text);
            sentence->text = g_steal_pointer(&sentence->shorter);
        }
    }
}

static void leave_out(TfParagraph *self, TfNeed need)
{
    for (guint i = self->sentences->len; i-- > 0;) {
        Sentence *sentence = &g_array_index(self->sentences, Sentence, i);
        if (sentence->need == need && !fits(self))
            g_clear_pointer(&sentence->text, g_free);
    }
}

/* Of the essential sentences, the latest news stays. */
static void leave_out_oldest(TfParagraph *self)
{
    guint last = 0;
    for (guint i = 0; i < self->sentences->len; i++)
        last = g_array_index(self->sentences, Sentence, i).text ? i : last;
    for (guint i = 0; i < last && !fits(self); i++)
        g_clear_pointer(&g_array_index(self->sentences, Sentence, i).text, g_free);
}

char *tf_paragraph_finish(TfParagraph *self)
{
    leave_out(self, TF_DETAIL);
    shorten(self, TF_USEFUL);
    shorten(self, TF_IMPORTANT);
    leave_out(self, TF_USEFUL);
    shorten(self, TF_ESSENTIAL);
    leave_out(self, TF_IMPORTANT);
    leave_out_oldest(self);
    char *text = join(self);
    g_array_unref(self->sentences);
    g_free(self);
    return text;
}

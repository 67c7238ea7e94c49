#include "lesson/directions.h"

#include "base/text.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

const TfDirectionInfo tf_directions[TF_N_DIRECTIONS] = {
    {"view", N_("Picture"), TF_TAKES_CHOICE, tf_picture_names,
     LIST(N_("Automatic"), N_("Tree"), N_("Map"), N_("g–h plane"), N_("Parity"), N_("Graph or grid"),
          N_("Graph or grid, and tree"))},
    {"colour", N_("Colour By"), TF_TAKES_CHOICE, tf_colouring_names,
     LIST(N_("State"), N_("Value of f"), N_("Time of Expansion"))},
    {"show", N_("Show"), TF_TAKES_FLAGS, LIST("open", "code", "shares", "duplicates"),
     LIST(N_("OPEN"), N_("Pseudo-code"), N_("Shares of h"), N_("Duplicates"))},
    {"pace", N_("Pace up to this stop"), TF_TAKES_CHOICE, LIST("auto", "steps", "play"),
     LIST(N_("Automatic"), N_("A click for each step"), N_("A short play"))},
    {"narrate", N_("Tell the step"), TF_TAKES_CHOICE, LIST("auto", "first", "last", "no"),
     LIST(N_("Automatic"), N_("Before my words"), N_("After my words"), N_("Not at all"))},
    {"ask", N_("Ask"), TF_TAKES_CHOICE, LIST("after", "before"),
     LIST(N_("After the step"), N_("Before the step"))},
    {"hide", N_("Hide while asking"), TF_TAKES_FLAGS,
     LIST("order", "numbers", "f", "scores", "shading", "name", "counts"),
     LIST(N_("Order"), N_("Node numbers"), N_("f in OPEN"), N_("All scores"), N_("Shading"),
          N_("Search’s name"), N_("Counts"))},
    {"point", N_("Point at"), TF_TAKES_NODES},
    {"answer", N_("The answer is"), TF_TAKES_NODES},
    {"predict", N_("Questions to practise"), TF_TAKES_COUNT},
};

GStrv tf_direction_split_words(const char *text)
{
    char *plain = tf_text_normalize(text ? text : "", -1);
    tf_text_replace(&plain, "[\\s,、]+", " ");
    GStrv words = g_strsplit(g_strstrip(plain), " ", -1);
    g_free(plain);
    return words;
}

static bool parse_flags(const TfDirectionInfo *info, const char *text, guint *flags, GError **error)
{
    g_auto(GStrv) words = tf_direction_split_words(text);
    for (char **word = words; *word; word++) {
        if (g_ascii_strcasecmp(*word, "none") == 0)
            continue;
        const int bit = tf_parse_choice(*word, info->name, info->names, error);
        if (bit < 0)
            return false;
        *flags |= 1U << bit;
    }
    return true;
}

bool tf_direction_parse(TfDirection direction, const char *text, guint *value, GError **error)
{
    const TfDirectionInfo *info = &tf_directions[direction];
    guint64 count = 0;
    *value = 0;
    if (info->kind == TF_TAKES_FLAGS)
        return parse_flags(info, text, value, error);
    if (info->kind == TF_TAKES_COUNT) {
        const bool is_read = tf_parse_count(text, info->name, 0, TF_MAX_QUESTIONS, &count, error);
        *value = (guint)count;
        return is_read;
    }
    const int choice = tf_parse_choice(text, info->name, info->names, error);
    *value = MAX(choice, 0);
    return choice >= 0;
}

char *tf_direction_format(TfDirection direction, guint value)
{
    const TfDirectionInfo *info = &tf_directions[direction];
    if (info->kind != TF_TAKES_FLAGS)
        return info->names ? g_strdup(info->names[value]) : g_strdup_printf("%u", value);
    GString *text = g_string_new(value ? "" : "none");
    for (guint bit = 0; info->names[bit]; bit++)
        if (value & 1U << bit)
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", info->names[bit]);
    return g_string_free(text, FALSE);
}

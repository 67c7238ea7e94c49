#include "lesson/directions.h"

#include "base/text.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

const TfDirectionInfo tf_directions[TF_N_DIRECTIONS] = {
    {"view", N_("Picture"), TF_TAKES_CHOICE, tf_picture_names,
     LIST(N_("Automatic"), N_("Tree"), N_("Map"), N_("g–h plane"), N_("Parity"))},
    {"colour", N_("Colour By"), TF_TAKES_CHOICE, tf_colouring_names,
     LIST(N_("State"), N_("Value of f"), N_("Time of Expansion"))},
    {"show", N_("Show"), TF_TAKES_FLAGS, LIST("open", "code", "shares", "duplicates"),
     LIST(N_("OPEN"), N_("Pseudo-code"), N_("Shares of h"), N_("Duplicates"))},
    {"pace", N_("Way here"), TF_TAKES_CHOICE, LIST("auto", "steps", "play"),
     LIST(N_("Automatic"), N_("A click for each step"), N_("A short play"))},
    {"hide", N_("Hide while asking"), TF_TAKES_FLAGS,
     LIST("order", "numbers", "f", "scores", "shading", "name", "counts"),
     LIST(N_("Order"), N_("Node numbers"), N_("f in OPEN"), N_("All scores"), N_("Shading"),
          N_("Search’s name"), N_("Counts"))},
    {"point", N_("Point at"), TF_TAKES_NODES},
    {"answer", N_("The answer is"), TF_TAKES_NODES},
    {"predict", N_("Questions of Predict"), TF_TAKES_COUNT},
};

/* "5", "#5", or the blank's moves from the start; for any search but the first, after its number and a colon.
 */
typedef struct {
    guint search;
    guint64 number;
    const char *moves; /* or NULL */
} Pointer;

static bool parse_pointer(const char *word, Pointer *pointer)
{
    const bool names_search = *word >= '1' && *word <= '4' && word[1] == ':';
    *pointer = (Pointer){names_search ? (guint)(*word - '1') : 0};
    word += names_search ? 2 : 0;
    if (*word && !word[strspn(word, "UDLRudlr")])
        pointer->moves = word;
    return pointer->moves ||
           g_ascii_string_to_unsigned(word + (*word == '#'), 10, 0, G_MAXINT32, &pointer->number, NULL);
}

static GStrv split_words(const char *text)
{
    char *plain = tf_text_normalize(text ? text : "", -1);
    tf_text_replace(&plain, "[\\s,、]+", " ");
    GStrv words = g_strsplit(g_strstrip(plain), " ", -1);
    g_free(plain);
    return words;
}

static bool check_nodes(const char *text, GError **error)
{
    g_auto(GStrv) words = split_words(text);
    for (char **word = words; *word; word++)
        if (!parse_pointer(*word, &(Pointer){0}))
            return tf_refuse(error,
                             _("“%s” is not a node. Write its number, as in 5, or its moves, as in UUL. 2:5 "
                               "is node 5 of the second search."),
                             tf_text_excerpt(*word).text);
    return g_strv_length(words) <= TF_MAX_POINTED ||
           tf_refuse(error, _("A stop can point at up to %d nodes."), TF_MAX_POINTED);
}

static bool parse_flags(const TfDirectionInfo *info, const char *text, guint *flags, GError **error)
{
    g_auto(GStrv) words = split_words(text);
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
    if (info->kind == TF_TAKES_NODES)
        return check_nodes(text, error);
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

static TfNodeId follow(const TfView *view, const char *moves)
{
    TfNodeId id = tf_view_get_root(view, view->n_rounds ? view->n_roots - 1 : 0);
    for (; *moves && id != TF_NO_NODE; moves++) {
        TfChild children[TF_MAX_CHILDREN];
        guint count = tf_view_get_children(view, id, children);
        for (id = TF_NO_NODE; count-- > 0;)
            if (children[count].move == tf_move_from_letter(g_ascii_toupper(*moves), TF_NOTATION_BLANK))
                id = children[count].node;
    }
    return id;
}

guint tf_direction_find_nodes(const char *text, guint search, const TfView *view,
                              TfNodeId nodes[TF_MAX_POINTED])
{
    g_auto(GStrv) words = text ? split_words(text) : NULL;
    guint count = 0;
    for (char **word = words; word && *word; word++) {
        Pointer pointer;
        if (!parse_pointer(*word, &pointer) || pointer.search != search)
            continue;
        const bool has_number = tf_view_has_open(view) && pointer.number < view->n_nodes;
        nodes[count] = pointer.moves ? follow(view, pointer.moves)
                       : has_number  ? (TfNodeId)pointer.number
                                     : TF_NO_NODE;
        count += nodes[count] != TF_NO_NODE;
    }
    return count;
}

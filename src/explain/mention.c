#include "explain/mention.h"

/* In columns. Three names and what is said of them then fit on two lines. */
enum { WIDEST_NAME = 24 };

static void shorten_name(char *name)
{
    if (tf_text_width(name) <= WIDEST_NAME)
        return;
    char *end = name + strlen(name);
    while (tf_text_width(name) >= WIDEST_NAME || strlen(name) + sizeof "…" > sizeof(TfName)) {
        end = g_utf8_prev_char(end);
        *end = '\0';
    }
    memcpy(end, "…", sizeof "…");
}

/* A comma in a name must not be taken for one of the sentence. */
TfName tf_mention_state(const TfProblem *problem, const TfState *state)
{
    TfName bare = tf_word_state(problem, state);
    shorten_name(bare.text);
    if (!strchr(bare.text, ',') || strchr("([{<", *bare.text))
        return bare;
    TfName name;
    const bool is_numbers = !bare.text[strspn(bare.text, "0123456789, ")];
    g_snprintf(name.text, sizeof name.text, is_numbers ? "(%s)" : "“%s”", bare.text);
    return name;
}

TfName tf_mention_node(const TfView *view, TfNodeId id)
{
    if (view->problem->kind->has_short_names) {
        const TfState state = tf_view_get_state(view, id);
        return tf_mention_state(view->problem, &state);
    }
    if (tf_view_has_open(view))
        return tf_word_node(view, id);
    TfName name;
    const guint depth = tf_view_get_node(view, id).depth;
    g_snprintf(name.text, sizeof name.text, depth > 0 ? _("the node at depth %s") : _("the start"),
               TF_COUNT(depth));
    return name;
}

void tf_mentions_add(TfMentions *self, TfNodeId node, TfAmount amount)
{
    if (self->count < TF_MOST_MENTIONED) {
        self->nodes[self->count] = node;
        self->amounts[self->count] = amount;
    }
    self->count++;
}

static char *end_list(const GString *list, const char *last)
{
    return list->len > 0 ? g_strdup_printf(C_("the end of a list", "%s and %s"), list->str, last)
                         : g_strdup(last);
}

char *tf_mentions_list_nodes(const TfMentions *self, const TfView *view)
{
    const guint before_last = MIN(self->count, TF_MOST_MENTIONED) - 1;
    g_autoptr(GString) list = g_string_new("");
    for (guint i = 0; i < before_last; i++)
        tf_text_add_item(list, TF_MENTION(view, self->nodes[i]));
    if (self->count > TF_MOST_MENTIONED)
        return g_strdup_printf(C_("the end of a list", "%s and %s more"), list->str,
                               TF_COUNT(self->count - before_last));
    return end_list(list, TF_MENTION(view, self->nodes[before_last]));
}

char *tf_mentions_list_amounts(const TfMentions *self)
{
    const guint before_last = MIN(self->count, TF_MOST_MENTIONED) - 1;
    g_autoptr(GString) list = g_string_new("");
    for (guint i = 0; i < before_last; i++)
        tf_text_add_item(list, TF_AMOUNT(self->amounts[i]));
    return end_list(list, TF_AMOUNT(self->amounts[before_last]));
}

/* The roots after the first, of a search from both ends. */
static char *list_goals(const TfView *view)
{
    TfMentions goals = {0};
    for (guint i = 1; tf_view_has_open(view) && i < view->n_roots; i++)
        tf_mentions_add(&goals, tf_view_get_root(view, i), 0);
    return goals.count > 0 ? tf_mentions_list_nodes(&goals, view) : g_strdup("");
}

static const char *name_end(const TfView *view, const TfNodeInfo *node)
{
    if (!node->is_backward)
        return _("the start");
    return view->problem->goals->len == 1 ? _("the goal") : _("a goal");
}

char *tf_fill_sentence(const char *sentence, const TfView *view, const TfEvent *event)
{
    const TfNodeInfo node = tf_view_get_node(view, event->node);
    g_autofree char *sum =
        g_strconcat(tf_word_working(view->options, &node).text, TF_AMOUNT(node.score), NULL);
    g_autofree char *goals = strstr(sentence, "{goals}") ? list_goals(view) : NULL;
    const TfName name = tf_mention_node(view, node.id);
    const TfShortText numbers[] = {tf_format_count(node.depth),   tf_format_amount(node.g),
                                   tf_format_amount(node.h),      tf_format_amount(node.score),
                                   tf_format_amount(view->bound), tf_format_amount(event->amount)};
    const char *const fields[][2] = {{"{node}", name.text},
                                     {"{goals}", goals ? goals : ""},
                                     {"{sum}", sum},
                                     {"{end}", name_end(view, &node)},
                                     {"{depth}", numbers[0].text},
                                     {"{g}", numbers[1].text},
                                     {"{h}", numbers[2].text},
                                     {"{f}", numbers[3].text},
                                     {"{bound}", numbers[4].text},
                                     {"{amount}", numbers[5].text}};

    /* In one pass, so that a name with braces in it stays as it is. */
    GString *text = g_string_new("");
    for (const char *rest = _(sentence); *rest;) {
        gsize field = 0;
        while (field < G_N_ELEMENTS(fields) && !g_str_has_prefix(rest, fields[field][0]))
            field++;
        const bool is_field = field < G_N_ELEMENTS(fields);
        g_string_append_len(text, is_field ? fields[field][1] : rest, is_field ? -1 : 1);
        rest += is_field ? strlen(fields[field][0]) : 1;
    }
    return g_string_free(text, FALSE);
}

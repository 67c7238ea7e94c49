#include "export/page-nodes.h"

#include "draw/strip.h"
#include "export/html.h"

enum { MOST_NAMES = 10, MOST_STATES = 8, MOST_ANSWERS = 12, HIGHEST_LISTED_STATE = 60 };

/* The name and the score. */
static void add_node_words(GString *out, const TfScene *scene, TfNodeId id)
{
    const TfNodeInfo node = tf_view_get_node(scene->view, id);
    const TfOptions *options = scene->view->options;
    const TfShortText score = tf_card_shows_parts(scene, &node) && tf_options_use_f(options)
                                  ? tf_card_word_parts(options, &node)
                                  : tf_card_word_score(scene, &node);
    tf_html_append(out, "<span class=\"words\"><b>%s</b>", tf_card_word_title(scene, &node).text);
    if (!(scene->hidden & TF_HIDE_SCORES))
        tf_html_append(out, " <span class=\"score\">%s</span>", score.text);
    g_string_append(out, "</span>");
}

/* The nodes of one search that a question offers, the oldest first. */
typedef struct {
    TfNodeId nodes[TF_MAX_STRIP_CARDS + TF_MAX_POINTED];
    guint count;
    bool is_all_of_open;
} Offer;

/* Where nodes go by the names of their states, two of one name would be one answer. */
static void offer_node(Offer *offer, const TfView *view, TfNodeId id, bool merges_names)
{
    const TfState state = tf_view_get_state(view, id);
    for (guint i = 0; i < offer->count; i++) {
        const TfState other = tf_view_get_state(view, offer->nodes[i]);
        if (offer->nodes[i] == id || (merges_names && tf_state_equal(&state, &other)))
            return;
    }
    offer->nodes[offer->count++] = id;
}

static bool are_in_open(const TfView *view, const Offer *offer)
{
    for (guint i = 0; i < offer->count; i++)
        if (tf_view_get_node(view, offer->nodes[i]).state != TF_NODE_OPEN)
            return false;
    return tf_view_has_open(view);
}

/* The right answers among the front of OPEN, if that is where they are, and else among the newest nodes. */
static Offer make_offer(const TfSlideFrame *frame, const TfScene *scene, guint search)
{
    const TfView *view = scene->view;
    const TfQuestion *question = tf_frame_get_question(frame);
    const bool merges_names = !question && view->problem->kind->has_short_names;
    Offer offer = {0};
    if (question && question->kind == TF_ASK_NODE && search == 0)
        offer_node(&offer, view, tf_view_find_key(view, question->right), false);
    else
        offer.count = tf_direction_find_nodes(frame->answer, search, view, offer.nodes);
    if (offer.count == 0)
        return offer;
    if (are_in_open(view, &offer) && view->counts.open > 1) {
        TfNodeId front[TF_MAX_STRIP_CARDS];
        const guint n_front = tf_scene_list_front(scene, front, question ? TF_MAX_STRIP_CARDS : MOST_ANSWERS);
        for (guint i = 0; i < n_front; i++)
            offer_node(&offer, view, front[i], merges_names);
        offer.is_all_of_open = offer.count == view->counts.open;
    } else {
        for (TfNodeId id = view->n_nodes; id-- > 0 && offer.count < MOST_ANSWERS;)
            offer_node(&offer, view, id, merges_names);
    }
    qsort(offer.nodes, offer.count, sizeof *offer.nodes, tf_compare_ages);
    return offer;
}

/* Whether the answer names a state that no search has reached, and that so has no node to pick. */
static bool asks_for_a_place(const TfSlideFrame *frame, const TfSlide *slide)
{
    guint32 places[TF_MAX_POINTED];
    const guint count = tf_direction_find_places(frame->answer, slide->problem, places);
    for (guint i = 0; i < count; i++) {
        bool is_reached = false;
        for (guint k = 0; k < slide->n_scenes; k++)
            is_reached |=
                tf_view_find_state(slide->scenes[k].view, &(TfState){.number = places[i]}) != TF_NO_NODE;
        if (!is_reached)
            return true;
    }
    return false;
}

static void add_list_title(GString *out, const TfScene *scene)
{
    tf_html_append(out, "<h3><b>%s</b> <small>%s</small></h3>", tf_strip_word_title(scene),
                   tf_strip_word_order(scene));
}

static bool stands_for_open(const Offer *offer, const TfScene *scene)
{
    return offer->is_all_of_open && scene->hidden & TF_HIDE_ORDER &&
           !tf_options_have(scene->view->options, TF_TRAIT_CLIMBS);
}

void tf_page_add_open(TfPagePictures *pictures, GString *out, const TfSlideFrame *frame, guint search)
{
    const TfSlide *slide = &pictures->deck->slide;
    const TfScene *scene = &slide->scenes[search];
    const TfView *view = scene->view;
    const Offer offer = make_offer(frame, scene, search);
    if (!(slide->panels & TF_SHOW_OPEN) || tf_options_have(view->options, TF_TRAIT_CLIMBS) ||
        (stands_for_open(&offer, scene) && !asks_for_a_place(frame, slide)))
        return;
    const double state_height = tf_page_pictures_measure_state(view->problem).y;
    const bool has_states = slide->n_scenes == 1 && state_height > 0 && state_height <= HIGHEST_LISTED_STATE;
    TfNodeId nodes[MOST_NAMES];
    const guint count = tf_scene_list_front(scene, nodes,
                                            slide->n_scenes > 1 ? MOST_NAMES / slide->n_scenes
                                            : has_states        ? MOST_STATES
                                                                : MOST_NAMES);
    const bool has_open = tf_view_has_open(view);
    tf_html_append(out, "<div class=\"nodes %s\">", has_open ? "open" : "path");
    add_list_title(out, scene);
    g_string_append(out, "<ol>");
    for (guint i = 0; i < count; i++) {
        tf_html_append(out, "<li class=\"node%s\">", tf_scene_points_at(scene, nodes[i]) ? " pointed" : "");
        if (has_states)
            tf_page_pictures_add_state(pictures, out, scene, nodes[i]);
        add_node_words(out, scene, nodes[i]);
        g_string_append(out, "</li>");
    }
    if (view->counts.open > count && !(scene->hidden & TF_HIDE_COUNTS)) {
        g_autofree char *rest = g_strdup_printf(has_open ? _("and %s more") : _("after %s more"),
                                                TF_COUNT(view->counts.open - count));
        tf_html_append(out, "<li class=\"rest\">%s</li>", rest);
    }
    g_string_append(out, "</ol></div>\n");
}

/* The answer that the next frame explains leads there. Any other is told why on the spot. */
static void begin_button(GString *out, const char *class, bool is_right, const char *reason)
{
    tf_html_append(out, "<button class=\"%s\" data-right=\"%s\"", class, is_right ? "yes" : "no");
    if (reason)
        tf_html_append(out, " data-reason=\"%s\"", reason);
    g_string_append_c(out, '>');
}

static void begin_judged_button(GString *out, const char *class, const TfQuestion *question,
                                const TfView *view, guint64 guess)
{
    g_autoptr(GString) reason = g_string_new("");
    const bool is_right = tf_predict_judge(question, view, guess, reason) == TF_ANSWER_RIGHT;
    begin_button(out, class, is_right, guess == question->right ? NULL : reason->str);
}

static void add_node_answers(TfPagePictures *pictures, GString *out, const TfSlideFrame *frame, guint search)
{
    const TfSlide *slide = &pictures->deck->slide;
    const TfScene *scene = &slide->scenes[search];
    const TfQuestion *question = tf_frame_get_question(frame);
    const Offer offer = make_offer(frame, scene, search);
    if (offer.count == 0)
        return;
    tf_html_append(out, "<div class=\"nodes answers open\" role=\"group\" aria-label=\"%s\">", _("Answers"));
    g_string_append(out, "<div class=\"title\">");
    if (slide->n_scenes > 1 && !(scene->hidden & TF_HIDE_NAME)) {
        g_autofree char *name = tf_word_search_among(scene->view->options, slide->options, slide->n_scenes);
        tf_html_append(out, "<h3>%s</h3>", name);
    }
    if (stands_for_open(&offer, scene))
        add_list_title(out, scene);
    g_string_append(out, "</div>");
    for (guint i = 0; i < offer.count; i++) {
        const TfNodeId id = offer.nodes[i];
        if (question)
            begin_judged_button(out, "node", question, scene->view, tf_view_get_node(scene->view, id).key);
        else
            begin_button(out, "node", tf_direction_names_node(frame->answer, search, scene->view, id), NULL);
        tf_page_pictures_add_state(pictures, out, scene, id);
        add_node_words(out, scene, id);
        g_string_append(out, "</button>");
    }
    g_string_append(out, "</div>\n");
}

static bool is_among(guint32 number, const guint32 *numbers, guint count)
{
    for (guint i = 0; i < count; i++)
        if (numbers[i] == number)
            return true;
    return false;
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const guint32 *)a > *(const guint32 *)b) - (*(const guint32 *)a < *(const guint32 *)b);
}

/* The right states, among those that are nearest to them. */
static void add_place_answers(GString *out, const TfSlideFrame *frame, const TfView *view)
{
    guint32 right[TF_MAX_POINTED];
    guint32 places[TF_MAX_POINTED + MOST_ANSWERS];
    const guint n_right = tf_direction_find_places(frame->answer, view->problem, right);
    guint count = n_right;
    memcpy(places, right, n_right * sizeof *right);
    TfEdges edges;
    for (guint i = 0; i < count; i++) {
        const TfState state = {.number = places[i]};
        for (TfHeading heading = TF_FORWARDS; heading <= TF_BACKWARDS; heading++) {
            tf_space_list_edges(view->space, &state, heading, &edges);
            for (guint k = 0; k < edges.count && count < MOST_ANSWERS; k++)
                if (!is_among(edges.at[k].to, places, count))
                    places[count++] = edges.at[k].to;
        }
    }
    qsort(places, count, sizeof *places, compare_numbers);
    tf_html_append(out, "<div class=\"nodes answers\" role=\"group\" aria-label=\"%s\">", _("Answers"));
    for (guint i = 0; i < count; i++) {
        begin_button(out, "choice", is_among(places[i], right, n_right), NULL);
        tf_html_append(out, "%s</button>",
                       tf_word_state(view->problem, &(TfState){.number = places[i]}).text);
    }
    g_string_append(out, "</div>\n");
}

static void add_choices(GString *out, const TfQuestion *question, const TfView *view)
{
    tf_html_append(out, "<div class=\"nodes answers\" role=\"group\" aria-label=\"%s\">", _("Answers"));
    for (gsize i = 0; i < G_N_ELEMENTS(question->choices); i++) {
        begin_judged_button(out, "choice", question, view, i);
        tf_html_append(out, "%s</button>", question->choices[i]);
    }
    g_string_append(out, "</div>\n");
}

static void add_number_field(GString *out, const TfQuestion *question)
{
    tf_html_append(out,
                   "<form class=\"nodes answers\" data-number=\"%s\"><input inputmode=\"decimal\" size=\"6\" "
                   "required aria-label=\"%s\"><button class=\"choice\">%s</button></form>\n",
                   TF_AMOUNT(question->right), _("Your answer"), _("Check"));
}

void tf_page_add_answers(TfPagePictures *pictures, GString *out, const TfSlideFrame *frame)
{
    const TfSlide *slide = &pictures->deck->slide;
    const TfQuestion *question = tf_frame_get_question(frame);
    if (question && question->kind == TF_ASK_CHOICE)
        add_choices(out, question, slide->scenes[0].view);
    else if (question && question->kind == TF_ASK_NUMBER)
        add_number_field(out, question);
    else if (asks_for_a_place(frame, slide))
        add_place_answers(out, frame, slide->scenes[0].view);
    else
        for (guint i = 0; i < slide->n_scenes; i++)
            add_node_answers(pictures, out, frame, i);
}

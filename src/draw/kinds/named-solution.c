/* A solution as the names of its states, in rows, with the cost so far under each. */
#include "draw/kinds/named.h"
#include "explain/wording.h"

enum {
    WIDEST_ROW = 720,
    WIDEST_NAME = 300,
    PAD = 10,
    LEAST_ARROW = 44,
    BOX = 32,
    LABEL = 22,
    ROW = BOX + LABEL + 14
};

/* Over the arrow is the name of the action if it has one, and else its cost. */
static TfName word_edge(const TfSummary *solved, guint index)
{
    const TfEdge edge = tf_summary_get_edge(solved, index);
    const char *action = tf_space_name_action(solved->space, edge.action);
    const TfShortText cost = tf_format_amount(edge.cost);
    g_autofree char *start = g_utf8_substring(action ? action : cost.text, 0,
                                              MIN(30, g_utf8_strlen(action ? action : cost.text, -1)));
    TfName name;
    g_snprintf(name.text, sizeof name.text, "%s%s", start, action && !g_str_equal(action, start) ? "…" : "");
    return name;
}

/* Returns the size that it takes. Without a cairo context it only measures. */
static TfPoint lay_out(const TfCanvas *canvas, const TfSummary *solved)
{
    const TfTheme *theme = canvas->theme;
    const TfTextStyle name_style = {14, theme->ink, TF_ALIGN_CENTRE, true, .role = TF_TEXT_NODE};
    const TfTextStyle edge_style = {13, theme->ink, TF_ALIGN_CENTRE, .role = TF_TEXT_MOVE};
    const TfTextStyle cost_style = {TF_SMALLEST_TEXT, theme->faint_ink, TF_ALIGN_CENTRE,
                                    .role = TF_TEXT_SCORE};
    g_autoptr(GArray) states = tf_summary_list_states(solved);
    TfPoint at = {0, 0};
    double widest = 0;
    TfAmount g = 0;
    for (guint i = 0; i < states->len; i++) {
        const TfState state = tf_states_get(states, i);
        const TfName name = tf_word_state(solved->problem, &state);
        const TfName edge = i > 0 ? word_edge(solved, i - 1) : (TfName){""};
        g += i > 0 ? tf_summary_get_edge(solved, i - 1).cost : 0;
        g_autofree char *cost = g_strdup_printf("g = %s", TF_AMOUNT(g));
        const double arrow =
            i > 0 ? fmax(LEAST_ARROW, tf_measure_words(canvas, edge.text, edge_style) + 2 * PAD) : 0;
        const double width =
            fmax(fmin(WIDEST_NAME, tf_measure_words(canvas, name.text, name_style)) + 2 * PAD,
                 tf_measure_words(canvas, cost, cost_style));
        if (at.x + arrow + width > WIDEST_ROW)
            at = (TfPoint){0, at.y + ROW};
        const TfBox box = {at.x + arrow, at.y + 2, width, BOX};
        const TfPoint middle = tf_box_centre(box);
        if (canvas->cr && i > 0) {
            tf_outline_arrow(canvas, (TfPoint){at.x + 6, middle.y + 4}, arrow - 12);
            tf_stroke(canvas, theme->ink, 1.3, 0);
            tf_draw_words(canvas, edge.text, (TfPoint){at.x + arrow / 2, middle.y - 8}, edge_style);
        }
        if (canvas->cr) {
            tf_outline_box(canvas, box, 7);
            tf_stroke(canvas, theme->solution, 1.6, 0);
            tf_draw_words_within(canvas, name.text, middle, name_style, width - PAD);
            tf_draw_words(canvas, cost, (TfPoint){middle.x, box.y + BOX + LABEL / 2.0}, cost_style);
        }
        at.x += arrow + width;
        widest = fmax(widest, at.x);
    }
    return (TfPoint){widest, at.y + BOX + LABEL + 2};
}

static TfPoint measure(const TfTheme *theme, const TfSummary *solved)
{
    return lay_out(&(TfCanvas){.theme = theme}, solved);
}

static void draw(const TfCanvas *canvas, const TfSummary *solved)
{
    lay_out(canvas, solved);
}

const TfSolutionDrawing tf_named_solution_drawing = {N_("The solution, as a strip of names"), measure, draw};

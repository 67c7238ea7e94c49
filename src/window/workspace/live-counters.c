#include "window/workspace/live-counters.h"

#include "draw/counter-colour.h"
#include "window/widgets/widgets.h"

enum { N_SHOWN = 2, HEIGHT = 38, LEAST_WIDTH = 104, USUAL_WIDTH = 196, MOST_WIDTH = 290 };
enum { LARGEST = 28, SMALLEST_BESIDE = 20, SMALLEST = 12, LABEL_SIZE = 15, LABEL_GAP = 7, GAP = 20 };

/* A label stands beside its count, or under it where that saves needed room. */
typedef struct {
    TfCounter counters[TF_MAX_COUNTERS];
    guint count;
    double size;
    bool is_stacked;
} Layout;

struct _TfLiveCounters {
    TfPanel parent_instance;
    GtkWidget *area;
    guint lane;
};

G_DEFINE_FINAL_TYPE(TfLiveCounters, tf_live_counters, TF_TYPE_PANEL)

static const TfView *get_view(TfLiveCounters *self)
{
    const TfSession *session = tf_panel_get_session(self);
    const TfLane *lane = tf_session_get_lane(session, self->lane);
    return lane && !tf_session_hides(session, TF_HIDE_COUNTS) ? lane->view : NULL;
}

static Layout list_counters(TfLiveCounters *self)
{
    Layout layout = {.size = LARGEST};
    layout.count = get_view(self) ? tf_counters_list(get_view(self), layout.counters) : 0;
    layout.count = MIN(layout.count, N_SHOWN);
    return layout;
}

static TfTextStyle get_label_style(const Layout *layout, TfColour colour)
{
    return (TfTextStyle){layout->is_stacked ? TF_SMALLEST_TEXT : LABEL_SIZE, colour, TF_ALIGN_RIGHT,
                         .role = TF_TEXT_COUNTER};
}

/* By the number of digits, so that a running count does not shake its neighbour. */
static double measure_one(const TfCanvas *canvas, const Layout *layout, guint index)
{
    const TfCounter *counter = &layout->counters[index];
    const double figures = (double)strlen(counter->text.text) *
                           tf_measure_words(canvas, "0", (TfTextStyle){layout->size, .is_bold = true});
    const double label =
        tf_measure_words(canvas, counter->label, get_label_style(layout, canvas->theme->ink));
    return layout->is_stacked ? fmax(figures, label) : figures + LABEL_GAP + label;
}

static double measure(const TfCanvas *canvas, const Layout *layout)
{
    double width = -GAP;
    for (guint i = 0; i < layout->count; i++)
        width += GAP + measure_one(canvas, layout, i);
    return width;
}

static Layout lay_out(TfLiveCounters *self, const TfCanvas *canvas)
{
    Layout layout = list_counters(self);
    while (measure(canvas, &layout) > canvas->width && layout.size > SMALLEST) {
        if (layout.size > SMALLEST_BESIDE || layout.is_stacked)
            layout.size -= 2;
        else
            layout.is_stacked = true;
    }
    return layout;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TfLiveCounters *self = data;
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, cr);
    const Layout layout = lay_out(self, &canvas);
    const double middle = canvas.height / 2;
    double x = canvas.width - measure(&canvas, &layout);
    for (guint i = 0; i < layout.count; i++) {
        const TfCounter *counter = &layout.counters[i];
        const TfColour colour = tf_counter_get_colour(canvas.theme, counter->kind);
        const TfTextStyle label = get_label_style(&layout, colour);
        const double right = round(x + measure_one(&canvas, &layout, i));
        const TfPoint end_of_figures =
            layout.is_stacked
                ? (TfPoint){right, middle - 8}
                : (TfPoint){right - LABEL_GAP - tf_measure_words(&canvas, counter->label, label), middle};
        tf_draw_figures(
            &canvas, counter->text.text, end_of_figures,
            (TfTextStyle){layout.size, colour, TF_ALIGN_RIGHT, .is_bold = true, .role = TF_TEXT_COUNTER});
        tf_draw_words(&canvas, counter->label, (TfPoint){right, middle + (layout.is_stacked ? 11 : 3)},
                      label);
        x = right + GAP;
    }
}

static gboolean on_tooltip(TfLiveCounters *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, NULL);
    const Layout layout = lay_out(self, &canvas);
    double left = canvas.width;
    for (guint i = layout.count; i-- > 0;) {
        left -= measure_one(&canvas, &layout, i) + GAP;
        if (tf_panel_scale_point(self, x, y).x >= left) {
            g_autofree char *text = tf_counter_explain(get_view(self), layout.counters[i].kind);
            gtk_tooltip_set_text(tooltip, text);
            return TRUE;
        }
    }
    return FALSE;
}

static void speak(TfLiveCounters *self, const Layout *layout)
{
    g_autoptr(GString) list = g_string_new("");
    for (guint i = 0; i < layout->count; i++) {
        g_autofree char *item =
            g_strdup_printf("%s %s", layout->counters[i].label, layout->counters[i].text.text);
        tf_text_add_item(list, item);
    }
    tf_widget_set_name(self->area, list->str);
}

/* Beside a single search it asks for room as the counts grow. In a comparison it takes what is left. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfLiveCounters *self = TF_LIVE_COUNTERS(panel);
    if (!(change & (TF_CHANGE_MOMENT | TF_CHANGE_LOOK)))
        return;
    const TfCanvas canvas = tf_panel_make_canvas(self, self->area, NULL);
    const Layout layout = list_counters(self);
    const bool is_alone = tf_session_count_shown(tf_panel_get_session(self)) == 1;
    const double most = tf_panel_get_look(self)->room / tf_panel_get_look(self)->scale / 5;
    const double wanted = fmax(USUAL_WIDTH, measure(&canvas, &layout));
    tf_panel_request_size(self, self->area, is_alone ? fmin(wanted, fmin(most, MOST_WIDTH)) : LEAST_WIDTH,
                          HEIGHT);
    gtk_widget_set_hexpand(GTK_WIDGET(self), !is_alone);
    gtk_widget_queue_draw(self->area);
    speak(self, &layout);
}

void tf_live_counters_set_lane(TfLiveCounters *self, guint lane)
{
    self->lane = lane;
}

static void tf_live_counters_class_init(TfLiveCountersClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("live-counters");
    TF_CHILD(TfLiveCounters, area);
    TF_CALLBACK(on_tooltip);
}

static void tf_live_counters_init(TfLiveCounters *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
}

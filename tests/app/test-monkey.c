/* Random actions at the real window. Warnings are fatal, and CI runs it under AddressSanitizer.
 * MONKEY_SEED and MONKEY_ACTIONS give another run. */
#include "draw/report.h"
#include "session/setup.h"
#include "support/screen.h"
#include "support/window.h"
#include "window/checking/check-sheet.h"
#include "window/checking/marks-sheet.h"
#include "window/editors/graph/graph-area.h"
#include "window/editors/graph/graph-page.h"
#include "window/editors/grid/grid-tools.h"
#include "window/export/export-sheet.h"
#include "window/picture/picture.h"
#include "window/widgets/patch-area.h"

enum { ACTIONS_A_WINDOW = 1000, QUICK_HEURISTICS = 9 };

static GRand *dice;

static int roll(int sides)
{
    return g_rand_int_range(dice, 0, sides);
}

static char *pick(const char *choices)
{
    g_auto(GStrv) words = g_strsplit(choices, "|", -1);
    return g_strdup(words[roll((int)g_strv_length(words))]);
}

/* In the sheet, if one is open. NULL if there is no such widget. */
static gpointer pick_widget(const TestWindow *self, GType type)
{
    g_autoptr(GPtrArray) widgets =
        test_find_widgets(test_find_sheet(self) ? test_find_sheet(self) : GTK_WINDOW(self->window), type);
    GtkWidget *widget = widgets->len ? widgets->pdata[roll((int)widgets->len)] : NULL;
    return widget && gtk_widget_is_sensitive(widget) ? widget : NULL;
}

static void activate_one_of(const TestWindow *self, const char *actions)
{
    g_autofree char *name = pick(actions);
    g_autofree char *action = g_strconcat(g_str_has_prefix(name, "app.") ? "" : "win.", name, NULL);
    test_window_do(self, action);
}

static void travel(const TestWindow *self)
{
    activate_one_of(
        self, "go-on|go-on|go-on|go-on|go-back|next-page|undo-move|step|step|step-back|step-back|"
              "next-stop|previous-stop|start|end|play|"
              "play|faster|faster|slower|first-difference|next-row|previous-row|choose|answer(1)|answer(2)");
}

static void look(const TestWindow *self)
{
    activate_one_of(
        self, "zoom-in|zoom-out|fit|follow|picture::tree|picture::map|picture::plane|picture::parity|picture:"
              ":auto|reveal-controls|colouring::f|colouring::"
              "time|colouring::state|mode::explore|mode::explore|mode::compare|mode::compare|mode::lab|"
              "predict|work-out|edit-notes|mark-answer|present|show-board|show-code|show-lists|show-"
              "narration|show-controls|show-details|"
              "show-duplicates|show-shares|show-summary|overlay|app.style::dark|app.style::light");
}

static void set_up(const TestWindow *self)
{
    activate_one_of(self, "problem::romania|problem::maze|new-problem::tiles|remove-search(2)|shuffle(6)|"
                          "shuffle(40)|shuffle(0)|resize(2)|resize(3)|resize(3)|resize(4)|resize("
                          "6)|resize(10)|add-search|undo|redo|paste|lesson(1)|lesson(2)|lesson(3)|lesson(4)|"
                          "lesson(7)|lesson(10)|lesson(13)|lesson(15)|lesson(16)|lesson(18)|open-file::/"
                          "nowhere|save-file::/nowhere/x");
}

static void open_sheet(const TestWindow *self)
{
    if (!test_find_sheet(self))
        activate_one_of(self, "edit|edit|check-work|check-work|export|export|export|worksheets|mark-class|"
                              "shortcuts|copy");
}

static void close_sheet(const TestWindow *self)
{
    if (test_find_sheet(self))
        gtk_window_close(test_find_sheet(self));
}

/* Saving would wait in a file chooser, and a window's own buttons would end the run. */
static void click(const TestWindow *self)
{
    GtkWidget *button = pick_widget(self, GTK_TYPE_BUTTON);
    g_autofree char *text = button ? test_read_labels(button) : NULL;
    if (button && !g_str_has_prefix(text, "Save") && !g_str_has_prefix(text, "Open…") &&
        !g_str_has_prefix(text, "Choose") && !gtk_widget_get_ancestor(button, GTK_TYPE_WINDOW_CONTROLS) &&
        !gtk_widget_get_ancestor(button, GTK_TYPE_MENU_BUTTON) &&
        !gtk_widget_get_ancestor(button, GTK_TYPE_DROP_DOWN))
        g_signal_emit_by_name(button, "clicked");
}

static void choose(const TestWindow *self)
{
    GtkDropDown *list = pick_widget(self, GTK_TYPE_DROP_DOWN);
    if (list)
        gtk_drop_down_set_selected(list, roll((int)g_list_model_get_n_items(gtk_drop_down_get_model(list))));
}

static void type(const TestWindow *self)
{
    g_autofree char *text = pick(
        "|0|1|3|2.5|-1|999999999999|max(manhattan,|sum(dx*dy)|1/0|UULDR|1 2/0 3|2 1/0 3|1 2 3 4 5 0|<b>&|八");
    GtkEntry *entry = pick_widget(self, GTK_TYPE_ENTRY);
    GtkTextView *view = pick_widget(self, GTK_TYPE_TEXT_VIEW);
    if (view) {
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), text, -1);
    } else if (entry) {
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
        g_signal_emit_by_name(entry, "activate");
    } else {
        gtk_widget_activate_action(GTK_WIDGET(self->window), "win.open-text", "s", text);
    }
}

static void set_option(const TestWindow *self)
{
    const TfOption option = roll(2) ? TF_OPTION_ALGORITHM : roll(tf_count_options());
    g_autofree char *text = pick("1|2|7|300|RDLU|2*misplaced");
    g_autoptr(GArray) choices = tf_option_list_choices(option, tf_session_get_problem(self->session));
    const guint index = roll(option == TF_OPTION_HEURISTIC ? QUICK_HEURISTICS : (int)choices->len + 1);
    const char *choice = index < choices->len ? g_array_index(choices, TfChoice, index).name : NULL;
    tf_setup_set_option(self->session, roll((int)tf_session_count_lanes(self->session)), option,
                        choice ? choice : text, NULL);
}

/* Hovers, clicks, drags and scrolls over a board, a picture, the table or the timeline. */
static void point(const TestWindow *self)
{
    GtkWidget *area = pick_widget(self, roll(2) ? GTK_TYPE_DRAWING_AREA : TF_TYPE_PATCH_AREA);
    if (!area)
        return;
    const double x = roll(gtk_widget_get_width(area) + 1);
    const double y = roll(gtk_widget_get_height(area) + 1);
    const double dx = roll(2) * (roll(600) - 300);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(area);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        gboolean is_handled = FALSE;
        if (GTK_IS_EVENT_CONTROLLER_MOTION(controller)) {
            g_signal_emit_by_name(controller, "motion", x, y);
        } else if (GTK_IS_GESTURE_CLICK(controller)) {
            g_signal_emit_by_name(controller, "pressed", 1, x, y);
        } else if (GTK_IS_GESTURE_DRAG(controller)) {
            g_signal_emit_by_name(controller, "drag-begin", x, y);
            g_signal_emit_by_name(controller, "drag-update", dx, dx / 3);
            g_signal_emit_by_name(controller, "drag-end", dx, dx / 3);
        } else if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller)) {
            g_signal_emit_by_name(controller, "scroll", 0.0, dx / 100, &is_handled);
        } else if (GTK_IS_EVENT_CONTROLLER_KEY(controller) && roll(2)) {
            g_signal_emit_by_name(controller, "key-pressed", GDK_KEY_Left + roll(4), 0, 0, &is_handled);
        }
    }
}

static void resize(const TestWindow *self)
{
    gtk_window_set_default_size(GTK_WINDOW(self->window), 700 + roll(700), 500 + roll(400));
}

static void export(const TestWindow *self)
{
    g_autofree char *name = pick("a.svg|a.pdf|a.png|a.dot|a.csv|a.jsonl|a.html|a.tex|missing/a.pdf");
    g_autofree char *path = g_build_filename(g_get_user_runtime_dir(), name, NULL);
    TfExportSheet *sheet = pick_widget(self, TF_TYPE_EXPORT_SHEET);
    if (sheet)
        tf_export_sheet_save(sheet, path);
}

static void hand_in(const TestWindow *self)
{
    g_autofree char *name = pick("run-01.txt|run-02.txt|index.jsonl|missing.txt");
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", "work", name, NULL);
    TfCheckSheet *check = pick_widget(self, TF_TYPE_CHECK_SHEET);
    TfMarksSheet *marks = pick_widget(self, TF_TYPE_MARKS_SHEET);
    if (check)
        tf_check_sheet_open(check, path);
    if (marks)
        (roll(4) ? tf_marks_sheet_take_work : tf_marks_sheet_take_key)(marks, path);
}

static void tick(const TestWindow *self)
{
    GtkCheckButton *box = pick_widget(self, GTK_TYPE_CHECK_BUTTON);
    if (box)
        gtk_check_button_set_active(box, !gtk_check_button_get_active(box));
}

static void assert_lanes_show_the_moment(const TfSession *session)
{
    for (guint i = 0; i < tf_session_count_lanes(session); i++) {
        const TfLane *lane = tf_session_get_lane(session, i);
        if (lane->view)
            g_assert_cmpuint(
                lane->view->moment.step, ==,
                MIN(tf_session_get_moment(session).step, tf_summary_get_last_moment(lane->view->summary)));
    }
}

static guint read_number(const char *variable, guint fallback)
{
    return g_getenv(variable) ? (guint)g_ascii_strtoull(g_getenv(variable), NULL, 10) : fallback;
}

static void test_random_actions(void)
{
    void (*const deeds[])(const TestWindow *) = {
        travel,     travel,      travel,      travel,      travel, travel,  travel, travel, travel,
        travel,     travel,      travel,      look,        look,   look,    look,   set_up, set_option,
        open_sheet, close_sheet, close_sheet, close_sheet, click,  click,   choose, type,   point,
        point,      point,       resize,      export,      export, hand_in, tick};
    dice = g_rand_new_with_seed(read_number("MONKEY_SEED", 1));
    g_random_set_seed(g_rand_int(dice));
    for (guint done = 0; done < read_number("MONKEY_ACTIONS", ACTIONS_A_WINDOW); done += ACTIONS_A_WINDOW) {
        g_auto(TestWindow) self = test_window_open("");
        for (guint i = 0; i < ACTIONS_A_WINDOW; i++) {
            deeds[roll(G_N_ELEMENTS(deeds))](&self);
            for (int turns = roll(5); turns > 0; turns--)
                test_iterate();
            assert_lanes_show_the_moment(self.session);
        }
    }
    g_rand_free(dice);
}

/* Half of the points are on a node or a number, since a blackboard is mostly empty. */
static TfPoint pick_point(const TestWindow *self, GtkWidget *area)
{
    TfPoint point = {roll(gtk_widget_get_width(area) + 1), roll(gtk_widget_get_height(area) + 1)};
    tf_report_begin();
    test_screen_redraw(area);
    test_window_wait_for_frame(self);
    g_autoptr(GArray) report = tf_report_end();
    for (guint i = 0; i < 4 && report->len > 0; i++) {
        const TfDrawn *drawn = &g_array_index(report, TfDrawn, roll((int)report->len));
        point = drawn->kind == TF_DRAWN_TEXT ? tf_box_centre(drawn->box) : point;
    }
    return point;
}

static void draw_on_blackboard(const TestWindow *self)
{
    static const guint KEYS[] = {GDK_KEY_Delete, GDK_KEY_Return, GDK_KEY_Left, GDK_KEY_Right};
    GtkWidget *board = pick_widget(self, TF_TYPE_GRAPH_AREA);
    if (!board) {
        activate_one_of(self, "edit");
        return;
    }
    g_autoptr(GPtrArray) areas = test_find_widgets(board, GTK_TYPE_DRAWING_AREA);
    GtkWidget *area = areas->pdata[0];
    const TfPoint from = pick_point(self, area);
    const TfPoint to = roll(2) ? from : pick_point(self, area);
    gpointer drag = test_screen_get_controller(area, GTK_TYPE_GESTURE_DRAG);
    gboolean is_handled = FALSE;
    g_signal_emit_by_name(test_screen_get_controller(area, GTK_TYPE_GESTURE_CLICK), "pressed", 1 + roll(2),
                          from.x, from.y);
    g_signal_emit_by_name(drag, "drag-begin", from.x, from.y);
    g_signal_emit_by_name(drag, "drag-update", to.x - from.x, to.y - from.y);
    if (roll(4) == 0)
        g_signal_emit_by_name(test_screen_get_controller(area, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed",
                              KEYS[roll(G_N_ELEMENTS(KEYS))], 0, 0, &is_handled);
    g_signal_emit_by_name(drag, "drag-end", to.x - from.x, to.y - from.y);
}

static void type_graph(const TestWindow *self)
{
    g_autofree char *text = pick("3|0|-1|inf|Old Mill|<b>&|2 via walk|S -- A: 3\nA -> A\nh(A) = 9|S -> G: "
                                 "2\nS -> G: 0|goal: none\nnodes: 八");
    GtkWidget *page = pick_widget(self, TF_TYPE_GRAPH_PAGE);
    g_autoptr(GPtrArray) entries = page ? test_find_widgets(page, GTK_TYPE_ENTRY) : NULL;
    g_autoptr(GPtrArray) views = page ? test_find_widgets(page, GTK_TYPE_TEXT_VIEW) : NULL;
    if (entries && entries->len > 0) {
        gtk_editable_set_text(entries->pdata[0], text);
        if (roll(2))
            g_signal_emit_by_name(entries->pdata[0], "activate");
    } else if (views && views->len > 0 && strchr(text, '\n')) {
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(views->pdata[0]), text, roll(3) ? -1 : 4);
    }
}

static void click_graph_tool(const TestWindow *self)
{
    GtkWidget *button = pick_widget(self, GTK_TYPE_BUTTON);
    for (int i = 0; i < 20 && !(button && gtk_widget_get_ancestor(button, TF_TYPE_GRAPH_PAGE)); i++)
        button = pick_widget(self, GTK_TYPE_BUTTON);
    if (button && gtk_widget_get_ancestor(button, TF_TYPE_GRAPH_PAGE))
        g_signal_emit_by_name(button, "clicked");
    else
        activate_one_of(self, "undo|redo|step|end");
}

static void test_graph_editor(void)
{
    void (*const deeds[])(const TestWindow *) = {draw_on_blackboard, draw_on_blackboard, type_graph,
                                                 click_graph_tool, travel};
    dice = g_rand_new_with_seed(read_number("MONKEY_SEED", 1));
    g_auto(TestWindow) self = test_window_open("--graph reopening");
    for (guint i = 0; i < read_number("MONKEY_ACTIONS", ACTIONS_A_WINDOW) / 8; i++) {
        deeds[roll(G_N_ELEMENTS(deeds))](&self);
        if (roll(10) == 0)
            activate_one_of(&self, "edit|undo|redo");
        test_iterate();
    }
    g_rand_free(dice);
}

/* Anything may happen in the middle of a stroke. */
static void paint_grid(const TestWindow *self)
{
    static const guint KEYS[] = {GDK_KEY_Left,  GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down,
                                 GDK_KEY_space, GDK_KEY_S,  GDK_KEY_G,     GDK_KEY_Delete};
    GtkWidget *picture = pick_widget(self, TF_TYPE_PICTURE);
    if (!picture)
        return;
    g_autoptr(GPtrArray) areas = test_find_widgets(picture, TF_TYPE_PATCH_AREA);
    g_autoptr(GtkWidget) area = g_object_ref(areas->pdata[0]);
    const TfPoint from = pick_point(self, area);
    gpointer drag = test_screen_get_controller(area, GTK_TYPE_GESTURE_DRAG);
    gpointer keys = test_screen_get_controller(area, GTK_TYPE_EVENT_CONTROLLER_KEY);
    gboolean is_handled = FALSE;
    g_signal_emit_by_name(drag, "drag-begin", from.x, from.y);
    for (int i = roll(4); i > 0; i--) {
        g_signal_emit_by_name(drag, "drag-update", roll(800) - 400.0, roll(800) - 400.0);
        if (roll(5) == 0)
            activate_one_of(self, "undo|generate-maze|step|zoom-in");
    }
    g_signal_emit_by_name(drag, "drag-end", 0.0, 0.0);
    for (int i = roll(8); i > 0; i--)
        g_signal_emit_by_name(keys, "key-pressed", KEYS[roll(G_N_ELEMENTS(KEYS))], 0,
                              roll(2) ? GDK_SHIFT_MASK : 0, &is_handled);
}

static void use_grid_tools(const TestWindow *self)
{
    GtkWidget *tools = pick_widget(self, TF_TYPE_GRID_TOOLS);
    if (!tools)
        return;
    g_autoptr(GPtrArray) brushes = test_find_widgets(tools, GTK_TYPE_DROP_DOWN);
    g_autoptr(GPtrArray) menus = test_find_widgets(tools, GTK_TYPE_MENU_BUTTON);
    gtk_drop_down_set_selected(brushes->pdata[0], roll(6));
    if (roll(2))
        return;
    gtk_menu_button_popup(menus->pdata[0]);
    test_window_wait_for_frame(self);
    g_autoptr(GPtrArray) sides = test_find_widgets(tools, GTK_TYPE_SPIN_BUTTON);
    g_autoptr(GPtrArray) checks = test_find_widgets(tools, GTK_TYPE_CHECK_BUTTON);
    if (sides->len > 0)
        gtk_spin_button_set_value(sides->pdata[roll((int)sides->len)], roll(2) ? roll(4) : roll(60));
    if (checks->len > 0 && roll(2))
        gtk_check_button_set_active(checks->pdata[0], roll(2));
    gtk_menu_button_popdown(menus->pdata[0]);
    test_window_wait_for_frame(self);
}

static void test_grid_editor(void)
{
    void (*const deeds[])(const TestWindow *) = {paint_grid, paint_grid, use_grid_tools, travel};
    dice = g_rand_new_with_seed(read_number("MONKEY_SEED", 1));
    g_auto(TestWindow) self = test_window_open("--grid wall --versus dfs");
    for (guint i = 0; i < read_number("MONKEY_ACTIONS", ACTIONS_A_WINDOW) / 12; i++) {
        deeds[roll(G_N_ELEMENTS(deeds))](&self);
        if (roll(6) == 0)
            activate_one_of(&self, "undo|redo|end|generate-maze|zoom-in|fit");
        test_iterate();
    }
    g_rand_free(dice);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/random-actions", test_random_actions);
    g_test_add_func("/window/graph-editor", test_graph_editor);
    g_test_add_func("/window/grid-editor", test_grid_editor);
    return g_test_run();
}

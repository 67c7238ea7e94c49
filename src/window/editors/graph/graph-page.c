#include "window/editors/graph/graph-page.h"

#include "session/setup.h"
#include "space/graph/layout.h"
#include "window/editors/graph/graph-area.h"
#include "window/widgets/widgets.h"

/* The text is read at every key, and more than this would take a moment each time. */
enum { MOST_LINES = 5000, MOST_CHARACTERS = 250000 };

/* The page goes when another kind of problem comes, so the session holds an unread text under this key. */
static const char UNREAD_TEXT[] = "unread-graph-text";

struct _TfGraphPage {
    TfPanel parent_instance;
    TfGraphArea *drawing;
    GtkWidget *tools, *start, *remove, *discard;
    GtkToggleButton *goal, *one_way;
    GtkTextView *text;
    GtkLabel *message, *verdict;
    TfProblem *problem; /* that the blackboard holds */
    TfBlackboard *board;
    TfGraphFaults *faults;
    bool is_updating;
    bool is_committing; /* the session may tell of other changes before it has the new problem */
    bool was_typed;     /* the latest change, so that the next joins it for Undo */
};

G_DEFINE_FINAL_TYPE(TfGraphPage, tf_graph_page, TF_TYPE_PANEL)

static void show_selection(TfGraphPage *self)
{
    const TfBlackboard *board = self->board;
    const TfGraphPart part = board->selected;
    const bool is_node = tf_graph_part_is_node(part);
    self->is_updating = true;
    gtk_widget_set_sensitive(self->start, is_node);
    gtk_widget_set_sensitive(GTK_WIDGET(self->goal), is_node);
    gtk_widget_set_sensitive(self->remove,
                             part.type == TF_PART_EDGE || (is_node && board->graph->nodes->len > 1));
    gtk_toggle_button_set_active(self->goal, is_node && tf_blackboard_is_goal(board, part.index));
    gtk_toggle_button_set_active(self->one_way, part.type == TF_PART_EDGE
                                                    ? tf_graph_get_edge(board->graph, part.index)->is_one_way
                                                    : board->draws_one_way);
    self->is_updating = false;
}

static void show_graph(TfGraphPage *self)
{
    const int table = tf_blackboard_find_table(self->board);
    g_clear_pointer(&self->faults, tf_graph_faults_free);
    if (table >= 0 && tf_graph_can_be_drawn(self->board->graph))
        self->faults = tf_graph_faults_find(self->problem, table);
    tf_graph_area_show(self->drawing, self->board, self->faults);
    const bool has_faults = self->faults && self->faults->has_any;
    g_autoptr(GString) words = g_string_new(self->faults ? self->faults->words : "");
    if (!has_faults)
        tf_text_add_sentence(words, "%s",
                             _("Double-click for a node. Drag it onto another for an edge, or elsewhere to "
                               "move it. Click a number to change it."));
    gtk_label_set_text(self->verdict, words->str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->verdict), words->str);
    tf_widget_set_class(self->verdict, "bad", has_faults);
    show_selection(self);
}

/* While the text cannot be read the blackboard is locked, since a change there would write over it. */
static void report(TfGraphPage *self, const char *notes, const GError *error)
{
    g_autofree char *description = tf_graph_kind.describe(self->problem);
    g_autofree char *text = g_strconcat(description, *notes ? "\n" : "", notes, NULL);
    tf_label_report(self->message, error ? NULL : text, error);
    gtk_widget_set_sensitive(GTK_WIDGET(self->drawing), !error);
    gtk_widget_set_sensitive(self->tools, !error);
    tf_widget_show(self->discard, error != NULL);
}

/* Unlike setting the buffer's text, this lets Ctrl+Z in the pane bring back what was typed. */
static void show_text(TfGraphPage *self)
{
    const TfGraph *graph = self->board->graph;
    const bool fits = graph->edges->len + graph->nodes->len * (1 + graph->tables->len) <= MOST_LINES;
    g_autofree char *text = fits ? tf_blackboard_write(self->board) : g_strdup("");
    g_autofree char *before = tf_text_view_get_text(self->text);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->text);
    gtk_widget_set_sensitive(GTK_WIDGET(self->text), fits);
    report(self, fits ? "" : _("This graph is too large to edit here."), NULL);
    if (g_str_equal(text, before))
        return;
    GtkTextIter first;
    GtkTextIter end;
    self->is_updating = true;
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_get_bounds(buffer, &first, &end);
    gtk_text_buffer_delete(buffer, &first, &end);
    gtk_text_buffer_insert(buffer, &first, text, -1);
    gtk_text_buffer_end_user_action(buffer);
    self->is_updating = false;
}

static void take_problem(TfGraphPage *self, const TfProblem *problem)
{
    TfProblem *kept = tf_problem_ref(problem);
    tf_graph_area_cancel_typing(self->drawing);
    g_clear_pointer(&self->board, tf_blackboard_free);
    g_clear_pointer(&self->problem, tf_problem_unref);
    self->problem = kept;
    self->board = tf_blackboard_new(problem);
    self->was_typed = false;
    show_graph(self);
}

/* Gives the session the blackboard's graph. One that is beyond a limit is taken back. */
static bool commit(TfGraphPage *self, bool is_typed, GError **error)
{
    TfProblem *problem = tf_blackboard_make_problem(self->board, error);
    if (!problem) {
        take_problem(self, self->problem);
        return false;
    }
    tf_problem_unref(self->problem);
    self->problem = problem;
    self->is_committing = true;
    tf_setup_set_problem(tf_panel_get_session(self), problem,
                         is_typed && self->was_typed ? TF_PROBLEM_EDITED_FURTHER : TF_PROBLEM_EDITED);
    self->is_committing = false;
    self->was_typed = is_typed;
    show_graph(self);
    return true;
}

static void on_refused(TfGraphPage *self, const char *cause)
{
    gtk_label_set_text(self->verdict, cause);
    tf_widget_set_class(self->verdict, "bad", true);
    tf_label_announce(self->verdict);
}

static void on_edited(TfGraphPage *self)
{
    g_autoptr(GError) error = NULL;
    if (!commit(self, false, &error))
        on_refused(self, error->message);
    show_text(self);
}

static void on_typed(TfGraphPage *self)
{
    if (self->is_updating || !self->board)
        return;
    g_autofree char *text = tf_text_view_get_text(self->text);
    g_autoptr(GString) notes = g_string_new("");
    g_autoptr(GError) error = NULL;
    tf_graph_area_cancel_typing(self->drawing);
    if (g_utf8_strlen(text, -1) > MOST_CHARACTERS)
        tf_refuse(&error, _("This text is too long to edit here. Open it as a file."));
    else if (tf_blackboard_read(self->board, text, notes, &error))
        commit(self, true, &error);
    report(self, notes->str, error);
    g_object_set_data_full(G_OBJECT(tf_panel_get_session(self)), UNREAD_TEXT,
                           error && *text ? g_steal_pointer(&text) : NULL, g_free);
}

static void on_tool(TfGraphPage *self, GtkWidget *tool)
{
    if (self->is_updating)
        return;
    const bool is_on = GTK_IS_TOGGLE_BUTTON(tool) && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(tool));
    bool has_changed = true;
    tf_graph_area_finish_typing(self->drawing);
    if (tool == self->start)
        has_changed = tf_blackboard_make_start(self->board);
    else if (tool == GTK_WIDGET(self->goal))
        has_changed = tf_blackboard_set_goal(self->board, is_on);
    else if (tool == GTK_WIDGET(self->one_way))
        has_changed = tf_blackboard_set_one_way(self->board, is_on);
    else if (tool == self->remove)
        has_changed = tf_blackboard_remove(self->board);
    else
        tf_blackboard_tidy(self->board);
    if (has_changed)
        on_edited(self);
}

/* Puts the text that an earlier page was left with into the pane's history. Returns whether there is one. */
static bool recall_unread_text(TfGraphPage *self)
{
    const char *text = g_object_get_data(G_OBJECT(tf_panel_get_session(self)), UNREAD_TEXT);
    self->is_updating = true;
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text), text ? text : "", -1);
    self->is_updating = false;
    return text != NULL;
}

/* Out of sight it does nothing, so that opening a large graph costs no copy of it. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfGraphPage *self = TF_GRAPH_PAGE(panel);
    if (self->is_committing || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        self->problem == tf_panel_get_problem(self))
        return;
    const bool has_unread_text = !self->problem && recall_unread_text(self);
    take_problem(self, tf_panel_get_problem(self));
    show_text(self);
    if (has_unread_text && gtk_widget_get_sensitive(GTK_WIDGET(self->text)))
        report(self, _("Ctrl+Z in the text brings back what you left unfinished."), NULL);
}

static void on_map(TfGraphPage *self)
{
    self->was_typed = false;
    gtk_widget_grab_focus(GTK_WIDGET(self->text));
}

static void dispose(GObject *object)
{
    TfGraphPage *self = TF_GRAPH_PAGE(object);
    if (self->board) {
        tf_graph_area_cancel_typing(self->drawing);
        tf_graph_area_show(self->drawing, NULL, NULL);
    }
    g_clear_pointer(&self->board, tf_blackboard_free);
    g_clear_pointer(&self->faults, tf_graph_faults_free);
    g_clear_pointer(&self->problem, tf_problem_unref);
    G_OBJECT_CLASS(tf_graph_page_parent_class)->dispose(object);
}

static void tf_graph_page_class_init(TfGraphPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_GRAPH_AREA);
    TF_TEMPLATE("graph-page");
    TF_CHILD(TfGraphPage, drawing);
    TF_CHILD(TfGraphPage, tools);
    TF_CHILD(TfGraphPage, start);
    TF_CHILD(TfGraphPage, goal);
    TF_CHILD(TfGraphPage, one_way);
    TF_CHILD(TfGraphPage, remove);
    TF_CHILD(TfGraphPage, discard);
    TF_CHILD(TfGraphPage, text);
    TF_CHILD(TfGraphPage, message);
    TF_CHILD(TfGraphPage, verdict);
    TF_CALLBACK(on_map);
    TF_CALLBACK(on_edited);
    TF_CALLBACK(on_refused);
    TF_CALLBACK(on_typed);
    TF_CALLBACK(on_tool);
    TF_CALLBACK(show_selection);
    TF_CALLBACK(show_text);
}

static void tf_graph_page_init(TfGraphPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

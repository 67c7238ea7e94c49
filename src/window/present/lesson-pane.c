#include "window/present/lesson-pane.h"

#include "base/text.h"
#include "session/writing.h"
#include "window/present/direction-field.h"
#include "window/widgets/widgets.h"

struct _TfLessonPane {
    TfPanel parent_instance;
    GtkWidget *pane, *remove, *clear_pointed, *clear_answer;
    GtkToggleButton *points, *answers;
    GtkEditable *title;
    GtkTextView *text, *question, *remark;
    GtkBox *stops, *directions;
    GtkLabel *stop_title, *pointed, *answer, *message;
    GtkWidget *fields[TF_N_DIRECTIONS]; /* NULL for those that take nodes */

    guint64 step;         /* of the stop in the fields */
    const char *last_key; /* of the text that was typed into last, as long as nothing else has happened */
    bool is_filling;      /* the fields are being set from the lesson */
    bool is_applying;     /* the lesson is being set from a field */
};

G_DEFINE_FINAL_TYPE(TfLessonPane, tf_lesson_pane, TF_TYPE_PANEL)

/* ---- From the fields to the lesson ---- */

static void apply_text(TfLessonPane *self, const char *key, const char *text)
{
    TfSession *session = tf_panel_get_session(self);
    if (self->is_filling || !session)
        return;
    const TfLesson *before = tf_session_get_lesson(session);
    self->is_applying = true;
    tf_writing_set_text(session, key, text, g_strcmp0(key, self->last_key) == 0);
    self->is_applying = false;
    if (tf_session_get_lesson(session) != before)
        self->last_key = key;
}

static void on_title_changed(TfLessonPane *self)
{
    apply_text(self, "title", gtk_editable_get_text(self->title));
}

static void on_text_changed(TfLessonPane *self, GtkTextBuffer *buffer)
{
    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    apply_text(self, g_object_get_data(G_OBJECT(buffer), "key"), text);
}

static void on_direction_changed(TfLessonPane *self)
{
    TfSession *session = tf_panel_get_session(self);
    for (TfDirection direction = 0; session && !self->is_filling && direction < TF_N_DIRECTIONS;
         direction++) {
        const guint value =
            self->fields[direction] ? tf_direction_field_get(self->fields[direction], direction) : 0;
        if (!self->fields[direction] || value == tf_writing_get_direction(session, direction))
            continue;
        g_autofree char *text = tf_direction_format(direction, value);
        tf_writing_direct(session, direction, text);
    }
}

static void on_tool_toggled(TfLessonPane *self)
{
    if (!self->is_filling && tf_panel_get_session(self))
        g_object_set(tf_panel_get_session(self), "mark-answer", gtk_toggle_button_get_active(self->answers),
                     NULL);
}

static void on_clear(TfLessonPane *self, GtkWidget *button)
{
    tf_writing_direct(tf_panel_get_session(self),
                      button == self->clear_answer ? TF_DIRECT_ANSWER : TF_DIRECT_POINT, NULL);
}

static void on_remove(TfLessonPane *self)
{
    tf_writing_remove_stop(tf_panel_get_session(self));
}

static void on_stop_clicked(TfLessonPane *self, GtkWidget *row)
{
    const TfLesson *lesson = tf_session_get_lesson(tf_panel_get_session(self));
    const guint index = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), "index"));
    if (index < lesson->stops->len)
        tf_player_go_to(tf_panel_get_model(self)->player, tf_lesson_stop(lesson, index)->step);
}

/* ---- From the lesson to the fields ---- */

static GtkWidget *add_row(TfLessonPane *self, guint index)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", 1, "hexpand", TRUE, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);
    g_object_set_data(G_OBJECT(row), "index", GUINT_TO_POINTER(index));
    g_signal_connect_object(row, "clicked", G_CALLBACK(on_stop_clicked), self, G_CONNECT_SWAPPED);
    gtk_box_append(self->stops, row);
    return row;
}

static void show_row(TfLessonPane *self, GtkWidget *row, const TfStop *stop)
{
    const char *question = tf_lesson_get_text(stop->texts, "question");
    g_autofree char *heading = stop->step == TF_STEP_END
                                   ? g_strdup(_("The end."))
                                   : g_strdup_printf(_("Step %s."), TF_COUNT(stop->step));
    GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(row)));
    tf_label_take_headed(
        label, heading,
        tf_text_make_one_line(*question ? question : tf_lesson_get_text(stop->texts, "remark")));
    tf_widget_set_name(row, gtk_label_get_text(label));
    tf_widget_set_class(row, "current", stop->step == self->step);
}

/* Rows are kept, so that none vanishes under the pointer or the focus. */
static void show_stops(TfLessonPane *self, const TfLesson *lesson)
{
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->stops));
    for (guint i = 0; row || i < lesson->stops->len; i++, row = gtk_widget_get_next_sibling(row)) {
        row = row ? row : add_row(self, i);
        tf_widget_show(row, i < lesson->stops->len);
        if (i < lesson->stops->len)
            show_row(self, row, tf_lesson_stop(lesson, i));
    }
}

static void show_nodes(const TfStop *stop, TfDirection direction, GtkLabel *label, GtkWidget *clear)
{
    const char *nodes = stop ? stop->given[direction] : NULL;
    gtk_label_set_text(label, nodes ? nodes : "");
    tf_widget_show(clear, nodes != NULL);
}

static void show_stop(TfLessonPane *self, const TfSession *session)
{
    const TfStop *stop = tf_writing_get_stop(session);
    const bool misses_node =
        tf_writing_misses_node(session, TF_DIRECT_POINT) || tf_writing_misses_node(session, TF_DIRECT_ANSWER);
    if (self->step == TF_STEP_END)
        gtk_label_set_text(self->stop_title, stop ? _("The stop at the end") : _("A new stop at the end"));
    else
        tf_label_take(self->stop_title,
                      g_strdup_printf(stop ? _("The stop at step %s") : _("A new stop at step %s"),
                                      TF_COUNT(self->step)));
    gtk_widget_set_sensitive(self->remove, stop != NULL);
    show_nodes(stop, TF_DIRECT_POINT, self->pointed, self->clear_pointed);
    show_nodes(stop, TF_DIRECT_ANSWER, self->answer, self->clear_answer);
    tf_label_show(self->message,
                  misses_node ? _("This stop names a node that does not exist at this step.") : NULL);
    gtk_toggle_button_set_active(tf_panel_get_look(self)->marks_answer ? self->answers : self->points, TRUE);
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
        if (self->fields[direction])
            tf_direction_field_set(self->fields[direction], direction,
                                   tf_writing_get_direction(session, direction));
    gtk_widget_set_sensitive(self->fields[TF_DIRECT_ASK], tf_stop_can_ask_before(&(TfStop){self->step}));
}

/* A field that is right already keeps its cursor. Its own Undo must not bring back another stop's words. */
static void show_text(GtkTextView *view, GHashTable *texts)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    const char *text = texts ? tf_lesson_get_text(texts, g_object_get_data(G_OBJECT(buffer), "key")) : "";
    g_autofree char *shown = tf_text_view_get_text(view);
    if (g_str_equal(shown, text))
        return;
    gtk_text_buffer_begin_irreversible_action(buffer);
    gtk_text_buffer_set_text(buffer, text, -1);
    gtk_text_buffer_end_irreversible_action(buffer);
}

static void show_texts(TfLessonPane *self, const TfSession *session)
{
    const TfLesson *lesson = tf_session_get_lesson(session);
    const TfStop *stop = tf_writing_get_stop(session);
    if (!g_str_equal(gtk_editable_get_text(self->title), tf_lesson_get_text(lesson->texts, "title")))
        gtk_editable_set_text(self->title, tf_lesson_get_text(lesson->texts, "title"));
    show_text(self->text, lesson->texts);
    show_text(self->question, stop ? stop->texts : NULL);
    show_text(self->remark, stop ? stop->texts : NULL);
    self->last_key = NULL;
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfLessonPane *self = TF_LESSON_PANE(panel);
    const TfSession *session = tf_panel_get_session(self);
    const bool was_shown = gtk_widget_get_visible(self->pane);
    tf_widget_show(self->pane, tf_writing_is_on(session));
    if (!tf_writing_is_on(session) || change == TF_CHANGE_POINTING)
        return;
    const bool is_another =
        !was_shown || change & TF_CHANGE_WORDS || self->step != tf_writing_get_step(session);
    self->step = tf_writing_get_step(session);
    self->is_filling = true;
    if (is_another && !self->is_applying)
        show_texts(self, session);
    if (is_another)
        show_stops(self, tf_session_get_lesson(session));
    show_stop(self, session);
    self->is_filling = false;
}

static void tf_lesson_pane_class_init(TfLessonPaneClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("lesson-pane");
    TF_CHILD(TfLessonPane, pane);
    TF_CHILD(TfLessonPane, title);
    TF_CHILD(TfLessonPane, text);
    TF_CHILD(TfLessonPane, stops);
    TF_CHILD(TfLessonPane, stop_title);
    TF_CHILD(TfLessonPane, remove);
    TF_CHILD(TfLessonPane, question);
    TF_CHILD(TfLessonPane, remark);
    TF_CHILD(TfLessonPane, points);
    TF_CHILD(TfLessonPane, pointed);
    TF_CHILD(TfLessonPane, clear_pointed);
    TF_CHILD(TfLessonPane, answers);
    TF_CHILD(TfLessonPane, answer);
    TF_CHILD(TfLessonPane, clear_answer);
    TF_CHILD(TfLessonPane, message);
    TF_CHILD(TfLessonPane, directions);
    TF_CALLBACK(on_title_changed);
    TF_CALLBACK(on_tool_toggled);
    TF_CALLBACK(on_clear);
    TF_CALLBACK(on_remove);
}

static void watch_text(TfLessonPane *self, GtkTextView *view, const char *key)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
    g_object_set_data(G_OBJECT(buffer), "key", (gpointer)key);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(on_text_changed), self, G_CONNECT_SWAPPED);
}

static void tf_lesson_pane_init(TfLessonPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    watch_text(self, self->text, "text");
    watch_text(self, self->question, "question");
    watch_text(self, self->remark, "remark");
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
        if (tf_directions[direction].kind == TF_TAKES_NODES)
            continue;
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", _(tf_directions[direction].label), "xalign", 0.0, NULL);
        gtk_widget_add_css_class(label, "field-name");
        self->fields[direction] = tf_direction_field_new(direction, G_CALLBACK(on_direction_changed), self);
        gtk_box_append(self->directions, label);
        gtk_box_append(self->directions, self->fields[direction]);
    }
}

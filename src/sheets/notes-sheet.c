#include "sheets/notes-sheet.h"

#include "base/text.h"
#include "explain/wording.h"
#include "lesson/script.h"
#include "session/setup.h"
#include "window/widgets/sheet.h"
#include "window/widgets/widgets.h"

struct _TfNotesSheet {
    TfPanel parent_instance;
    GtkEditable *title;
    GtkTextView *text, *question, *remark;
    GtkLabel *stop_title, *message;
    GtkGrid *directions;
    GtkWidget *fields[TF_N_DIRECTIONS];
    char *shown[TF_N_DIRECTIONS]; /* what each field held at first */
    guint64 step;
};

G_DEFINE_FINAL_TYPE(TfNotesSheet, tf_notes_sheet, TF_TYPE_PANEL)

static GtkWidget *make_field(const TfDirectionInfo *info)
{
    if (info->kind == TF_TAKES_COUNT)
        return gtk_spin_button_new_with_range(0, TF_MAX_QUESTIONS, 1);
    if (info->kind == TF_TAKES_NODES)
        return g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Nodes, such as 5, 7 or UUL"), NULL);
    GtkWidget *field = info->kind == TF_TAKES_CHOICE
                           ? gtk_drop_down_new_from_strings((const char *const[]){NULL})
                           : gtk_grid_new();
    for (int i = 0; info->names[i]; i++) {
        if (info->kind == TF_TAKES_CHOICE)
            tf_drop_down_add(GTK_DROP_DOWN(field), _(info->labels[i]));
        else
            gtk_grid_attach(GTK_GRID(field), gtk_check_button_new_with_label(_(info->labels[i])), i % 2,
                            i / 2, 1, 1);
    }
    return field;
}

static void set_field(GtkWidget *field, TfDirection direction, const char *given, guint value)
{
    if (given)
        tf_direction_parse(direction, given, &value, NULL);
    switch (tf_directions[direction].kind) {
    case TF_TAKES_COUNT: gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), value); break;
    case TF_TAKES_NODES: gtk_editable_set_text(GTK_EDITABLE(field), given ? given : ""); break;
    case TF_TAKES_CHOICE: gtk_drop_down_set_selected(GTK_DROP_DOWN(field), value); break;
    case TF_TAKES_FLAGS:
        for (GtkWidget *box = gtk_widget_get_first_child(field); box;
             box = gtk_widget_get_next_sibling(box), value >>= 1)
            gtk_check_button_set_active(GTK_CHECK_BUTTON(box), (value & 1) != 0);
        break;
    }
}

static char *read_field(GtkWidget *field, TfDirection direction)
{
    guint value = 0;
    switch (tf_directions[direction].kind) {
    case TF_TAKES_NODES: return g_strdup(gtk_editable_get_text(GTK_EDITABLE(field)));
    case TF_TAKES_COUNT:
        gtk_spin_button_update(GTK_SPIN_BUTTON(field));
        value = (guint)gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(field));
        break;
    case TF_TAKES_CHOICE: value = gtk_drop_down_get_selected(GTK_DROP_DOWN(field)); break;
    case TF_TAKES_FLAGS:
        for (GtkWidget *box = gtk_widget_get_last_child(field); box; box = gtk_widget_get_prev_sibling(box))
            value = value << 1 | (gtk_check_button_get_active(GTK_CHECK_BUTTON(box)) ? 1 : 0);
        break;
    }
    return tf_direction_format(direction, value);
}

static bool take_text(GHashTable *texts, const char *key, GtkTextView *view)
{
    g_autofree char *text = tf_text_view_get_text(view);
    return tf_lesson_set_text(texts, key, text);
}

/* Keeps all that is sound. Fails if a direction is not. */
static bool apply(TfNotesSheet *self, GError **error)
{
    TfSession *session = tf_panel_get_session(self);
    g_autoptr(TfLesson) lesson = tf_lesson_copy(tf_session_get_lesson(session));
    TfStop *stop = tf_lesson_add_stop(lesson, self->step);
    const bool is_new = !tf_lesson_find_stop(tf_session_get_lesson(session), self->step);
    bool changes_stop = take_text(stop->texts, "question", self->question);
    bool is_sound = true;
    changes_stop |= take_text(stop->texts, "remark", self->remark);
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
        g_autofree char *value = read_field(self->fields[direction], direction);
        if (g_str_equal(value, self->shown[direction]))
            continue;
        const bool is_taken = tf_stop_direct(stop, direction, value, is_sound ? error : NULL);
        changes_stop |= is_taken;
        is_sound &= is_taken;
    }
    if (changes_stop || is_new)
        tf_lesson_drop_empty_stop(lesson, self->step);
    bool changes_head = tf_lesson_set_text(lesson->texts, "title", gtk_editable_get_text(self->title));
    changes_head |= take_text(lesson->texts, "text", self->text);
    if (changes_stop || changes_head)
        tf_setup_annotate(session, g_steal_pointer(&lesson));
    return is_sound;
}

static gboolean on_close(TfNotesSheet *self)
{
    g_autoptr(GError) error = NULL;
    if (!apply(self, &error))
        tf_session_tell(tf_panel_get_session(self), "%s", error->message);
    return FALSE;
}

static void on_apply(TfNotesSheet *self)
{
    g_autoptr(GError) error = NULL;
    if (!apply(self, &error)) {
        tf_label_report(self->message, NULL, error);
        return;
    }
    tf_setup_show_words(tf_panel_get_session(self), true);
    tf_sheet_close(self);
}

static void show_text(GtkTextView *view, GHashTable *texts, const char *key)
{
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), texts ? tf_lesson_get_text(texts, key) : "", -1);
}

/* The sheet is filled once: what is typed into it is never overwritten. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfNotesSheet *self = TF_NOTES_SHEET(panel);
    const TfSession *session = tf_panel_get_session(self);
    const TfLesson *lesson = tf_session_get_lesson(session);
    if (self->shown[0])
        return;
    const TfMoment moment = tf_session_get_moment(session);
    const bool is_end = tf_session_is_at_end(session) && !tf_lesson_find_stop(lesson, moment.step);
    self->step = is_end ? TF_STEP_END : moment.step + (moment.beat > 0); /* the step that is under way */
    const TfStop *stop = tf_lesson_find_stop(lesson, self->step);
    const TfStaging staging = tf_lesson_get_staging(lesson, self->step);
    const guint defaults[TF_N_DIRECTIONS] = {[TF_DIRECT_VIEW] = staging.picture,
                                             [TF_DIRECT_COLOUR] = staging.colouring,
                                             [TF_DIRECT_SHOW] = staging.panels,
                                             [TF_DIRECT_HIDE] = TF_HIDE_ORDER};
    gtk_editable_set_text(self->title, tf_lesson_get_text(lesson->texts, "title"));
    show_text(self->text, lesson->texts, "text");
    show_text(self->question, stop ? stop->texts : NULL, "question");
    show_text(self->remark, stop ? stop->texts : NULL, "remark");
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
        set_field(self->fields[direction], direction, stop ? stop->given[direction] : NULL,
                  defaults[direction]);
        self->shown[direction] = read_field(self->fields[direction], direction);
    }
    tf_label_take(self->stop_title, is_end ? g_strdup(_("The stop at the end"))
                                           : g_strdup_printf(_("The stop at step %s"), TF_COUNT(self->step)));
    g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(self)), "close-request", G_CALLBACK(on_close),
                            self, G_CONNECT_SWAPPED);
}

static void finalize(GObject *object)
{
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
        g_free(TF_NOTES_SHEET(object)->shown[direction]);
    G_OBJECT_CLASS(tf_notes_sheet_parent_class)->finalize(object);
}

static void tf_notes_sheet_class_init(TfNotesSheetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    TF_TEMPLATE("notes-sheet");
    TF_CHILD(TfNotesSheet, title);
    TF_CHILD(TfNotesSheet, text);
    TF_CHILD(TfNotesSheet, question);
    TF_CHILD(TfNotesSheet, remark);
    TF_CHILD(TfNotesSheet, stop_title);
    TF_CHILD(TfNotesSheet, message);
    TF_CHILD(TfNotesSheet, directions);
    TF_CALLBACK(on_apply);
}

static void tf_notes_sheet_init(TfNotesSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < TF_N_DIRECTIONS; i++) {
        const char *label = _(tf_directions[i].label);
        self->fields[i] = make_field(&tf_directions[i]);
        gtk_widget_set_hexpand(self->fields[i], TRUE);
        tf_widget_set_name(self->fields[i], label);
        gtk_grid_attach(self->directions, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL),
                        0, i, 1, 1);
        gtk_grid_attach(self->directions, self->fields[i], 1, i, 1, 1);
    }
}

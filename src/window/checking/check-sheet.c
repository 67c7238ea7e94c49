#include "window/checking/check-sheet.h"

#include "base/file.h"
#include "base/text.h"
#include "check/check.h"
#include "check/read/tile-work.h"
#include "explain/wording.h"
#include "session/setup.h"
#include "window/widgets/chooser.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/sheet.h"
#include "window/widgets/widgets.h"

/* A text view stalls on more than this, so of a longer text it shows only the beginning. */
enum { MOST_SHOWN = 100000, LONGEST_LINE = 4000 };

typedef struct {
    TfTask task;
    TfSpec *spec;
    GBytes *text;
} Job;

struct _TfCheckSheet {
    TfPanel parent_instance;
    GtkLabel *task, *read, *reply;
    GtkTextView *text;
    GtkWidget *offer;
    TfJobBar *job_bar;
    GBytes *whole; /* while the view shows only a part of it */
    TfCheck *check;
};

G_DEFINE_FINAL_TYPE(TfCheckSheet, tf_check_sheet, TF_TYPE_PANEL)

static void free_job(gpointer data)
{
    g_autofree Job *job = data;
    tf_pool_unref(job->task.pool);
    tf_spec_free(job->spec);
    g_bytes_unref(job->text);
}

static gpointer check(gpointer data, TfProgress *progress, GError **error)
{
    Job *job = data;
    job->task.progress = progress;
    return tf_check_work(&job->task, g_bytes_get_size(job->text) ? g_bytes_get_data(job->text, NULL) : "",
                         g_bytes_get_size(job->text), error);
}

static void show_check(TfCheckSheet *self, TfCheck *result, const GError *error)
{
    g_clear_pointer(&self->check, tf_check_free);
    self->check = result;
    tf_label_take_headed(self->reply, result ? tf_verdict_get_label(result->verdict) : NULL,
                         tf_text_join_digits(result  ? result->text->str
                                             : error ? error->message
                                                     : ""));
    tf_widget_show(self->reply, result || error);
    tf_widget_set_class(self->reply, "good", result && result->verdict == TF_VERDICT_RIGHT);
    tf_widget_set_class(self->reply, "bad", error || (result && result->verdict == TF_VERDICT_WRONG));
    tf_label_announce(self->reply);
    gtk_label_set_text(self->read, result && result->read ? result->read : "");
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->offer))),
                       result && result->is_for_another ? _("Take That Puzzle") : _("Show the Run"));
    gtk_widget_set_sensitive(self->offer, result && (result->replay || result->is_for_another));
}

static void on_checked(gpointer self, gpointer result, const GError *error)
{
    show_check(self, result, error);
}

/* In a replay of some work, the search that was asked for stands last. */
static const TfSpec *get_asked(const TfSession *session)
{
    const GPtrArray *searches = tf_session_get_lesson(session)->searches;
    const TfSpec *spec = searches->pdata[tf_session_get_focus(session)];
    return spec->guide.tiles ? searches->pdata[searches->len - 1] : spec;
}

static GBytes *get_work(const TfCheckSheet *self)
{
    char *typed = self->whole ? NULL : tf_text_view_get_text(self->text);
    return typed ? g_bytes_new_take(typed, strlen(typed)) : g_bytes_ref(self->whole);
}

static void on_check(TfCheckSheet *self)
{
    static const TfJobKind kind = {check, on_checked, free_job, (GDestroyNotify)tf_check_free};
    const TfSession *session = tf_panel_get_session(self);

    Job *job = g_new(Job, 1);
    *job = (Job){.spec = tf_spec_copy(get_asked(session)), .text = get_work(self)};
    tf_spec_set_guide(job->spec, (TfGuide){0});
    tf_spec_set(job->spec, TF_OPTION_MAX_STEPS, NULL, NULL);
    job->task = (TfTask){tf_session_get_lesson(session)->puzzle, job->spec, tf_pool_new()};
    show_check(self, NULL, NULL);
    tf_job_bar_start(self->job_bar, &kind, job, self);
}

static void on_edited(TfCheckSheet *self)
{
    g_clear_pointer(&self->whole, g_bytes_unref);
}

static void show_text(TfCheckSheet *self, const char *bytes, gsize length)
{
    gsize shown = 0;
    for (gsize line = 0; shown < MIN(length, MOST_SHOWN) && shown - line < LONGEST_LINE; shown++)
        line = bytes[shown] == '\n' ? shown : line;
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)shown);
    g_autofree char *start = g_strconcat(valid, shown < length ? "\n…" : "", NULL);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->text), start, -1);
    gtk_text_view_set_editable(self->text, shown == length);
    on_edited(self);
    self->whole = g_bytes_new(bytes, length);
}

static void take_text(TfCheckSheet *self, const char *bytes, gsize length)
{
    show_text(self, bytes, length);
    on_check(self);
}

void tf_check_sheet_open(TfCheckSheet *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = tf_file_read(path, TF_MAX_WORK_TEXT, &error);
    if (text)
        take_text(self, text->str, text->len);
    else
        show_check(self, NULL, error);
}

static void on_open(TfCheckSheet *self)
{
    tf_choose_file_to_open(self, (TfFileChosen)tf_check_sheet_open);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(TfCheckSheet) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (text && gtk_widget_get_mapped(GTK_WIDGET(self)))
        take_text(self, text, strlen(text));
}

/* What is pasted takes the place of what was there, and is checked at once. */
static void on_paste(TfCheckSheet *self)
{
    g_signal_stop_emission_by_name(self->text, "paste-clipboard");
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_pasted,
                                  g_object_ref(self));
}

static gboolean on_drop(TfCheckSheet *self, const GValue *value)
{
    if (G_VALUE_HOLDS_STRING(value))
        take_text(self, g_value_get_string(value), strlen(g_value_get_string(value)));
    else if (g_file_peek_path(g_value_get_object(value)))
        tf_check_sheet_open(self, g_file_peek_path(g_value_get_object(value)));
    else
        tf_refuse_remote_file(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    return TRUE;
}

static void on_offer(TfCheckSheet *self)
{
    const TfModel model = *tf_panel_get_model(self);
    if (self->check->is_for_another) {
        tf_setup_set_puzzle(model.session, &self->check->other);
        on_check(self);
        return;
    }
    TfLesson *replay = g_steal_pointer(&self->check->replay);
    const guint64 parting = self->check->parting;
    tf_sheet_close(self);
    const bool must_ask = tf_setup_is_unsaved(model.session);
    tf_setup_open(model.session, replay);
    if (!must_ask)
        tf_player_go_to(model.player, parting);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfCheckSheet *self = TF_CHECK_SHEET(panel);
    const TfSession *session = tf_panel_get_session(self);
    const TfPuzzle *puzzle = &tf_session_get_lesson(session)->puzzle;
    TfOptions options;
    if (!(change & TF_CHANGE_SETUP))
        return;
    tf_spec_resolve(get_asked(session), &puzzle->goal, &options, NULL);
    options.guide = (TfGuide){0};
    g_autofree char *name = tf_word_search(&options);
    g_autofree char *task =
        g_strdup_printf(_("The task: %s, from %s to %s."), name, tf_board_format(&puzzle->start).text,
                        tf_board_format(&puzzle->goal).text);
    tf_label_take(self->task, tf_text_join_digits(task));
    gtk_widget_grab_focus(GTK_WIDGET(self->text));
    g_autoptr(GBytes) kept = g_object_steal_data(G_OBJECT(session), "work");
    if (kept && g_bytes_get_size(kept) > 0)
        show_text(self, g_bytes_get_data(kept, NULL), g_bytes_get_size(kept));
}

/* The work waits with the session until the sheet is opened again. */
static void unmap(GtkWidget *widget)
{
    g_object_set_data_full(G_OBJECT(tf_panel_get_session(widget)), "work", get_work(TF_CHECK_SHEET(widget)),
                           (GDestroyNotify)g_bytes_unref);
    GTK_WIDGET_CLASS(tf_check_sheet_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    on_edited(TF_CHECK_SHEET(object));
    g_clear_pointer(&TF_CHECK_SHEET(object)->check, tf_check_free);
    G_OBJECT_CLASS(tf_check_sheet_parent_class)->finalize(object);
}

static void tf_check_sheet_class_init(TfCheckSheetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->unmap = unmap;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_JOB_BAR);
    TF_TEMPLATE("check-sheet");
    TF_CHILD(TfCheckSheet, task);
    TF_CHILD(TfCheckSheet, read);
    TF_CHILD(TfCheckSheet, reply);
    TF_CHILD(TfCheckSheet, text);
    TF_CHILD(TfCheckSheet, offer);
    TF_CHILD(TfCheckSheet, job_bar);
    TF_CALLBACK(on_check);
    TF_CALLBACK(on_open);
    TF_CALLBACK(on_paste);
    TF_CALLBACK(on_offer);
}

static void tf_check_sheet_init(TfCheckSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(gtk_text_view_get_buffer(self->text), "changed", G_CALLBACK(on_edited), self,
                            G_CONNECT_SWAPPED);
    tf_widget_take_drops(self, G_CALLBACK(on_drop), self);
}

#include "window/checking/worksheet-sheet.h"

#include "base/text.h"
#include "export/worksheet.h"
#include "kinds/kinds.h"
#include "window/widgets/chooser.h"
#include "window/widgets/job-bar.h"
#include "window/widgets/widgets.h"

typedef struct {
    TfWorksheets worksheets;
    TfProblem *problem;
    TfSpec *spec;
    TfRoster *roster;
    char *path, *table_path, *roster_path;
    GString *remarks;
} Task;

struct _TfWorksheetSheet {
    TfPanel parent_instance;
    GtkDropDown *kind;
    GtkGrid *parts;
    GtkCheckButton *asks[TF_N_SHEET_PARTS];
    GtkSpinButton *count, *expansions;
    GtkEditable *seed;
    GtkCheckButton *vary;
    GtkLabel *roster_name, *message;
    TfJobBar *job_bar;
    const TfKind *followed_kind;
    TfRoster *roster;
    char *roster_path;
};

G_DEFINE_FINAL_TYPE(TfWorksheetSheet, tf_worksheet_sheet, TF_TYPE_PANEL)

static void free_task(gpointer data)
{
    g_autofree Task *task = data;
    g_clear_pointer(&task->problem, tf_problem_unref);
    tf_spec_free(task->spec);
    g_clear_pointer(&task->roster, tf_roster_free);
    g_free(task->path);
    g_free(task->table_path);
    g_free(task->roster_path);
    g_string_free(task->remarks, TRUE);
}

static gpointer write_sheets(gpointer data, TfProgress *progress, GError **error)
{
    Task *task = data;
    return tf_worksheets_save(&task->worksheets, task->remarks, progress, error) ? task : NULL;
}

/* The sheet stays open, since the seed and what became of an earlier key are too much for a toast. */
static void on_written(gpointer owner, gpointer result, const GError *error)
{
    TfSession *session = tf_panel_get_session(owner);
    const Task *task = result;
    tf_label_report(TF_WORKSHEET_SHEET(owner)->message, task ? task->remarks->str : NULL, error);
    if (!task)
        return;
    g_autofree char *name = g_filename_display_basename(task->path);
    g_autofree char *answers = tf_worksheets_name_key(name, ".pdf");
    g_autofree char *key = tf_worksheets_name_key(name, ".csv");
    tf_session_tell(session, _("Saved “%s”, its answers as “%s”, and its key as “%s”."), name, answers, key);
}

static const TfKind *get_kind(TfWorksheetSheet *self)
{
    return tf_kinds[gtk_drop_down_get_selected(self->kind)];
}

/* All that the fields say. A mistake is shown. */
static bool read_plan(TfWorksheetSheet *self, TfClassPlan *class_plan)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->seed)));
    g_autoptr(GError) error = NULL;
    guint64 seed = 0;
    TfSheetParts parts = 0;
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++)
        parts |= gtk_check_button_get_active(self->asks[part]) ? 1U << part : 0;
    const bool is_read = (parts != 0 || tf_refuse(&error, _("Choose at least one answer to ask for."))) &&
                         (!*text || tf_parse_count(text, "seed", 0, G_MAXUINT32, &seed, &error));
    tf_label_report(self->message, NULL, error);
    *class_plan =
        (TfClassPlan){{get_kind(self), .parts = parts,
                       .count = self->roster ? self->roster->students->len
                                             : (guint)gtk_spin_button_get_value_as_int(self->count),
                       .n_expansions = gtk_spin_button_get_value_as_int(self->expansions),
                       .seed = (guint32)seed, .may_vary_goal = gtk_check_button_get_active(self->vary)},
                      .has_seed = *text != '\0'};
    return is_read;
}

/* The search in focus. Its heuristic and its order of moves mean nothing to another kind of problem. */
static TfSpec *make_spec(TfWorksheetSheet *self)
{
    const TfSession *session = tf_panel_get_session(self);
    TfSpec *spec =
        tf_spec_copy(tf_session_get_lesson(session)->searches->pdata[tf_session_get_focus(session)]);
    tf_spec_set_guide(spec, (TfGuide){0});
    if (tf_panel_get_problem(self)->kind != get_kind(self)) {
        tf_spec_set(spec, NULL, TF_OPTION_HEURISTIC, NULL, NULL);
        tf_spec_set(spec, NULL, TF_OPTION_ORDER, NULL, NULL);
    }
    return spec;
}

static TfProblem *make_goal(TfWorksheetSheet *self)
{
    const TfKind *kind = get_kind(self);
    const TfProblem *present = tf_panel_get_problem(self);
    if (!tf_exercises_need_goal(kind))
        return NULL;
    return present->kind == kind ? tf_problem_ref(present) : kind->make_solved("3x3", NULL);
}

void tf_worksheet_sheet_save(TfWorksheetSheet *self, const char *path)
{
    static const TfJobKind job = {write_sheets, on_written, free_task, NULL};
    TfClassPlan class_plan;
    if (!read_plan(self, &class_plan))
        return;
    Task *task = g_new(Task, 1);
    *task = (Task){.problem = make_goal(self),
                   make_spec(self),
                   self->roster ? tf_roster_copy(self->roster) : NULL,
                   g_strdup(path),
                   tf_worksheets_name_key(path, ".csv"),
                   g_strdup(self->roster_path),
                   g_string_new("")};
    class_plan.plan.problem = task->problem;
    class_plan.plan.spec = task->spec;
    class_plan.roster = task->roster;
    task->worksheets = (TfWorksheets){class_plan, task->path, task->table_path, {task->roster_path}};
    tf_job_bar_start(self->job_bar, &job, task, self);
}

void tf_worksheet_sheet_take_roster(TfWorksheetSheet *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) notes = g_string_new("");
    TfRoster *roster = tf_roster_load(path, notes, &error);
    tf_label_report(self->message, roster ? notes->str : NULL, error);
    if (!roster)
        return;
    g_clear_pointer(&self->roster, tf_roster_free);
    self->roster = roster;
    g_free(self->roster_path);
    self->roster_path = g_strdup(path);
    tf_label_take(self->roster_name, g_filename_display_basename(path));
    gtk_spin_button_set_value(self->count, roster->students->len);
    gtk_widget_set_sensitive(GTK_WIDGET(self->count), FALSE);
}

static void on_kind_chosen(TfWorksheetSheet *self)
{
    tf_widget_show(self->vary, tf_exercises_need_goal(get_kind(self)));
}

static void on_choose_roster(TfWorksheetSheet *self)
{
    tf_choose_file_to_open(self, (TfFileChosen)tf_worksheet_sheet_take_roster);
}

static void on_save(TfWorksheetSheet *self)
{
    if (read_plan(self, &(TfClassPlan){0}))
        tf_choose_file_to_save(self, "worksheet.pdf", (TfFileChosen)tf_worksheet_sheet_save);
}

/* The kind follows the window's, and may then be changed. */
static void refresh(TfPanel *panel, TfChange change)
{
    TfWorksheetSheet *self = TF_WORKSHEET_SHEET(panel);
    const TfKind *present = tf_panel_get_problem(self)->kind;
    for (guint i = 0; present != self->followed_kind && tf_kinds[i]; i++)
        if (tf_kinds[i] == present)
            gtk_drop_down_set_selected(self->kind, i);
    self->followed_kind = present;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TF_WORKSHEET_SHEET(object)->roster, tf_roster_free);
    g_free(TF_WORKSHEET_SHEET(object)->roster_path);
    G_OBJECT_CLASS(tf_worksheet_sheet_parent_class)->finalize(object);
}

static void tf_worksheet_sheet_class_init(TfWorksheetSheetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_JOB_BAR);
    TF_TEMPLATE("worksheet-sheet");
    TF_CHILD(TfWorksheetSheet, count);
    TF_CHILD(TfWorksheetSheet, expansions);
    TF_CHILD(TfWorksheetSheet, seed);
    TF_CHILD(TfWorksheetSheet, vary);
    TF_CHILD(TfWorksheetSheet, kind);
    TF_CHILD(TfWorksheetSheet, parts);
    TF_CHILD(TfWorksheetSheet, roster_name);
    TF_CHILD(TfWorksheetSheet, message);
    TF_CHILD(TfWorksheetSheet, job_bar);
    TF_CALLBACK(on_choose_roster);
    TF_CALLBACK(on_kind_chosen);
    TF_CALLBACK(on_save);
}

static void add_parts(TfWorksheetSheet *self)
{
    enum { N_ROWS = 3 };
    static const char *const labels[TF_N_SHEET_PARTS] = {[TF_ASK_ORDER] = N_("Order of expansion"),
                                                         [TF_ASK_PATH] = N_("Path"),
                                                         [TF_ASK_COST] = N_("Cost"),
                                                         [TF_ASK_EXPANDED] = N_("Nodes expanded"),
                                                         [TF_ASK_GENERATED] = N_("Nodes generated"),
                                                         [TF_ASK_OPEN] = N_("OPEN at the end")};
    for (TfSheetPart part = 0; part < TF_N_SHEET_PARTS; part++) {
        self->asks[part] = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(_(labels[part])));
        gtk_check_button_set_active(self->asks[part], tf_sheet_parts_have(TF_USUAL_PARTS, part));
        gtk_grid_attach(self->parts, GTK_WIDGET(self->asks[part]), (int)part / N_ROWS, (int)part % N_ROWS, 1,
                        1);
    }
}

static void tf_worksheet_sheet_init(TfWorksheetSheet *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const TfKind *const *kind = tf_kinds; *kind; kind++)
        tf_drop_down_add(self->kind, _((*kind)->label));
    add_parts(self);
    gtk_spin_button_set_range(self->count, 1, TF_MAX_EXERCISES);
    gtk_spin_button_set_range(self->expansions, 2, TF_MAX_EXPANSIONS);
}

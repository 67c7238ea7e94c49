#include "export/handout.h"

#include "base/file.h"
#include "check/class/key.h"
#include "draw/kinds/drawing.h"
#include "explain/wording.h"
#include "export/deck.h"
#include "export/dot.h"
#include "export/frames.h"
#include "export/pictures.h"
#include "export/site.h"
#include "export/trace.h"
#include "export/web-page.h"

#define IMAGES ".pdf", ".svg", ".png"
#define DOCUMENTS ".tex", ".html", ".tsv"

const TfHandoutInfo tf_handouts[TF_N_HANDOUTS] = {
    {"tree", N_("Tree"), TF_USES_ONE_SEARCH, {IMAGES, ".dot"}, .has_last_step = true, .can_hide = true},
    {"space",
     N_("The search on its graph or grid"),
     TF_USES_ALL_SEARCHES,
     {IMAGES},
     .has_last_step = true,
     .can_hide = true},
    {"map", N_("Map"), TF_USES_ALL_SEARCHES, {IMAGES}, .has_last_step = true, .can_hide = true},
    {"plane", N_("g–h plane"), TF_USES_ALL_SEARCHES, {IMAGES}, .has_last_step = true, .can_hide = true},
    {"chart",
     N_("Chart of the counts"),
     TF_USES_ALL_SEARCHES,
     {IMAGES},
     .has_last_step = true,
     .can_hide = true},
    {"exam", N_("Exam figure: the problem and its goal"), TF_USES_NO_SEARCH, {IMAGES}},
    {"answer", N_("Exam figure with its answer"), TF_USES_ONE_SEARCH, {IMAGES}},
    {"solution", N_("The solution"), TF_USES_ONE_SEARCH, {IMAGES}},
    {"slides",
     N_("Slides, or a web page"),
     TF_USES_ALL_SEARCHES,
     {IMAGES, ".html"},
     .has_first_step = true,
     .has_last_step = true,
     .can_hide = true},
    {"table",
     N_("Step table with OPEN and CLOSED in full"),
     TF_USES_ONE_SEARCH,
     {".txt", ".csv", ".md", ".jsonl", DOCUMENTS},
     .has_first_step = true,
     .has_last_step = true,
     .can_hide = true,
     .is_table = true},
    {"trace",
     N_("Trace: a short row for each step"),
     TF_USES_ONE_SEARCH,
     {".jsonl", ".csv", ".md", ".txt", DOCUMENTS},
     .has_first_step = true,
     .has_last_step = true,
     .can_hide = true,
     .is_table = true},
    {"course", N_("A whole course, as a web site"), TF_USES_NO_SEARCH},
};

static bool is_picture_offered(TfPictureKind picture, const TfLesson *lesson)
{
    for (guint i = 0; i < lesson->searches->len; i++) {
        TfOptions options;
        tf_spec_resolve(lesson->searches->pdata[i], lesson->problem, &options, NULL);
        if (!tf_picture_is_offered(picture, lesson->problem, &options))
            return false;
    }
    return true;
}

bool tf_handout_is_offered(TfHandoutKind kind, const TfLesson *lesson)
{
    const TfDrawing *drawing = tf_drawing_get(lesson->problem);
    switch (kind) {
    case TF_HANDOUT_SPACE: return is_picture_offered(TF_PICTURE_SPACE, lesson);
    case TF_HANDOUT_MAP: return is_picture_offered(TF_PICTURE_MAP, lesson);
    case TF_HANDOUT_PLANE: return is_picture_offered(TF_PICTURE_PLANE, lesson);
    case TF_HANDOUT_EXAM:
    case TF_HANDOUT_ANSWER: return drawing->ends != NULL;
    case TF_HANDOUT_SOLUTION: return drawing->solution != NULL;
    default: return true;
    }
}

const char *tf_handout_get_label(TfHandoutKind kind, const TfProblem *problem)
{
    const TfSolutionDrawing *solution = tf_drawing_get(problem)->solution;
    return _(kind == TF_HANDOUT_SOLUTION && solution ? solution->label : tf_handouts[kind].label);
}

static bool check_offer(const TfHandout *self, GError **error)
{
    g_autoptr(GString) offered = g_string_new("");
    if (tf_handout_is_offered(self->kind, self->lesson))
        return true;
    for (TfHandoutKind kind = 0; kind < TF_N_HANDOUTS; kind++)
        if (tf_handout_is_offered(kind, self->lesson))
            tf_text_add_item(offered, tf_handouts[kind].name);
    return tf_refuse(error, _("“%s” does not suit this problem and its searches. Choose one of: %s."),
                     tf_handouts[self->kind].name, offered->str);
}

bool tf_handout_kind_parse(const char *name, TfHandoutKind *kind, GError **error)
{
    const char *names[TF_N_HANDOUTS + 1] = {NULL};
    for (guint i = 0; i < TF_N_HANDOUTS; i++)
        names[i] = tf_handouts[i].name;
    const bool is_puzzle = g_ascii_strcasecmp(name, "puzzle") == 0; /* another name for the exam's figure */
    const int choice = is_puzzle ? TF_HANDOUT_EXAM : tf_parse_choice(name, "what", names, error);
    *kind = MAX(choice, 0);
    return choice >= 0;
}

TfHandoutKind tf_handout_for_picture(TfPictureKind picture)
{
    switch (picture) {
    case TF_PICTURE_MAP: return TF_HANDOUT_MAP;
    case TF_PICTURE_PLANE: return TF_HANDOUT_PLANE;
    case TF_PICTURE_SPACE:
    case TF_PICTURE_BOTH: return TF_HANDOUT_SPACE;
    default: return TF_HANDOUT_TREE;
    }
}

bool tf_handout_check_name(TfHandoutKind kind, const char *name, GError **error)
{
    g_autoptr(GString) endings = g_string_new("");
    for (const char *const *ending = tf_handouts[kind].endings; *ending; ending++) {
        if (tf_file_has_ending(name, *ending))
            return true;
        tf_text_add_item(endings, *ending);
    }
    return tf_refuse(error, _("The file’s name must end in one of: %s."), endings->str);
}

/* A search that is too long for a tree, a table or slides need only run far enough to show that. */
static guint64 find_last_needed(const TfHandout *self)
{
    if (self->kind == TF_HANDOUT_SLIDES)
        return tf_frames_find_last_step(self);
    if (self->kind == TF_HANDOUT_TREE || tf_handouts[self->kind].is_table)
        return MIN(self->last_step, self->first_step + TF_MAX_TRACE_STEPS);
    return tf_handouts[self->kind].has_last_step ? self->last_step : TF_STEP_END;
}

/* For people, a last row says if the search ended without a solution. */
static TfTable *tabulate(const TfDraft *draft, TfFormat format, GError **error)
{
    enum { COLUMN_OF_BOARD = 2 };
    const TfHandout *self = draft->handout;
    const TfStatus status = tf_search_get_status(draft->searches[0]);
    const bool is_full = self->kind == TF_HANDOUT_TABLE;
    const TfTraceRange range = {self->first_step,
                                self->last_step,
                                .with_lists = is_full,
                                .with_boards = is_full,
                                .is_for_people = !tf_format_is_for_programs(format),
                                .hidden = self->hidden};
    if (self->hidden & TF_HIDE_ORDER)
        tf_text_add_sentence(draft->remarks, "%s",
                             _("A table has a row for each step, so it still shows the order."));
    TfTable *table = tf_trace_tabulate(draft->searches[0], range, draft->progress, error);
    if (!table || !range.is_for_people || status == TF_RUNNING || status == TF_SOLVED)
        return table;
    g_autofree char *ending = g_strdup_printf(_("no solution found: %s"), tf_word_status(status));
    for (guint column = 0; column < table->columns->len; column++)
        tf_table_add(table, column == COLUMN_OF_BOARD ? ending : "");
    return table;
}

TfTable *tf_handout_tabulate(const TfHandout *self, GString *remarks, TfProgress *progress, GError **error)
{
    g_auto(TfDraft) draft = {self, .remarks = remarks, .progress = progress};
    return tf_draft_search(&draft, find_last_needed(self), error) ? tabulate(&draft, TF_FORMAT_HTML, error)
                                                                  : NULL;
}

static GString *write_table(const TfDraft *draft, const char *path, GError **error)
{
    TfFormat format = TF_FORMAT_TEXT;
    g_autoptr(TfTable) table =
        tf_format_from_path(path, &format, error) ? tabulate(draft, format, error) : NULL;
    return table ? tf_table_write(table, format) : NULL;
}

static GString *write_text(const TfDraft *draft, const char *path, GError **error)
{
    if (draft->handout->kind == TF_HANDOUT_SLIDES)
        return tf_web_page_write(draft, NULL, error);
    if (draft->handout->kind != TF_HANDOUT_TREE)
        return write_table(draft, path, error);
    g_autoptr(TfView) view = tf_view_new(draft->searches[0]);
    tf_view_seek(view, (TfMoment){draft->handout->last_step, 0});
    return tf_dot_write(view, draft->handout->hidden, error);
}

/* "NAME-001.png", and so on. */
static char *name_frame(const char *path, guint number)
{
    const char *ending = strrchr(path, '.');
    return g_strdup_printf("%.*s-%03u%s", (int)(ending - path), path, number, ending);
}

/* They may be someone's work by now, so they are named and not deleted. */
static void mention_stale_frames(const TfDraft *draft, const char *path, guint n_frames)
{
    g_autofree char *first = NULL;
    guint count = 0;
    for (guint number = n_frames + 1; number <= TF_MAX_LESSON_FRAMES; number++) {
        g_autofree char *frame = name_frame(path, number);
        if (g_file_test(frame, G_FILE_TEST_EXISTS) && count++ == 0)
            first = g_filename_display_basename(frame);
    }
    if (first)
        tf_text_add_sentence(draft->remarks,
                             _("Older files with higher numbers are still there, and are not part of these "
                               "slides: %u, from “%s” on."),
                             count, first);
}

static bool write_numbered(const TfDraft *draft, const char *path, const GPtrArray *images, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree TfOutput *outputs = g_new(TfOutput, images->len);
    for (guint i = 0; i < images->len; i++) {
        g_ptr_array_add(paths, name_frame(path, i + 1));
        outputs[i] = (TfOutput){paths->pdata[i], images->pdata[i]};
        g_autofree char *name = g_filename_display_basename(outputs[i].path);
        if (draft->handout->spares_files && g_file_test(outputs[i].path, G_FILE_TEST_EXISTS))
            return tf_refuse(error, _("“%s” exists already. Choose another name or folder."), name);
        if (i + 1 == images->len)
            tf_text_add_sentence(draft->remarks, _("Each slide is a file of its own, and the last is “%s”."),
                                 name);
    }
    mention_stale_frames(draft, path, images->len);
    return tf_progress_report(draft->progress, 1, error) && tf_file_write_all(outputs, images->len, error);
}

/* Frees `contents`, which are NULL if making them has failed. */
static bool write_one(const TfDraft *draft, const char *path, GBytes *contents, GError **error)
{
    g_autoptr(GBytes) bytes = contents;
    return bytes && tf_progress_report(draft->progress, 1, error) && tf_file_write(path, bytes, error);
}

GBytes *tf_handout_preview(const TfHandout *self, GString *remarks, TfProgress *progress, GError **error)
{
    if (self->kind == TF_HANDOUT_COURSE)
        return tf_site_preview(self, remarks, progress, error);
    g_auto(TfDraft) draft = {self, .remarks = remarks, .progress = progress};
    if (!check_offer(self, error) || !tf_draft_search(&draft, find_last_needed(self), error))
        return NULL;
    return self->kind == TF_HANDOUT_SLIDES ? tf_deck_make_preview(&draft, error)
                                           : tf_draft_draw(&draft, TF_IMAGE_PREVIEW, error);
}

bool tf_handout_write(const TfHandout *self, const char *path, GString *remarks, TfProgress *progress,
                      GError **error)
{
    if (self->kind == TF_HANDOUT_COURSE)
        return tf_site_write(self, path, remarks, progress, error);
    g_auto(TfDraft) draft = {self, .remarks = remarks, .progress = progress};
    TfImageFormat format = TF_IMAGE_PDF;
    if (!check_offer(self, error) || !tf_handout_check_name(self->kind, path, error) ||
        !tf_key_check_spared(path, error) || !tf_draft_search(&draft, find_last_needed(self), error))
        return false;
    if (!tf_image_format_from_path(path, &format, NULL)) {
        GString *text = write_text(&draft, path, error);
        return text && write_one(&draft, path, g_string_free_to_bytes(text), error);
    }
    if (self->kind != TF_HANDOUT_SLIDES)
        return write_one(&draft, path, tf_draft_draw(&draft, format, error), error);
    if (format == TF_IMAGE_PDF)
        return write_one(&draft, path, tf_deck_make_pdf(&draft, error), error);
    g_autoptr(GPtrArray) images = tf_deck_make_images(&draft, format, error);
    return images && write_numbered(&draft, path, images, error);
}

/* Opening the sheets. */
#include "app/actions.h"
#include "app/key-list.h"
#include "window/checking/check-sheet.h"
#include "window/checking/marks-sheet.h"
#include "window/checking/worksheet-sheet.h"
#include "window/export/export-sheet.h"
#include "window/help/manual.h"
#include "window/widgets/sheet.h"

static const struct {
    const char *action, *title;
    GType (*get_type)(void);
} SHEETS[] = {
    {"check-work", N_("Check My Work"), tf_check_sheet_get_type},
    {"export", N_("Export"), tf_export_sheet_get_type},
    {"worksheets", N_("Worksheets"), tf_worksheet_sheet_get_type},
    {"mark-class", N_("Mark a Class"), tf_marks_sheet_get_type},
    {"manual", N_("Manual"), tf_manual_get_type},
    {"shortcuts", N_("Keyboard Shortcuts"), tf_key_list_get_type},
};

static void open_sheet(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const TfContext *context = data;
    tf_player_pause(context->model.player);
    for (gsize i = 0; i < G_N_ELEMENTS(SHEETS); i++)
        if (g_str_equal(g_action_get_name(G_ACTION(action)), SHEETS[i].action))
            tf_sheet_present(context->window, &context->model, SHEETS[i].get_type(), _(SHEETS[i].title));
}

void tf_sheet_actions_install(TfContext *context)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SHEETS); i++)
        tf_context_add_actions(context, &(GActionEntry){SHEETS[i].action, open_sheet}, 1);
}

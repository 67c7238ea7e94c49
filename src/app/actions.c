#include "app/actions.h"

#include "app/key-list.h"
#include "session/setup.h"
#include "sheets/editor.h"
#include "sheets/export-sheet.h"
#include "sheets/homework-sheet.h"
#include "sheets/manual.h"
#include "sheets/notes-sheet.h"
#include "sheets/sheet.h"
#include "sheets/worksheet-sheet.h"

enum { MOVES_FOR_A_NEW_SIZE = 16 };

static const char *const PARTS[] = {[TF_PART_BOARD] = "show-board",
                                    [TF_PART_CODE] = "show-code",
                                    [TF_PART_LISTS] = "show-lists",
                                    [TF_PART_NARRATION] = "show-narration",
                                    [TF_PART_TRANSPORT] = "show-controls"};
/* Actions that turn a field of TfLook on and off. */
static const struct {
    const char *name;
    glong offset;
} SWITCHES[] = {
    {"show-duplicates", G_STRUCT_OFFSET(TfLook, shows_dropped)},
    {"show-shares", G_STRUCT_OFFSET(TfLook, shows_shares)},
    {"overlay", G_STRUCT_OFFSET(TfLook, shows_overlay)},
    {"show-summary", G_STRUCT_OFFSET(TfLook, shows_summary)},
};

static TfSession *session_of(gpointer window)
{
    return TF_WINDOW(window)->model.session;
}

static TfPlayer *player_of(gpointer window)
{
    return TF_WINDOW(window)->model.player;
}

static TfPicture *picture_of(gpointer window)
{
    return tf_workspace_get_picture(TF_WINDOW(window)->workspace);
}

static bool is_named(GSimpleAction *action, const char *name)
{
    return g_str_equal(g_action_get_name(G_ACTION(action)), name);
}

static bool *get_switch(gpointer window, gsize index)
{
    return G_STRUCT_MEMBER_P(&session_of(window)->look, SWITCHES[index].offset);
}

/* ---- Time ---- */

static void step(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_player_step(player_of(window), player_of(window)->unit, true);
}

static void step_back(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_player_step(player_of(window), player_of(window)->unit, false);
}

static void next_stop(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_player_step(player_of(window), TF_UNIT_STOP, true);
}

static void previous_stop(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_player_step(player_of(window), TF_UNIT_STOP, false);
}

static void go_to(gpointer window, guint64 target)
{
    tf_session_select(session_of(window), session_of(window)->focus, TF_NO_NODE);
    tf_player_go_to(player_of(window), target);
}

static void go_to_start(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    go_to(window, 0);
}

static void go_to_end(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    go_to(window, TF_STEP_END);
}

static void play(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    if (player_of(window)->is_playing)
        tf_player_pause(player_of(window));
    else
        tf_player_play(player_of(window));
}

static void speed_up(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_transport_change_speed(tf_workspace_get_transport(TF_WINDOW(window)->workspace), 1);
}

static void slow_down(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_transport_change_speed(tf_workspace_get_transport(TF_WINDOW(window)->workspace), -1);
}

static void find_difference(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_player_find_difference(player_of(window));
}

/* ---- Pointing and looking ---- */

static void next_row(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_session_select_row(session_of(window), 1);
}

static void previous_row(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_session_select_row(session_of(window), -1);
}

static void choose(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    TfSession *session = session_of(window);
    tf_session_choose(session, session->focus,
                      tf_session_find_mark(session, session->selected, session->focus));
}

static void zoom_in(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_picture_zoom(picture_of(window), TF_ZOOM_STEP);
}

static void zoom_out(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_picture_zoom(picture_of(window), 1 / TF_ZOOM_STEP);
}

static void fit(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_picture_frame(picture_of(window), TF_FRAMING_FIT);
}

static void follow(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_picture_frame(picture_of(window), TF_FRAMING_FOLLOW);
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_picture_copy(picture_of(window));
}

static void set_picture(GSimpleAction *action, GVariant *state, gpointer window)
{
    TfSession *session = session_of(window);
    tf_picture_kind_parse(g_variant_get_string(state, NULL), &session->lesson->picture, NULL);
    session->look.shows_overlay &= session->lesson->picture != TF_PICTURE_TREE;
    tf_session_notify(session, TF_CHANGE_LOOK);
}

static void set_colouring(GSimpleAction *action, GVariant *state, gpointer window)
{
    tf_colouring_parse(g_variant_get_string(state, NULL), &session_of(window)->look.colouring, NULL);
    tf_session_notify(session_of(window), TF_CHANGE_LOOK);
}

static void set_switch(GSimpleAction *action, GVariant *state, gpointer window)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
        if (is_named(action, SWITCHES[i].name))
            *get_switch(window, i) = g_variant_get_boolean(state);
    tf_session_notify(session_of(window), TF_CHANGE_LOOK);
}

static void set_part(GSimpleAction *action, GVariant *state, gpointer window)
{
    for (TfPart part = 0; part < TF_N_PARTS; part++)
        if (is_named(action, PARTS[part]))
            tf_workspace_choose(TF_WINDOW(window)->workspace, part, g_variant_get_boolean(state));
}

static void set_details(GSimpleAction *action, GVariant *state, gpointer window)
{
    tf_workspace_choose(TF_WINDOW(window)->workspace, TF_PART_CODE, g_variant_get_boolean(state));
    tf_workspace_choose(TF_WINDOW(window)->workspace, TF_PART_LISTS, g_variant_get_boolean(state));
}

/* ---- Modes ---- */

static void set_mode(GSimpleAction *action, GVariant *state, gpointer window)
{
    TfWindow *self = window;
    const char *mode = g_variant_get_string(state, NULL);
    const bool is_lab = g_str_equal(mode, "lab");

    if (is_lab)
        tf_player_pause(player_of(self));
    else
        tf_setup_set_comparing(session_of(self), g_str_equal(mode, "compare"));
    tf_window_show_lab(self, is_lab);
}

static void set_predicting(GSimpleAction *action, GVariant *state, gpointer window)
{
    tf_quiz_set_on(TF_WINDOW(window)->model.quiz, g_variant_get_boolean(state));
}

static void set_presenting(GSimpleAction *action, GVariant *state, gpointer window)
{
    session_of(window)->look.is_presenting = g_variant_get_boolean(state);
    (g_variant_get_boolean(state) ? gtk_window_fullscreen : gtk_window_unfullscreen)(window);
    tf_window_update_look(window);
}

/* ---- The set-up ---- */

static void shuffle(GSimpleAction *action, GVariant *moves, gpointer window)
{
    tf_setup_shuffle(session_of(window), session_of(window)->lesson->puzzle.goal.size,
                     CLAMP(g_variant_get_int32(moves), 0, 1000));
}

static void resize(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const guint8 side = (guint8)CLAMP(g_variant_get_int32(parameter), TF_MIN_SIDE, TF_MAX_SIDE);
    tf_setup_shuffle(session_of(window), (TfSize){side, side}, MOVES_FOR_A_NEW_SIZE);
}

static void add_search(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_setup_add_search(session_of(window));
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    tf_notice_dismiss(TF_WINDOW(window)->notice); /* it may be about the change */
    tf_setup_undo(session_of(window));
}

static void open_sheet(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const struct {
        const char *action, *title;
        GType (*get_type)(void);
    } sheets[] = {
        {"edit", _("Start and Goal"), tf_editor_get_type},
        {"check-work", _("Check My Work"), tf_homework_sheet_get_type},
        {"export", _("Export"), tf_export_sheet_get_type},
        {"worksheets", _("Worksheets"), tf_worksheet_sheet_get_type},
        {"edit-notes", _("Lesson Notes"), tf_notes_sheet_get_type},
        {"manual", _("Manual"), tf_manual_get_type},
        {"shortcuts", _("Keyboard Shortcuts"), tf_key_list_get_type},
    };
    tf_player_pause(player_of(window));
    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++)
        if (is_named(action, sheets[i].action))
            tf_sheet_present(window, &TF_WINDOW(window)->model, sheets[i].get_type(), sheets[i].title);
}

static const GActionEntry ACTIONS[] = {
    {"step", step},
    {"step-back", step_back},
    {"next-stop", next_stop},
    {"previous-stop", previous_stop},
    {"start", go_to_start},
    {"end", go_to_end},
    {"play", play},
    {"faster", speed_up},
    {"slower", slow_down},
    {"first-difference", find_difference},
    {"next-row", next_row},
    {"previous-row", previous_row},
    {"choose", choose},
    {"zoom-in", zoom_in},
    {"zoom-out", zoom_out},
    {"fit", fit},
    {"follow", follow},
    {"copy", copy},
    {"picture", NULL, "s", "'auto'", set_picture},
    {"colouring", NULL, "s", "'state'", set_colouring},
    {"show-details", NULL, NULL, "false", set_details},
    {"mode", NULL, "s", "'explore'", set_mode},
    {"predict", NULL, NULL, "false", set_predicting},
    {"present", NULL, NULL, "false", set_presenting},
    {"shuffle", shuffle, "i"},
    {"resize", resize, "i"},
    {"add-search", add_search},
    {"undo", undo},
    {"edit", open_sheet},
    {"check-work", open_sheet},
    {"export", open_sheet},
    {"worksheets", open_sheet},
    {"edit-notes", open_sheet},
    {"manual", open_sheet},
    {"shortcuts", open_sheet},
};

void tf_actions_install(TfWindow *self)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self), ACTIONS, G_N_ELEMENTS(ACTIONS), self);
    for (gsize i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
        g_action_map_add_action_entries(
            G_ACTION_MAP(self), &(GActionEntry){SWITCHES[i].name, NULL, NULL, "false", set_switch}, 1, self);
    for (TfPart part = 0; part < TF_N_PARTS; part++)
        g_action_map_add_action_entries(G_ACTION_MAP(self),
                                        &(GActionEntry){PARTS[part], NULL, NULL, "false", set_part}, 1, self);
}

static GSimpleAction *get_action(TfWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void set_state(TfWindow *self, const char *name, bool is_on)
{
    g_simple_action_set_state(get_action(self, name), g_variant_new_boolean(is_on));
}

void tf_actions_update(TfWindow *self)
{
    static const char *const not_in_lab[] = {"step",       "step-back",    "predict", "present",
                                             "show-board", "show-details", "copy"};
    TfSession *session = session_of(self);
    const char *mode = tf_window_is_in_lab(self) ? "lab" : session->lanes->len > 1 ? "compare" : "explore";
    g_simple_action_set_state(get_action(self, "mode"), g_variant_new_string(mode));
    g_simple_action_set_state(get_action(self, "picture"),
                              g_variant_new_string(tf_picture_names[session->lesson->picture]));
    g_simple_action_set_state(get_action(self, "colouring"),
                              g_variant_new_string(tf_colouring_names[session->look.colouring]));
    set_state(self, "predict", session->hides_answer);
    set_state(self, "present", session->look.is_presenting);
    set_state(self, "show-details",
              tf_workspace_shows(self->workspace, TF_PART_CODE) ||
                  tf_workspace_shows(self->workspace, TF_PART_LISTS));
    for (gsize i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
        set_state(self, SWITCHES[i].name, *get_switch(self, i));
    for (TfPart part = 0; part < TF_N_PARTS; part++)
        set_state(self, PARTS[part], tf_workspace_shows(self->workspace, part));
    for (gsize i = 0; i < G_N_ELEMENTS(not_in_lab); i++)
        g_simple_action_set_enabled(get_action(self, not_in_lab[i]), !tf_window_is_in_lab(self));
    g_simple_action_set_enabled(get_action(self, "add-search"), session->lanes->len < TF_MAX_SEARCHES);
    g_simple_action_set_enabled(get_action(self, "first-difference"), session->lanes->len > 1);
    g_simple_action_set_enabled(get_action(self, "undo"), session->earlier->len > 0);
}

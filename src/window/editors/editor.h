/* How the user makes and changes a problem: the window's side of the seam. Each kind fills in one TfEditor,
 * in a folder of its own beside this file, and editor.c lists them.
 *
 * An editor can have any of four widgets. Each is a TfPanel, which is made when a problem of its kind comes
 * into the window and destroyed when one of another kind does, so it only ever sees its own kind.
 *
 *   sheet   a dialog, which the action "win.edit" opens
 *   page    stands in for the pictures while the session's "editing" is on, which "win.edit" then toggles.
 *           The window puts a Done button over it. It gets all keys but those with Ctrl
 *   tools   stand in a row beside the live pictures, and are told what the pointer and the keys do on the
 *           picture of the space. tools.h has their class
 *   side    stands at the top of the side column, and shows the node that is pointed at
 *
 * None of them keeps the problem. They read it with tf_panel_get_problem() whenever they are refreshed with
 * TF_CHANGE_SETUP, and give each change to tf_setup_set_problem(). Undo, Redo, saving and pasting then work
 * without them. */
#pragma once

#include "window/widgets/panel.h"

enum { TF_MAX_REPAIRS = 2 };

/* A button that is offered for a problem without a solution, and what it makes of the problem. */
typedef struct {
    char *label;
    TfProblem *problem;
} TfRepair;

/* The texts are translated where they are used. All but the first four fields may be NULL. */
typedef struct {
    const TfKind *kind;
    const char *new_label, *edit_label; /* in the menu of problems */
    TfProblem *(*make_new)(void);       /* what the user's own problem starts from */

    GType (*get_sheet_type)(void);
    const char *sheet_title;
    GType (*get_page_type)(void);
    GType (*get_tools_type)(void);
    GType (*get_side_type)(void);

    /* Actions of the window, which are there whatever the kind on screen. Their user data is the TfSession.
     */
    const GActionEntry *actions; /* ending in a NULL name */
    /* Adds its own entries to its part of the menu of problems. `is_shown` if a problem of its kind is. */
    void (*add_menu_items)(GMenu *menu, bool is_shown);

    /* These come before the window's own meaning of a key and of Undo, and return whether they took it. */
    bool (*take_key)(TfSession *session, guint key);
    bool (*undo)(TfSession *session);

    /* Reads a text that is pasted over `present`, which may be of any kind, where the kind's read() would
     * refuse or assume too much. It may run on any thread. */
    TfProblem *(*read)(const TfProblem *present, const char *bytes, gsize length, GString *notes,
                       GError **error);
    /* Returns how many `repairs` it has filled in, which the caller frees. */
    guint (*list_repairs)(const TfProblem *unsolvable, TfRepair repairs[TF_MAX_REPAIRS]);
} TfEditor;

/* It ends in NULL. */
extern const TfEditor *const tf_editors[];

/* A kind without an editor gets one that has nothing, not even a kind. */
const TfEditor *tf_editor_get(const TfKind *kind);

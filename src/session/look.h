/* How the session is shown. Anyone may read it. It is changed through these functions, or through the
 * session's properties, which properties.c lists and the window offers as actions of the same names. */
#pragma once

#include "draw/canvas.h"
#include "session/session.h"

typedef enum {
    TF_PART_BOARD,
    TF_PART_CODE,
    TF_PART_LISTS,
    TF_PART_NARRATION,
    TF_PART_TRANSPORT,
    TF_PART_DUPLICATES,
    TF_N_PARTS
} TfPart;

typedef enum { TF_VISIBILITY_AUTOMATIC, TF_VISIBILITY_SHOWN, TF_VISIBILITY_HIDDEN } TfVisibility;

/* On a canvas of the look's scale. */
enum { TF_LEFT_WIDTH = 300, TF_RIGHT_WIDTH = 310 };

typedef struct {
    TfTheme theme;
    double scale; /* of all drawings, for large text and for Present */
    int room;     /* the window's width */
    TfPictureKind picture;
    TfColouring colouring;
    TfList list;
    bool shows_shares, shows_overlay, shows_summary;
    bool reveals_controls; /* in Present, for as long as the pointer or Tab asks for them */
    bool works_out;        /* Predict asks at its second level */
    bool is_editing;       /* the editor's page stands in for the pictures, if the kind has one */
    bool is_writing;       /* the lesson's pane is open */
    bool marks_answer;     /* there, a click on a node makes it an answer */
    bool is_blank;         /* Present shows a black screen */
    bool is_presenting, is_predicting, is_in_lab;
    TfVisibility at_desk[TF_N_PARTS], in_present[TF_N_PARTS];
} TfLook;

const TfLook *tf_session_get_look(const TfSession *session);

/* What the window knows of the desktop. */
void tf_look_set_screen(TfSession *session, const TfTheme *theme, double scale, int room);
void tf_look_set_picture(TfSession *session, TfPictureKind picture);
/* As a lesson directs. Its panels are those of Present. */
void tf_look_stage(TfSession *session, TfStaging staging);
/* The list that is wanted, if the search in focus has it. */
TfList tf_look_get_list(const TfSession *session);
void tf_look_set_list(TfSession *session, TfList list);
void tf_look_show_lab(TfSession *session, bool is_shown);

/* As the user chose, or else if there is room for it. */
bool tf_look_shows_part(const TfSession *session, TfPart part);
/* Present keeps choices of its own. */
void tf_look_set_visibility(TfSession *session, TfPart part, TfVisibility visibility);

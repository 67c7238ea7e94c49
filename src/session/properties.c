/* The session's GObject properties. Each is a switch, or one of a list of names. The window makes an
 * action of each that can be set, and binds actions' "enabled" to the others. */
#include "session/session-private.h"
#include "session/setup.h"

typedef struct {
    const char *name;
    guint (*get)(const TfSession *session, guint detail);
    void (*set)(TfSession *session, guint detail, guint value); /* NULL if it is only read */
    guint detail;
    const char *const *values; /* ends in NULL; NULL for a switch */
} Property;

typedef enum { MODE_EXPLORE, MODE_COMPARE, MODE_LAB } Mode;
static const char *const MODES[] = {"explore", "compare", "lab", NULL};

static guint get_switch(const TfSession *self, guint offset)
{
    return G_STRUCT_MEMBER(const bool, &self->look, offset);
}

static void set_switch(TfSession *self, guint offset, guint is_on)
{
    G_STRUCT_MEMBER(bool, &self->look, offset) = is_on;
    tf_session_notify(self, TF_CHANGE_LOOK);
}

static void set_predicting(TfSession *self, guint offset, guint is_on)
{
    self->look.is_predicting = is_on;
    self->look.is_in_lab &= !is_on;
    self->look.is_editing &= !is_on;
    self->look.list = TF_LIST_OPEN;
    tf_session_clear_pointing(self);
    tf_session_notify(self, TF_CHANGE_SHOWN);
}

/* The words may have been hidden since the set-up changed. Whoever is writing checks them. */
static void set_writing(TfSession *self, guint offset, guint is_on)
{
    self->look.is_writing = is_on;
    self->look.marks_answer = false;
    if (is_on)
        self->look.is_in_lab = self->look.is_editing = self->look.is_predicting = self->look.is_presenting =
            false;
    tf_setup_show_words(self, true);
    tf_session_notify(self, TF_CHANGE_SHOWN);
}

static void set_presenting(TfSession *self, guint offset, guint is_on)
{
    self->look.is_blank = false;
    set_switch(self, offset, is_on);
}

static void set_blank(TfSession *self, guint offset, guint is_on)
{
    set_switch(self, offset, is_on && self->look.is_presenting);
}

static guint get_part(const TfSession *self, guint part)
{
    return tf_look_shows_part(self, part);
}

static void set_part(TfSession *self, guint part, guint is_shown)
{
    tf_look_set_visibility(self, part, is_shown ? TF_VISIBILITY_SHOWN : TF_VISIBILITY_HIDDEN);
}

static guint get_details(const TfSession *self, guint detail)
{
    return tf_look_shows_part(self, TF_PART_CODE) || tf_look_shows_part(self, TF_PART_LISTS);
}

static void set_details(TfSession *self, guint detail, guint is_shown)
{
    set_part(self, TF_PART_CODE, is_shown);
    set_part(self, TF_PART_LISTS, is_shown);
}

static guint get_picture(const TfSession *self, guint detail)
{
    return self->look.picture;
}

static void set_picture(TfSession *self, guint detail, guint picture)
{
    tf_look_set_picture(self, picture);
}

static guint get_colouring(const TfSession *self, guint detail)
{
    return self->look.colouring;
}

static void set_colouring(TfSession *self, guint detail, guint colouring)
{
    self->look.colouring = colouring;
    tf_session_notify(self, TF_CHANGE_LOOK);
}

static guint is_comparing(const TfSession *self, guint detail)
{
    return self->lanes->len > 1;
}

static guint get_mode(const TfSession *self, guint detail)
{
    if (self->look.is_in_lab)
        return MODE_LAB;
    return is_comparing(self, detail) ? MODE_COMPARE : MODE_EXPLORE;
}

static void set_mode(TfSession *self, guint detail, guint mode)
{
    if (mode != MODE_LAB)
        tf_setup_set_comparing(self, mode == MODE_COMPARE);
    tf_look_show_lab(self, mode == MODE_LAB);
}

static guint shows_searches(const TfSession *self, guint detail)
{
    return !self->look.is_in_lab;
}

static guint can_add_search(const TfSession *self, guint detail)
{
    return self->lanes->len < TF_MAX_SEARCHES;
}

static guint can_undo(const TfSession *self, guint detail)
{
    return self->document.earlier->len > 0;
}

static guint can_redo(const TfSession *self, guint detail)
{
    return self->document.undone->len > 0;
}

static const Property PROPERTIES[] = {
    {"mode", get_mode, set_mode, .values = MODES},
    {"picture", get_picture, set_picture, .values = tf_picture_names},
    {"colouring", get_colouring, set_colouring, .values = tf_colouring_names},
    {"present", get_switch, set_presenting, offsetof(TfLook, is_presenting)},
    {"predict", get_switch, set_predicting, offsetof(TfLook, is_predicting)},
    {"editing", get_switch, set_switch, offsetof(TfLook, is_editing)},
    {"edit-notes", get_switch, set_writing, offsetof(TfLook, is_writing)},
    {"mark-answer", get_switch, set_switch, offsetof(TfLook, marks_answer)},
    {"blank", get_switch, set_blank, offsetof(TfLook, is_blank)},
    {"work-out", get_switch, set_switch, offsetof(TfLook, works_out)},
    {"overlay", get_switch, set_switch, offsetof(TfLook, shows_overlay)},
    {"reveal-controls", get_switch, set_switch, offsetof(TfLook, reveals_controls)},
    {"show-duplicates", get_part, set_part, TF_PART_DUPLICATES},
    {"show-shares", get_switch, set_switch, offsetof(TfLook, shows_shares)},
    {"show-summary", get_switch, set_switch, offsetof(TfLook, shows_summary)},
    {"show-board", get_part, set_part, TF_PART_BOARD},
    {"show-code", get_part, set_part, TF_PART_CODE},
    {"show-lists", get_part, set_part, TF_PART_LISTS},
    {"show-narration", get_part, set_part, TF_PART_NARRATION},
    {"show-controls", get_part, set_part, TF_PART_TRANSPORT},
    {"show-details", get_details, set_details},
    {"comparing", is_comparing},
    {"shows-searches", shows_searches},
    {"can-add-search", can_add_search},
    {"can-undo", can_undo},
    {"can-redo", can_redo},
};
G_STATIC_ASSERT(G_N_ELEMENTS(PROPERTIES) <= TF_MAX_PROPERTIES);

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const Property *property = &PROPERTIES[id - 1];
    const guint number = property->get(TF_SESSION(object), property->detail);
    if (property->values)
        g_value_set_static_string(value, property->values[number]);
    else
        g_value_set_boolean(value, number != 0);
}

/* A name that is not on the list changes nothing. */
static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    const Property *property = &PROPERTIES[id - 1];
    if (!property->values)
        property->set(TF_SESSION(object), property->detail, g_value_get_boolean(value) != FALSE);
    for (guint i = 0; property->values && property->values[i]; i++)
        if (g_strcmp0(property->values[i], g_value_get_string(value)) == 0)
            property->set(TF_SESSION(object), property->detail, i);
}

void tf_properties_install(GObjectClass *klass)
{
    klass->get_property = get_property;
    klass->set_property = set_property;
    for (guint i = 0; i < G_N_ELEMENTS(PROPERTIES); i++) {
        const Property *property = &PROPERTIES[i];
        const GParamFlags flags = (property->set ? G_PARAM_READWRITE : G_PARAM_READABLE) |
                                  G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
        g_object_class_install_property(
            klass, i + 1,
            property->values ? g_param_spec_string(property->name, NULL, NULL, property->values[0], flags)
                             : g_param_spec_boolean(property->name, NULL, NULL, FALSE, flags));
    }
}

void tf_properties_announce(TfSession *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(PROPERTIES); i++) {
        const guint value = PROPERTIES[i].get(self, PROPERTIES[i].detail);
        if (value != self->announced[i]) {
            self->announced[i] = value;
            g_object_notify(G_OBJECT(self), PROPERTIES[i].name);
        }
    }
}

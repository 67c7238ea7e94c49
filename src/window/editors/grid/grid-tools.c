#include "window/editors/grid/grid-tools.h"

#include "draw/grid/layout.h"
#include "session/setup.h"
#include "space/grid/edits.h"
#include "window/editors/grid/grid-settings.h"
#include "window/widgets/input.h"
#include "window/widgets/widgets.h"

/* The entries of the list. A marsh of each cost from 2 up follows them. */
typedef enum { BRUSH_NONE, BRUSH_WALL, BRUSH_FLOOR, BRUSH_GOAL, BRUSH_FIRST_MARSH } Brush;

enum { END_RADIUS = 8 };

struct _TfGridTools {
    TfTools parent_instance;
    GtkDropDown *brushes;
    GtkLabel *hint;

    double reach; /* of the disc of an end, in cells, where the pointer last was */
    TfGridStroke stroke;
    TfProblem *stroked;   /* what the stroke under way has made so far, or NULL if there is none */
    bool has_edited;      /* so its further changes go into the same undo */
    bool may_remove_goal; /* it is a click on a goal that was there before */

    bool has_cursor; /* the keyboard's */
    guint row, column;
};

G_DEFINE_FINAL_TYPE(TfGridTools, tf_grid_tools, TF_TYPE_TOOLS)

static const TfGrid *get_grid(TfGridTools *self)
{
    return tf_grid_from_problem(tf_panel_get_problem(self));
}

static guint get_brush(const TfGridTools *self)
{
    return gtk_drop_down_get_selected(self->brushes);
}

static guint8 get_cost(guint brush)
{
    if (brush >= BRUSH_FIRST_MARSH)
        return (guint8)(TF_GRID_FLOOR + 1 + brush - BRUSH_FIRST_MARSH);
    return brush == BRUSH_WALL ? TF_GRID_WALL : TF_GRID_FLOOR;
}

static guint32 get_cursor(TfGridTools *self)
{
    const TfGrid *grid = get_grid(self);
    return tf_grid_get_number(grid, MIN(self->row, grid->rows - 1), MIN(self->column, grid->columns - 1));
}

static char *describe_cursor(TfGridTools *self)
{
    const TfProblem *problem = tf_panel_get_problem(self);
    const TfState state = tf_state_from_number(get_cursor(self));
    const guint cost = get_grid(self)->costs[state.number];
    g_autofree char *name = tf_problem_name_state(problem, &state);
    g_autofree char *marsh = g_strdup_printf(_("marsh, cost %u"), cost);
    const char *content = cost == TF_GRID_WALL ? _("wall") : cost == TF_GRID_FLOOR ? _("floor") : marsh;
    if (tf_grid_is_end(problem, state.number))
        content = state.number == problem->start.number ? _("the start") : _("a goal");
    return g_strdup_printf(_("(%s): %s. Space draws, Shift+S puts the start here, and Shift+G a goal."), name,
                           content);
}

static void show_hint(TfGridTools *self)
{
    const char *hint = _("Drag S or G to move it. Draw over a cell again to rub it out.");
    if (get_brush(self) == BRUSH_GOAL)
        hint = _("Click a cell to add a goal, or a goal to remove it.");
    else if (get_brush(self) == BRUSH_NONE || get_brush(self) == BRUSH_FLOOR)
        hint = _("Drag S or G to move it.");
    tf_label_take(self->hint, self->has_cursor ? describe_cursor(self) : g_strdup(hint));
}

static void show_cursor(TfGridTools *self, bool is_shown)
{
    if (is_shown || self->has_cursor)
        tf_tools_queue_draw(self);
    self->has_cursor = is_shown;
    show_hint(self);
    if (is_shown)
        tf_label_announce(self->hint);
}

static void begin_stroke(TfGridTools *self, TfGridStroke stroke)
{
    g_clear_pointer(&self->stroked, tf_problem_unref);
    self->stroked = tf_problem_ref(tf_panel_get_problem(self));
    self->stroke = stroke;
    self->has_edited = self->may_remove_goal = false;
}

/* Takes over `edited`, which may be NULL. */
static void apply(TfGridTools *self, TfProblem *edited)
{
    if (!edited)
        return;
    const TfProblemChange change = self->has_edited ? TF_PROBLEM_EDITED_FURTHER : TF_PROBLEM_EDITED;
    tf_problem_unref(self->stroked);
    self->stroked = edited;
    self->has_edited = true;
    tf_setup_set_problem(tf_panel_get_session(self), edited, change);
}

static void end_stroke(TfGridTools *self)
{
    if (self->stroked && self->may_remove_goal)
        apply(self, tf_grid_remove_goal(self->stroked, self->stroke.cell));
    g_clear_pointer(&self->stroked, tf_problem_unref);
}

/* A goal that the brush adds can be dragged on at once. */
static void put_down(TfGridTools *self, guint32 cell, guint brush)
{
    const TfProblem *problem = tf_panel_get_problem(self);
    begin_stroke(self, tf_grid_stroke_begin(problem, cell, get_cost(brush)));
    if (brush != BRUSH_GOAL) {
        apply(self, tf_grid_stroke_extend(&self->stroke, problem, cell));
    } else if (tf_grid_is_end(problem, cell)) {
        self->may_remove_goal = self->stroke.kind == TF_STROKE_MOVES_GOAL;
    } else {
        self->stroke.kind = TF_STROKE_MOVES_GOAL;
        if (get_grid(self)->costs[cell] != TF_GRID_WALL)
            apply(self, tf_grid_add_goal(problem, cell));
    }
}

/* In columns and rows. */
static TfPoint locate(TfTools *tools, const TfCanvas *canvas, const TfPane *pane, TfPoint point)
{
    TfGridTools *self = TF_GRID_TOOLS(tools);
    const TfGridLayout layout = tf_grid_lay_out(canvas, get_grid(self), pane->camera);
    self->reach = END_RADIUS / layout.pitch;
    return (TfPoint){(point.x - layout.origin.x) / layout.pitch, (point.y - layout.origin.y) / layout.pitch};
}

static guint32 find_nearest_cell(TfGridTools *self, TfPoint place)
{
    const TfGrid *grid = get_grid(self);
    return tf_grid_get_number(grid, (guint)CLAMP(place.y, 0, grid->rows - 1),
                              (guint)CLAMP(place.x, 0, grid->columns - 1));
}

/* Returns whether a press at the place would be on a cell. Among small cells the disc of an end is wider than
 * its cell, and all of the disc stands for that cell. */
static bool find_pressed_cell(TfGridTools *self, TfPoint place, guint32 *cell)
{
    const TfProblem *problem = tf_panel_get_problem(self);
    const TfGrid *grid = get_grid(self);
    double nearest = self->reach;
    *cell = find_nearest_cell(self, place);
    for (guint i = 0; i <= problem->goals->len; i++) {
        const guint32 end =
            i < problem->goals->len ? tf_problem_get_goal(problem, i)->number : problem->start.number;
        const guint row = end / grid->columns;
        const double distance = hypot(end % grid->columns + 0.5 - place.x, row + 0.5 - place.y);
        if (distance < nearest) {
            nearest = distance;
            *cell = end;
        }
    }
    return nearest < self->reach || tf_box_holds((TfBox){0, 0, grid->columns, grid->rows}, place);
}

static bool press(TfTools *tools, TfPoint place)
{
    TfGridTools *self = TF_GRID_TOOLS(tools);
    guint32 cell = 0;
    show_cursor(self, false);
    if (!find_pressed_cell(self, place, &cell) ||
        (get_brush(self) == BRUSH_NONE && !tf_grid_is_end(tf_panel_get_problem(self), cell)))
        return false;
    put_down(self, cell, get_brush(self));
    return true;
}

static void drag(TfTools *tools, TfPoint place)
{
    TfGridTools *self = TF_GRID_TOOLS(tools);
    const guint32 cell = find_nearest_cell(self, place);
    if (!self->stroked || cell == self->stroke.cell)
        return;
    self->may_remove_goal = false;
    apply(self, tf_grid_stroke_extend(&self->stroke, self->stroked, cell));
}

static void release(TfTools *tools, TfPoint place)
{
    end_stroke(TF_GRID_TOOLS(tools));
}

static const char *name_cursor(TfTools *tools, TfPoint place)
{
    TfGridTools *self = TF_GRID_TOOLS(tools);
    guint32 cell = 0;
    if (!find_pressed_cell(self, place, &cell))
        return NULL;
    if (tf_grid_is_end(tf_panel_get_problem(self), cell))
        return "grab";
    return get_brush(self) == BRUSH_NONE ? NULL : "crosshair";
}

/* With Shift it paints as it goes, and the whole run is one stroke. */
static void move_cursor(TfGridTools *self, TfArrow arrow, bool paints)
{
    const TfGrid *grid = get_grid(self);
    const guint32 from = get_cursor(self);
    const int row = (int)(from / grid->columns) + (arrow == TF_ARROW_DOWN) - (arrow == TF_ARROW_UP);
    const int column = (int)(from % grid->columns) + (arrow == TF_ARROW_RIGHT) - (arrow == TF_ARROW_LEFT);
    self->row = (guint)CLAMP(row, 0, (int)grid->rows - 1);
    self->column = (guint)CLAMP(column, 0, (int)grid->columns - 1);
    if (!paints || get_brush(self) == BRUSH_GOAL) {
        end_stroke(self);
        return;
    }
    if (!self->stroked)
        begin_stroke(self, (TfGridStroke){TF_STROKE_PAINTS, get_cost(get_brush(self)), from});
    apply(self, tf_grid_stroke_extend(&self->stroke, self->stroked, get_cursor(self)));
}

/* Returns whether the key edits the cell under the cursor. */
static bool edit_at_cursor(TfGridTools *self, guint key)
{
    const guint32 cell = get_cursor(self);
    const bool is_goal = tf_grid_is_goal(tf_panel_get_problem(self), cell);
    if (key == GDK_KEY_space || tf_key_is_enter(key)) {
        put_down(self, cell, get_brush(self));
    } else if (key == GDK_KEY_G) {
        put_down(self, cell, BRUSH_GOAL);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete) {
        put_down(self, cell, is_goal ? BRUSH_GOAL : BRUSH_FLOOR);
    } else if (key == GDK_KEY_S) {
        begin_stroke(self, (TfGridStroke){TF_STROKE_MOVES_START});
        apply(self, tf_grid_move_start(self->stroked, cell));
    } else {
        return false;
    }
    end_stroke(self);
    return true;
}

/* The first arrow only shows the cursor, on the start. Without a brush, the keys select nodes as usual. */
static bool take_key(TfTools *tools, guint key, GdkModifierType modifiers)
{
    TfGridTools *self = TF_GRID_TOOLS(tools);
    const TfArrow arrow = tf_key_get_arrow(key);
    const guint32 start = tf_panel_get_problem(self)->start.number;
    if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
        show_cursor(self, false);
    if (get_brush(self) == BRUSH_NONE || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return false;
    if (arrow != TF_NO_ARROW && !self->has_cursor) {
        self->row = start / get_grid(self)->columns;
        self->column = start % get_grid(self)->columns;
    } else if (arrow != TF_NO_ARROW) {
        move_cursor(self, arrow, (modifiers & GDK_SHIFT_MASK) != 0);
    } else if (!self->has_cursor || !edit_at_cursor(self, key)) {
        return false;
    }
    show_cursor(self, true);
    return true;
}

static void aim(TfTools *tools, const TfCanvas *canvas, TfPane *pane)
{
    TfGridTools *self = TF_GRID_TOOLS(tools);
    const TfGridLayout layout = tf_grid_lay_out(canvas, get_grid(self), pane->camera);
    if (self->has_cursor)
        pane->camera = tf_grid_keep_in_sight(&layout, get_cursor(self));
}

/* In two colours, so that it shows on a wall as on floor. */
static void draw(TfTools *tools, const TfCanvas *canvas, const TfScene *scene, const TfPane *pane)
{
    TfGridTools *self = TF_GRID_TOOLS(tools);
    if (!self->has_cursor)
        return;
    const TfGridLayout layout = tf_grid_lay_out(canvas, get_grid(self), pane->camera);
    const double side = fmax(layout.pitch, 8);
    const TfBox box = tf_box_around(tf_box_centre(tf_grid_locate(&layout, get_cursor(self))), side, side);
    tf_outline_box(canvas, box, 2);
    tf_stroke(canvas, canvas->theme->paper, 5, 0);
    tf_outline_box(canvas, box, 2);
    tf_stroke(canvas, canvas->theme->ink, 2.5, 0);
}

static void on_brush(TfGridTools *self)
{
    if (tf_panel_get_session(self))
        show_cursor(self, false);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfGridTools *self = TF_GRID_TOOLS(panel);
    const TfSession *session = tf_panel_get_session(self);
    if (!(change & TF_CHANGE_SETUP))
        return;
    /* Undo, or another problem, ends the stroke. */
    if (self->stroked != tf_panel_get_problem(self) || !(change & TF_CHANGE_EDIT))
        g_clear_pointer(&self->stroked, tf_problem_unref);
    /* A stray click should not cost a lesson its words. */
    if (tf_session_count_stops(session) > 0)
        gtk_drop_down_set_selected(self->brushes, BRUSH_NONE);
    show_hint(self);
}

static void begin_editing(TfTools *tools)
{
    TfGridTools *self = TF_GRID_TOOLS(tools);
    if (get_brush(self) == BRUSH_NONE)
        gtk_drop_down_set_selected(self->brushes, BRUSH_WALL);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TF_GRID_TOOLS(object)->stroked, tf_problem_unref);
    G_OBJECT_CLASS(tf_grid_tools_parent_class)->finalize(object);
}

static void tf_grid_tools_class_init(TfGridToolsClass *klass)
{
    TfToolsClass *tools = TF_TOOLS_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    tools->begin_editing = begin_editing;
    tools->locate = locate;
    tools->press = press;
    tools->drag = drag;
    tools->release = release;
    tools->name_cursor = name_cursor;
    tools->take_key = take_key;
    tools->aim = aim;
    tools->draw = draw;
    g_type_ensure(TF_TYPE_GRID_SETTINGS);
    TF_TEMPLATE("grid-tools");
    TF_CHILD(TfGridTools, brushes);
    TF_CHILD(TfGridTools, hint);
    TF_CALLBACK(on_brush);
}

static void tf_grid_tools_init(TfGridTools *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    const char *const names[] = {[BRUSH_NONE] = _("Nothing, only point"),
                                 [BRUSH_WALL] = _("Wall"),
                                 [BRUSH_FLOOR] = _("Floor"),
                                 [BRUSH_GOAL] = _("Goals")};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        tf_drop_down_add(self->brushes, names[i]);
    for (guint cost = TF_GRID_FLOOR + 1; cost <= TF_GRID_MAX_COST; cost++) {
        g_autofree char *name = g_strdup_printf(_("Marsh, cost %u"), cost);
        tf_drop_down_add(self->brushes, name);
    }
    gtk_drop_down_set_selected(self->brushes, BRUSH_WALL);
}

#include "window/picture/picture.h"

#include "draw/viewport.h"
#include "export/figure.h"
#include "session/scenes.h"
#include "window/widgets/input.h"
#include "window/widgets/patch-area.h"
#include "window/widgets/widgets.h"

enum { DRAG_THRESHOLD = 5 };
static const double ZOOM_A_CLICK = 1.2;

struct _TfPicture {
    TfPanel parent_instance;
    GtkWidget *area;
    guint lane;
    AdwAnimation *glide;
    TfViewport viewport;
    TfPoint pointer, in_window, dragged;
    bool is_dragging;
    double pinch;
    TfTools *tools;       /* a weak pointer, or NULL */
    bool is_editing;      /* the tools have taken the drag */
    TfPoint grip, edited; /* where that began in the widget, and where it now is in the space */
    TfPoint held_size;    /* of the canvas when it began */
    bool awaits_framing;  /* the searches of an edited problem are not there yet */
    TfCamera framing;     /* of the space, which they are to take over */
};

G_DEFINE_FINAL_TYPE(TfPicture, tf_picture, TF_TYPE_PANEL)

/* While the user draws, the picture keeps its size even if the words around it take more room or less.
 * Otherwise the space would move under the pointer, and the stroke would jump. */
static TfCanvas make_canvas(TfPicture *self, cairo_t *cr)
{
    TfCanvas canvas = tf_panel_make_canvas(self, self->area, cr);
    self->viewport.progress = adw_animation_get_value(self->glide);
    if (self->is_editing) {
        canvas.width = self->held_size.x;
        canvas.height = self->held_size.y;
    }
    return canvas;
}

static TfScene make_scene(TfPicture *self)
{
    return tf_session_make_scene(tf_panel_get_session(self), self->lane);
}

/* The pane that shows the space, if there are tools to edit it; else NULL. */
static TfPane *find_edited_pane(TfPicture *self)
{
    const TfPictureInfo *space = tf_picture_get_info(TF_PICTURE_SPACE, tf_panel_get_problem(self));
    for (guint i = 0; self->tools && space && i < self->viewport.n_panes; i++)
        if (self->viewport.panes[i].picture == space)
            return &self->viewport.panes[i];
    return NULL;
}

static TfCanvas measure_field(TfPicture *self, const TfPane *pane)
{
    TfCanvas field = make_canvas(self, NULL);
    field.width = pane->field.width;
    field.height = pane->field.height;
    return field;
}

/* Finds the place in the space that the pointer is at. Only a drag can go on outside the pane. */
static bool locate_pointer(TfPicture *self, TfPoint *place)
{
    const TfPane *pane = find_edited_pane(self);
    if (!pane || (!self->is_editing && !tf_box_holds(pane->field, self->pointer)))
        return false;
    const TfCanvas field = measure_field(self, pane);
    *place = TF_TOOLS_GET_CLASS(self->tools)
                 ->locate(self->tools, &field, pane,
                          (TfPoint){self->pointer.x - pane->field.x, self->pointer.y - pane->field.y});
    return true;
}

static void draw(gpointer data, cairo_t *cr)
{
    TfPicture *self = data;
    const TfCanvas canvas = make_canvas(self, cr);
    const TfScene scene = make_scene(self);
    if (!scene.view)
        return;
    tf_viewport_draw(&self->viewport, &canvas, &scene);
    const TfPane *pane = find_edited_pane(self);
    if (pane && TF_TOOLS_GET_CLASS(self->tools)->draw) {
        const TfCanvas field = tf_canvas_enter(&canvas, pane->field);
        TF_TOOLS_GET_CLASS(self->tools)->draw(self->tools, &field, &scene, pane);
        tf_canvas_leave(&field);
    }
}

static void fingerprint(gpointer data, const TfPatches *patches)
{
    TfPicture *self = data;
    const TfCanvas canvas = make_canvas(self, NULL);
    const TfScene scene = make_scene(self);
    const TfPatches scaled = tf_patches_scale(patches, tf_panel_get_look(self)->scale);
    TfPane *pane = find_edited_pane(self);
    if (pane && TF_TOOLS_GET_CLASS(self->tools)->aim) {
        const TfCanvas field = measure_field(self, pane);
        TF_TOOLS_GET_CLASS(self->tools)->aim(self->tools, &field, pane);
    }
    if (scene.view)
        tf_viewport_fingerprint(&self->viewport, &canvas, &scene, &scaled);
}

void tf_picture_set_tools(TfPicture *self, TfTools *tools)
{
    if (self->tools == tools)
        return;
    if (self->tools)
        g_signal_handlers_disconnect_by_data(self->tools, self->area);
    g_set_weak_pointer(&self->tools, tools);
    self->is_editing = false;
    if (tools)
        g_signal_connect_object(tools, "redraw", G_CALLBACK(tf_patch_area_invalidate), self->area,
                                G_CONNECT_SWAPPED);
}

void tf_picture_begin_editing(TfPicture *self)
{
    if (!self->tools)
        return;
    if (!find_edited_pane(self))
        tf_look_set_picture(tf_panel_get_session(self), TF_PICTURE_SPACE);
    if (TF_TOOLS_GET_CLASS(self->tools)->begin_editing)
        TF_TOOLS_GET_CLASS(self->tools)->begin_editing(self->tools);
}

/* After an edit the picture is of new searches, but the space stays as the user has framed it. */
static void start_anew(TfPicture *self, bool keeps_framing)
{
    const TfPane *pane = find_edited_pane(self);
    self->awaits_framing = keeps_framing && (pane || self->awaits_framing);
    if (pane)
        self->framing = pane->camera;
    tf_viewport_reset(&self->viewport);
}

static void describe(TfPicture *self)
{
    g_autofree char *name = tf_session_name_picture(tf_panel_get_session(self), self->lane);
    g_autofree char *description = tf_session_describe_picture(tf_panel_get_session(self), self->lane);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void refresh(TfPanel *panel, TfChange change)
{
    TfPicture *self = TF_PICTURE(panel);
    const TfSession *session = tf_panel_get_session(self);
    const TfLane *lane = tf_session_get_lane(session, self->lane);
    if (change & TF_CHANGE_SETUP)
        start_anew(self, (change & TF_CHANGE_EDIT) != 0);
    if (change & TF_CHANGE_LOOK)
        tf_viewport_clear_cache(&self->viewport);
    if (change & (TF_CHANGE_SETUP | TF_CHANGE_LOOK))
        tf_patch_area_invalidate(TF_PATCH_AREA(self->area));
    if (!lane || !(change & (TF_CHANGE_MOMENT | TF_CHANGE_POINTING | TF_CHANGE_LOOK)))
        return;

    const TfCanvas canvas = make_canvas(self, NULL);
    const TfScene scene = make_scene(self);
    if (scene.view && tf_viewport_update(&self->viewport, &canvas, &scene))
        tf_glide_start(self->glide, tf_session_get_glide_seconds(session));
    if (self->awaits_framing && find_edited_pane(self))
        find_edited_pane(self)->camera = self->framing;
    self->awaits_framing &= !scene.view;
    if (change & TF_CHANGE_MOMENT)
        describe(self);
    gtk_widget_queue_draw(self->area);
}

static void zoom(TfPicture *self, double factor, const TfPoint *anchor)
{
    tf_viewport_zoom(&self->viewport, factor, anchor);
    tf_glide_start(self->glide, 0);
    gtk_widget_queue_draw(self->area);
}

void tf_picture_zoom(TfPicture *self, double factor)
{
    zoom(self, factor, NULL);
}

void tf_picture_show_whole(TfPicture *self)
{
    tf_viewport_show_whole(&self->viewport);
    gtk_widget_queue_draw(self->area);
}

void tf_picture_follow(TfPicture *self)
{
    tf_viewport_follow(&self->viewport);
    gtk_widget_queue_draw(self->area);
}

void tf_picture_copy(TfPicture *self)
{
    const TfCanvas screen = make_canvas(self, NULL);
    TfFigure figure;
    tf_figure_begin(&figure, TF_IMAGE_PNG, (TfPoint){screen.width, screen.height}, 0);
    const TfScene scene = make_scene(self);
    if (scene.view)
        tf_viewport_draw(&self->viewport, &figure.canvas, &scene);
    tf_viewport_clear_cache(&self->viewport);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = tf_figure_finish(&figure, &error);
    g_autoptr(GdkContentProvider) content = png ? gdk_content_provider_new_for_bytes("image/png", png) : NULL;
    if (content)
        gdk_clipboard_set_content(gtk_widget_get_clipboard(self->area), content);
    tf_session_tell(tf_panel_get_session(self), "%s",
                    error ? error->message : _("The picture is on the clipboard."));
}

static gboolean on_scroll(TfPicture *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    zoom(self, pow(ZOOM_A_CLICK, -CLAMP(tf_scroll_count_clicks(scroll, dy), -2, 2)), &self->pointer);
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(TfPicture *self)
{
    self->pinch = 1;
}

static void on_pinch(TfPicture *self, double scale, GtkGesture *gesture)
{
    TfPoint between = {0, 0};
    gtk_gesture_get_bounding_box_center(gesture, &between.x, &between.y);
    between = tf_panel_scale_point(self, between.x, between.y);
    zoom(self, scale / self->pinch, &between);
    self->pinch = scale;
}

static TfNodeId find_node(TfPicture *self)
{
    const TfCanvas canvas = make_canvas(self, NULL);
    const TfScene scene = make_scene(self);
    return scene.view ? tf_viewport_find_node(&self->viewport, &canvas, &scene, self->pointer) : TF_NO_NODE;
}

static const char *name_cursor(TfPicture *self, TfNodeId under)
{
    TfPoint place;
    const char *name = locate_pointer(self, &place) && TF_TOOLS_GET_CLASS(self->tools)->name_cursor
                           ? TF_TOOLS_GET_CLASS(self->tools)->name_cursor(self->tools, place)
                           : NULL;
    return name || under == TF_NO_NODE ? name : "pointer";
}

/* GTK repeats the last motion whenever the window changes. A pointer at rest hovers over nothing new. */
static void on_motion(TfPicture *self, double x, double y)
{
    const TfPoint before = self->in_window;
    graphene_point_t at;
    if (gtk_widget_compute_point(self->area, GTK_WIDGET(gtk_widget_get_root(self->area)),
                                 &GRAPHENE_POINT_INIT((float)x, (float)y), &at))
        self->in_window = (TfPoint){at.x, at.y};
    self->pointer = tf_panel_scale_point(self, x, y);
    if (self->is_dragging || self->is_editing || isnan(before.x) ||
        hypot(before.x - self->in_window.x, before.y - self->in_window.y) < 0.5)
        return;
    const TfNodeId id = find_node(self);
    self->viewport.pointer = &self->pointer;
    if (tf_viewport_shows_pointer(&self->viewport))
        gtk_widget_queue_draw(self->area);
    gtk_widget_set_cursor_from_name(self->area, name_cursor(self, id));
    tf_session_hover(tf_panel_get_session(self), self->lane, id);
}

static void on_leave(TfPicture *self)
{
    self->viewport.pointer = NULL;
    gtk_widget_queue_draw(self->area);
    if (gtk_widget_get_mapped(self->area))
        tf_session_hover(tf_panel_get_session(self), self->lane, TF_NO_NODE);
}

/* The other buttons only pan, whatever the tools would do. */
static void on_drag_begin(TfPicture *self, double x, double y, GtkGestureSingle *gesture)
{
    self->is_dragging = gtk_gesture_single_get_current_button(gesture) > GDK_BUTTON_PRIMARY;
    self->pointer = tf_panel_scale_point(self, x, y);
    self->dragged = (TfPoint){0, 0};
    self->grip = (TfPoint){x, y};
    const TfCanvas canvas = make_canvas(self, NULL);
    self->held_size = (TfPoint){canvas.width, canvas.height};
    gtk_widget_grab_focus(self->area);
    self->is_editing = !self->is_dragging && locate_pointer(self, &self->edited) &&
                       TF_TOOLS_GET_CLASS(self->tools)->press &&
                       TF_TOOLS_GET_CLASS(self->tools)->press(self->tools, self->edited);
}

static void drag_tools(TfPicture *self, double dx, double dy)
{
    self->pointer = tf_panel_scale_point(self, self->grip.x + dx, self->grip.y + dy);
    if (locate_pointer(self, &self->edited) && TF_TOOLS_GET_CLASS(self->tools)->drag)
        TF_TOOLS_GET_CLASS(self->tools)->drag(self->tools, self->edited);
}

static void on_drag_update(TfPicture *self, double dx, double dy)
{
    if (self->is_editing) {
        drag_tools(self, dx, dy);
        return;
    }
    self->is_dragging |= hypot(dx, dy) > DRAG_THRESHOLD;
    if (!self->is_dragging)
        return;
    tf_viewport_pan(&self->viewport,

                    tf_panel_scale_point(self, dx - self->dragged.x, dy - self->dragged.y));
    self->dragged = (TfPoint){dx, dy};
    gtk_widget_queue_draw(self->area);
}

/* A lesson may name a place that no search has reached. */
static void click(TfPicture *self)
{
    const TfCanvas canvas = make_canvas(self, NULL);
    const TfScene scene = make_scene(self);
    const TfNodeId id = find_node(self);
    guint32 place = 0;
    tf_session_choose(tf_panel_get_session(self), self->lane, id);
    if (id == TF_NO_NODE && scene.view &&
        tf_viewport_find_place(&self->viewport, &canvas, &scene, self->pointer, &place))
        tf_lesson_runner_choose_place(tf_panel_get_model(self)->runner, place);
}

static void on_drag_end(TfPicture *self)
{
    if (self->is_editing && self->tools && TF_TOOLS_GET_CLASS(self->tools)->release)
        TF_TOOLS_GET_CLASS(self->tools)->release(self->tools, self->edited);
    if (!self->is_dragging && !self->is_editing && gtk_widget_get_mapped(self->area))
        click(self);
    self->is_dragging = self->is_editing = false;
    gtk_widget_queue_draw(self->area);
}

/* Up is the parent, down the first child, and left and right are the siblings. */
static TfNodeId find_neighbour(const TfView *view, TfNodeId id, TfArrow arrow)
{
    const TfNodeId parent = tf_view_get_node(view, id).parent;
    if (arrow == TF_ARROW_UP || (arrow != TF_ARROW_DOWN && parent == TF_NO_NODE))
        return parent;
    g_autoptr(GArray) children = tf_view_list_children(view, arrow == TF_ARROW_DOWN ? id : parent);
    const guint count = children->len;
    bool has_passed = arrow == TF_ARROW_DOWN;
    for (guint i = 0; i < count; i++) {
        const TfNodeId child =
            g_array_index(children, TfChild, arrow == TF_ARROW_LEFT ? count - 1 - i : i).node;
        if (has_passed && child != TF_NO_NODE)
            return child;
        has_passed |= child == id;
    }
    return TF_NO_NODE;
}

static gboolean on_key(TfPicture *self, guint key, guint code, GdkModifierType modifiers)
{
    if (find_edited_pane(self) && TF_TOOLS_GET_CLASS(self->tools)->take_key &&
        TF_TOOLS_GET_CLASS(self->tools)->take_key(self->tools, key, modifiers))
        return GDK_EVENT_STOP;
    TfSession *session = tf_panel_get_session(self);
    const TfScene scene = make_scene(self);
    const TfArrow arrow = tf_key_get_arrow(key);
    if (tf_key_is_enter(key))
        tf_session_choose(session, self->lane, scene.selected);
    if (arrow == TF_NO_ARROW || !scene.view)
        return tf_key_is_enter(key);
    const TfNodeId id = scene.selected == TF_NO_NODE ? scene.view->current
                                                     : find_neighbour(scene.view, scene.selected, arrow);
    if (id != TF_NO_NODE)
        tf_session_select(session, self->lane, id);
    return GDK_EVENT_STOP;
}

TfPicture *tf_picture_new(guint lane)
{
    TfPicture *self = g_object_new(TF_TYPE_PICTURE, NULL);
    self->lane = lane;
    return self;
}

static void dispose(GObject *object)
{
    TfPicture *self = TF_PICTURE(object);
    g_clear_weak_pointer(&self->tools);
    g_clear_object(&self->glide);
    tf_viewport_reset(&self->viewport);
    G_OBJECT_CLASS(tf_picture_parent_class)->dispose(object);
}

static void tf_picture_class_init(TfPictureClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_PATCH_AREA);
    TF_TEMPLATE("picture");
    TF_CHILD(TfPicture, area);

    TF_CALLBACK(on_motion);
    TF_CALLBACK(on_leave);
    TF_CALLBACK(on_drag_begin);
    TF_CALLBACK(on_drag_update);
    TF_CALLBACK(on_drag_end);
    TF_CALLBACK(on_pinch_begin);
    TF_CALLBACK(on_pinch);
    TF_CALLBACK(on_scroll);
    TF_CALLBACK(on_key);
}

static void tf_picture_init(TfPicture *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tf_patch_area_set_painter(TF_PATCH_AREA(self->area), (TfPainter){draw, fingerprint, self});
    self->glide = tf_glide_new(self->area);
    tf_viewport_reset(&self->viewport);
    self->in_window.x = NAN;
}

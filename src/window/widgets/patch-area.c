#include "window/widgets/patch-area.h"

struct _TfPatchArea {
    GtkWidget parent_instance;
    TfPainter painter;
    TfPatchwork patchwork;
    GskRenderNode **nodes; /* one for each patch */
    int n_nodes;
};

G_DEFINE_FINAL_TYPE(TfPatchArea, tf_patch_area, GTK_TYPE_WIDGET)

void tf_patch_area_set_painter(TfPatchArea *self, TfPainter painter)
{
    self->painter = painter;
    tf_patch_area_invalidate(self);
}

void tf_patch_area_invalidate(TfPatchArea *self)
{
    tf_patchwork_invalidate(&self->patchwork);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void clear_nodes(TfPatchArea *self)
{
    for (int i = 0; i < self->n_nodes; i++)
        gsk_render_node_unref(self->nodes[i]);
    g_clear_pointer(&self->nodes, g_free);
    self->n_nodes = 0;
}

/* A blank patch gets a node too, with nothing in it. GTK compares two frames node by node, and repaints
 * everything if they do not line up. */
static GskRenderNode *make_node(const TfPatch *patch)
{
    const cairo_rectangle_int_t place = patch->place;
    GskRenderNode *node = gsk_cairo_node_new(
        &GRAPHENE_RECT_INIT((float)place.x, (float)place.y, (float)place.width, (float)place.height));
    if (patch->image) {
        cairo_t *cr = gsk_cairo_node_get_draw_context(node);
        tf_patch_paint(patch, cr);
        cairo_destroy(cr);
    }
    return node;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *frame)
{
    TfPatchArea *self = TF_PATCH_AREA(widget);
    const TfPatchwork *patchwork = &self->patchwork;
    if (!self->painter.draw)
        return;
    tf_patchwork_update(&self->patchwork, &self->painter, gtk_widget_get_width(widget),
                        gtk_widget_get_height(widget), gtk_widget_get_scale_factor(widget));
    if (self->n_nodes != patchwork->n_patches) {
        clear_nodes(self);
        self->n_nodes = patchwork->n_patches;
        self->nodes = g_new0(GskRenderNode *, self->n_nodes);
    }
    for (int i = 0; i < self->n_nodes; i++) {
        if (patchwork->patches[i].has_changed)
            g_clear_pointer(&self->nodes[i], gsk_render_node_unref);
        if (!self->nodes[i])
            self->nodes[i] = make_node(&patchwork->patches[i]);
        gtk_snapshot_append_node(frame, self->nodes[i]);
    }
}

static void forget(TfPatchArea *self)
{
    clear_nodes(self);
    tf_patchwork_clear(&self->patchwork);
}

/* Out of sight, it keeps no pixels. */
static void unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tf_patch_area_parent_class)->unmap(widget);
    forget(TF_PATCH_AREA(widget));
}

static void finalize(GObject *object)
{
    forget(TF_PATCH_AREA(object));
    G_OBJECT_CLASS(tf_patch_area_parent_class)->finalize(object);
}

static void tf_patch_area_class_init(TfPatchAreaClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    GTK_WIDGET_CLASS(klass)->unmap = unmap;
}

static void tf_patch_area_init(TfPatchArea *self)
{
}

#include "draw/strip.h"

#include "base/text.h"

enum { TITLE = 98, GAP = 6, REST = 92 };

TfStrip tf_strip_lay_out(const TfScene *scene, TfBox box)
{
    TfNodeId nodes[TF_MAX_TICKETS];
    TfPoint size = {0, 0};
    for (guint i = tf_scene_list_front(scene, nodes, TF_MAX_TICKETS); i-- > 0;) {
        const TfNodeInfo node = tf_view_get_node(scene->view, nodes[i]);
        const TfPoint own = tf_mark_measure(scene, &node, TF_SHAPE_TICKET);
        size = (TfPoint){fmax(size.x, own.x), own.y};
    }
    const double room = box.width - TITLE - GAP;
    const bool all_fit = (double)scene->view->counts.open * (size.x + GAP) <= room;
    TfStrip self = {tf_scene_list_front(
        scene, nodes, (guint)CLAMP((room - (all_fit ? 0 : REST)) / (size.x + GAP), 0, TF_MAX_TICKETS))};
    for (guint i = 0; i < self.count; i++) {
        const bool is_path = !tf_view_has_open(scene->view);
        self.tickets[i] =
            (TfMark){tf_view_get_node(scene->view, nodes[i]),
                     TF_SHAPE_TICKET,
                     !is_path                           ? TF_ROLE_NONE
                     : scene->view->status == TF_SOLVED ? TF_ROLE_SOLUTION
                     : i + 1 < self.count               ? TF_ROLE_PATH
                                                        : TF_ROLE_HERE,
                     {box.x + TITLE + i * (size.x + GAP), box.y + (box.height - size.y) / 2, size.x, size.y}};
    }
    return self;
}

void tf_draw_strip(const TfCanvas *canvas, const TfScene *scene, TfBox box)
{
    const TfTheme *theme = canvas->theme;
    const bool has_open = tf_view_has_open(scene->view);
    const TfStrip self = tf_strip_lay_out(scene, box);
    const double middle = tf_box_centre(box).y;
    const char *order = !has_open                       ? _("deepest last")
                        : scene->hidden & TF_HIDE_ORDER ? _("shuffled")
                                                        : _("next first");
    tf_draw_words(canvas, has_open ? _("OPEN") : _("Path"), (TfPoint){box.x + 14, middle - 9},
                  (TfTextStyle){17, has_open ? theme->open : theme->current, .is_bold = true});
    tf_draw_words(canvas, order, (TfPoint){box.x + 14, middle + 11},
                  (TfTextStyle){TF_SMALLEST_TEXT, theme->faint_ink});
    for (guint i = 0; i < self.count; i++)
        tf_draw_mark(canvas, scene, &self.tickets[i], NULL);
    if (self.count == 0 || scene->view->counts.open == self.count || scene->hidden & TF_HIDE_COUNTS)
        return;
    const TfBox last = self.tickets[self.count - 1].box;
    g_autofree char *rest = g_strdup_printf(has_open ? _("and %s more") : _("after %s more"),
                                            TF_COUNT(scene->view->counts.open - self.count));
    tf_draw_paragraph(
        canvas, rest,
        (TfBox){last.x + last.width + 8, middle - 17, box.x + box.width - last.x - last.width - 10, 38},
        (TfTextStyle){13, theme->faint_ink});
}

#include "window/editors/tools.h"

G_DEFINE_ABSTRACT_TYPE(TfTools, tf_tools, TF_TYPE_PANEL)

void tf_tools_queue_draw(gpointer self)
{
    g_signal_emit_by_name(self, "redraw");
}

static void tf_tools_class_init(TfToolsClass *klass)
{
    g_signal_new("redraw", TF_TYPE_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void tf_tools_init(TfTools *self)
{
}

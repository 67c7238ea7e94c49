#include "window/workspace/comparison-bar.h"

#include "explain/comparison.h"
#include "session/question-look.h"
#include "session/scenes.h"
#include "window/widgets/table-tools.h"
#include "window/widgets/table-view.h"
#include "window/widgets/widgets.h"

struct _TfComparisonBar {
    TfPanel parent_instance;
    GtkWidget *banner, *results;
    GtkLabel *verdict;
    TfTableView *table;
    TfTableTools *tools;
    bool is_closed;
};

G_DEFINE_FINAL_TYPE(TfComparisonBar, tf_comparison_bar, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfComparisonBar *self = TF_COMPARISON_BAR(panel);
    const TfSession *session = tf_panel_get_session(self);
    const TfSummary *searches[TF_MAX_SEARCHES];
    guint count = 0;
    for (guint i = 0; i < tf_session_count_lanes(session); i++)
        if (tf_session_get_lane(session, i)->view)
            searches[count++] = tf_session_get_lane(session, i)->view->summary;
    const bool is_closed = count > 1 && count == tf_session_count_shown(session) &&
                           tf_session_is_at_end(session) && !tf_session_get_hidden(session) &&
                           searches[0]->status != TF_UNSOLVABLE;
    if (is_closed && (!self->is_closed || change & TF_CHANGE_SETUP)) {
        g_autoptr(TfTable) table = tf_tabulate_comparison(searches, count);
        tf_table_view_show(self->table, table);
        tf_table_tools_set(self->tools, table, "comparison");
        g_auto(TfCaption) caption = tf_session_narrate_all(session, false);
        tf_label_take_headed(self->verdict, caption.heading, g_steal_pointer(&caption.text));
        tf_widget_set_class(self->banner, "good", caption.tone == TF_TONE_GOOD);
        tf_label_announce(self->verdict);
    }
    self->is_closed = is_closed;
    tf_widget_show(self->banner, is_closed);
    tf_widget_show(self->results, tf_session_get_look(session)->shows_summary);
}

static void tf_comparison_bar_class_init(TfComparisonBarClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_TABLE_VIEW);
    g_type_ensure(TF_TYPE_TABLE_TOOLS);
    TF_TEMPLATE("comparison-bar");
    TF_CHILD(TfComparisonBar, banner);
    TF_CHILD(TfComparisonBar, verdict);
    TF_CHILD(TfComparisonBar, results);
    TF_CHILD(TfComparisonBar, table);
    TF_CHILD(TfComparisonBar, tools);
}

static void tf_comparison_bar_init(TfComparisonBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

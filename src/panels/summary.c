#include "panels/summary.h"

#include "explain/comparison.h"
#include "panels/picture-switch.h"
#include "session/question-look.h"
#include "window/widgets/table-tools.h"
#include "window/widgets/table-view.h"
#include "window/widgets/widgets.h"

struct _TfSummary {
    TfPanel parent_instance;
    GtkWidget *content, *closing, *scroller;
    GtkLabel *verdict;
    TfTableView *table;
    TfTableTools *tools;
    bool is_closed;
};

G_DEFINE_FINAL_TYPE(TfSummary, tf_summary, TF_TYPE_PANEL)

static void refresh(TfPanel *panel, TfChange change)
{
    TfSummary *self = TF_SUMMARY(panel);
    const TfSession *session = tf_panel_get_session(self);
    const TfSearch *searches[TF_MAX_SEARCHES];
    const guint count = tf_session_get_searches(session, searches);
    const bool is_closed = count > 1 && tf_session_is_at_end(session) && !tf_session_get_hidden(session) &&
                           searches[0]->status != TF_UNSOLVABLE;
    if (is_closed && (!self->is_closed || change & TF_CHANGE_SETUP)) {
        g_autoptr(TfTable) table = tf_tabulate_comparison(searches, count);
        tf_table_view_show(self->table, table);
        tf_table_tools_set(self->tools, table, "comparison");
        tf_label_take(self->verdict, tf_verdict_for_comparison(searches, count));
        tf_label_announce(self->verdict);
    }
    self->is_closed = is_closed;
    tf_widget_show(self->content, tf_session_count_shown(session) > 1);
    tf_widget_show(self->closing, is_closed);
    tf_widget_show(self->tools, is_closed);
    tf_widget_show(self->scroller, tf_session_get_look(session)->shows_summary);
}

static void tf_summary_class_init(TfSummaryClass *klass)
{
    TF_PANEL_CLASS(klass)->refresh = refresh;
    g_type_ensure(TF_TYPE_TABLE_VIEW);
    g_type_ensure(TF_TYPE_TABLE_TOOLS);
    g_type_ensure(TF_TYPE_PICTURE_SWITCH);
    TF_TEMPLATE("summary");
    TF_CHILD(TfSummary, content);
    TF_CHILD(TfSummary, closing);
    TF_CHILD(TfSummary, verdict);
    TF_CHILD(TfSummary, scroller);
    TF_CHILD(TfSummary, table);
    TF_CHILD(TfSummary, tools);
}

static void tf_summary_init(TfSummary *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

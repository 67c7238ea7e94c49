#include "window/editors/graph/graph-editor.h"

#include "window/editors/graph/blackboard.h"
#include "window/editors/graph/graph-page.h"

const TfEditor tf_graph_editor = {
    .kind = &tf_graph_kind,
    .new_label = N_("Draw Your Own Graph"),
    .edit_label = N_("Edit This Graph"),
    .make_new = tf_blackboard_make_blank,
    .get_page_type = tf_graph_page_get_type,
    .read = tf_blackboard_read_problem,
};

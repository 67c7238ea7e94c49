#include "window/widgets/table-tools.h"

#include "check/class/key.h"
#include "window/widgets/chooser.h"

struct _TfTableTools {
    TfPanel parent_instance;
    TfTable *table;
    const char *name;
};

G_DEFINE_FINAL_TYPE(TfTableTools, tf_table_tools, TF_TYPE_PANEL)

void tf_table_tools_set(TfTableTools *self, const TfTable *table, const char *name)
{
    g_clear_pointer(&self->table, tf_table_free);
    self->table = table ? tf_table_copy(table) : NULL;
    self->name = name;
    gtk_widget_set_sensitive(GTK_WIDGET(self), table != NULL);
}

void tf_table_copy_to_clipboard(const TfTable *table, gpointer panel)
{
    g_autoptr(GBytes) html = g_string_free_to_bytes(tf_table_write(table, TF_FORMAT_HTML));
    g_autoptr(GString) text = tf_table_write(table, TF_FORMAT_TSV);
    GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("text/html", html),
                                   gdk_content_provider_new_typed(G_TYPE_STRING, text->str)};
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(panel), content);
    tf_session_tell(tf_panel_get_session(panel), _("The table is on the clipboard."));
}

static void on_copy(TfTableTools *self)
{
    tf_table_copy_to_clipboard(self->table, self);
}

void tf_table_tools_save(TfTableTools *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    TfFormat format = TF_FORMAT_CSV;
    if (!self->table)
        return;
    GBytes *contents = tf_key_check_spared(path, &error) && tf_format_from_path(path, &format, &error)
                           ? g_string_free_to_bytes(tf_table_write(self->table, format))
                           : NULL;
    tf_session_save(tf_panel_get_session(self), path, contents, error);
}

static void on_save(TfTableTools *self)
{
    g_autofree char *name = g_strconcat(self->name, ".csv", NULL);
    tf_choose_file_to_save(self, name, (TfFileChosen)tf_table_tools_save);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TF_TABLE_TOOLS(object)->table, tf_table_free);
    G_OBJECT_CLASS(tf_table_tools_parent_class)->finalize(object);
}

static void tf_table_tools_class_init(TfTableToolsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TF_TEMPLATE("table-tools");
    TF_CALLBACK(on_copy);
    TF_CALLBACK(on_save);
}

static void tf_table_tools_init(TfTableTools *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "window/help/manual.h"

#include "base/language.h"
#include "base/text.h"
#include "window/widgets/widgets.h"

static const char *const PAGES[] = {"teaching", "checking", "conventions", "boards",
                                    "graphs",   "grids",    "lessons",     "command-line"};

struct _TfManual {
    TfPanel parent_instance;
    GtkStack *pages;
};

G_DEFINE_FINAL_TYPE(TfManual, tf_manual, TF_TYPE_PANEL)

static GtkWidget *make_text(const char *markdown, const char *style)
{
    g_autofree char *markup = g_markup_escape_text(markdown, -1);
    tf_text_replace(&markup, "\\n(?!- |\\d+\\. ) *", " ");
    tf_text_replace(&markup, "(?m)^- ", "• ");
    tf_text_replace(&markup, "`([^`]+)`", "<tt>\\1</tt>");
    tf_text_replace(&markup, "\\*\\*([^*]+)\\*\\*", "<b>\\1</b>");
    tf_text_replace(&markup, "\\[([^]]+)\\]\\([^)]+\\)", "<i>\\1</i>");
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", g_strstrip(markup), "use-markup", TRUE, "wrap",
                                    TRUE, "xalign", 0.0, "yalign", 0.0, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static GtkWidget *make_table(const char *markdown)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, NULL);
    g_auto(GStrv) rows = g_strsplit(markdown, "\n", -1);
    for (int row = 0; rows[row]; row++) {
        g_auto(GStrv) cells = g_strsplit(rows[row], "|", -1);
        for (int column = 1; row != 1 && column + 1 < (int)g_strv_length(cells); column++)
            gtk_grid_attach(grid, make_text(cells[column], row == 0 ? "heading" : "body"), column, row, 1, 1);
    }
    return GTK_WIDGET(grid);
}

static GtkWidget *make_block(char *block)
{
    if (*block == '#')
        return make_text(block + strspn(block, "#"), block[1] == '#' ? "title-3" : "title-1");
    if (*block == '|')
        return make_table(block);
    if (*block != ' ')
        return make_text(block, "body");
    return g_object_new(GTK_TYPE_LABEL, "label", block, "selectable", TRUE, "focusable", FALSE, "wrap", TRUE,
                        "xalign", 0.0, "css-classes", (const char *[]){"monospace", NULL}, NULL);
}

static void add_page(TfManual *self, const char *name)
{
    g_autofree char *translated =
        g_strconcat(TF_RESOURCES "docs/", tf_language_get(), "/", name, ".md", NULL);
    g_autofree char *english = g_strconcat(TF_RESOURCES "docs/", name, ".md", NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(
        g_resources_get_info(translated, 0, NULL, NULL, NULL) ? translated : english, 0, NULL);
    g_auto(GStrv) blocks = g_strsplit(g_bytes_get_data(bytes, NULL), "\n\n", -1);
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_widget_add_css_class(page, "sheet");
    for (char **block = blocks; *block; block++)
        gtk_box_append(GTK_BOX(page), make_block(*block));
    gtk_stack_add_titled(self->pages,
                         g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", page, "focusable", TRUE, NULL), name,
                         blocks[0] + strlen("# "));
}

static void tf_manual_class_init(TfManualClass *klass)
{
    TF_TEMPLATE("manual");
    TF_CHILD(TfManual, pages);
}

static void tf_manual_init(TfManual *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (gsize i = 0; i < G_N_ELEMENTS(PAGES); i++)
        add_page(self, PAGES[i]);
}

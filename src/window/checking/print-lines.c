#include "window/checking/print-lines.h"

#include "check/read/print-line.h"
#include "window/widgets/widgets.h"

struct _TfPrintLines {
    TfPanel parent_instance;
    GtkLabel *lines[TF_N_CODE_LANGUAGES];
    GtkWidget *buttons[TF_N_CODE_LANGUAGES];
};

G_DEFINE_FINAL_TYPE(TfPrintLines, tf_print_lines, TF_TYPE_PANEL)

void tf_print_lines_show(TfPrintLines *self, const TfOptions *options)
{
    for (TfCodeLanguage language = 0; language < TF_N_CODE_LANGUAGES; language++)
        tf_label_take(self->lines[language],
                      tf_write_print_line(options->kind, language, tf_options_use_h(options)));
}

static void label_button(TfPrintLines *self, TfCodeLanguage language, bool is_copied)
{
    g_autofree char *label =
        g_strdup_printf(is_copied ? _("Copied %s") : _("Copy %s"), tf_code_language_get_name(language));
    gtk_button_set_label(GTK_BUTTON(self->buttons[language]), label);
    tf_widget_set_name(self->buttons[language], label);
}

static void on_copy(TfPrintLines *self, GtkWidget *button)
{
    for (TfCodeLanguage language = 0; language < TF_N_CODE_LANGUAGES; language++) {
        const bool is_chosen = self->buttons[language] == button;
        if (is_chosen)
            gdk_clipboard_set_text(gtk_widget_get_clipboard(button),
                                   gtk_label_get_text(self->lines[language]));
        label_button(self, language, is_chosen);
    }
}

static void tf_print_lines_class_init(TfPrintLinesClass *klass)
{
}

static void tf_print_lines_init(TfPrintLines *self)
{
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 3, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(grid));
    for (TfCodeLanguage language = 0; language < TF_N_CODE_LANGUAGES; language++) {
        GtkWidget *line = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
        gtk_widget_add_css_class(line, "monospace");
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_copy), self);
        gtk_grid_attach(grid, line, 1, (int)language, 1, 1);
        gtk_grid_attach(grid, button, 0, (int)language, 1, 1);
        self->lines[language] = GTK_LABEL(line);
        self->buttons[language] = button;
        label_button(self, language, false);
    }
}

#include "app/lesson-menu.h"

#include "lesson/course.h"
#include "window/widgets/menu-column.h"
#include "window/widgets/widgets.h"

enum {
    FULL_COLUMN = 8, /* a chapter begins a new column if that and the one before get this many lessons */
    RECENT_COLUMNS = 3,
};

struct _TfLessonMenu {
    GtkPopover parent_instance;
    GtkBox *course, *commands, *recent;
    GtkWidget *recent_title;
    GMenuModel *command_menu;
    const TfPreferences *preferences;
};

G_DEFINE_FINAL_TYPE(TfLessonMenu, tf_lesson_menu, GTK_TYPE_POPOVER)

void tf_lesson_menu_set_preferences(TfLessonMenu *self, const TfPreferences *preferences)
{
    self->preferences = preferences;
}

static void add_entry(GtkBox *column, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenu) menu = g_menu_new();
    tf_menu_add(menu, label, action, target);
    tf_menu_column_add_entries(column, G_MENU_MODEL(menu));
}

/* The number in brackets is for --lesson. */
static void list_course(TfLessonMenu *self)
{
    g_autofree char *chapter = NULL;
    GtkBox *column = tf_menu_column_add(self->course);
    guint n_in_column = 0;
    for (guint i = 0; i < tf_lesson_count_shipped(); i++, n_in_column++) {
        g_autoptr(TfLesson) lesson = tf_course_get_lesson(i);
        const char *topic = tf_lesson_get_text(lesson->texts, "topic");
        if (g_strcmp0(topic, chapter) != 0) {
            const guint n_left = tf_lesson_count_shipped() - i;
            if (n_in_column >= FULL_COLUMN && n_left >= FULL_COLUMN) {
                column = tf_menu_column_add(self->course);
                n_in_column = 0;
            }
            g_free(chapter);
            chapter = g_strdup(topic);
            tf_menu_column_add_heading(column, chapter);
        }
        g_autofree char *label =
            g_strdup_printf("%s (%u)", tf_lesson_get_text(lesson->texts, "title"), lesson->number);
        add_entry(column, label, "win.lesson", g_variant_new_int32((int)lesson->number));
    }
}

static void list_recent(TfLessonMenu *self)
{
    const GPtrArray *paths = self->preferences->recent;
    const guint n_rows = (paths->len + RECENT_COLUMNS - 1) / RECENT_COLUMNS;
    GtkBox *column = NULL;
    while (gtk_widget_get_first_child(GTK_WIDGET(self->recent)))
        gtk_box_remove(self->recent, gtk_widget_get_first_child(GTK_WIDGET(self->recent)));
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_filename_display_basename(paths->pdata[i]);
        if (i % n_rows == 0)
            column = tf_menu_column_add(self->recent);
        add_entry(column, name, "win.open-file", g_variant_new_string(paths->pdata[i]));
    }
    tf_widget_show(self->recent_title, paths->len > 0);
}

/* It is filled as it opens, so that no button goes away while it is being clicked. */
static void show(GtkWidget *widget)
{
    TfLessonMenu *self = TF_LESSON_MENU(widget);
    if (!gtk_widget_get_first_child(GTK_WIDGET(self->course))) {
        list_course(self);
        tf_menu_column_add_entries(self->commands, self->command_menu);
    }
    list_recent(self);
    tf_widgets_name_controls(widget);
    GTK_WIDGET_CLASS(tf_lesson_menu_parent_class)->show(widget);
}

static void tf_lesson_menu_class_init(TfLessonMenuClass *klass)
{
    GTK_WIDGET_CLASS(klass)->show = show;
    TF_TEMPLATE("lesson-menu");
    TF_CHILD(TfLessonMenu, course);
    TF_CHILD(TfLessonMenu, commands);
    TF_CHILD(TfLessonMenu, command_menu);
    TF_CHILD(TfLessonMenu, recent_title);
    TF_CHILD(TfLessonMenu, recent);
}

static void tf_lesson_menu_init(TfLessonMenu *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

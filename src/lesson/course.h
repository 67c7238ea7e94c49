/* The lessons that come with Tilefront. Their numbers never change. */
#pragma once

#include "lesson/lesson.h"

guint tf_lesson_count_shipped(void);
/* The lesson whose number is `index` + 1; NULL past the last. */
TfLesson *tf_lesson_get_shipped(guint index);
/* The course is taught in another order than that of the numbers. Its chapters are the lessons' topics.
 * Places count from 0, and past the last one the lesson is NULL. */
TfLesson *tf_course_get_lesson(guint place);
guint tf_course_find_place(guint number);
/* Takes a lesson out of the course: removes each text that it came with, and so is nobody's own work, and the
 * stops that this leaves silent. Any other lesson stays whole, whatever its words. */
void tf_lesson_drop_shipped_words(TfLesson *lesson);

/* The lessons that come with Tilefront. Their numbers never change. */
#pragma once

#include "lesson/lesson.h"

guint tf_lesson_count_shipped(void);
/* NULL past the last. */
TfLesson *tf_lesson_get_shipped(guint index);
/* Removes each text that is the course's, and so nobody's own work, and the stops that this leaves silent. */
void tf_lesson_drop_shipped_words(TfLesson *lesson);

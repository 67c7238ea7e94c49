/* A course as a static site: a page of contents, and a page for each lesson. */
#pragma once

#include "export/handout.h"

/* Writes all the pages into `folder`, which is made if need be, or none of them. It deletes nothing, and
 * replaces only pages that it wrote itself and that nobody has changed since. */
bool tf_site_write(const TfHandout *course, const char *folder, GString *remarks, TfProgress *progress,
                   GError **error);
/* The first slide of the first lesson, as tf_handout_preview() gives it. */
GBytes *tf_site_preview(const TfHandout *course, GString *remarks, TfProgress *progress, GError **error);

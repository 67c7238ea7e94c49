/* Whole files in and out. */
#pragma once

#include "base/base.h"

#include <stdio.h>

/* Reads `path`, or standard input for "-". Refuses more than `limit` bytes without reading on. */
GString *tf_file_read(const char *path, gsize limit, GError **error);

/* Writes `path`, or standard output for "-". A failure leaves the old file whole. */
bool tf_file_write(const char *path, GBytes *contents, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

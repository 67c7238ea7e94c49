/* What a libFuzzer target defines. build-aux/fuzz builds and runs them. */
#pragma once

#include "base/base.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

/* The one line to add to a program, so that it prints what cannot be misread. */
#pragma once

#include "space/kind.h"

typedef enum { TF_CODE_PYTHON, TF_CODE_JAVA, TF_CODE_CPP, TF_N_CODE_LANGUAGES } TfCodeLanguage;

const char *tf_code_language_get_name(TfCodeLanguage language);
char *tf_write_print_line(const TfKind *kind, TfCodeLanguage language, bool has_h);

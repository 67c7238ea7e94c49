/* The language that Tilefront speaks. */
#pragma once

#include "base/base.h"

/* Sets up translation from the environment. TILEFRONT_LOCALEDIR overrides the installed catalogues. */
void tf_language_init(void);

/* Switches to `language` ("en", "zh_CN"), or back to the system's for "". No other thread may be translating.
 * Returns whether the system lets it. */
bool tf_language_set(const char *language);

/* The language that messages now come in. */
const char *tf_language_get(void);
/* Takes a library's catalogues from where Tilefront's are, if it has them there, as in a bundle. */
void tf_language_adopt_domain(const char *domain);

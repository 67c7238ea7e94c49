/* What to try when a search has failed. */
#pragma once

#include "search/search.h"

/* The options that should take a search further than this one got; or NULL if there are none. */
TfSpec *tf_advise(const TfSummary *search);

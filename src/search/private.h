/* Every header that tells how a search is stored includes this. */
#pragma once

#ifndef TF_IN_SEARCH
#error "How a search is stored is private to src/search/. Read it through view.h."
#endif

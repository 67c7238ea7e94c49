/* The slips that can explain a wrong order of expansions. */
#pragma once

#include "check/parting.h"

/* The TfSlips that a program for the `asked` search can have, the likelier first. */
GArray *tf_list_slips(const TfOptions *asked);

/* A Python program describes its functions in strings, whose examples are no part of its problem. */
#pragma once

/* Overwrites with spaces each string in triple quotes that opens the body of a function or a class. Line
 * ends stay, so that lines keep their numbers. */
void tf_erase_docstrings(char *text);

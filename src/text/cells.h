/*
 * The second fast path of text input, for a run of numbers that scan.h would stop at: whole floats
 * as numpy.savetxt writes them, hex, and numbers in double quotes. Under SPELL_FRACTION, whose
 * caller reads the text, it also takes a minus sign, which the value leaves out.
 *
 * It keeps the contract of scan.h, and leaves to the lexer any cell that the lexer would refuse or
 * note, any that is long, and the last few of the text.
 */
#ifndef TEXT_CELLS_H
#define TEXT_CELLS_H

#include "text/scan.h"

/* As scan_numbers(). `spellings` is the set of `enum spelling` that the lexer allows. */
void scan_cells(struct scan *scan, const uint8_t *text, size_t size, size_t most, bool commas,
                unsigned spellings);

#endif

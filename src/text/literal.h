/* A number as a file spells it: 42, 0x2a, 42e0 or 4.2e+01, read exactly. */
#ifndef TEXT_LITERAL_H
#define TEXT_LITERAL_H

#include "text/span.h"

/* What is allowed besides decimal, 0x and 1e18. */
enum spelling {
	SPELL_POINT = 1,    /* a decimal point, if the value is whole */
	SPELL_BARE_HEX = 2, /* every number is hex, with or without 0x */
	SPELL_CODE = 4, /* 99u, 0x63UL and 3L; for a lexer, casts, np.int64(2) and (* comments *) */
	SPELL_NEGATIVE = 8,  /* a minus sign, which the value leaves out */
	SPELL_FRACTION = 16, /* any decimal; the value is 0, and the caller reads the text */
};

#define LITERAL_ROUNDED "has a decimal point, so it may have been rounded; write out all its digits"

/* Returns NULL, or why `text` is refused, as words to follow it in a message: "is negative". */
const char *literal_value(const char *text, unsigned spellings, uint64_t *value);

/* The decimal places of a number's last digit: 2 for 1.50, 4 for 1.5e-3, and -2 for 1.5e3. */
long literal_places(const char *text);

/*
 * Whether a number may have been rounded when it was printed: it has a decimal point, and its
 * digits stop short of the units, though writing it out would have been no longer. So 1.2346e+05
 * may have been, but not 3.0, and not 1.2e+07, which R prints for exactly 12000000 because it is
 * shorter.
 */
bool literal_may_be_rounded(const char *text, uint64_t value);

/* literal_value() for a cell of a table. It also refuses a number that may have been rounded. */
const char *literal_span_value(struct span span, unsigned spellings, uint64_t *value);

/* Whether a word is the type of one of NumPy's scalars, such as np.int64. */
bool literal_is_scalar_type(const char *word);

/* Whether text that starts with '(' starts with an integer type's cast of a number: `(byte) 2`. */
bool literal_starts_with_cast(const char *text);

#endif

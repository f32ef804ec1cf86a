/* A number as a file spells it: 42, 0x2a, 42e0 or 4.2e+01, read exactly. */
#ifndef TEXT_LITERAL_H
#define TEXT_LITERAL_H

#include <stdint.h>

/* What is allowed besides decimal, 0x and 1e18. */
enum spelling {
	SPELL_POINT = 1,    /* a decimal point, if the value is whole */
	SPELL_BARE_HEX = 2, /* every number is hex, with or without 0x */
	SPELL_C_SUFFIX = 4, /* 99u, 0x63UL */
};

#define LITERAL_ROUNDED "has a decimal point, so it may have been rounded; write out all its digits"

/* Returns NULL, or why `text` is refused, as words to follow it in a message: "is negative". */
const char *literal_value(const char *text, unsigned spellings, uint64_t *value);

#endif

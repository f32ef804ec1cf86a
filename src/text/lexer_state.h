/* The inside of a lexer, for lexer.c and numbers.c alone. */
#ifndef TEXT_LEXER_STATE_H
#define TEXT_LEXER_STATE_H

#include "text/decoder.h"
#include "text/numbers.h"

struct lexer {
	struct decoder decoder;
	struct report *report;
	const struct stream_magic *magic;
	unsigned spellings;
	struct token token; /* the last one read, unless a scanned batch came after it */
	bool started;       /* a token has been read */
	bool pending;       /* it has been unread */
	bool long_comment;  /* one that a backslash carries on has had its note */

	/* The last line on which each of these stood between two numbers. */
	uint64_t comma_line, semicolon_line;
	struct batch batch;
	struct scan scan;
};

#endif

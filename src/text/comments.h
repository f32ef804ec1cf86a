/* The comments that a lexer skips. */
#ifndef TEXT_COMMENTS_H
#define TEXT_COMMENTS_H

#include "text/lexer_state.h"

/* Whether `c`, which was just peeked, starts one of C's comments. */
static inline bool
comment_is_c(struct decoder *decoder, int32_t c)
{
	return c == '/' &&
	       (decoder_peek_second(decoder) == '/' || decoder_peek_second(decoder) == '*');
}

/* Whether it starts any comment. */
bool comment_starts(struct lexer *lexer, int32_t c);

/* Skips the comment that it starts. What only looks like one becomes the lexer's token. */
bool comment_skip(struct lexer *lexer, int32_t c);

#endif

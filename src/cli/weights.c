#include "cli/weights.h"

#include "cli/records.h"

struct weight_options weight_options;

static struct table_choice choice;
static char mark;
static struct weights *target;
static const struct record *weighed;

void
cli_check_weight_options(void)
{
	choice = cli_columns(weight_options.columns, "-W");
	mark = cli_decimal_mark();
	if (mark && !weight_options.file)
		cli_usage("-D gives the decimal mark of the weights, so it needs -w");
	if (weight_options.columns && !weight_options.file)
		cli_usage("-W picks the columns of the weights, so it needs -w");
}

static void
read_weights(struct lexer *lexer)
{
	cli_check(weights_read(target, lexer, weighed, &choice, mark));
}

void
cli_read_weights(struct weights *weights, const struct record *record)
{
	const char *const file_at_hand = cli.report.file;

	if (!weight_options.file)
		return;
	cli_check(!record->names || names_index(record->names, 0, &cli.report));
	target = weights;
	weighed = record;
	cli_read_text(weight_options.file, read_weights);
	cli.report.file = file_at_hand;
}

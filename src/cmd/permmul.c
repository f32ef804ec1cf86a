#include "cli/generators.h"
#include "map/product.h"
#include "word/word.h"

static struct repeated words, word_files;
static const char *names, *cubers, *from_right;

static const struct option options[] = {
	{ 'c', "cubers", NULL, "in a word, read [A, B] as cubers do: A B A' B'", .value = &cubers },
	{ 'e', "word", "WORD",
	  "write this word in the maps' names, such as a*b^-1 or R U2 D'; may be repeated",
	  .all = &words },
	{ 'E', "word-file", "FILE", "and then the word on each line of this file; may be repeated",
	  .all = &word_files },
	{ 'g', "names", "NAMES", "name the maps in order, between commas", .value = &names },
	{ 'r', "reverse", NULL,
	  "multiply from the right, as many textbooks do: the last acts first",
	  .value = &from_right },
	{ 0 },
};

static const struct tool tool = {
	.name = "permmul",
	.usage = "[option...] [file...]",
	.about = "Multiply all the maps, left to right: the first acts first. "
		 "Or evaluate words in them.",
	.options = options,
	.shared = map_options,
	.traits = WRITES_STREAM,
};

static struct writer writer;
static struct record whole;
static struct product product;
static struct map right_product;
static const struct generators *generators;
static struct word word;

static void
multiply(struct reader *reader)
{
	struct sparse_map factor = cli_load_combined(&whole, reader);

	if (from_right)
		product_put_before(&right_product, &factor);
	else
		product_add(&product, &factor);
}

static void
parse_word(void)
{
	if (!word_parse(&word, generators, &cli.report))
		cli_exit_misused();
}

static void
write_word(void)
{
	struct map value;

	parse_word();
	cli_check(word_evaluate(&value, &word, generators, &cli.report) &&
	          writer_put_map(&writer, &whole, &value));
}

static void
write_word_file(const char *path)
{
	const uint64_t before = writer.finished;
	struct input in;
	struct decoder decoder;

	input_open(&in, path, &cli.report);
	decoder_start(&decoder, &in);
	while (word_read(&word, &decoder))
		write_word();
	cli_check(!cli.report.failed);
	if (writer.finished == before)
		cli_fail("the input is empty; it must hold words");
	input_close(&in);
}

/* A mistake in any -e is found before the work on the first. */
static void
write_words(struct operands files)
{
	for (size_t i = 0; i < word_files.count; i++)
		for (size_t j = 0; j < files.count; j++)
			cli_distinct(word_files.at[i], files.at[j]);
	word.cubers = cubers;
	generators = cli_load_generators(files, names, &whole);
	for (size_t i = 0; i < words.count; i++) {
		word_set(&word, words.at[i]);
		parse_word();
	}
	for (size_t i = 0; i < words.count; i++) {
		word_set(&word, words.at[i]);
		write_word();
	}
	for (size_t i = 0; i < word_files.count; i++)
		write_word_file(word_files.at[i]);
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_files(cli_start(&tool, argc, argv));

	writer = cli_stream_writer();
	if (words.count > 0 || word_files.count > 0) {
		if (from_right)
			cli_usage(
				"-r does not go with a word, in which the first always acts first");
		write_words(files);
		return cli_finish();
	}
	if (names)
		cli_usage("-g names the maps for a word, so it needs -e or -E");
	if (cubers)
		cli_usage("-c says how to read a word, so it needs -e or -E");
	cli_each_record(files, (struct read_needs){ .cost = product_cost }, multiply);
	struct map map = from_right ? right_product : product_take(&product);

	cli_check(writer_put_map(&writer, &whole, &map));
	return cli_finish();
}

#include "generate.h"

int
main(int argc, char **argv)
{
	return generate(argc, argv);
}

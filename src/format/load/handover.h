/*
 * Handing a foreign file's records to the tool. All the records of a file have one base, so they
 * are pending until -i or a record has shown it. From then on each leaves as soon as it is
 * whole, and a file of any length takes the memory of its largest record.
 */
#ifndef FORMAT_LOAD_HANDOVER_H
#define FORMAT_LOAD_HANDOVER_H

#include "format/load/source.h"

/*
 * For a load() to call whenever nothing that follows can change the pending records. If the base is
 * known, it checks them, and hands them over.
 */
bool handover_offer(struct source *source);

/* At the end of the file: decides the base if it is still open, and hands over what is left. */
bool handover_finish(struct source *source);

#endif

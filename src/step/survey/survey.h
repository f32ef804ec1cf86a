/*
 * Every cycle of a step, with no table of it. The points are ranked at random (ranking.h), and
 * three stages follow. Each is left out once the cycles that are found hold every point.
 *
 * 1. stations.c: the lowest ranks are stations, and a walk from each finds the next. They form a
 *    small map, whose cycles are nearly all the long cycles. This takes n steps.
 * 2. census.c: if those cycles hold almost every point, they are walked again, and their points
 *    counted by bucket of rank. A bucket that is full holds no other cycle's point.
 * 3. leaders.c: any other cycle has one point of lowest rank, its leader. A walk from each point of
 *    the other buckets goes on until it meets a lower rank, or its start, which is a leader. From
 *    rank r that takes about n/r steps, so all take n ln(n/stations), whatever the step is.
 */
#ifndef STEP_SURVEY_SURVEY_H
#define STEP_SURVEY_SURVEY_H

#include "map/shape.h"
#include "step/guard.h"

enum { SURVEY_BITS_MOST = 40 };

struct rooted_cycle {
	uint64_t root, length;
};

struct survey {
	struct shape shape;          /* a summary, with no `image` or `longest_tail` */
	struct rooted_cycle *cycles; /* by rising root, if they are listed */
};

/* The thresholds. None changes a result, so tests move them to reach every path. */
extern struct survey_tuning {
	unsigned batch_bits;   /* so many lanes start together; at most those of LANES_MOST */
	unsigned spacing_bits; /* there are at least so many points to a station */
	unsigned station_bits; /* and at most so many stations */
	unsigned bucket_bits;  /* a census has this many more buckets than points are missing */
	unsigned run_bits;     /* and at least so many keys in a bucket */
	size_t finds;          /* a worker hands over its cycles when it has so many */
	uint64_t seed;         /* for the ranking; 0 for a fresh one each time */
} survey_tuning;

enum survey_aim {
	SURVEY_SUMMARY,
	SURVEY_LIST,
	SURVEY_PERMUTATION, /* only whether `cyclic` is all the points, so it may stop at a tail */
};

/* The same result for any number of workers. Only a list takes memory for each cycle. */
bool survey_take(struct survey *survey, struct guard *guard, enum survey_aim aim);
void survey_free(struct survey *survey);

/* The points that are successors, and two that share one: image.c. */

struct point_pair {
	bool found;
	uint64_t points[2], successor;
};

/* Tries a random sample, which nearly always shows a step that loses a bit. */
struct point_pair collision_sample(const struct stepper *stepper);

/* These two take a bit for each of up to 2^32 points. */
bool collision_find_first(struct point_pair *collision, struct guard *guard);
bool image_count(uint64_t *count, struct guard *guard);

#endif

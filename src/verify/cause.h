/* Names the likely cause of a run's findings about pairs, where the evidence supports one. */
#ifndef VERIFY_CAUSE_H
#define VERIFY_CAUSE_H

#include "verify/report.h"

/* The report is settled. */
likely_cause find_likely_cause(const report *results);

#endif

# Each folder brings its own rules in a part.mk. Everything built goes under $(BUILD).
BUILD ?= build
CFLAGS ?= -O2 -g
JOBS ?= $(shell nproc 2>/dev/null || echo 1)
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:

.PHONY: all
all: $(BUILD)/sepax $(BUILD)/libsepax.a

# Fragments add to these: Debian packages by purpose, and the targets that only check-all runs.
DEMO_PACKAGES :=
CHECK_PACKAGES :=
SLOW_PACKAGES :=
SLOW_CHECKS := check-packages

include .ci/conda.mk src/part.mk \
	$(wildcard src/*/part.mk src/*/*/part.mk tests/part.mk proofs/part.mk fuzz/part.mk) .ci/lint.mk

.PHONY: deps-demo deps deps-all check-packages check start-tests check-all clean
deps-demo:
	@.ci/install-packages $(DEMO_PACKAGES)
deps:
	@.ci/install-packages $(DEMO_PACKAGES) $(CHECK_PACKAGES)
deps-all:
	@.ci/install-packages $(DEMO_PACKAGES) $(CHECK_PACKAGES) $(SLOW_PACKAGES)

check-packages:
	@.ci/check_packages.py demo $(DEMO_PACKAGES)
	@.ci/check_packages.py check $(DEMO_PACKAGES) $(CHECK_PACKAGES)
	@.ci/check_packages.py check-all $(DEMO_PACKAGES) $(CHECK_PACKAGES) $(SLOW_PACKAGES)

# The first line only builds the tests. They run one at a time, so the linters get the other cores.
check:
	$(MAKE) -j$(JOBS) test RUN_TESTS=true
	$(MAKE) -j$(JOBS) --keep-going start-tests lint
	$(MAKE) prove-if-possible
	$(MAKE) -j$(JOBS) fuzz FUZZ_SECONDS=5
	@$(MAKE) --silent say-what-was-proved

# This has no prerequisites, so make starts it at once. `test` itself would wait for the last linter.
start-tests:
	$(MAKE) test

# Many slow checks use one core, so they run side by side. One that fails does not stop the others.
check-all: export PROOFS = yes
check-all: check
	$(MAKE) -j$(JOBS) --keep-going --output-sync=target $(SLOW_CHECKS)
	@echo 'Every check passed.'

clean:
	rm -rf $(BUILD)

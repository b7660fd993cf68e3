FUZZ_PACKAGES := clang libclang-rt-dev llvm python3
CHECK_PACKAGES += $(FUZZ_PACKAGES)
SLOW_PACKAGES += g++ zip
SLOW_CHECKS += fuzz-mutants fuzz-coverage fuzz-cluster-check

ALL_FUZZ_TARGETS := $(basename $(notdir $(sort $(wildcard fuzz/targets/*.c))))
FUZZ_TARGETS ?= $(ALL_FUZZ_TARGETS)
FUZZ_SECONDS ?= 60
FUZZ_JOBS ?= $(JOBS)
FUZZ_OPTIONS ?=

# .clusterfuzzlite/build.sh and fuzz-coverage replace these.
FUZZ_BUILD ?= $(BUILD)/fuzz
FUZZ_CC ?= clang
FUZZ_CFLAGS ?= -O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link \
	-fno-sanitize-recover=all
FUZZ_LINK ?= $(FUZZ_CC) $(FUZZ_CFLAGS)
# AddressSanitizer's fixed addresses can clash with a program that is loaded at a random one.
FUZZ_ENGINE ?= -fsanitize=fuzzer -no-pie
FUZZ_LIBS ?= $(TOOL_LIBS)

# Only the code under test reports coverage, so that the oracle's does not steer the search. Tracing
# comparisons helps with text, and only slows the library.
$(eval $(call variant,$(FUZZ_BUILD)/traced,$$(FUZZ_CC),$$(FUZZ_CFLAGS)))
$(eval $(call variant,$(FUZZ_BUILD)/covered,$$(FUZZ_CC),$$(FUZZ_CFLAGS) \
	-fno-sanitize-coverage=trace-cmp))
$(eval $(call variant,$(FUZZ_BUILD)/plain,$$(FUZZ_CC),$$(FUZZ_CFLAGS) -fno-sanitize=fuzzer-no-link))

# Most of the time goes here. The target `integers` has a copy with every check.
$(FUZZ_BUILD)/covered/obj/src/proved/integers/limbs.o: override FUZZ_CFLAGS += \
	-O2 -fno-sanitize=undefined,fuzzer-no-link

HARNESS_SOURCES := $(wildcard fuzz/mutator/*.c fuzz/harness/*.c fuzz/kinds/*.c)
SUPPORT_SOURCES := $(addprefix tests/support/,allocations.c batches.c bounded.c brink.c \
	contacts.c disagreement.c each_stage.c pairs.c polyhedra.c small_programs.c tape.c tuning.c)
READER_SOURCES := $(filter-out %/families.c $(wildcard src/tool/kinds/*/families/*.c), \
	$(call sources_in,tool/text tool/json tool/cases tool/meshes tool/kinds)) src/tool/judge/judge.c

$(FUZZ_BUILD)/libharness.a: $(patsubst %.c,$(FUZZ_BUILD)/plain/obj/%.o,$(HARNESS_SOURCES) \
	$(wildcard fuzz/forger/*.c) $(SUPPORT_SOURCES))
	@rm -f $@
	@$(AR) rcs $@ $^

# These objects take the place of those in the libraries.
$(addprefix $(FUZZ_BUILD)/bin/,cases answers obj): $(READER_SOURCES:%.c=$(FUZZ_BUILD)/traced/obj/%.o)
$(FUZZ_BUILD)/bin/integers: $(FUZZ_BUILD)/traced/obj/src/proved/integers/limbs.o

$(FUZZ_BUILD)/bin/cases: private WRAPPED := mesh_cache_get
$(addprefix $(FUZZ_BUILD)/bin/,arguments contacts curved memory scene): \
	private WRAPPED := malloc calloc realloc free

$(FUZZ_BUILD)/bin/%: $(FUZZ_BUILD)/covered/obj/fuzz/targets/%.o $(FUZZ_BUILD)/libharness.a \
		$(FUZZ_BUILD)/plain/libtools.a $(FUZZ_BUILD)/covered/libsepax.a
	@mkdir -p $(@D)
	$(FUZZ_LINK) $(LDFLAGS) $(WRAPPED:%=-Wl,--wrap=%) $(filter %.o,$^) $(FUZZ_ENGINE) \
		$(filter %.a,$^) $(FUZZ_LIBS) -o $@

UNKNOWN_FUZZ_TARGETS := $(filter-out $(ALL_FUZZ_TARGETS),$(FUZZ_TARGETS))
ifneq ($(UNKNOWN_FUZZ_TARGETS),)
$(error no fuzz target is called $(UNKNOWN_FUZZ_TARGETS); there are: $(ALL_FUZZ_TARGETS))
endif
FUZZ_PROGRAMS := $(FUZZ_TARGETS:%=$(FUZZ_BUILD)/bin/%)
FUZZ_TOOL := PYTHONDONTWRITEBYTECODE=1 fuzz/tools

.PHONY: deps-fuzz fuzz fuzz-programs fuzz-mutants fuzz-coverage fuzz-seeds fuzz-cluster-check
deps-fuzz:
	@.ci/install-packages $(DEMO_PACKAGES) $(FUZZ_PACKAGES)

fuzz-programs: $(FUZZ_PROGRAMS)

fuzz: $(FUZZ_PROGRAMS)
	@$(FUZZ_TOOL)/fuzz.py --seconds '$(FUZZ_SECONDS)' --jobs '$(FUZZ_JOBS)' --out $(FUZZ_BUILD) \
		$(FUZZ_OPTIONS) $^

fuzz-mutants: $(FUZZ_PROGRAMS)
	@$(FUZZ_TOOL)/fuzz_mutants.py --build $(FUZZ_BUILD) $(FUZZ_OPTIONS)

PROFILED := $(BUILD)/fuzz-coverage
.PHONY: profiled-fuzz-programs
profiled-fuzz-programs:
	@$(MAKE) --silent fuzz-programs FUZZ_BUILD=$(PROFILED) \
		FUZZ_CFLAGS='-O1 -fsanitize=fuzzer-no-link -fprofile-instr-generate -fcoverage-mapping'

fuzz-coverage: profiled-fuzz-programs
	@$(FUZZ_TOOL)/fuzz_coverage.py --corpus $(FUZZ_BUILD)/corpus --missed $(PROFILED)/missed.txt \
		--least 94 --library $(sort $(dir $(LIBRARY_SOURCES) $(TIERED_SOURCES))) \
		--programs $(FUZZ_TARGETS:%=$(PROFILED)/bin/%) $(FUZZ_OPTIONS)

# These programs have no sanitizer, whose checks would count as edges.
fuzz-seeds: profiled-fuzz-programs
	@for name in $(FUZZ_TARGETS); do \
		LLVM_PROFILE_FILE=$(PROFILED)/unused.profraw $(FUZZ_TOOL)/seeds.py extend \
			$(PROFILED)/bin/$$name $(FUZZ_BUILD)/corpus/$$name || exit; done

fuzz-cluster-check:
	@BUILD=$(abspath $(BUILD)) tests/run tests/fuzz/cluster.bats

# These unit tests use the fuzzer's tables and its mutator.
$(addprefix $(BUILD)/tests/,curved_agreement kinds mutator): $(patsubst %.c,$(BUILD)/obj/%.o, \
	$(filter-out %agreement.c %/case_target.c %/spoil.c,$(HARNESS_SOURCES)))

# tests/cli/fuzz*.bats need these, and no other test should wait for them.
test: $(if $(filter %/fuzz.bats,$(CHOSEN_TESTS)),$(FUZZ_PROGRAMS)) \
	$(if $(filter %/fuzz_engine.bats %/fuzz_faults.bats,$(CHOSEN_TESTS)),$(BUILD)/sepax-fuzz)

include fuzz/engine/part.mk

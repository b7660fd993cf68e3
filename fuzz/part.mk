CHECK_PACKAGES += clang libclang-rt-dev

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 60
FUZZ_TARGETS ?= $(basename $(notdir $(sort $(wildcard fuzz/targets/*.c))))
FUZZ_OPTIONS ?= -timeout=60 -rss_limit_mb=2048 -max_len=512 -len_control=0

FUZZ_BUILD := $(BUILD)/fuzz
SANITIZED := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

# Only the library and the decoder report coverage, so the search is not steered by the oracle's.
$(eval $(call variant,$(FUZZ_BUILD)/covered,$$(FUZZ_CC),$$(SANITIZED) -fsanitize=fuzzer-no-link))
$(eval $(call variant,$(FUZZ_BUILD)/plain,$$(FUZZ_CC),$$(SANITIZED)))

FUZZ_SHARED := $(patsubst %.c,$(FUZZ_BUILD)/covered/obj/%.o,$(wildcard fuzz/*.c)) \
	$(FUZZ_BUILD)/plain/obj/tests/support/disagreement.o \
	$(FUZZ_BUILD)/plain/libtools.a $(FUZZ_BUILD)/covered/libsepax.a

$(FUZZ_BUILD)/bin/%: $(FUZZ_BUILD)/covered/obj/fuzz/targets/%.o $(FUZZ_SHARED)
	@mkdir -p $(@D)
	$(FUZZ_CC) $(SANITIZED) -fsanitize=fuzzer $(LDFLAGS) $^ $(TOOL_LIBS) -o $@

.PHONY: fuzz $(FUZZ_TARGETS:%=fuzz-target-%)
fuzz: $(FUZZ_TARGETS:%=fuzz-target-%)

$(FUZZ_TARGETS:%=fuzz-target-%): fuzz-target-%: $(FUZZ_BUILD)/bin/%
	@fuzz/run $< $(FUZZ_BUILD) $(FUZZ_SECONDS) $(FUZZ_OPTIONS)

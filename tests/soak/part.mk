# `make soak` compares the default calls with the proved ones. README.md explains it.
SLOW_CHECKS += soak
COMMAND_TESTS += tests/soak/soak.bats

SOAK := $(BUILD)/soak
TEST_PROGRAMS += $(SOAK)/planted

$(SOAK)/libfuzzer.a: $(patsubst %.c,$(BUILD)/obj/%.o,fuzz/harness/degeneracy.c \
		fuzz/harness/plain.c $(filter-out %agreement.c,$(wildcard fuzz/kinds/*.c fuzz/mutator/*.c)))
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) rcs $@ $^

$(SOAK)/shard: private WRAPPED := sx_collide_proved sx_cast_proved
$(SOAK)/planted: private WRAPPED := sx_collide_proved sx_cast_proved sx_collide sx_hit \
	sx_penetrate_batch sx_cast
$(SOAK)/planted: $(BUILD)/obj/tests/soak/planted.o
$(SOAK)/shard $(SOAK)/planted: $(patsubst %,$(BUILD)/obj/tests/soak/%.o,shard sources compare) \
		$(SOAK)/libfuzzer.a $(BENCH)/libbench.a $(BUILD)/libsupport.a $(BUILD)/libtools.a \
		$(BUILD)/libinner.a
	$(CC) $(CFLAGS) $(LDFLAGS) $(WRAPPED:%=-Wl,--wrap=%) $(filter %.o,$^) $(filter %.a,$^) \
		$(TOOL_LIBS) -o $@

.PHONY: soak soak-sum
soak: SEED ?= 1
soak: CASES ?= 1000000
soak: SHARDS ?= $(if $(SHARD),$(error SHARD needs SHARDS),$(JOBS))
soak: $(SOAK)/shard
	@$(if $(CASE),$< $(SEED) $(CASE),tests/soak/soak.py run $< $(SOAK) --seed $(SEED) \
		--cases $(CASES) --shards $(SHARDS) --jobs $(JOBS) $(if $(SHARD),--shard $(SHARD)))

soak-sum:
	@tests/soak/soak.py sum $(or $(RESULTS),$(SOAK)/shard-*.json)

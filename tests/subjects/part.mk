CHECK_PACKAGES += python3
TEST_PROGRAMS += $(addprefix $(BUILD)/subjects/,box_sat box_sat_single unruly) $(BUILD)/adapters/ode

$(BUILD)/obj/tests/subjects/box_sat_single.o: tests/subjects/box_sat.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -DSINGLE -MMD -MP -c $< -o $@

$(BUILD)/subjects/%: $(BUILD)/obj/tests/subjects/%.o $(ADAPTER_PLUMBING)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -ljansson -lm -o $@

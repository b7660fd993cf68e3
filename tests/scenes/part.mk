SLOW_PACKAGES += libtsan2
SLOW_CHECKS += scene-frames scene-races
TEST_PROGRAMS += $(BUILD)/scenes/example

# The example program, straight from the manual.
$(BUILD)/scenes/example.c: docs/scenes.md
	@mkdir -p $(@D)
	sed -n '/^```c$$/,/^```$$/{/^```/!p;}' $< >$@

$(BUILD)/scenes/example: $(BUILD)/scenes/example.c $(BUILD)/libsepax.a
	$(CC) -std=c11 -Isrc/include $(WARNINGS) -Werror $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) -o $@

# The test of growth links a build of the scenes that reports each basic block as it runs.
$(eval $(call variant,$(BUILD)/scenes/counted,$$(CC),-O1 -fsanitize-coverage=trace-pc))
$(BUILD)/tests/scene_growth: $(patsubst %.c,$(BUILD)/scenes/counted/obj/%.o, \
	$(call sources_in,sweep scene) src/api/scene.c)

$(eval $(call variant,$(BUILD)/scenes/watched,$$(CC),-O1 -g -fsanitize=thread))
$(BUILD)/scenes/races: $(BUILD)/obj/tests/unit/scene_threads.o $(BUILD)/libsupport.a \
		$(BUILD)/libtools.a $(BUILD)/scenes/watched/libsepax.a
	$(CC) -fsanitize=thread $(LDFLAGS) $^ -lcmocka $(TOOL_LIBS) -o $@

.PHONY: scene-frames scene-races
scene-frames: $(BUILD)/tests/scene_random
	SEPAX_FRAMES=100000 SEPAX_BODIES=10000 $<

# ThreadSanitizer makes the program fail if it saw a race.
scene-races: $(BUILD)/scenes/races
	$<

CHECK_PACKAGES += python3 libxml2-utils bsdutils time
SLOW_PACKAGES += chromium fonts-dejavu-core
SLOW_CHECKS += check-browser check-judge
CLIPPING_PLUGINS := $(addprefix $(BUILD)/subjects/,box_clip.so box_clip_single.so)
TEST_PLUGINS := $(addprefix $(BUILD)/subjects/,template.so echoing.so unruly.so swept_sat.so) \
	$(BUILD)/subjects/hull.so $(BUILD)/subjects/curved_ball.so $(CLIPPING_PLUGINS)
TEST_PROGRAMS += $(addprefix $(BUILD)/subjects/,box_sat box_sat_single unruly) \
	$(TEST_PLUGINS) $(BUILD)/adapters/ode

$(BUILD)/obj/tests/subjects/box_sat_single.o: tests/subjects/box_sat.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -DSINGLE -MMD -MP -c $< -o $@

$(BUILD)/subjects/%: $(BUILD)/obj/tests/subjects/%.o $(ADAPTER_PLUMBING)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -ljansson -lm -o $@

$(BUILD)/subjects/template.so: src/subjects/templates/adapter.c
$(BUILD)/subjects/echoing.so: tests/subjects/echoing_plugin.c
$(BUILD)/subjects/unruly.so: tests/subjects/unruly_plugin.c
$(BUILD)/subjects/swept_sat.so: tests/subjects/swept_sat.c
$(BUILD)/subjects/hull.so: tests/subjects/hull_plugin.c
$(BUILD)/subjects/curved_ball.so: tests/subjects/curved_ball.c
$(CLIPPING_PLUGINS): tests/subjects/box_clip.c
$(TEST_PLUGINS): src/include/sepax_plugin.h
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O2 -shared -fPIC $(if $(findstring _single,$(@F)),-DSINGLE) \
		$(filter %.c,$^) -lm -o $@

.PHONY: check-browser check-judge check-cast-judge check-curved-judge
check-browser: all $(BUILD)/subjects/unruly
	@BUILD=$(abspath $(BUILD)) tests/run tests/subjects/browser.bats

# A judge must not cry wolf: a correct test passes in both precisions.
JUDGE_CASES ?= 100000
check-judge: all $(BUILD)/subjects/box_sat $(BUILD)/subjects/box_sat_single $(CLIPPING_PLUGINS)
	$(BUILD)/sepax verify --jobs 2 --count $(JUDGE_CASES) -- $(BUILD)/subjects/box_sat
	$(BUILD)/sepax verify --jobs 2 --count $(JUDGE_CASES) --precision single -- \
		$(BUILD)/subjects/box_sat_single
	set -e; for place in on-a midway on-b; do export POINTS=$$place; \
		$(BUILD)/sepax verify --jobs 2 --count $(JUDGE_CASES) --full-patch \
			--plugin $(BUILD)/subjects/box_clip.so; \
		$(BUILD)/sepax verify --jobs 2 --count $(JUDGE_CASES) --full-patch --precision single \
			--plugin $(BUILD)/subjects/box_clip_single.so; \
	done

CAST_JUDGE_CASES ?= 1000000
check-judge: check-cast-judge
check-cast-judge: $(BUILD)/sepax $(BUILD)/subjects/swept_sat.so
	$(BUILD)/sepax verify --jobs 2 --count $(CAST_JUDGE_CASES) --suite casts,casts-2d,rays,rays-2d \
		--plugin $(BUILD)/subjects/swept_sat.so

CURVED_JUDGE_CASES ?= 10000
check-judge: check-curved-judge
check-curved-judge: $(BUILD)/sepax $(BUILD)/subjects/curved_ball.so
	$(BUILD)/sepax verify --jobs 2 --count $(CURVED_JUDGE_CASES) --suite all-curved \
		--plugin $(BUILD)/subjects/curved_ball.so
	$(BUILD)/sepax verify --jobs 2 --count $(CURVED_JUDGE_CASES) --suite all-curved -- \
		$(BUILD)/sepax solve --points

# The hull of points that have moved by less than the allowance passes, in every family.
SLOW_CHECKS += check-hull-judge
.PHONY: check-hull-judge
check-hull-judge: $(BUILD)/tests/hull_3d_families
	JUDGED_HULLS=$(JUDGE_CASES) $<

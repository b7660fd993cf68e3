# `make bench`: see README.md. There is a program for each peer, so that `ONLY=word` builds few.
CHECK_PACKAGES += time

BENCH := $(BUILD)/bench

# A peer gets the flags of a release build. It includes nothing of sepax, so it is compiled once.
PEER_FLAGS := -O3 -DNDEBUG
PEER_MISSING := { echo "The peers come with \`make deps\`." >&2; exit 1; }

$(BENCH)/peers/%.o: tests/bench/peers/%.cpp
	@mkdir -p $(@D)
	$(CXX) $(CXX_LANGUAGE) $(CXX_WARNINGS) $(PEER_FLAGS) -MMD -MP -c $< -o $@ || $(PEER_MISSING)

$(BENCH)/peers/%.o: tests/bench/peers/%.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(PEER_FLAGS) -MMD -MP -c $< -o $@ || $(PEER_MISSING)

$(BENCH)/peers/cgal_%.o: private PEER_FLAGS += -frounding-math -DCGAL_HAS_NO_THREADS
$(BENCH)/peers/coal.o: private PEER_FLAGS += $(COAL_FLAGS)
$(eval $(call conda_sources,tests/bench/peers/coal.cpp,engines,$(COAL_PACKAGES),$(COAL_FLAGS)))
-include $(wildcard $(BENCH)/peers/*.d)

BENCH_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,tests/bench/measure.c \
	$(wildcard tests/bench/loads/*.c tests/bench/checks/*.c))

$(BENCH)/libbench.a: $(BENCH_OBJECTS) \
		$(patsubst %.c,$(BUILD)/obj/%.o,$(call sources_in,oracle) src/tool/generate/random.c \
		tests/support/pairs.c tests/support/polyhedra.c)
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) rcs $@ $^

# $(call bench_race,PEER,MAIN,LIBRARIES)
define bench_race
$(BENCH)/$(1): $(BUILD)/obj/tests/bench/$(2).o $(BENCH)/peers/$(1).o $(BENCH)/libbench.a \
		$(BUILD)/libsepax.a
	$$(CXX) $$(LDFLAGS) $$^ $(3) $$(TOOL_LIBS) -o $$@
endef
$(eval $(call bench_race,ode_hit,pairs,$(LIBS_ode)))
$(eval $(call bench_race,ode_depth,pairs,$(LIBS_ode)))
$(eval $(call bench_race,fcl,pairs,$(LIBS_fcl)))
$(eval $(call bench_race,cgal_sat,pairs,$(LIBS_cgal)))
$(eval $(call bench_race,box2d,pairs,$(LIBS_box2d)))
$(eval $(call bench_race,ccd,pairs,$(LIBS_ccd)))
$(eval $(call bench_race,coal,pairs,$(LIBS_coal)))
$(eval $(call bench_race,bullet,scenes,$(LIBS_bullet)))
$(eval $(call bench_race,bullet_cast,casts,$(LIBS_bullet)))
$(eval $(call bench_race,cgal_hull,hulls,$(LIBS_cgal)))
$(eval $(call bench_race,qhull,polyhedra,$(LIBS_qhull)))

$(BENCH)/stages: $(BUILD)/obj/tests/bench/stages.o $(BENCH)/libbench.a $(BUILD)/libtools.a \
	$(BUILD)/libinner.a
$(BENCH)/methods: $(BUILD)/obj/tests/bench/methods.o $(BENCH)/libbench.a $(BUILD)/libtools.a \
	$(BUILD)/libinner.a
$(BENCH)/curved: $(BUILD)/obj/tests/bench/curved.o $(BENCH)/libbench.a $(BUILD)/libtools.a \
	$(BUILD)/libinner.a
$(BENCH)/threads: $(BUILD)/obj/tests/bench/threads.o $(BENCH)/libbench.a $(BUILD)/libsepax.a
$(BENCH)/growth: $(BUILD)/obj/tests/bench/growth.o $(BUILD)/obj/tests/support/allocations.o \
	$(BENCH)/libbench.a $(BUILD)/libsepax.a
$(BENCH)/growth: private override LDFLAGS += $(WATCH_ALLOCATIONS)
$(addprefix $(BENCH)/,stages methods curved threads growth):
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TOOL_LIBS) -o $@

$(BENCH)/streams: tests/bench/streams $(BUILD)/subjects/template.so $(BUILD)/sepax
	@mkdir -p $(@D)
	cp $< $@

$(BENCH)/machine: tests/bench/machine
	@mkdir -p $(@D)
	cp $< $@

$(BUILD)/tests/bench_checks: $(BENCH_OBJECTS)

BENCH_PROGRAMS := $(shell awk '!/^.( |$$)/ && (index($$1, "$(ONLY)") || "$(ONLY)" == "" || \
	$$2 == "$(ONLY)") { print $$2 }' tests/bench/rows.txt)
BENCH_MISSING := $(if $(call conda_lacks,engines,$(COAL_PACKAGES)),$(filter coal,$(BENCH_PROGRAMS)))

.PHONY: bench bench-pages
bench: $(addprefix $(BENCH)/,$(filter-out $(BENCH_MISSING),$(BENCH_PROGRAMS)))
	@PYTHONDONTWRITEBYTECODE=1 tests/bench/run.py $(BUILD) '$(ONLY)' $(sort $(BENCH_MISSING))
	$(if $(BENCH_MISSING),$(call say_left_out,the rows against coal,engines,$(COAL_PACKAGES)))

bench-pages:
	@tests/bench/tables.py $(BENCH)/results.json docs/speed.md tests/bench/README.md

# Linting takes half a minute in the headers of CGAL or FCL. So their peers are read in the same pass
# as their adapters. $(call lint_with_adapter,ADAPTER,PEERS)
define lint_with_adapter
$(BUILD)/lint/src/subjects/engines/$(1).cpp.passed: CXX_LANGUAGE += $(2:%=-include tests/bench/peers/%.cpp)
$(BUILD)/lint/src/subjects/engines/$(1).cpp.passed: SLOW_ON_TEMPLATES += ,-bugprone-suspicious-include
$(2:%=$(BUILD)/lint/tests/bench/peers/%.cpp.passed): $(BUILD)/lint/src/subjects/engines/$(1).cpp.passed
	@mkdir -p $$(@D) && touch $$@
endef
$(eval $(call lint_with_adapter,cgal,cgal_hull cgal_sat))
$(eval $(call lint_with_adapter,fcl,fcl))

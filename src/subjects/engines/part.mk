# `make engines`: real engines against the reference. The linters need their headers too.
CHECK_PACKAGES += g++ libbox2d-dev libbullet-dev libccd-dev libcgal-dev libchipmunk-dev \
	libfcl-dev libqhull-dev pkgconf
# It runs `engines` first.
SLOW_CHECKS += check-engines

# `make bench` races coal too.
COAL_PACKAGES := libcoal eigen libboost-headers
$(eval $(call conda_environment,engines,libmujoco=3.12.0 libcoal=3.0.2 eigen=5.0.1 libboost-headers=1.88.0))
COAL_FLAGS := -isystem $(CONDA_engines)/include/eigen3 -isystem $(CONDA_engines)/include

ENGINES := $(BUILD)/engines
# Debian's Eigen is searched last, so that coal gets the one that it was built with.
CXX_LANGUAGE := -std=c++20 -ffp-contract=off -Isrc/include -Isrc \
	-isystem /usr/include/bullet -idirafter /usr/include/eigen3
CXX_WARNINGS := $(filter-out %-prototypes,$(WARNINGS)) -Wno-missing-field-initializers

# The engines' own code is compiled already, and optimising their headers takes minutes.
$(ENGINES)/obj/%.o: %.cpp
	@mkdir -p $(@D)
	$(CXX) $(CXX_LANGUAGE) $(CXX_WARNINGS) $(CPPFLAGS) -O0 -fPIC -MMD -MP -c $< -o $@

# CGAL's intervals change the rounding mode, so its own build gives gcc this option.
$(ENGINES)/obj/src/subjects/engines/cgal.o: private CXX_LANGUAGE += -frounding-math

$(ENGINES)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -fPIC -MMD -MP -c $< -o $@
-include $(wildcard $(ENGINES)/obj/src/subjects/engines/*.d $(ENGINES)/obj/src/subjects/engines/*/*.d)

LIBS_box2d := -lbox2d
LIBS_bullet := -lBulletCollision -lLinearMath
LIBS_ccd := -lccd
LIBS_cgal := -lmpfr -lgmp
LIBS_chipmunk := -lchipmunk
LIBS_coal := $(call conda_libraries,engines,-lcoal)
LIBS_fcl := -lfcl -lccd -loctomap -loctomath
LIBS_mujoco := $(call conda_libraries,engines,-lmujoco)
LIBS_ode := -lode
LIBS_qhull := -lqhull_r

# $(call engine_plugins,NAMES,SOURCES). A name is ENGINE, or ENGINE_ROUTINE from engines.h.
define engine_plugins
ENGINE_PLUGINS += $(1:%=$(ENGINES)/%.so)
$(1:%=$(ENGINES)/%.so): $(patsubst %,$(ENGINES)/obj/src/subjects/engines/%.o,engines $(2))
endef
$(foreach name,box2d cgal chipmunk qhull,$(eval $(call engine_plugins,$(name),$(name))))
$(eval $(call engine_plugins,bullet_boxes bullet_hulls,bullet))
$(eval $(call engine_plugins,bullet_sweep bullet_tree,bullet_broad scene))
$(eval $(call engine_plugins,ccd_epa ccd_mpr,ccd))
$(eval $(call engine_plugins,coal_collide coal_distance,coal solid))
$(eval $(call engine_plugins,mujoco_collide mujoco_distance,mujoco solid))
$(eval $(call engine_plugins,fcl_collide fcl_distance,fcl solid))
$(eval $(call engine_plugins,ode_pairs,ode_pairs solid))
$(eval $(call engine_plugins,ode_hash ode_sweep,ode_broad scene))

$(ENGINE_PLUGINS): $(ENGINES)/%.so:
	$(CXX) -shared $(LDFLAGS) $(if $(findstring _,$*),-Xlinker --defsym=sx_plugin_entry=$*) $^ \
		$(LIBS_$(firstword $(subst _, ,$*))) -o $@

# Programs that show each fault with no sepax in between.
DIRECT_SOURCES := $(wildcard src/subjects/engines/direct/*.c src/subjects/engines/direct/*.cpp)
DIRECT_PROGRAMS := $(patsubst src/subjects/engines/%,$(ENGINES)/%,$(basename $(DIRECT_SOURCES)))

$(DIRECT_PROGRAMS): $(ENGINES)/direct/%: $(ENGINES)/obj/src/subjects/engines/direct/%.o
	@mkdir -p $(@D)
	$(CXX) $(LDFLAGS) $< $(LIBS_$*) -o $@

# $(call conda_engine,NAME,PACKAGES,FLAGS): an engine that is built only where its packages are.
define conda_engine
$(call conda_sources,$(addprefix src/subjects/engines/,$(1).cpp direct/$(1).cpp),engines,$(2),$(3))
$(addprefix $(ENGINES)/obj/src/subjects/engines/,$(1).o direct/$(1).o): CXX_LANGUAGE += $(3)
export MISSING_$(1) := $(call conda_lacks,engines,$(2))
NOT_BUILT += $$(if $$(MISSING_$(1)),$(ENGINES)/$(1)_% $(ENGINES)/direct/$(1))
endef
NOT_BUILT :=
$(eval $(call conda_engine,coal,$(COAL_PACKAGES),$(COAL_FLAGS)))
$(eval $(call conda_engine,mujoco,libmujoco,-isystem $(CONDA_engines)/include))

.PHONY: engine-adapters engines
engine-adapters: $(BUILD)/sepax $(BUILD)/adapters/ode node-scripts \
	$(filter-out $(NOT_BUILT),$(ENGINE_PLUGINS) $(DIRECT_PROGRAMS))

# `make engines ONLY='box2d sat'` judges those rows of table.toml alone.
engines: engine-adapters
	@src/subjects/engines/table.py $(BUILD) $(ONLY) >$(ENGINES)/table.md
	@cat $(ENGINES)/table.md
	@echo "Each engine's findings, with pictures, are in $(ENGINES)/NAME.html and NAME_points.html."

.PHONY: check-engines
check-engines: engines
	@BUILD=$(abspath $(BUILD)) tests/run tests/engines/engines.bats

DEMO_PACKAGES += gcc g++ libc6-dev make libgmp-dev libmpfr-dev libjansson-dev \
	libdouble-conversion-dev libassimp-dev

include src/system.mk

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla -Wformat=2
LANGUAGE := -std=c11 -ffp-contract=off $(SYSTEM_FLAGS) -Isrc/include -Isrc -I.
# The program has one C++ file, which calls double-conversion. The C compiler's driver compiles it,
# so that one CC and one CFLAGS describe a whole build. These options follow CFLAGS, and so win.
TOOL_CXX_FLAGS := -std=c++17 -fno-exceptions -fno-rtti -Isrc $(SYSTEM_CXX_FLAGS) \
	$(filter-out %-prototypes,$(WARNINGS))
# These follow the user's options, and so win. The vectoriser of gcc 12 contracts whatever it is told,
# and link-time optimisation would compile our code again, under a caller's options.
EXACT_FLAGS := -ffp-contract=off -fno-tree-vectorize -fno-tree-slp-vectorize -fno-lto \
	-DSX_CONTRACTION_IS_OFF

# No later option undoes these. Most make the linker add code that changes the floating-point mode of
# the whole process. src/proved/integers/ieee.h refuses the rest.
INEXACT_FLAGS := $(filter -ffast-math -Ofast -funsafe-math-optimizations -ffp-model=fast -mdaz-ftz \
	-mpc32 -mpc64 -ftree-loop-vectorize,$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))
ifneq ($(INEXACT_FLAGS),)
$(error sepax cannot be exact under $(INEXACT_FLAGS): take that out of CFLAGS and LDFLAGS)
endif

LIBRARY_LIBS := -lm -pthread
TOOL_LIBS := -ljansson -ldouble-conversion $(SYSTEM_LIBS) -lmpfr -lgmp -ldl $(LIBRARY_LIBS)

sources_in = $(sort $(shell find $(1:%=src/%) -name '*.c'))

# A file that holds a `big` is compiled once for each capacity, from src/library/api/tier_*.c.
TIERED_SOURCES := $(addprefix src/,$(shell sed -n 's/^.include "\(.*\.c\)".*/\1/p' \
	$(wildcard src/library/api/tiered_sources.h) </dev/null))
LIBRARY_SOURCES := $(filter-out $(TIERED_SOURCES),$(call sources_in,proved library))
PROGRAM_SOURCES := $(call sources_in,tool/cli)
TOOL_SOURCES := $(filter-out $(PROGRAM_SOURCES),$(call sources_in,oracle tool))
TOOL_CXX_SOURCES := src/tool/text/number.cpp

# $(call variant,FOLDER,COMPILER,FLAGS[,ARCHIVE]): the library, with its inner names in view, the
# tools and the program, built one way.
define variant
$(1)/obj/%.o: %.c
	@mkdir -p $$(@D)
	$(2) $$(LANGUAGE) $$(WARNINGS) $$(CPPFLAGS) $(3) $$(EXACT_FLAGS) -MMD -MP -c $$< -o $$@
$$(TOOL_CXX_SOURCES:%.cpp=$(1)/obj/%.o): $(1)/obj/%.o: %.cpp
	@mkdir -p $$(@D)
	$(2) $$(CPPFLAGS) $(3) $$(TOOL_CXX_FLAGS) $$(EXACT_FLAGS) -MMD -MP -c $$< -o $$@
$(1)/$(or $(4),libsepax.a): $$(LIBRARY_SOURCES:%.c=$(1)/obj/%.o)
	@rm -f $$@
	@$$(AR) rcs $$@ $$^
$(1)/libtools.a: $$(TOOL_SOURCES:%.c=$(1)/obj/%.o) $$(TOOL_CXX_SOURCES:%.cpp=$(1)/obj/%.o)
	@rm -f $$@
	@$$(AR) rcs $$@ $$^
$(1)/sepax: $$(PROGRAM_SOURCES:%.c=$(1)/obj/%.o) $(1)/libtools.a $(1)/$(or $(4),libsepax.a)
	$(2) $(3) $$(LDFLAGS) $$^ $$(TOOL_LIBS) -o $$@
-include $$(shell find $(1)/obj -name '*.d' 2>/dev/null)
endef

$(eval $(call variant,$(BUILD),$$(CC),$$(CFLAGS) -fPIC -fvisibility=hidden,libinner.a))
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/obj/%.o)

# The library that users link must keep its inner names to itself. Otherwise the linker would
# silently put a user's own plane_turn in the place of the proved one.
ifeq ($(SYSTEM),macos)
# There is no objcopy, so the names get a prefix, as they do under CMake.
$(eval $(call variant,$(BUILD)/prefixed,$$(CC),$$(CFLAGS) -fvisibility=hidden \
	-include src/install/prelude.h))
$(BUILD)/libsepax.a: $(BUILD)/prefixed/libsepax.a
	cp $< $@
else
$(BUILD)/libsepax.a: $(LIBRARY_OBJECTS)
	$(CC) -r -nostdlib $^ -o $(BUILD)/obj/sepax.o
	$(OBJCOPY) --localize-hidden $(BUILD)/obj/sepax.o
	@rm -f $@
	@$(AR) rcs $@ $(BUILD)/obj/sepax.o
endif

# sepax-fuzz and all that it needs, in one folder that `make install` copies. It is built without
# coverage, so that only the plugin's steers the search.
FUZZ_KIT := $(BUILD)/kit
FUZZ_KIT_SOURCES := $(wildcard fuzz/engine/*.c) \
	$(filter-out %/agreement.c %/spoil.c,$(HARNESS_SOURCES)) \
	$(addprefix src/cli/,options.c gen.c rule_options.c) $(TOOL_SOURCES) $(LIBRARY_SOURCES)

$(FUZZ_KIT)/libsepax-fuzz.a: $(FUZZ_KIT_SOURCES:%.c=$(BUILD)/obj/%.o)
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) rcs $@ $^

$(FUZZ_KIT)/%.py: fuzz/tools/%.py
	@mkdir -p $(@D)
	@cp $< $@

$(FUZZ_KIT)/include/%.h: src/include/%.h
	@mkdir -p $(@D)
	@cp $< $@

FUZZ_KIT_FILES := $(addprefix $(FUZZ_KIT)/,sepax_fuzz.py campaign.py libsepax-fuzz.a \
	include/sepax.h include/sepax_plugin.h)

$(BUILD)/sepax-fuzz: | $(FUZZ_KIT_FILES)
	@ln -sf kit/sepax_fuzz.py $@

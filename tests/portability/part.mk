PLATFORM_PACKAGES := bats cmake clang llvm lld nodejs qemu-user gcc-mingw-w64-x86-64-win32 wine \
	wine64 wasi-libc libclang-rt-dev-wasm32
SLOW_PACKAGES += $(PLATFORM_PACKAGES) gcc-aarch64-linux-gnu libc6-dev-arm64-cross valgrind
SLOW_CHECKS += portability platforms stack-use
COMMAND_TESTS += tests/portability/float_options.bats tests/portability/self_contained.bats

$(BUILD)/record: $(BUILD)/obj/tests/portability/record.o $(BUILD)/libtools.a $(BUILD)/libinner.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TOOL_LIBS) -o $@

$(BUILD)/replay: $(BUILD)/obj/tests/portability/replay.o $(BUILD)/libsepax.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) -o $@

.PHONY: portability deps-platforms platforms stack-use
portability: $(BUILD)/sepax $(BUILD)/record $(BUILD)/replay vendor
	@BUILD=$(abspath $(BUILD)) tests/run tests/portability/same_bytes.bats \
		tests/portability/valgrind.bats

$(eval $(call conda_environment,platforms,zig=0.15.2 actionlint=1.7.12))

deps-platforms:
	@.ci/install-packages $(DEMO_PACKAGES) $(PLATFORM_PACKAGES)

platforms: $(BUILD)/sepax $(BUILD)/record $(BUILD)/replay vendor
	$(call say_left_out,the builds by zig and the check of the workflows,platforms)
	@BUILD=$(abspath $(BUILD)) tests/run tests/portability/platforms.bats \
		$(if $(call conda_lacks,platforms),,tests/portability/cross.bats tests/portability/workflows.bats)

GRAPHED := $(BUILD)/call-graph
$(eval $(call variant,$(GRAPHED),gcc,$$(CFLAGS) -g0 -fPIC -fvisibility=hidden -fcallgraph-info=su \
	-fdump-ipa-cgraph))

stack-use: $(GRAPHED)/libsepax.a
	@tests/portability/stack_use.py $(LIBRARY_SOURCES:%.c=$(GRAPHED)/obj/%.ci)

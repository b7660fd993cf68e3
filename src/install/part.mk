PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^.define SX_VERSION "\(.*\)"/\1/p' src/include/sepax.h)
MAJOR := $(firstword $(subst ., ,$(VERSION)))

# The shared library has three names: its file's, the one that programs load, and the linker's.
ifeq ($(SYSTEM),macos)
SHARED_NAMES := libsepax.$(VERSION).dylib libsepax.$(MAJOR).dylib libsepax.dylib
SHARED_FLAGS := -dynamiclib -Wl,-install_name,@rpath/$(word 2,$(SHARED_NAMES))
else
SHARED_NAMES := libsepax.so.$(VERSION) libsepax.so.$(MAJOR) libsepax.so
SHARED_FLAGS := -shared -Wl,-soname,$(word 2,$(SHARED_NAMES))
endif
SHARED_LIBRARY := $(BUILD)/$(word 3,$(SHARED_NAMES))

$(SHARED_LIBRARY): $(LIBRARY_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $(SHARED_FLAGS) $^ $(LIBRARY_LIBS) -o $@

$(BUILD)/sepax.1: $(BUILD)/sepax src/install/man-page
	src/install/man-page $< >$@

# sepax-fuzz needs objcopy and libFuzzer, which Apple's tools lack.
INSTALLED := $(SHARED_LIBRARY) $(addprefix $(BUILD)/,sepax sepax.1 libsepax.a \
	$(if $(filter macos,$(SYSTEM)),,sepax-fuzz))

# Through the environment, so that the shell never reads a path as code.
install uninstall: export ROOT = $(DESTDIR)$(PREFIX)
install uninstall: export SEPAX_VERSION = $(VERSION)
install uninstall: export SEPAX_SHARED_NAMES = $(SHARED_NAMES)
install: export SEPAX_BUILD = $(BUILD)

.PHONY: install uninstall dist vendor inner-names
install: $(INSTALLED)
install uninstall:
	@src/install/place $@

dist:
	src/install/tarball sepax-$(VERSION) $(BUILD)

vendor:
	@src/install/vendor $(BUILD)/vendor/sepax $(LIBRARY_SOURCES)
	@echo "The library's sources are in $(BUILD)/vendor/sepax."

inner-names: $(BUILD)/libinner.a
	src/install/list-inner-names $< >$(BUILD)/inner_names.h
	mv $(BUILD)/inner_names.h src/install/

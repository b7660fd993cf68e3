SLOW_PACKAGES += cmake g++ pkgconf
SLOW_CHECKS += install-check

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^.define SX_VERSION "\(.*\)"/\1/p' src/include/sepax.h)
SONAME := libsepax.so.$(firstword $(subst ., ,$(VERSION)))

$(BUILD)/libsepax.so: $(LIBRARY_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) $^ $(LIBRARY_LIBS) -o $@

# Through the environment, so that the shell never reads a path as code.
install uninstall: export ROOT = $(DESTDIR)$(PREFIX)
install uninstall: export SEPAX_VERSION = $(VERSION)
install: export SEPAX_BUILD = $(BUILD)

.PHONY: install uninstall install-check
install: $(BUILD)/sepax $(BUILD)/sepax-fuzz $(BUILD)/libsepax.so $(BUILD)/libsepax.a
install uninstall:
	@src/install/place $@

install-check:
	@BUILD=$(abspath $(BUILD)) tests/run tests/install/install.bats

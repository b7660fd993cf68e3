SLOW_PACKAGES += cmake g++ pkgconf
SLOW_CHECKS += install-check

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^.define SX_VERSION "\(.*\)"/\1/p' src/include/sepax.h)
SONAME := libsepax.so.$(firstword $(subst ., ,$(VERSION)))

# The libraries that are installed show only the names in sepax.h.
PUBLIC := $(BUILD)/public
PUBLIC_OBJECTS := $(LIBRARY_SOURCES:%.c=$(PUBLIC)/obj/%.o)
$(eval $(call variant,$(PUBLIC),$$(CC),$$(CFLAGS) -fPIC -fvisibility=hidden))

$(PUBLIC)/libsepax.so: $(PUBLIC_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) $^ $(LIBRARY_LIBS) -o $@

$(PUBLIC)/sealed.a: $(PUBLIC_OBJECTS)
	$(CC) -r -nostdlib $^ -o $(@D)/sepax.o
	$(OBJCOPY) --localize-hidden $(@D)/sepax.o
	@rm -f $@
	@$(AR) rcs $@ $(@D)/sepax.o

# Through the environment, so that the shell never reads a path as code.
install uninstall: export ROOT = $(DESTDIR)$(PREFIX)
install uninstall: export SEPAX_VERSION = $(VERSION)
install: export SEPAX_BUILD = $(BUILD)

.PHONY: install uninstall install-check
install: $(BUILD)/sepax $(BUILD)/sepax-fuzz $(PUBLIC)/libsepax.so $(PUBLIC)/sealed.a
install uninstall:
	@src/install/place $@

install-check:
	@BUILD=$(abspath $(BUILD)) tests/run tests/install/install.bats

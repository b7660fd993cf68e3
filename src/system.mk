# What differs between systems. The compiler says which one it builds for, so this also works with a
# cross compiler. For Windows and WebAssembly, CMakeLists.txt builds the library.
SYSTEM := $(if $(shell $(CC) -dM -E -x c /dev/null 2>/dev/null | grep ' __APPLE__ '),macos,linux)

ifeq ($(SYSTEM),macos)
SYSTEM_FLAGS := -D_DARWIN_C_SOURCE
SYSTEM_LIBS := -lc++ -liconv
# zig's C driver finds the C++ headers only if their library is named.
SYSTEM_CXX_FLAGS := -lc++ -Wno-unused-command-line-argument
# The compiler does not look in Homebrew's folders by itself.
HOMEBREW_PREFIX ?= $(shell brew --prefix 2>/dev/null)
override CPPFLAGS += $(HOMEBREW_PREFIX:%=-isystem %/include)
override LDFLAGS += $(HOMEBREW_PREFIX:%=-L%/lib)
else
SYSTEM_FLAGS := -D_POSIX_C_SOURCE=200809L
SYSTEM_LIBS := -lstdc++
OBJCOPY ?= objcopy
endif

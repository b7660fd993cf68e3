# Packages from conda-forge, for what Debian does not have. `make check` never needs them. Where one
# is missing, a target leaves out the work that needs it, and says so.
#
# A part.mk names an environment with $(eval $(call conda_environment,NAME,PINS[,OPTIONS])), where
# a pin is PACKAGE=VERSION. `make deps-conda-NAME` installs it under $(BUILD)/conda/, and
# `make deps-conda` installs them all. To use an environment that you already have, set CONDA_NAME
# to its absolute path. Nothing is ever installed there.
MICROMAMBA ?= micromamba

define conda_environment
export CONDA_$(1) ?= $(abspath $(BUILD))/conda/$(1)
CONDA_PINS_$(1) := $(2)
.PHONY: deps-conda-$(1)
deps-conda: deps-conda-$(1)
deps-conda-$(1):
	$$(if $$(call conda_lacks,$(1)),$$(MICROMAMBA) create --yes --quiet --override-channels \
		--channel conda-forge --prefix $(abspath $(BUILD))/conda/$(1) $(3) $(2))
endef

.PHONY: deps-conda lint-conda
deps-all: $(if $(shell command -v $(MICROMAMBA)),deps-conda)

# $(call conda_lacks,NAME[,PACKAGES]) gives the pins that the environment does not meet. It is empty
# if those packages, or else all of the environment's, are there at the pinned versions.
conda_lacks = $(strip $(foreach pin,$(filter $(or $(addsuffix =%,$(2)),%),$(CONDA_PINS_$(1))), \
	$(if $(wildcard $(CONDA_$(1))/conda-meta/$(subst =,-,$(pin))[.-]*.json),,$(pin))))

# $(call say_left_out,WORK,NAME[,PACKAGES]) is a line of a recipe. It is empty if nothing is missing.
say_left_out = $(if $(call conda_lacks,$(2),$(3)),@echo 'Left out $(1): $(CONDA_$(2)) lacks' \
	'$(call conda_lacks,$(2),$(3)). Run `make deps-conda-$(2)`.' >&2)

# $(call conda_libraries,NAME,LIBRARIES) links with libraries there, and finds them at run time.
conda_libraries = -L$(CONDA_$(1))/lib -Wl,-rpath,$(CONDA_$(1))/lib $(2)

# $(eval $(call conda_sources,FILES,NAME,PACKAGES,FLAGS)) names C++ files that include those
# packages' headers. `make lint` checks only their format, and `make lint-conda` checks the rest.
CONDA_SOURCES :=
SLOW_CHECKS += lint-conda

define conda_sources
CONDA_SOURCES += $(1)
$(1:%=$(BUILD)/lint/%.passed): CXX_LANGUAGE += $(4)
lint-conda:: $(if $(call conda_lacks,$(2),$(3)),,$(patsubst %,$(BUILD)/lint/%.passed,$(filter $(ONLY)%,$(1))))
	$$(call say_left_out,the linting of $(1),$(2),$(3))
endef

CHECK_PACKAGES += clang clang-format clang-tidy shellcheck flake8 mypy

# Each version of clang-format lays some lines out in its own way, so only one can be the judge.
CLANG_FORMAT := $(firstword $(foreach name,clang-format-14 clang-format, \
	$(if $(findstring version 14.,$(shell $(name) --version 2>/dev/null)),$(name))))
NO_FORMAT := The layout of C and C++ was left alone: that needs clang-format 14.

# The folder of a release in tests/compatibility/ is frozen, so no later rule applies to it.
FILES := $(sort $(shell find spec src proofs fuzz tests docs .ci -type f \
	! -path 'tests/compatibility/*/*' 2>/dev/null))
C_FILES := $(filter %.c %.h %.cpp %.hpp,$(FILES))
PYTHON_FILES := $(filter %.py,$(FILES)) $(wildcard setup.py)
SCRIPTS = $(shell grep -lE '^.!/(usr/)?bin/(env )?(ba)?sh$$' $(FILES)) $(filter %.bats %.bash,$(FILES))

$(BUILD)/lint/%.c.passed: %.c .clang-tidy
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only -MMD -MP -MT $@ -MF $@.d $<
	@clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) -Werror >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

# A header must compile with nothing before it. The typedef is there because C forbids an empty file.
$(BUILD)/lint/%.h.passed: %.h
	@mkdir -p $(@D)
	@echo 'typedef int not_empty;' | $(CC) $(LANGUAGE) $(WARNINGS) -Werror -Wno-unused-function \
		-fsyntax-only -MMD -MP -MT $@ -MF $@.d -include $< -x c - || \
		{ echo "$<: this header does not compile alone"; exit 1; }
	@touch $@

# These checks would spend minutes inside the templates of CGAL and Eigen.
SLOW_ON_TEMPLATES := -clang-analyzer-*,-bugprone-reserved-identifier,-cert-dcl37-c,-cert-dcl51-cpp

$(BUILD)/lint/%.cpp.passed: %.cpp .clang-tidy
	@mkdir -p $(@D)
	@$(CXX) $(CXX_LANGUAGE) -MM -MP -MT $@ -MF $@.d $<
	@clang-tidy --quiet --checks='$(SLOW_ON_TEMPLATES)' $< -- $(CXX_LANGUAGE) $(CXX_WARNINGS) \
		-Werror >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@
-include $(shell find $(BUILD)/lint -name '*.d' 2>/dev/null)

# `make lint ONLY=src/tool/judge` checks the C files under one path.
LINTED_C_FILES := $(filter $(ONLY)%,$(C_FILES))

.PHONY: lint lint-layout format
lint-layout: $(patsubst %,$(BUILD)/lint/%.passed,$(filter src/%.h,$(LINTED_C_FILES)))
	@.ci/check_layout.py

TIDIED_FILES := $(filter-out $(CONDA_SOURCES),$(filter %.c %.cpp,$(LINTED_C_FILES)))

lint: lint-layout $(TIDIED_FILES:%=$(BUILD)/lint/%.passed)
	@$(if $(CLANG_FORMAT),$(CLANG_FORMAT) --dry-run --Werror $(LINTED_C_FILES) </dev/null, \
		echo '$(NO_FORMAT)')
	@shellcheck --external-sources $(SCRIPTS)
	@$(if $(PYTHON_FILES),flake8 --max-line-length 100 $(PYTHON_FILES))
	@$(if $(PYTHON_FILES),mypy --strict --cache-dir $(BUILD)/mypy $(PYTHON_FILES))

format:
	$(or $(CLANG_FORMAT),$(error $(NO_FORMAT))) -i $(LINTED_C_FILES)

include .ci/javascript.mk

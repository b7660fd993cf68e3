# Debian has npm in a package of its own, and other builds of Node.js bring theirs.
HAS_OTHER_NPM := $(shell dpkg-query --status npm >/dev/null 2>&1 || command -v npm)
CHECK_PACKAGES += nodejs $(if $(HAS_OTHER_NPM),,npm)

# Node.js looks for packages in the folders above a script, so the scripts are copied below them.
NODE_ROOT := $(BUILD)/node
NODE_PACKAGES := $(NODE_ROOT)/node_modules/.package-lock.json
NODE_SCRIPTS := $(addprefix $(NODE_ROOT)/,$(filter %.mjs,$(FILES)))

$(NODE_PACKAGES): src/subjects/engines/npm/package.json src/subjects/engines/npm/package-lock.json
	@mkdir -p $(NODE_ROOT)
	@cp $^ $(NODE_ROOT)
	cd $(NODE_ROOT) && npm ci --ignore-scripts --no-audit --no-fund

$(NODE_SCRIPTS) $(NODE_ROOT)/.ci/tsconfig.json: $(NODE_ROOT)/%: %
	@mkdir -p $(@D)
	@cp $< $@

.PHONY: node-scripts
node-scripts: $(NODE_PACKAGES) $(NODE_SCRIPTS)

$(BUILD)/lint/javascript.passed: $(NODE_PACKAGES) $(NODE_SCRIPTS) $(NODE_ROOT)/.ci/tsconfig.json
	@cd $(NODE_ROOT) && node_modules/.bin/eslint --config .ci/eslint.config.mjs --max-warnings 0 \
		$(NODE_SCRIPTS:$(NODE_ROOT)/%=%)
	@cd $(NODE_ROOT) && node_modules/.bin/tsc --project .ci
	@mkdir -p $(@D)
	@touch $@

lint: $(if $(filter $(ONLY)%,$(filter %.mjs,$(FILES))),$(BUILD)/lint/javascript.passed)

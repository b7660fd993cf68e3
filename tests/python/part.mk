CHECK_PACKAGES += python3-numpy python3-pytest
SLOW_PACKAGES += python3-pip python3-venv python3-setuptools python3-wheel
SLOW_CHECKS += check-pip check-python-robot
COMMAND_TESTS += tests/python/python-tests

# A Python that imports the tree's own build of the package.
TREE_PYTHON := $(BUILD)/python/python3

$(TREE_PYTHON): tests/python/python3 | python
	cp $< $@

test: $(if $(findstring $(or $(ONLY),python),python-tests manual.bats),$(TREE_PYTHON))

$(BUILD)/bench/python: tests/python/bench-python | $(TREE_PYTHON)
	@mkdir -p $(@D)
	cp $< $@

$(eval $(call conda_environment,python,mujoco-python=3.12.0))
$(eval $(call conda_environment,robots,example-robot-data=4.4.0,--no-deps))

.PHONY: check-pip check-python-robot
check-pip:
	@BUILD=$(abspath $(BUILD)) tests/run tests/python/install.bats

check-python-robot: $(TREE_PYTHON)
	$(call say_left_out,the robot example,python)
	$(call say_left_out,the robot example,robots)
	$(if $(call conda_lacks,python)$(call conda_lacks,robots),, \
		@BUILD=$(abspath $(BUILD)) tests/run tests/python/robot.bats)

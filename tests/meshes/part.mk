COMMAND_TESTS += tests/meshes/meshes.bats
SLOW_CHECKS += check-meshes

.PHONY: check-meshes
check-meshes: $(BUILD)/sepax
	cd tests/meshes && SEPAX=$(abspath $<) MUTATIONS=500 python3 -B -m unittest damage.Mutations

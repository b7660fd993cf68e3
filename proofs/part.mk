# The proofs need the provers of Debian 12: other versions prove other goals. Without those provers,
# `make check` leaves the proofs out and says so. PROOFS=yes insists on them.
IS_DEBIAN_12 := $(shell grep -sx 'PRETTY_NAME="Debian GNU/Linux 12 .*' /etc/os-release)
PROVER_PACKAGES := $(shell sed -n 's/^ARG PACKAGES="\(.*\)"/\1/p' proofs/container/Dockerfile)
HAS_PROVERS := $(or $(filter yes,$(PROOFS)),$(and $(IS_DEBIAN_12),$(shell command -v frama-c)))
test: export SEPAX_LACKS_PROVERS = $(if $(HAS_PROVERS),,yes)

CHECK_PACKAGES += python3 $(if $(IS_DEBIAN_12),$(PROVER_PACKAGES))
SLOW_CHECKS += prove-smoke prove-mutants

# `make prove FILE=src/proved/integers/big.c FUNCTION=big_mul` proves one file, or one function.
# CACHE=1 reuses the proofs that earlier commands found. prove-mutants does so unless given CACHE=.
PROVE = BUILD=$(BUILD) PYTHONDONTWRITEBYTECODE=1 proofs/prove.py --jobs $(JOBS) $(FILE) \
	$(if $(FUNCTION),--function $(FUNCTION)) $(if $(CACHE),--cache,--no-cache)

.PHONY: prove prove-smoke prove-mutants prove-guards prove-tour prove-counts
prove:
	@$(PROVE)
prove-mutants: CACHE = 1
# They write the same files, so they must not run at once.
prove-mutants: | $(filter prove-smoke,$(MAKECMDGOALS))
prove-smoke prove-mutants prove-guards prove-tour prove-counts:
	@$(PROVE) --$(@:prove-%=%)

.PHONY: prove-if-possible say-what-was-proved deps-prove prove-in-container
prove-if-possible: $(if $(HAS_PROVERS),prove)
say-what-was-proved:
ifeq ($(HAS_PROVERS),)
	@echo 'THE PROOFS WERE NOT RUN. They need the provers of Debian 12, which are not on this system.'
	@echo 'This runs them in a Debian 12 container, with Podman or Docker:'
	@echo '    make prove-in-container'
endif

deps-prove:
	@.ci/install-packages $(PROVER_PACKAGES)

CONTAINER_ENGINE ?= $(if $(shell command -v podman),podman,docker)

# The container only reads the sources. SELinux would deny it even that, unless told otherwise.
prove-in-container:
	$(CONTAINER_ENGINE) build --tag sepax-provers proofs/container
	$(CONTAINER_ENGINE) run --rm --init --security-opt label=disable --volume "$$PWD:/sepax:ro" \
		sepax-provers make prove BUILD=/tmp/build FILE='$(FILE)' FUNCTION='$(FUNCTION)'

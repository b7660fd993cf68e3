# `make python` puts the whole package in $(BUILD)/python/sepax. setup.py calls it for pip.
PYTHON_PACKAGE := $(BUILD)/python/sepax
PYTHON_BINARIES := $(addprefix $(PYTHON_PACKAGE)/bin/,sepax python-function libsepax-python.so)
PYTHON_MODULES := $(patsubst src/%,$(BUILD)/%,$(wildcard src/python/sepax/*.py src/python/sepax/py.typed))

$(PYTHON_MODULES): $(BUILD)/%: src/%
	@mkdir -p $(@D)
	@cp $< $@

$(PYTHON_PACKAGE)/bin/sepax: $(BUILD)/sepax
	@mkdir -p $(@D)
	@rm -f $@
	@cp $< $@

$(PYTHON_PACKAGE)/bin/python-function: $(BUILD)/obj/src/python/relay.o
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

$(PYTHON_PACKAGE)/bin/libsepax-python.so: $(BUILD)/obj/src/python/glue.o $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared $^ -lmpfr -lgmp $(LIBRARY_LIBS) -o $@

.PHONY: python python-compiler
python: $(PYTHON_MODULES) $(PYTHON_BINARIES)

# setup.py looks for the headers with this command, so that it can name what is missing.
python-compiler:
	$(info $(CC) $(CPPFLAGS) $(CFLAGS))

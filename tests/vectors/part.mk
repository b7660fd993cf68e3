.PHONY: test-vectors
test-vectors: $(BUILD)/sepax
	tests/vectors/write $< spec/test-vectors

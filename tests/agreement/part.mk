SLOW_CHECKS += agreement

# The test of the library against the oracle, on a large sample.
.PHONY: agreement
agreement: $(BUILD)/tests/agreement
	AGREEMENT_PAIRS=100000 $<

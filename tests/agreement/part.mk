SLOW_CHECKS += agreement

# The test of the library against the oracle, on a large sample.
.PHONY: agreement agreement-casts agreement-contacts agreement-curved agreement-proved
agreement: $(BUILD)/tests/agreement agreement-casts agreement-contacts agreement-curved agreement-proved
	AGREEMENT_PAIRS=100000 $<

agreement-casts: $(BUILD)/tests/cast_agreement
	$< 100000

agreement-contacts: $(BUILD)/tests/patch_agreement
	CONTACT_PAIRS=70000 $<

agreement-curved: $(BUILD)/tests/curved_agreement
	$< 30000

# The proved call gets this many cases of each family, from all the suites that have it.
PROVED_CASES ?= 100000
agreement-proved: $(BUILD)/tests/proved_agreement $(BUILD)/sepax
	$(BUILD)/sepax gen --list --suite pairs --family all >$(BUILD)/pair-families
	awk 'NR > 1 { print $$2 }' $(BUILD)/pair-families | sort -u | \
		xargs -n 1 -P $(JOBS) $< $(PROVED_CASES) pairs

# The bounds on curved shapes, against closed forms and on awkward shapes.
SLOW_CHECKS += curved-closed-forms
.PHONY: curved-closed-forms
curved-closed-forms: $(BUILD)/tests/curved_closed_forms $(BUILD)/tests/curved_properties
	$(BUILD)/tests/curved_closed_forms 100000
	$(BUILD)/tests/curved_properties 5000

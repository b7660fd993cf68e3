CHECK_PACKAGES += frama-c-base why3 z3 cvc4 cvc5 python3

.PHONY: prove
prove:
	@BUILD=$(BUILD) proofs/prove.py --jobs $(JOBS)

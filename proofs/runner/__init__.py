"""The modules behind proofs/prove.py."""

# The provers, at the versions that the proofs are written for. `make prove-in-container` uses this,
# and `make deps` installs the same list on Debian 12.
FROM debian:12
ARG PACKAGES="frama-c-base why3 z3 cvc5 gappa coq python3 gcc libc6-dev make"
RUN apt-get update && apt-get install -y --no-install-recommends $PACKAGES \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /sepax

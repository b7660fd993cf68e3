# The library must give the same bytes for the test vectors on every system.
name: platforms

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Wine, Node.js and QEMU stand in for other systems. This job also records the bytes to expect.
  emulated:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install git and make
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git make
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: make deps-platforms deps-conda-platforms
      - run: make -j"$(nproc)" platforms
      - name: Record the test vectors and their answers
        run: |
          cat spec/test-vectors/{,extremes/}*.jsonl | build/record >vectors.tape
          build/replay <vectors.tape >answers.txt
      - uses: actions/upload-artifact@v4
        with:
          name: vectors
          path: |
            vectors.tape
            answers.txt

  native:
    needs: emulated
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: macos-latest, compiler: clang }
          - { system: windows-latest, compiler: gcc }
          - { system: ubuntu-24.04-arm, compiler: gcc }
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: vectors
      - name: Build the library inside an engine
        env:
          CC: ${{ matrix.compiler }}
        run: |
          cmake -S tests/portability/engine -B out -G Ninja -DCMAKE_BUILD_TYPE=Release
          cmake --build out
      - name: Compare the bytes
        run: out/replay <vectors.tape | cmp - answers.txt

  macos-program:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: brew install make gmp mpfr jansson double-conversion assimp
      - run: gmake -j4 all install PREFIX="$PWD/prefix"
      - name: Judge the program's own answers, and a plugin's
        run: |
          sepax=prefix/bin/sepax
          $sepax verify --suite all --count 5000 -- $sepax solve
          cc -shared -Iprefix/include prefix/share/sepax/templates/adapter.c -o adapter.so
          $sepax verify --cases spec/test-vectors/boxes.jsonl --plugin adapter.so

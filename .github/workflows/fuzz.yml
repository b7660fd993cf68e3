# A short campaign on each change, and a long one every night.
name: fuzz

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 300 # a two-core runner takes an hour for every two targets
    strategy:
      fail-fast: false
      matrix:
        shard:
          - { name: pairs, targets: boxes casts contacts polygons polytopes rounded }
          - { name: stages, targets: curved fast_boxes fast_convex fast_polygons short_numbers }
          - { name: checkers, targets: certificates checkers hull3d memory }
          - { name: sweep, targets: hull2d integers polyhedron scene sort }
          - { name: input, targets: answers arguments cases doubles obj }
    env:
      TARGETS: ${{ matrix.shard.targets }}
      SECONDS_EACH: ${{ (github.event_name == 'push' || github.event_name == 'pull_request') && 60 || 3600 }}
    steps:
      - name: Install git and make
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: make deps-fuzz

      # A cache cannot be changed, so each run saves a new one and starts from the latest.
      - uses: actions/cache/restore@v4
        with:
          path: build/fuzz/corpus
          key: corpus-${{ matrix.shard.name }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: corpus-${{ matrix.shard.name }}-

      - run: make -j"$(nproc)" fuzz FUZZ_SECONDS="$SECONDS_EACH" FUZZ_TARGETS="$TARGETS"

      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: build/fuzz/corpus
          key: corpus-${{ matrix.shard.name }}-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: findings-${{ matrix.shard.name }}
          path: |
            build/fuzz/findings
            build/fuzz/logs

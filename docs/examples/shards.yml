# Runs sinkbench in four shards and joins them. For a checkout of sinkbench: copy it to
# .github/workflows/.
name: Sharded run

on: workflow_dispatch

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --release --locked
      - uses: actions/upload-artifact@v4
        with:
          name: binary
          path: target/release/sinkbench

  shard:
    needs: build
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      # The Python version is part of a tool's identity, so every shard must have the same.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12.8"
      - uses: actions/download-artifact@v4
        with:
          name: binary
      - name: Run one shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # Exit code 3 means runner errors, which the report shows.
        run: |
          chmod +x sinkbench
          ./sinkbench rules sync
          ./sinkbench run --shard "$SHARD/$SHARDS" --out run || [ $? = 3 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: run

  report:
    needs: shard
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
      - name: Join the shards
        run: |
          chmod +x binary/sinkbench
          binary/sinkbench report shard-* --out joined --format markdown >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: joined
          path: joined

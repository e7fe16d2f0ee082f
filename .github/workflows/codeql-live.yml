# Runs the CodeQL adapter against the real CLI. Its licence allows that in CI only for open-source
# code on GitHub.com, or with GitHub Advanced Security, so the workflow is started by hand.
name: CodeQL adapter, live

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  live:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Get the pinned bundle
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=$(sed -n 's/^version = "\(.*\)"$/\1/p' adapters/codeql/adapter.toml)
          gh release download "codeql-bundle-v$version" --repo github/codeql-action \
            --pattern codeql-bundle-linux64.tar.gz --dir "$RUNNER_TEMP"
          tar --extract --file "$RUNNER_TEMP/codeql-bundle-linux64.tar.gz" --directory "$RUNNER_TEMP"
          echo "SINKBENCH_CODEQL=$RUNNER_TEMP/codeql" >>"$GITHUB_ENV"

      - name: Run the live tests
        run: cargo test --locked --test cli adapters::codeql::live_ -- --ignored --test-threads 1

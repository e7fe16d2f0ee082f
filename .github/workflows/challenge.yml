name: Challenge

on:
  workflow_dispatch:
    inputs:
      focus:
        description: What to look for, such as "aliases and containers"
        type: string
        required: false
      tool:
        description: The analyzer to challenge
        type: string
        default: semgrep

permissions: {}

concurrency: challenge

jobs:
  # Runs generated code, so it holds no token that can write.
  search:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      found: ${{ steps.findings.outputs.found }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Install the sandbox
        run: |
          sudo apt-get update
          sudo apt-get install -y bubblewrap
          # Ubuntu denies the user namespaces that bubblewrap needs.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Install sinkbench
        run: |
          rustup toolchain install stable --profile minimal
          cargo +stable install --locked --path . --target-dir "$RUNNER_TEMP/target"

      - name: Challenge, under the guard
        # Inputs arrive as variables: an expression in the script would be run as shell.
        env:
          FOCUS: ${{ inputs.focus }}
          TOOL: ${{ inputs.tool }}
        run: |
          sinkbench guard --allow cases/adversary reports/adversary -- \
            sinkbench challenge --tool="$TOOL" --focus="$FOCUS" \
            --seed "$GITHUB_RUN_NUMBER" --format markdown > "$RUNNER_TEMP/table.md"
          cat "$RUNNER_TEMP/table.md" >> "$GITHUB_STEP_SUMMARY"

      - name: Gather the findings
        id: findings
        run: |
          git add cases/adversary reports/adversary
          git diff --cached --binary > "$RUNNER_TEMP/findings.patch"
          git diff --cached --quiet -- cases/adversary || echo found=true >> "$GITHUB_OUTPUT"

      - if: steps.findings.outputs.found
        uses: actions/upload-artifact@v5
        with:
          name: findings
          path: |
            ${{ runner.temp }}/findings.patch
            ${{ runner.temp }}/table.md

  pull-request:
    needs: search
    if: needs.search.outputs.found
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6

      - uses: actions/download-artifact@v5
        with:
          name: findings
          path: ${{ runner.temp }}/findings

      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
          TITLE: Add blind spots of ${{ inputs.tool }}
        run: |
          branch="challenge/$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
          git switch --create "$branch"
          git apply --index --include='cases/adversary/*' --include='reports/adversary/*' \
            "$RUNNER_TEMP/findings/findings.patch"
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message "$TITLE"
          git push origin "$branch"
          gh pr create --base "$GITHUB_REF_NAME" --head "$branch" --title "$TITLE" \
            --body-file "$RUNNER_TEMP/findings/table.md"

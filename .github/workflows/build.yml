name: Test and build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - run: sudo apt-get update && sudo apt-get install -y xvfb xauth xdotool openbox x11-utils x11-xkb-utils poppler-utils
      # Chromium's sandbox and the full-disk test both need user namespaces.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci --ignore-scripts
      # Fails, rather than falling back, if the official Electron cannot be had.
      - run: node node_modules/electron/install.js
      - run: .ci/run

  # The job above runs them on Linux, with the journeys.
  unit:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - run: npm ci --ignore-scripts
      - run: node node_modules/electron/install.js
      - run: npm run test:unit

  build:
    needs: [test, unit]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - run: npm ci --ignore-scripts
      - run: node node_modules/electron/install.js
      - name: Play and verify a rehearsal
        run: |
          npm run -s cli -- demo --data "$RUNNER_TEMP/fair" --players 10 --rounds 200
          npm run -s cli -- verify --data "$RUNNER_TEMP/fair"
      - run: npm run dist -- --homepage "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v4
        with:
          name: chance-fair-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.zip
            release/*.dmg
            release/*.deb
            release/*.AppImage
            release/*.tar.gz

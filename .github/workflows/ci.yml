name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  everything:
    name: Lint, test and package
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # One test installs from this repository with pip.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  test:
    name: Test on ${{ matrix.os }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install uv
      - run: uv run pytest

  build:
    name: Build for ${{ matrix.system }}
    if: github.ref_type == 'tag'
    needs: [everything, test]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      matrix:
        # Archives keep the executable bit, and the links inside an .app.
        include:
          - system: linux
            os: ubuntu-latest
            pack: tar -czf ../downloads/SuperTrash-linux.tar.gz SuperTrash*
          - system: windows
            os: windows-latest
            pack: cp SuperTrash.exe ../downloads/
          - system: macos-apple-silicon
            os: macos-15
            pack: ditto -c -k --keepParent SuperTrash.app ../downloads/SuperTrash-macos-apple-silicon.zip
          - system: macos-intel
            os: macos-15-intel
            pack: ditto -c -k --keepParent SuperTrash.app ../downloads/SuperTrash-macos-intel.zip
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: matrix.system == 'linux'
        uses: mamba-org/setup-micromamba@v3
      - if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install --yes xdotool xvfb
      - name: The tag is the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import supertrash; print(supertrash.__version__, end="")')"
      - run: python build/package.py --release
      - name: Smoke test
        run: |
          python -m pip install uv
          uv run pytest -m shipping tests/packaging/test_executable.py
      - name: Pack
        working-directory: dist
        run: |
          mkdir ../downloads
          # The build names this file, so the step fails on a runner with the wrong processor.
          cp SuperTrash-${{ matrix.system }}-licences.txt ../downloads/
          ${{ matrix.pack }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: downloads/
          if-no-files-found: error

  release:
    name: Attach the downloads
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum SuperTrash* > SHA256SUMS.txt
      - run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload --clobber "$GITHUB_REF_NAME" SuperTrash* SHA256SUMS.txt

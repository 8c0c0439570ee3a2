name: Build the packages for Python and npm
on:
  push:
    tags: ['v*']
  workflow_dispatch:
permissions:
  contents: read
jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64 }
          - { runner: ubuntu-24.04-arm, target: aarch64 }
          - { runner: macos-latest, target: universal2-apple-darwin }
          - { runner: windows-latest, target: x64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask python --notices
      # On Linux it builds in a manylinux container, so that the wheel runs on older systems too.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out target/wheels
      - uses: actions/upload-artifact@v7
        with:
          name: untwist-wheel-${{ matrix.target }}
          path: target/wheels/*.whl
          if-no-files-found: error
  npm:
    runs-on: ubuntu-latest
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask npm
      - uses: actions/upload-artifact@v7
        with:
          name: untwist-npm
          path: target/npm/*.tgz
          if-no-files-found: error

name: Release for macOS
on:
  push:
    tags: ['v*']
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        runner: [macos-latest, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask package
      - uses: actions/upload-artifact@v7
        with:
          name: untwist-macos-${{ runner.arch }}
          path: target/release/bundle/dmg/*.dmg
          if-no-files-found: error

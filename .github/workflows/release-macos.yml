name: Release for macOS
on:
  push:
    tags: ['v*']
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask package
      - uses: actions/upload-artifact@v4
        with:
          name: untwist-macos
          path: target/release/bundle/dmg/*.dmg
          if-no-files-found: error

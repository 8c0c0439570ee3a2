name: Release for Windows
on:
  push:
    tags: ['v*']
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask package
      - uses: actions/upload-artifact@v7
        with:
          name: untwist-windows
          path: target/release/bundle/nsis/*.exe
          if-no-files-found: error

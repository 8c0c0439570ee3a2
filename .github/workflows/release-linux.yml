name: Release for Linux
on:
  push:
    tags: ['v*']
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    # The package runs on the system that it was built on, and on later ones.
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask package
      - uses: actions/upload-artifact@v7
        with:
          name: untwist-linux
          path: target/release/bundle/deb/*.deb
          if-no-files-found: error

name: Test
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    # Debian packages the browsers and their drivers, where Ubuntu has snaps.
    container:
      image: rust:bookworm
      options: --shm-size 2g
    steps:
      - uses: actions/checkout@v5
      - run: cargo xtask test --all

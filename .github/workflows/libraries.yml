# Builds the game's library for Linux and Windows, each in one folder with its DM files.
# This workflow passes actionlint, but has never been run.
name: Libraries

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, as the library needs the glibc that it was linked against.
          - { name: linux, runner: ubuntu-22.04, target: i686-unknown-linux-gnu }
          - { name: windows, runner: windows-2022, target: i686-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install 1.96.0 --profile minimal --target ${{ matrix.target }}
      - run: npm run build:byond
        env:
          RUSTUP_TOOLCHAIN: 1.96.0
      - uses: actions/upload-artifact@v4
        with:
          name: aphelion-graffiti-${{ matrix.name }}
          path: dist/byond/
          if-no-files-found: error

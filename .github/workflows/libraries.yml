# Builds dist/byond/: the folder that goes into the game, with the Linux library and the Windows DLL.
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
    # The oldest runner, as the Linux library needs the glibc that it was linked against. The DLL is
    # built here too, with MinGW, because the tests run the MinGW build.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install 1.96.0 --profile minimal --target i686-unknown-linux-gnu,i686-pc-windows-gnu
      - run: npm run build:byond -- windows
        env:
          RUSTUP_TOOLCHAIN: 1.96.0
      - uses: actions/upload-artifact@v4
        with:
          name: aphelion-graffiti
          path: dist/byond/
          if-no-files-found: error

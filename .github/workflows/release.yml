name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      BINARY: samegame${{ matrix.suffix }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo test --locked --workspace
      - name: Build for glibc 2.17, so that the binary runs on older Linux systems too
        if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          source "$RUNNER_TEMP/zig/bin/activate"
          pip install cargo-zigbuild
          cargo zigbuild --locked --release --target "$TARGET.2.17"
      - name: Build
        if: runner.os != 'Linux'
        run: cargo build --locked --release --target "$TARGET"
      - name: Pack the binary
        run: tar -czf "samegame-$GITHUB_REF_NAME-$TARGET.tar.gz" -C "target/$TARGET/release" "$BINARY"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: samegame-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes samegame-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}

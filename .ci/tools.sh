# Shared by the scripts in this folder. They need Debian 12, a Rust toolchain and micromamba.

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/maxit-checkers"
# The oldest Rust that the crate supports.
OLDEST_RUST="$CACHE/rust-1.88"
# The oldest supported Rust whose standard library for macOS we can install.
MACOS_RUST="$CACHE/rust-1.90"

install_packages() {
  if [ "$(dpkg-query -W -f '${Status}\n' "$@" 2>&1 | sort -u)" != 'install ok installed' ]; then
    local as_root
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  fi
}

install_oldest_rust() {
  if [ ! -d "$OLDEST_RUST/lib/rustlib/x86_64-pc-windows-msvc" ]; then
    micromamba create -q -y -p "$OLDEST_RUST" -c conda-forge \
      rust=1.88 rust-src=1.88 rust-std-x86_64-pc-windows-msvc=1.88
  fi
}

oldest_cargo() {
  PATH="$OLDEST_RUST/bin:$PATH" RUSTC="$OLDEST_RUST/bin/rustc" CARGO_TARGET_DIR=target/oldest-rust cargo "$@"
}

install_macos_rust() {
  if [ ! -d "$MACOS_RUST/lib/rustlib/aarch64-apple-darwin" ]; then
    micromamba create -q -y -p "$MACOS_RUST" -c conda-forge rust=1.90 rust-std-aarch64-apple-darwin=1.90
  fi
}

macos_cargo() {
  PATH="$MACOS_RUST/bin:$PATH" RUSTC="$MACOS_RUST/bin/rustc" CARGO_TARGET_DIR=target/macos-rust cargo "$@"
}

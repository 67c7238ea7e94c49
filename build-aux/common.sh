# shellcheck shell=bash
# What the scripts in this folder share. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${TILEFRONT_BUILD:-$root/build}
environment=$root/build-environment

# Each need is "Debian package:command that succeeds when it is there".
# shellcheck disable=SC2034
build_needs=(
  'gcc:command -v cc'
  'libc6-dev:cc -E -include stdio.h -x c /dev/null'
  'meson:command -v meson'
  'ninja-build:command -v ninja'
  'pkg-config:command -v pkg-config'
  'gettext:command -v msgfmt'
  'libgtk-4-dev:pkg-config --atleast-version=4.8 gtk4'
  'libadwaita-1-dev:pkg-config --atleast-version=1.2 libadwaita-1'
  'libjson-glib-dev:pkg-config json-glib-1.0'
  'libgraphviz-dev:pkg-config libcgraph libgvc'
  'libarchive-dev:pkg-config libarchive'
  'librsvg2-common:has_svg_loader'
  'fontconfig:command -v fc-list'
  'fonts-cantarell:has_font en'
  'fonts-wqy-microhei:has_font zh-cn'
)

has_font() { [ -n "$(fc-list ":lang=$1")" ]; }
has_package() { ! command -v dpkg-query || dpkg-query -W -f '${Status}' "$1" | grep -q ' installed'; }
has_svg_loader() { has_package librsvg2-common; }

list_missing() {
  local need
  for need in "$@"; do
    ${need#*:} >/dev/null 2>&1 || printf '%s ' "${need%%:*}"
  done
}

# Without a terminal, sudo could not ask for a password.
can_be_root() {
  [ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null || { [ -t 0 ] && id -nG | grep -qwE 'sudo|admin|wheel'; }
}

# install_missing NEED…: installs them on Debian and Ubuntu, and names them elsewhere.
install_missing() {
  local missing as_root=()
  missing=$(list_missing "$@")
  [ -n "$missing" ] || return 0
  if command -v apt-get >/dev/null && can_be_root; then
    echo "Installing with apt-get: $missing" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    # shellcheck disable=SC2086
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing >/dev/null
    missing=$(list_missing "$@")
  fi
  [ -n "$missing" ] || return 0
  echo "Missing or too old, by their Debian names: $missing" >&2
  return 1
}

# use_conda: makes the environment of environment.yml in $environment, and builds and runs with it from here on.
use_conda() {
  local tool
  if ! cmp -s "$root/environment.yml" "$environment/made-from.yml"; then
    tool=$(type -P micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" | sed -n 1p) || true
    if [ -z "$tool" ]; then
      echo "Tilefront needs GTK 4.8, libadwaita 1.2 and meson 1.0 or newer. Have them installed; or install" >&2
      echo "conda, mamba or micromamba, which needs no root, and try again; or unpack a Tilefront bundle." >&2
      return 1
    fi
    echo "Installing from conda-forge into $environment" >&2
    rm -rf "$environment"
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$tool" env create --quiet --prefix "$environment" \
      --file "$root/environment.yml" >&2 || return 1
    "$environment/bin/glib-compile-schemas" "$environment/share/glib-2.0/schemas"
    cp "$root/environment.yml" "$environment/made-from.yml"
  fi
  export PATH=$environment/bin:$PATH CC=$environment/bin/cc \
    PKG_CONFIG_LIBDIR=$environment/lib/pkgconfig:$environment/share/pkgconfig \
    XDG_DATA_DIRS=$environment/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
}

# provide NEED…: from the system if it has them or can get them, and else from conda-forge.
provide() {
  if [ -e "$environment" ] || ! install_missing "$@"; then
    use_conda
  fi
}

# compile TARGET…: quiet unless it fails.
compile() {
  local log
  [ -e "$build/build.ninja" ] || echo "Building in $build" >&2
  log=$({ [ -e "$build/build.ninja" ] || meson setup "$build" "$root"; } 2>&1 && ninja -C "$build" "$@" 2>&1) && return
  echo "$log" >&2
  return 1
}

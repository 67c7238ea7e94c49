# What Tilefront builds with where the system's own packages will not do, and what its bundle is made of.
name: tilefront
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - sysroot_linux-64=2.28
  - meson
  - ninja
  - pkg-config
  - gettext
  - gtk4
  - libadwaita
  - json-glib
  - graphviz
  - libarchive
  - glib
  - expat
  - zlib
  - xorg-xorgproto
  - librsvg
  - adwaita-icon-theme
  # for the tests
  - xorg-xvfb-server
  - dbus
  - xdotool

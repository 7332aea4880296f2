# shellcheck shell=bash
# Sourced by the other scripts. `need_packages GROUP…` installs what is missing of these groups:
# build (to build and run), server (for that too), test (for the real-window tests), desktop (for
# that suite and the browser's test), install (to check an installed copy), flatpak, and lint (for
# CI; apt only).

declare -A PACKAGES=(
  [apt:build]="gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libadwaita-1-dev
    libjson-glib-dev libpulse-dev libxml2-utils adwaita-icon-theme librsvg2-common
    webp-pixbuf-loader libsoup-3.0-dev glib-networking ca-certificates"
  [apt:server]="libsqlite3-dev"
  [apt:test]="xvfb dbus openbox xdotool x11-utils x11-xkb-utils xclip at-spi2-core python3-pyatspi
    python3-pytest python3-xlib imagemagick fonts-cantarell desktop-file-utils sgt-puzzles locales
    strace"
  [apt:desktop]="orca mutter pipewire pulseaudio pulseaudio-utils libgl1-mesa-dri libegl-mesa0
    chromium"
  [apt:lint]="clang clang-format clang-tidy libclang-rt-dev shellcheck flake8 mypy git
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross"
  [apt:install]="git shared-mime-info libglib2.0-bin"
  [apt:flatpak]="flatpak flatpak-builder elfutils appstream-compose"
  [dnf:build]="gcc meson ninja-build pkgconf-pkg-config gettext gtk4-devel libadwaita-devel
    json-glib-devel pulseaudio-libs-devel libxml2 adwaita-icon-theme librsvg2 libsoup3-devel"
  [dnf:server]="sqlite-devel"
  [dnf:test]="xorg-x11-server-Xvfb dbus-daemon openbox xdotool setxkbmap python3-xlib xclip
    at-spi2-core python3-pyatspi python3-pytest ImageMagick abattis-cantarell-fonts
    desktop-file-utils glibc-locale-source strace"
  [dnf:desktop]="orca mutter pipewire pulseaudio pulseaudio-utils mesa-dri-drivers chromium"
  [dnf:install]="git shared-mime-info"
  [dnf:flatpak]="flatpak flatpak-builder"
  [pacman:build]="gcc meson ninja pkgconf gettext glib2-devel gtk4 libadwaita json-glib libxml2
    libpulse adwaita-icon-theme librsvg libsoup3"
  [pacman:server]="sqlite"
  [pacman:test]="xorg-server-xvfb dbus openbox xdotool xorg-setxkbmap python-xlib xclip
    at-spi2-core python-atspi python-pytest imagemagick cantarell-fonts desktop-file-utils strace"
  [pacman:desktop]="orca mutter pipewire pulseaudio mesa chromium"
  [pacman:install]="git shared-mime-info"
  [pacman:flatpak]="flatpak flatpak-builder"
)

package_manager() {
  if command -v apt-get >/dev/null; then
    echo apt
  elif command -v dnf >/dev/null; then
    echo dnf
  elif command -v pacman >/dev/null; then
    echo pacman
  fi
}

is_installed() {
  case $1 in
    apt) [[ $(dpkg-query -W -f ' ${db:Status-Status}' "$2" 2>/dev/null) = *' installed'* ]] ;;
    dnf) rpm -q --whatprovides "$2" >/dev/null 2>&1 ;;
    pacman) pacman -T "$2" >/dev/null 2>&1 ;;
  esac
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Run this as root, then try again: $*" >&2
    return 1
  fi
}

need_packages() {
  local manager group package missing=()
  manager=$(package_manager)
  if [ -z "$manager" ]; then
    echo "No apt, dnf or pacman here: see build-aux/packages.sh for what Quadrille needs." >&2
    return
  fi
  for group in "$@"; do
    for package in ${PACKAGES[$manager:$group]}; do
      is_installed "$manager" "$package" || missing+=("$package")
    done
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing: ${missing[*]}" >&2
  case $manager in
    apt)
      as_root apt-get update -q || true
      as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -q -y --no-install-recommends --no-remove "${missing[@]}"
      ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
  esac >&2 </dev/null
}

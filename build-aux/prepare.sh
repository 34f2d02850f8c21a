# shellcheck shell=sh
# Sourced by run, test and .ci/run, from the top of the checkout.

build_packages='build-essential meson ninja-build pkg-config gettext libgtk-4-dev
  libadwaita-1-dev libxml2-dev libcsv-dev libjson-glib-dev libgeos-dev libarchive-dev
  adwaita-icon-theme librsvg2-common desktop-file-utils shared-mime-info'

# shellcheck disable=SC2034
test_packages='at-spi2-core dbus fonts-dejavu-core libxml2-utils openbox poppler-utils python3-gi
  python3-shapely xauth xdotool xvfb
  appstream flatpak-builder libglib2.0-bin librsvg2-bin locales mandoc'

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo

is_installed () {
  [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

# Installs whichever of these Debian packages are missing.
install_packages () {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed for you. You need the equivalents of:"
    echo "  $*"
    return
  fi

  missing=
  for package in "$@"; do
    is_installed "$package" || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0

  echo "Installing these Debian packages${as_root:+, with sudo}:$missing"
  $as_root apt-get update -qq
  # shellcheck disable=SC2086
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing
}

# Configures the folder given first, with the meson options that follow.
configure () {
  folder=$1
  shift
  if [ ! -f "$folder/build.ninja" ]; then
    meson setup "$folder" "$@"
  elif [ $# -gt 0 ]; then
    meson configure "$folder" "$@"
  fi
}

# shellcheck disable=SC2086
prepare_to_run () { install_packages $build_packages "$@"; }

# shellcheck disable=SC2086
prepare_to_test () { prepare_to_run $test_packages "$@"; }

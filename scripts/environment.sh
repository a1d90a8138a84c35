# Shared by scripts/play and scripts/test: finds Python, and installs what is missing.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

# agrees QUESTION: true if $yes is set, or if someone at a terminal says so.
agrees() {
  [ -n "${yes:-}" ] && return 0
  [ -t 0 ] || return 1
  local answer
  read -r -p "$1 [Y/n] " answer || return 1
  case $answer in "" | [Yy]*) ;; *) return 1 ;; esac
}

# apt_install PACKAGE...: offers to install those that are missing. Never fails: the game says
# what it lacks and plays on, and tests that need a package skip without it.
apt_install() {
  command -v apt-get >/dev/null || return 0
  local missing=() package as_root=()
  for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  if agrees "Install the system packages ${missing[*]}?"; then
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null && return 0
  fi
  echo "Not installed: ${missing[*]}. To do it later: sudo apt-get install ${missing[*]}"
}

find_python() {
  local python
  for python in python3 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  echo "Whodunit needs Python 3.11 or newer. Install it from python.org, and run this again." >&2
  return 1
}

fingerprint() { cat "$root/pyproject.toml" "$root/constraints.txt" <(echo "$root") | cksum; }

# is_current NAME: whether the step NAME has been done since the requirements last changed.
is_current() { [ "$(cat "$venv/.$1" 2>/dev/null)" = "$(fingerprint)" ]; }
mark_current() { fingerprint >"$venv/.$1"; }

# install_python_packages REQUIREMENT
install_python_packages() {
  if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
    local python
    python=$(find_python)
    "$python" -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
    "$python" -m venv --clear "$venv"
  fi
  echo "Installing Whodunit's Python packages into $venv"
  (cd "$root" && "$venv/bin/python" -m pip install -q --disable-pip-version-check \
    -c constraints.txt -e "$1")
  # pip leaves an editable package uncompiled, which would slow the first screen.
  "$venv/bin/python" -m compileall -q "$root/gm" "$root/voices"
}

#!/bin/bash
# Double-click this on macOS. It sets up what is missing, asking first, and opens the lobby.
cd "$(dirname "$0")" || exit
# The Finder's shell may not know where python.org's installer or Homebrew put Python.
export PATH="/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin:$PATH"
bash scripts/play "$@" || read -r -p "Press Enter to close this window. "

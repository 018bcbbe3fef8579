#!/bin/sh
# Installs Guildhall from the folder that this script is in, with its menu entry, icon and file type.
#   ./install.sh [--remove] [PREFIX]     PREFIX is ~/.local, or /usr/local for root
# Removing it leaves your library alone.
set -eu
cd "$(dirname "$0")"
remove=
[ "${1:-}" != --remove ] || { remove=yes; shift; }
if [ -n "${1:-}" ]; then prefix=$1; elif [ "$(id -u)" = 0 ]; then prefix=/usr/local; else prefix=$HOME/.local; fi
root=${DESTDIR:-}$prefix

find bin share -type f | while read -r file; do
  rm -f "$root/$file" # a program that is running cannot be written over
  [ -n "$remove" ] || { mkdir -p "$root/$(dirname "$file")" && cp "$file" "$root/$file"; }
done
if [ -z "$remove" ]; then
  # The menu does not search ~/.local/bin on every system, so the entry names the whole path.
  entry=share/applications/guildhall.desktop
  { grep -v '^Exec=' $entry; printf 'Exec="%s/bin/guildhall" %%F\n' "$prefix"; } >"$root/$entry"
fi
if [ -z "${DESTDIR:-}" ]; then
  update-mime-database "$root/share/mime" 2>/dev/null || true
  update-desktop-database "$root/share/applications" 2>/dev/null || true
fi
if [ -n "$remove" ]; then echo "Removed Guildhall from $prefix."; else echo "Installed Guildhall in $prefix."; fi

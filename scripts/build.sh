# shellcheck shell=bash
# Builds with a preset, quietly when there is nothing to do. Source it; call from the root.

# shellcheck source=scripts/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

# build PRESET TARGET [CMAKE_OPTION...]. Stdin and stdout are left alone.
build() (
  local preset=$1 target=$2 folder=build log
  shift 2
  [[ $preset == release ]] || folder=build/$preset
  mkdir -p "$folder"
  # Two of these may start at once, as in `./run gen taxi | ./run solve taxi`.
  exec </dev/null >&2 9>"$folder/.lock"
  if command -v flock >/dev/null; then flock 9; fi

  local first_time=false
  [[ -f $folder/whywrong ]] || first_time=true
  if (($# > 0)) || ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" "$folder/CMakeCache.txt" 2>/dev/null ||
    [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
    forget_foreign_configuration "$folder"
    log=$(cmake --preset "$preset" "$@" 2>&1) || { echo "$log"; return 1; }
  fi

  if $first_time; then
    echo "Building whywrong; the first time takes a minute or two."
    cmake --build "$folder" --target "$target" --parallel "$(nproc)"
  else
    log=$(cmake --build "$folder" --target "$target" --parallel "$(nproc)" 2>&1) || { echo "$log"; return 1; }
  fi
)

# CMake refuses a build folder that was set up for another generator, or before the checkout moved.
forget_foreign_configuration() {
  local cache=$1/CMakeCache.txt
  [[ -f $cache ]] || return 0
  grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" "$cache" &&
    grep -qxF "CMAKE_GENERATOR:INTERNAL=Ninja" "$cache" && return 0
  rm -rf "$cache" "$1/CMakeFiles"
}

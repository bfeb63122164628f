# shellcheck shell=bash
# Installs what ./dev needs. Each need_* function returns at once when its tools are there.
# Everything but the system's own packages lands in one ignored folder, $deps.

deps=${HANOI_DEPS:-$PWD/.deps}
readonly emscripten_version=4.0.9

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 2
}
have() { command -v "$1" >/dev/null; }

on_debian() { have apt-get && grep -qx 'ID=debian' /etc/os-release; }

as_root() {
  if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

need_system_packages() {
  # Without apt, CMake and the tests name whatever they miss.
  have apt-get || return 0
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "Installing system packages: ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    "${missing[@]}" >/dev/null
}

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# need_conda_prefix NAME PACKAGE...: a changed package list makes the prefix again.
need_conda_prefix() {
  local prefix=$deps/$1 client
  shift
  [[ $(cat "$prefix/.packages" 2>/dev/null) == "$*" ]] && return
  client=$(conda_client) || fail "installing $* needs micromamba, mamba or conda on PATH"
  say "Installing from conda-forge: $*"
  rm -rf "$prefix"
  "$client" create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >/dev/null
  echo "$*" >"$prefix/.packages"
}

need_node_modules() {
  have npm || need_system_packages npm
  have npm || fail "Node.js 20 or later is needed, with npm"
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the fonts, the bundler and the test tools with npm"
  npm ci --silent
  cp package-lock.json node_modules/.installed-lock
}

# Fetches Debian's source packages through a private apt state, leaving the system's alone.
need_debian_sources() {
  local wanted=(imgui/forky libsdl2/trixie catch2/trixie cli11/trixie nlohmann-json3/trixie
    utfcpp/trixie libstb/trixie benchmark/trixie)
  [[ $(cat "$deps/src/.packages" 2>/dev/null) == "${wanted[*]}" ]] && return
  say "Fetching library sources from Debian: ${wanted[*]}"
  local apt=$deps/apt mirror suite package
  mirror=$(debian_mirror)
  if [[ -z $mirror ]]; then
    as_root apt-get update -qq
    mirror=$(debian_mirror)
  fi
  rm -rf "$apt" "$deps/src"
  mkdir -p "$apt/lists/partial" "$apt/cache/archives/partial"
  for suite in trixie forky; do
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
  done >"$apt/sources.list"
  local options=(-qq "-oDir::Etc::SourceList=$apt/sources.list" -oDir::Etc::SourceParts=/dev/null
    "-oDir::State::Lists=$apt/lists" "-oDir::Cache=$apt/cache" "-oAPT::Sandbox::User=$(id -un)")
  apt-get "${options[@]}" update
  (cd "$apt" && apt-get "${options[@]}" source --download-only "${wanted[@]}" >/dev/null)
  for package in "${wanted[@]%/*}"; do
    mkdir -p "$deps/src/$package"
    tar -xf "$(compgen -G "$apt/${package}_*.orig.tar.*z")" -C "$deps/src/$package" \
      --strip-components=1
  done
  rm -rf "$apt"
  echo "${wanted[*]}" >"$deps/src/.packages"
}

debian_mirror() {
  # shellcheck disable=SC2016 # $(REPO_URI) is apt's own placeholder.
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sort -u | sed -n 1p
}

# Sets cmake_slots to the -D options that point FetchContent at sources already on disk.
# CMake fetches from upstream whatever is left unset.
need_libraries() {
  need_system_packages build-essential cmake ninja-build git python3 xz-utils
  need_node_modules
  local slot=-DFETCHCONTENT_SOURCE_DIR
  cmake_slots=("${slot}_SOURCE_SANS=$PWD/node_modules/source-sans"
    "${slot}_SOURCE_CODE_PRO=$PWD/node_modules/source-code-pro")
  if on_debian; then
    need_debian_sources
    cmake_slots+=("${slot}_IMGUI=$deps/src/imgui" "${slot}_SDL2=$deps/src/libsdl2"
      "${slot}_CATCH2=$deps/src/catch2" "${slot}_CLI11=$deps/src/cli11"
      "${slot}_NLOHMANN_JSON=$deps/src/nlohmann-json3" "${slot}_UTFCPP=$deps/src/utfcpp"
      "${slot}_STB=$deps/src/libstb" "${slot}_BENCHMARK=$deps/src/benchmark")
  fi
  if conda_client >/dev/null; then
    need_conda_prefix libraries libboost-headers=1.91 fonttools
    # The prefix's own include folder would hide system headers from the compiler.
    mkdir -p "$deps/boost/include"
    ln -sfn "$deps/libraries/include/boost" "$deps/boost/include/boost"
    cmake_slots+=("${slot}_BOOST_MULTIPRECISION=$deps/boost" "${slot}_BOOST_CONFIG=$deps/boost"
      "-DPYFTSUBSET=$deps/libraries/bin/pyftsubset")
  else
    need_system_packages fonttools
  fi
}

need_native_toolchain() {
  need_system_packages libsdl2-dev libgmp-dev libgles-dev libgl1-mesa-dri
  need_libraries
}

# Defines what with_emscripten adds to the environment. Emscripten's folder holds its own clang
# and node, so it must stay off the PATH of the native builds.
need_web_toolchain() {
  need_libraries
  if have emcc && [[ $(emcc -dumpversion) == 4.* ]]; then
    emscripten_environment=()
  elif conda_client >/dev/null; then
    need_conda_prefix emscripten "emscripten=$emscripten_version"
    # The Binaryen that this package pins cannot link for size.
    need_conda_prefix binaryen binaryen=121
    emscripten_environment=("PATH=$deps/emscripten/bin:$PATH" "CONDA_PREFIX=$deps/emscripten"
      "EM_BINARYEN_ROOT=$deps/binaryen")
  else
    if [[ ! -x $deps/emsdk/upstream/emscripten/emcc ]]; then
      say "Installing Emscripten $emscripten_version with emsdk"
      rm -rf "$deps/emsdk"
      git clone -q --depth 1 -b "$emscripten_version" https://github.com/emscripten-core/emsdk \
        "$deps/emsdk"
      "$deps/emsdk/emsdk" install "$emscripten_version"
      "$deps/emsdk/emsdk" activate "$emscripten_version"
    fi
    emscripten_environment=("PATH=$deps/emsdk/upstream/emscripten:$PATH")
  fi
}

with_emscripten() { env "${emscripten_environment[@]}" "$@"; }

need_browsers() {
  need_system_packages xvfb xauth xdotool libegl1 libgl1-mesa-dri libpci3
  have chromium || need_system_packages chromium
  have firefox || have firefox-esr || need_system_packages firefox-esr
}

# Sets clang_tools to a folder with the pinned clang, its linters and libFuzzer.
need_clang_tools() {
  need_conda_prefix clang clang-tools=22 clangxx=22 compiler-rt=22 actionlint shellcheck
  # shellcheck disable=SC2034 # For the scripts that source this one.
  clang_tools=$deps/clang/bin
}

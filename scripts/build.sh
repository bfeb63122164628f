# shellcheck shell=bash
# Configures and builds the CMake presets with the tools that setup.sh provides.
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

# configure PRESET [CMAKE OPTION...]: does nothing while the presets and options stay the same.
configure() {
  local preset=$1 launcher=()
  shift
  case $preset in
    web)
      need_web_toolchain
      launcher=(with_emscripten emcmake)
      ;;
    fuzz)
      need_native_toolchain
      need_clang_tools
      # conda's clang aims at a system of its own, which has no GMP, unless it is given this one.
      local language
      for language in C CXX; do
        set -- "-DCMAKE_${language}_COMPILER_TARGET=$(cc -dumpmachine)" "$@"
      done
      set -- "-DCMAKE_CXX_COMPILER=$clang_tools/clang++" "-DCMAKE_C_COMPILER=$clang_tools/clang" \
        -DCMAKE_SYSROOT=/ "$@"
      ;;
    *) need_native_toolchain ;;
  esac
  local stamp=build/$preset/.configured wanted
  wanted="$(cksum <CMakePresets.json) ${cmake_slots[*]} $*"
  [[ $(cat "$stamp" 2>/dev/null) == "$wanted" ]] && return
  say "Configuring build/$preset"
  "${launcher[@]}" cmake --preset "$preset" "${cmake_slots[@]}" "$@" >/dev/null
  echo "$wanted" >"$stamp"
}

# in_preset PRESET COMMAND...: runs the command in the environment that the preset's tools need.
in_preset() {
  if [[ $1 == web ]]; then with_emscripten "${@:2}"; else "${@:2}"; fi
}

# build PRESET [TARGET...]
build() {
  configure "$1"
  say "Building ${*:2}${2:+ in }build/$1"
  in_preset "$1" cmake --build "build/$1" -j "$(getconf _NPROCESSORS_ONLN)" ${2:+--target} "${@:2}"
}

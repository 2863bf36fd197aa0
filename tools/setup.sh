# shellcheck shell=bash
# What ./dev's commands need from the machine, and how they get it.

say() { echo "==> $*" >&2; }

die() {
  echo "dev: $*" >&2
  exit 2
}

# need NAME...: checks the tools, and installs the packages, that these parts of the work use.
need() {
  local name debian=() npm_folders=() folder
  for name; do
    case $name in
      node) require_version Node.js 22 node --version ;;
      native_compiler | native)
        require_version CMake 4 cmake --version
        require_version GCC 15 "${CXX:-c++}" -dumpversion
        debian+=(ninja-build)
        ;;&
      native)
        debian+=(libcli11-dev libcurl4-openssl-dev libtomlplusplus-dev nlohmann-json3-dev pkgconf
          libgtk-3-dev libhwy-dev libpugixml-dev librsvg2-common fonts-dejavu-core
          fonts-noto-color-emoji libarchive-dev libbrotli-dev zlib1g-dev libcpp-httplib-dev
          libssl-dev)
        ;;
      displays)
        debian+=(xvfb xdotool weston openbox wmctrl xclip xsettingsd imagemagick x11-utils
          x11-xkb-utils dbus-daemon at-spi2-core gir1.2-atspi-2.0 gjs libglib2.0-bin)
        ;;
      wasm)
        require_version CMake 4 cmake --version
        debian+=(ninja-build clang-22 lld-22 llvm-22 wasi-libc libc++-22-dev-wasm32
          libc++abi-22-dev-wasm32 libclang-rt-22-dev-wasm32)
        ;;
      shrinkers) debian+=(binaryen esbuild) ;;
      test_libraries)
        debian+=(libgtest-dev libgmock-dev librapidcheck-dev libxml2-utils git bsdutils
          iproute2 fonts-dejavu-extra fonts-inter-variable fonts-urw-base35 woff2 fish zsh locales)
        ;;
      packaging) debian+=(binutils desktop-file-utils dpkg-dev file git) ;;
      emscripten) install_emscripten ;;
      googletest_sources) debian+=(googletest python3) ;;
      browser) debian+=(chromium chromium-headless-shell) npm_folders+=(.) ;;
      linters) debian+=(shellcheck) npm_folders+=(.) ;;
      cpp_linters) debian+=(clang-format-22 clang-tidy-22) ;;
      peers) npm_folders+=(bench) ;;
    esac
  done

  ((${#npm_folders[@]} == 0)) || need node
  ((${#debian[@]} == 0)) || install_debian "${debian[@]}"
  for folder in "${npm_folders[@]}"; do install_npm "$folder"; done
}

# require_version NAME MAJOR COMMAND...: stops unless COMMAND prints that major version or a later.
require_version() {
  command -v "$3" >/dev/null || die "this needs $1 $2 or later, but there is no $3 on PATH."
  if ! [[ $("${@:3}") =~ ([0-9]+)[0-9.]* ]] || ((BASH_REMATCH[1] < $2)); then
    die "this needs $1 $2 or later, but $(command -v "$3") is version ${BASH_REMATCH[0]:-unknown}."
  fi
}

install_debian() {
  if ! command -v dpkg-query >/dev/null; then
    say "This is not Debian, so assuming that it has the equivalents of: $*"
    return
  fi

  local package missing=() as_root=()
  for package in $(printf '%s\n' "$@" | sort -u); do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "there is no sudo. As root: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "Installing with apt: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq || say "Some of apt's sources did not update."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

install_npm() {
  # npm writes this file last, so it dates the last install that finished.
  [[ $1/package-lock.json -nt $1/node_modules/.package-lock.json ]] || return 0
  say "Installing with npm: $(cd "$1" && node --print \
    'Object.keys(require("./package.json").devDependencies).join(" ")')"
  (cd "$1" && npm ci --include=dev --ignore-scripts)
}

# Debian 12's is too old. Where this cannot install one, the tests that need it are skipped by name.
install_emscripten() {
  local folder=$PWD/build/emscripten
  if command -v em++ >/dev/null || [[ -n ${EMSDK:-} ]]; then return; fi
  if [[ ! -x $folder/bin/em++ ]] && command -v micromamba >/dev/null; then
    say "Installing with micromamba: emscripten"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge emscripten=4.0.9
  fi
  # Last, since it has a Node and a Clang of its own.
  PATH=$PATH:$folder/bin
}

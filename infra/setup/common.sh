# shellcheck shell=bash
# What every set-up step shares.

# Toolchains that the system lacks go here, so that deleting one folder undoes them.
TOOLS=$ROOT/.tools

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'pdfworks: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# Prints this machine's processor as JDK and Node builds name it, or nothing where we fetch none.
linux_architecture() {
  case $(uname -sm) in
    "Linux x86_64") echo x64 ;;
    "Linux aarch64") echo arm64 ;;
  esac
}

# conda_install <folder> <package>...: fails where there is no micromamba.
conda_install() {
  has micromamba || return 1
  say "Installing ${*:2} from conda-forge into $1"
  rm -rf "$1"
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

# shellcheck shell=bash
# System packages, by their Debian names. Installs them with apt; elsewhere, names the command.

is_installed() {
  case $1 in
    ca-certificates) [[ -s /etc/ssl/certs/ca-certificates.crt ]] || ! has apt-get ;;
    ghostscript) has gs ;;
    mupdf-tools) has mutool ;;
    poppler-utils) has pdftotext ;;
    python3-pikepdf) /usr/bin/python3 -c 'import pikepdf' 2>/dev/null ;;
    python3-pil) /usr/bin/python3 -c 'import PIL' 2>/dev/null ;;
    redis-server) has redis-server || has valkey-server ;;
    *) has "$1" ;;
  esac
}

# name_for <package manager> <Debian name>
name_for() {
  case $1:$2 in
    brew:npm) echo node ;;
    brew:redis-server) echo redis ;;
    brew:poppler-utils) echo poppler ;;
    dnf:mupdf-tools) echo mupdf ;;
    dnf:python3-pil) echo python3-pillow ;;
    dnf:redis-server) echo valkey ;;
    dnf:shellcheck) echo ShellCheck ;;
    *) echo "$2" ;;
  esac
}

print_install_command() {
  local manager command package
  if has apt-get; then
    manager=apt command="sudo apt-get update && sudo apt-get install"
  elif has dnf; then
    manager=dnf command="sudo dnf install"
  elif [[ $(uname) == Darwin ]]; then
    manager=brew command="brew install"
  else
    say "Install these with your package manager (the names are Debian's): $*"
    return
  fi
  for package; do command+=" $(name_for "$manager" "$package")"; done
  say "To install what is missing, run: $command"
}

is_root() { [[ $(id -u) == 0 ]]; }

is_interactive() { [[ -t 0 && -z ${CI:-} ]]; }

as_root() {
  if is_root; then "$@"; else sudo "$@"; fi
}

# Without a terminal, nobody can type sudo's password.
can_use_apt() {
  has apt-get || return 1
  is_root || { has sudo && { is_interactive || sudo -n true 2>/dev/null; }; }
}

user_agrees() {
  is_interactive || return 0
  local answer
  read -r -p "$1 [Y/n] " answer && [[ -z $answer || $answer == [Yy]* ]]
}

apt_install() {
  can_use_apt && user_agrees "Install $* with apt?" || return 1
  say "Installing $* with apt"
  # One unreachable source fails the update, though the others may hold all that we need.
  as_root apt-get update -qq >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=120 "$@" >/dev/null
}

# Installs those of the packages that are missing, or says how to and returns 1.
install_packages() {
  local missing=() package
  for package; do is_installed "$package" || missing+=("$package"); done
  if [[ ${#missing[@]} -gt 0 ]] && ! apt_install "${missing[@]}"; then
    print_install_command "${missing[@]}"
    return 1
  fi
}

require_packages() {
  install_packages "$@" || fail "Install the missing packages, then try again."
}

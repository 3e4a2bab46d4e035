# shellcheck shell=bash
# System packages, by their Debian names. Installs them with apt; elsewhere, names the command.

has_font() { has fc-list && [[ -n $(fc-list "$1") ]]; }

# has_office_part <swriter, scalc or simpress>
has_office_part() { has soffice && [[ -e $(dirname "$(readlink -f "$(command -v soffice)")")/$1 ]]; }

has_ocr_language() { has tesseract && [[ $(tesseract --list-langs 2>/dev/null) == *"${1//-/_}"* ]]; }

is_installed() {
  case $1 in
    bubblewrap) has bwrap ;;
    ca-certificates) [[ -s /etc/ssl/certs/ca-certificates.crt ]] || ! has apt-get ;;
    firefox-esr) has firefox-esr || has firefox ;;
    fonts-crosextra-caladea) has_font Caladea ;;
    fonts-crosextra-carlito) has_font Carlito ;;
    fonts-liberation) has_font "Liberation Sans" ;;
    fonts-noto-cjk) has_font "Noto Sans CJK SC" ;;
    fonts-noto-color-emoji) has_font "Noto Color Emoji" ;;
    fonts-noto-core) has_font "Noto Sans" ;;
    ghostscript) has gs ;;
    libreoffice-*) has_office_part "s${1#libreoffice-}" ;;
    mupdf-tools) has mutool ;;
    poppler-utils) has pdftotext ;;
    python3-pikepdf) /usr/bin/python3 -c 'import pikepdf' 2>/dev/null ;;
    python3-pil) /usr/bin/python3 -c 'import PIL' 2>/dev/null ;;
    python3-requests) /usr/bin/python3 -c 'import requests' 2>/dev/null ;;
    redis-server) has redis-server || has valkey-server ;;
    tesseract-ocr) has tesseract ;;
    tesseract-ocr-*) has_ocr_language "${1#tesseract-ocr-}" ;;
    *) has "$1" ;;
  esac
}

# name_for <package manager> <Debian name>
name_for() {
  case $1:$2 in
    *:firefox-esr) [[ $1 == apt ]] && echo "$2" || echo firefox ;;
    brew:npm) echo node ;;
    brew:redis-server) echo redis ;;
    brew:poppler-utils) echo poppler ;;
    dnf:fonts-crosextra-*) echo "google-${2#fonts-crosextra-}-fonts" ;;
    dnf:fonts-liberation) echo liberation-fonts ;;
    dnf:fonts-noto-cjk) echo google-noto-sans-cjk-fonts ;;
    dnf:fonts-noto-color-emoji) echo google-noto-color-emoji-fonts ;;
    dnf:fonts-noto-core) echo google-noto-sans-fonts ;;
    dnf:mupdf-tools) echo mupdf ;;
    dnf:python3-pil) echo python3-pillow ;;
    dnf:redis-server) echo valkey ;;
    dnf:shellcheck) echo ShellCheck ;;
    dnf:tesseract-ocr) echo tesseract tesseract-osd ;;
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

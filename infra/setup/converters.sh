# shellcheck shell=bash
# The programs and fonts behind the server tools. Each tool says so itself if its program is missing.

CONVERTERS=(bubblewrap tesseract-ocr libreoffice-writer libreoffice-calc libreoffice-impress)
# Liberation, Carlito and Caladea have the widths of Microsoft's fonts, so pages break where they did.
CONVERTER_FONTS=(fonts-liberation fonts-crosextra-carlito fonts-crosextra-caladea
  fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji)

# Not every system packages the shell, which is only quicker.
chromium_package() {
  if has chromium-headless-shell || { has apt-cache && apt-cache show chromium-headless-shell &>/dev/null; }; then
    echo chromium-headless-shell
  else
    echo chromium
  fi
}

explain_converters_on_a_mac() {
  [[ ${PDFWORKS_SANDBOX:-} != off ]] || return 0
  cat >&2 <<'TEXT'
==> OCR and the conversions of Office and HTML files are off: their sandbox needs Linux.
    The other tools work. To have these too, choose one:
    - Run PDFWorks in a Linux container, where each job stays in its sandbox (docs/security/sandbox.md).
    - Go without the sandbox, if you trust every file. A harmful one could then read all that you can.
        brew install tesseract && brew install --cask libreoffice google-chrome \
          font-liberation font-carlito font-caladea font-noto-sans font-noto-sans-cjk
        PDFWORKS_SANDBOX=off ./pdfworks run
TEXT
}

# install_converters [more packages]: returns 1 where some are still missing.
install_converters() {
  if [[ $(uname) == Darwin ]]; then
    explain_converters_on_a_mac
  else
    install_packages "${CONVERTERS[@]}" "$(chromium_package)" "${CONVERTER_FONTS[@]}" "$@"
  fi
}

require_converters() {
  install_converters "$@" || fail "Install the missing packages, then try again."
}

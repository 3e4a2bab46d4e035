# shellcheck shell=bash
# Builds the jar, and knows when there is no need to.

# A build that fails late leaves a new jar that cannot run, so the jar's own date is no guide.
BUILD_STAMP=$JAR.built
JAR_SOURCES=(pom.xml app db engine-wasm modules web-frontend)

maven() {
  # The wrapper downloads Maven on first use.
  has wget || require_packages curl ca-certificates
  (cd "$ROOT" && ./mvnw --batch-mode --no-transfer-progress "$@")
}

quick_maven() { maven --quiet -Dquick -DskipTests "$@"; }

# Folders count as well as files: deleting a file changes only its folder's date.
is_stale() {
  [[ -f $JAR && -f $BUILD_STAMP ]] || return 0
  local changed
  changed=$(cd "$ROOT" && find "${JAR_SOURCES[@]}" \
    \( -name target -o -name node_modules -o -name sdk \) -prune -o -newer "$BUILD_STAMP" -print -quit)
  [[ -n $changed ]]
}

build_if_stale() {
  is_stale || return 0
  use_node
  say "Building. The first time takes a few minutes."
  quick_maven package
  touch "$BUILD_STAMP"
}

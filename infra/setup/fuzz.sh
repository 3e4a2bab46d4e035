# shellcheck shell=bash
# Jazzer on the parsers that we wrote. The targets are in the engine's tests.

JAZZER=com.code-intelligence:jazzer:0.30.0
FUZZ_TARGETS=(images ranges csv content)

# run_fuzzer [target] [seconds]: without a target, each in turn.
run_fuzzer() {
  local targets=("${FUZZ_TARGETS[@]}") engine=$ROOT/modules/engine/target target
  if [[ $# -gt 0 ]]; then
    [[ " ${targets[*]} " == *" $1 "* ]] || fail "The targets are: ${targets[*]}."
    targets=("$1")
  fi
  use_jdk
  quick_maven --projects modules/engine --also-make package dependency:build-classpath \
    -Dmdep.outputFile=target/test-classpath.txt
  quick_maven --non-recursive dependency:copy -Dartifact="$JAZZER" -Dmdep.stripVersion -DoutputDirectory="$TOOLS"
  for target in "${targets[@]}"; do
    mkdir -p "$engine/fuzz/$target"
    java -Xmx1g --enable-native-access=ALL-UNNAMED \
      -cp "$TOOLS/jazzer.jar:$engine/test-classes:$engine/classes:$(<"$engine/test-classpath.txt")" \
      com.code_intelligence.jazzer.Jazzer --target_class=io.pdfworks.engine.fuzz.Fuzz \
      --target_args="$target $engine/fuzz/$target" --instrumentation_includes='io.pdfworks.**' \
      --reproducer_path="$engine/fuzz" -artifact_prefix="$engine/fuzz/$target-" \
      -max_total_time="${2:-600}" -max_len=8192 -timeout=20 "$engine/fuzz/$target"
  done
}

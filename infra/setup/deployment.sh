# shellcheck shell=bash
# What an operator takes away: the bill of materials, and the files under infra/.

write_sbom() {
  local folder=$ROOT/target/sbom
  use_jdk
  use_node
  mkdir -p "$folder"
  quick_maven -Psbom package
  cp "$ROOT/app/target/bom.json" "$folder/server.cdx.json"
  cp "$ROOT/engine-wasm/target/bom.json" "$folder/engine.cdx.json"
  npm --prefix "$ROOT/web-frontend" sbom --sbom-format cyclonedx --omit dev >"$folder/web.cdx.json"
  cp "$ROOT/app/target/generated-sources/license/THIRD-PARTY.txt" "$folder/server-licences.txt"
  say "Wrote $folder"
}

# Debian has it only in the server's package, whose installation would start a service.
unpack_promtool() (
  mkdir -p "$1" && cd "$1" && apt-get download -qq prometheus
  dpkg-deb --fsys-tarfile prometheus_*.deb | tar -x --strip-components=3 ./usr/bin/promtool
  rm prometheus_*.deb
)

lint_deployment() {
  local linters=$TOOLS/linters infra=$ROOT/infra
  local values=(--set 'image=pdfworks,baseUrl=https://pdf.example.com,settings.PDFWORKS_S3_BUCKET=files,ingress.enabled=true')
  [[ -x $linters/bin/helm ]] || conda_install "$linters" kubernetes-helm docker-compose opentofu tflint ||
    say "There is no micromamba, so the linters have to be on the PATH."
  PATH=$linters/bin:$PATH
  has promtool || unpack_promtool "$linters/bin"
  use_node
  npx --yes dockerfile-utils@0.16.3 lint "$infra/Dockerfile"
  docker-compose --file "$ROOT/compose.yaml" config --quiet
  helm lint --strict --quiet "${values[@]}" "$infra/helm"
  helm template "${values[@]}" "$infra/helm" >/dev/null
  tofu fmt -check -diff "$infra/terraform"
  tflint --chdir="$infra/terraform"
  promtool check rules "$infra/monitoring/alerts.yml"
}

# shellcheck shell=bash
# A throwaway server, for checks and benchmarks that use the product from outside.

# A first start creates the database, which is slow on a busy machine.
STARTUP_SECONDS=180

free_port() {
  node -e 'const server = net.createServer().listen(0, "127.0.0.1", () => {
    console.log(String(server.address().port));
    server.close();
  })'
}

# wait_until_ready <server's process id> <its URL>
wait_until_ready() {
  local deadline=$((SECONDS + STARTUP_SECONDS))
  until curl --fail --silent --noproxy '*' --max-time 5 --output /dev/null "$2/health/ready"; do
    kill -0 "$1" 2>/dev/null && [[ $SECONDS -lt $deadline ]] || return 1
    sleep 1
  done
}

# with_server <command>: runs it with PDFWORKS_URL, PDFWORKS_API_KEY and PDFWORKS_PID set.
# The body is a subshell, so that its trap stops the server however the command ends.
with_server() (
  require_packages curl
  port=$(free_port)
  scratch=$(mktemp -d)
  chmod go+x "$scratch" # Under root, PostgreSQL runs as another user.

  PDFWORKS_PORT=$port PDFWORKS_DATA_DIR=$scratch/data java -jar "$JAR" >"$scratch/log" 2>&1 &
  server=$!
  trap 'kill "$server" 2>/dev/null || true; wait "$server" || true; rm -rf "$scratch"' EXIT

  export PDFWORKS_URL=http://127.0.0.1:$port
  if ! wait_until_ready "$server" "$PDFWORKS_URL"; then
    tail -n 50 "$scratch/log" >&2
    fail "The server did not become ready. The end of its log is above."
  fi
  PDFWORKS_PID=$server PDFWORKS_API_KEY=$(<"$scratch/data/first-api-key") "$@"
)

# One container with every tool, its own PostgreSQL and Redis, and its data in a volume.
name: pdfworks

services:
  pdfworks:
    build:
      context: ..
      dockerfile: infra/Dockerfile
    ports:
      - '${PDFWORKS_PORT:-8080}:8080'
    environment:
      PDFWORKS_BASE_URL: '${PDFWORKS_BASE_URL:-http://localhost:${PDFWORKS_PORT:-8080}}'
    volumes:
      - data:/var/lib/pdfworks
    # The sandbox makes namespaces and mounts its own /proc, which Docker's defaults forbid.
    # It needs no capability for that.
    security_opt:
      - seccomp=unconfined
      - apparmor=unconfined
      - systempaths=unconfined
      - no-new-privileges=true
    cap_drop:
      - ALL
    stop_grace_period: 60s
    restart: unless-stopped

volumes:
  data:

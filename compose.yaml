include:
  - infra/compose.yaml

# Built from infra/Dockerfile, and pushed to a registry of yours.
image: ''

# The public address, such as https://pdf.example.com.
baseUrl: ''

# A Secret whose keys are variables: PDFWORKS_DATABASE_URL, PDFWORKS_REDIS_URL, PDFWORKS_METRICS_TOKEN and so on.
settingsSecret: pdfworks-settings

# A Secret of files, mounted at /etc/pdfworks: master-key.json, and a seal if you have one.
keysSecret: pdfworks-keys

# The variables that are no secret. PDFWORKS_S3_BUCKET is required.
settings: {}

serviceAccountName: default

# How long a worker that is told to stop may go on with its jobs.
drainSeconds: 120

roles:
  web:
    replicas: 2
    resources:
      requests: { cpu: 500m, memory: 1Gi }
      limits: { memory: 2Gi }
  worker:
    replicas: 1
    # Above replicas, it scales by processor use.
    maxReplicas: 8
    resources:
      requests: { cpu: '2', memory: 4Gi }
      limits: { cpu: '2', memory: 8Gi }

ingress:
  enabled: false
  className: ''
  # Let bodies of 1 GB through, and do not buffer them: the proxy would write plaintext to its disk.
  annotations: {}
  tlsSecret: pdfworks-tls

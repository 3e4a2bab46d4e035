# Every node reports the same backlogs, hence max(). The scrape job is taken to be named pdfworks.
groups:
  - name: pdfworks
    rules:
      - alert: PdfworksNodeDown
        expr: up{job="pdfworks"} == 0
        for: 3m
        labels: { severity: warning }
        annotations: { summary: '{{ $labels.instance }} does not answer.' }
      - alert: PdfworksDatabaseAway
        expr: min(pdfworks_database_up) == 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: A node cannot reach PostgreSQL. }
      - alert: PdfworksFilesKeptTooLong
        expr: max(pdfworks_deletion_lag_seconds) > 300
        for: 5m
        labels: { severity: critical }
        annotations: { summary: Files are past their time and not yet shredded. }
      - alert: PdfworksQueueIsSlow
        expr: max by (queue) (pdfworks_queue_age_seconds) > 300
        for: 5m
        labels: { severity: warning }
        annotations: { summary: 'Jobs wait over five minutes in {{ $labels.queue }}. Add workers, or see whether S3 is away.' }
      - alert: PdfworksJobsFail
        # A refused file is the sender's fault, and does not count.
        expr: >-
          sum by (tool) (rate(pdfworks_job_duration_seconds_count{error=~"internal_error|unavailable"}[15m]))
          / sum by (tool) (rate(pdfworks_job_duration_seconds_count[15m])) > 0.05
        for: 10m
        labels: { severity: warning }
        annotations: { summary: 'Over 5% of {{ $labels.tool }} jobs fail through the server.' }
      - alert: PdfworksRequestsFail
        expr: >-
          sum(rate(pdfworks_request_duration_seconds_count{status=~"5.."}[5m]))
          / sum(rate(pdfworks_request_duration_seconds_count[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations: { summary: Over 2% of calls answer 5xx. }
      - alert: PdfworksWebhooksAreLate
        expr: max(pdfworks_webhook_lag_seconds) > 300
        for: 10m
        labels: { severity: warning }
        annotations: { summary: Webhooks are over five minutes late. }
      - alert: PdfworksMailIsLate
        expr: max(pdfworks_mail_lag_seconds) > 600
        for: 10m
        labels: { severity: warning }
        annotations: { summary: Mail has waited over ten minutes. See the dashboard's mail log. }

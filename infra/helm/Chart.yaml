apiVersion: v2
name: pdfworks
description: PDFWorks as web nodes and workers, on a PostgreSQL, a Redis and an S3 of yours.
type: application
version: 0.1.0
appVersion: 0.1.0

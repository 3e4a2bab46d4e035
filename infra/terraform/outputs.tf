output "settings" {
  description = "The variables for every node."
  sensitive   = true
  value = {
    PDFWORKS_AWS_REGION   = aws_s3_bucket.blobs.region
    PDFWORKS_S3_BUCKET    = aws_s3_bucket.blobs.bucket
    PDFWORKS_KMS_KEY      = aws_kms_key.master.arn
    PDFWORKS_DATABASE_URL = "postgres://pdfworks:${var.database_password}@${aws_db_instance.database.endpoint}/pdfworks?sslmode=require"
    PDFWORKS_REDIS_URL    = "rediss://:${var.cache_password}@${aws_elasticache_replication_group.cache.primary_endpoint_address}:6379"
  }
}

output "node_policy_arn" {
  description = "Attach it to the nodes' role."
  value       = aws_iam_policy.node.arn
}

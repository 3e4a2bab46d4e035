terraform {
  required_version = ">= 1.6"
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

# Without versioning, which would keep what was shredded.
resource "aws_s3_bucket" "blobs" {
  bucket_prefix = "${var.name}-"
}

resource "aws_s3_bucket_public_access_block" "blobs" {
  bucket                  = aws_s3_bucket.blobs.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_kms_key" "master" {
  description         = "Wraps the master key of ${var.name}"
  enable_key_rotation = true

  # Nothing that was stored can be read without it.
  lifecycle {
    prevent_destroy = true
  }
}

resource "aws_iam_policy" "node" {
  name = "${var.name}-node"
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        Effect   = "Allow"
        Action   = ["s3:ListBucket", "s3:ListBucketMultipartUploads"]
        Resource = aws_s3_bucket.blobs.arn
      },
      {
        Effect   = "Allow"
        Action   = ["s3:GetObject", "s3:PutObject", "s3:DeleteObject", "s3:AbortMultipartUpload"]
        Resource = "${aws_s3_bucket.blobs.arn}/blobs/*"
      },
      {
        Effect   = "Allow"
        Action   = ["kms:Encrypt", "kms:Decrypt"]
        Resource = aws_kms_key.master.arn
      },
    ]
  })
}

resource "aws_security_group" "services" {
  name   = "${var.name}-services"
  vpc_id = var.vpc_id
}

resource "aws_vpc_security_group_ingress_rule" "from_nodes" {
  for_each                     = { postgres = 5432, cache = 6379 }
  security_group_id            = aws_security_group.services.id
  referenced_security_group_id = var.node_security_group_id
  ip_protocol                  = "tcp"
  from_port                    = each.value
  to_port                      = each.value
}

resource "aws_db_subnet_group" "database" {
  name       = var.name
  subnet_ids = var.subnet_ids
}

resource "aws_db_instance" "database" {
  identifier                = var.name
  engine                    = "postgres"
  engine_version            = "18"
  instance_class            = var.database_class
  allocated_storage         = 20
  max_allocated_storage     = 500
  storage_encrypted         = true
  multi_az                  = true
  db_name                   = "pdfworks"
  username                  = "pdfworks"
  password                  = var.database_password
  db_subnet_group_name      = aws_db_subnet_group.database.name
  vpc_security_group_ids    = [aws_security_group.services.id]
  backup_retention_period   = var.backup_days
  deletion_protection       = true
  final_snapshot_identifier = "${var.name}-final"
}

resource "aws_elasticache_subnet_group" "cache" {
  name       = var.name
  subnet_ids = var.subnet_ids
}

# One node is enough: without it the product is slower, and loses nothing.
resource "aws_elasticache_replication_group" "cache" {
  replication_group_id       = var.name
  description                = "Wakes the workers of ${var.name}"
  engine                     = "valkey"
  node_type                  = "cache.t4g.micro"
  num_cache_clusters         = 1
  transit_encryption_enabled = true
  auth_token                 = var.cache_password
  subnet_group_name          = aws_elasticache_subnet_group.cache.name
  security_group_ids         = [aws_security_group.services.id]
}

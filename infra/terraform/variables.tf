variable "name" {
  description = "Names the resources, and begins the bucket's name."
  type        = string
  default     = "pdfworks"
}

variable "vpc_id" {
  description = "Where the database and the cache go."
  type        = string
}

variable "subnet_ids" {
  description = "Private subnets, in two zones or more."
  type        = list(string)
}

variable "node_security_group_id" {
  description = "That of the nodes. Nothing else may reach the database and the cache."
  type        = string
}

variable "database_password" {
  description = "Letters and digits. It is kept in the state."
  type        = string
  sensitive   = true
}

variable "cache_password" {
  description = "From 16 to 128 letters and digits. It is kept in the state."
  type        = string
  sensitive   = true
}

variable "database_class" {
  description = "The RDS instance class."
  type        = string
  default     = "db.t4g.medium"
}

variable "backup_days" {
  description = "RDS's own backups hold the wrapped keys of shredded files for this long."
  type        = number
  default     = 7
}

variable "name" {
  description = "Names the storage account, the key vault and the rest. It must be unique across Azure."
  type        = string

  validation {
    condition     = can(regex("^[a-z][a-z0-9]{2,23}$", var.name))
    error_message = "Use 3 to 24 lower-case letters and digits, starting with a letter."
  }
}

variable "location" {
  description = "An Azure region, such as australiasoutheast."
  type        = string
}

variable "allowed_ip_ranges" {
  description = "Public addresses that may reach the lake and the vault. Give a single address with no /32."
  type        = list(string)
  default     = []
}

variable "allowed_subnet_ids" {
  description = "Subnets that may reach them. Each needs the Microsoft.Storage and Microsoft.KeyVault service endpoints."
  type        = list(string)
  default     = []
}

variable "hierarchical_namespace" {
  description = "True makes an ADLS Gen2 account, on which Azure offers soft delete but no versioning. False makes a versioned Blob account."
  type        = bool
  default     = true
}

variable "cool_after_days" {
  description = "Age at which archive files move to the cool tier."
  type        = number
  default     = 90
}

variable "project" {
  description = "The Google Cloud project's id."
  type        = string
}

variable "name" {
  description = "The bucket's name. It must be unique across Google Cloud."
  type        = string
}

variable "location" {
  description = "A region, such as australia-southeast2."
  type        = string
}

variable "cool_after_days" {
  description = "Age at which archive files move to Nearline."
  type        = number
  default     = 90
}

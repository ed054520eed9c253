terraform {
  required_version = ">= 1.8"

  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 7.33"
    }
  }
}

provider "google" {
  project = var.project
}

locals {
  prefix = "staylake"
}

resource "google_storage_bucket" "lake" {
  name                        = var.name
  location                    = var.location
  uniform_bucket_level_access = true
  public_access_prevention    = "enforced"

  versioning {
    enabled = true
  }

  # The JSON records stay in Standard, as every build reads them.
  lifecycle_rule {
    condition {
      age                   = var.cool_after_days
      matches_prefix        = ["${local.prefix}/archive/"]
      matches_suffix        = [".gz", ".csv", ".geojson"]
      matches_storage_class = ["STANDARD"]
    }

    action {
      type          = "SetStorageClass"
      storage_class = "NEARLINE"
    }
  }

  # Bronze is rebuilt from the archive, so its old versions need not be kept.
  lifecycle_rule {
    condition {
      days_since_noncurrent_time = 30
      matches_prefix             = ["${local.prefix}/bronze/"]
      with_state                 = "ARCHIVED"
    }

    action {
      type = "Delete"
    }
  }

  # Inside Airbnb retires old snapshots, so the archive may be the only copy.
  lifecycle {
    prevent_destroy = true
  }
}

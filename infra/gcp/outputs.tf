output "staylake_storage" {
  description = "The value of STAYLAKE_STORAGE."
  value       = "gs://${google_storage_bucket.lake.name}/${local.prefix}"
}

output "service_account" {
  description = "The service account to attach to the machine that runs staylake."
  value       = google_service_account.pipeline.email
}

output "staylake_storage" {
  description = "The value of STAYLAKE_STORAGE."
  value       = "abfs://${azurerm_storage_container.lake.name}@${azurerm_storage_account.lake.name}.dfs.core.windows.net/${local.prefix}"
}

output "identity_id" {
  description = "The managed identity to attach to the machine that runs staylake."
  value       = azurerm_user_assigned_identity.pipeline.id
}

output "identity_client_id" {
  description = "The value of AZURE_CLIENT_ID on that machine."
  value       = azurerm_user_assigned_identity.pipeline.client_id
}

output "key_vault_url" {
  description = "The vault_url for Airflow's Key Vault secrets backend."
  value       = azurerm_key_vault.secrets.vault_uri
}

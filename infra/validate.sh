#!/usr/bin/env bash
# Checks the Terraform and the GitHub workflows. Needs micromamba, and no cloud account.
set -euo pipefail
cd "$(dirname "$0")/.."

packages=(opentofu=1.11 terraform-provider-azurerm=4.74 terraform-provider-google=7.33 actionlint=1.7 shellcheck=0.11)
tools="${XDG_CACHE_HOME:-$HOME/.cache}/staylake/infra-$(echo "${packages[*]}" | cksum | cut -d' ' -f1)"

if [[ ! -e "$tools/installed" ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "infra/validate.sh needs micromamba to install: ${packages[*]}" >&2
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge "${packages[@]}"
  touch "$tools/installed"
fi
export PATH="$tools/bin:$PATH"

# Work on a copy: `init` would leave a lock file that only these builds of the providers match.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for cloud in azure gcp; do
  echo "infra/$cloud"
  mkdir "$scratch/$cloud"
  cp infra/$cloud/*.tf infra/$cloud/*.tftest.hcl "$scratch/$cloud"
  (
    cd "$scratch/$cloud"
    tofu fmt -check -diff
    # conda-forge files its providers under Terraform's registry, and OpenTofu looks under its own.
    registry=$(tofu providers | sed -n 's|.*provider\[\([^/]*\)/.*|\1|p' | sort -u)
    for provider in "$tools"/plugins/*/hashicorp/*/*/*; do
      link="plugins/$registry/hashicorp/${provider##*/hashicorp/}"
      mkdir -p "$(dirname "$link")"
      ln -s "$provider" "$link"
    done
    tofu init -backend=false -plugin-dir=plugins >/dev/null
    tofu validate
    tofu test
  )
done

shellcheck infra/validate.sh
actionlint .github/workflows/*.yml
echo "Workflows are valid."

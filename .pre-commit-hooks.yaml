- id: kyaml-playground
  name: Check Kubernetes YAML
  description: Reports what Kubernetes, Kustomize or Helm would refuse, change or lose.
  language: node
  entry: kyaml-playground check --only-kubernetes
  files: (\.(k?yaml|yml|json)|(^|/)Kustomization)$
  # One process, so that a CRD in one changed file types the resources in another.
  require_serial: true

- id: kyaml-playground-fmt
  name: Convert Kubernetes YAML to KYAML
  description: Rewrites manifests, kustomizations and Helm values as KYAML.
  language: node
  entry: kyaml-playground fmt --write --only-kubernetes
  files: (\.(k?yaml|yml)|(^|/)Kustomization)$
  require_serial: true

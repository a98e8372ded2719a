apiVersion: v1
kind: ConfigMap
metadata:
  name: checkout
  labels: &defaults
    tier: staging
    team: shop
data:
  tier: production
  <<: *defaults

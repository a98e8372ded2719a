replicaCount: 2
image:
  repository: example.com/shop
  tag: 1.20
upload:
  maxBytes: 10485760
ingress:
  enabled: no

apiVersion: v1
kind: ConfigMap
metadata:
  name: gateway
data:
  ssh: 22:22
  launched: 2024-01-01

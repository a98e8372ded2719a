apiVersion: v1
kind: ConfigMap
metadata:
  name: limits
data:
  since: 2024-01-15

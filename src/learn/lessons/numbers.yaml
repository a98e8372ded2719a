apiVersion: v1
kind: ConfigMap
metadata:
  name: release
data:
  version: 1.10
  branch: 010
  commit: 1234e56

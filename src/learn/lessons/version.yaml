apiVersion: v1
kind: ConfigMap
metadata:
  name: release
data:
  version: 1.10

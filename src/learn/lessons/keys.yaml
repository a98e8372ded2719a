apiVersion: v1
kind: ConfigMap
metadata:
  name: keyboard
data:
  y: confirm
  on: enable

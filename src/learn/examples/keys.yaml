apiVersion: v1
kind: ConfigMap
metadata:
  name: dialling-codes
data:
  SE: "+46"
  NO: "+47"
  010: Rotterdam
  y: accept
  on: enabled

apiVersion: v1
kind: ConfigMap
metadata:
  name: shop
data:
  country: {{ .Values.country }}

apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-shop
data:
  country: {{ .Values.country }}
  cacheSize: {{ .Values.cacheSize | quote }}
  retries: {{ .Values.retries | default 3 | quote }}

# values.yaml, for a template with the line
#   country: {{ .Values.country }}
country: "NO"

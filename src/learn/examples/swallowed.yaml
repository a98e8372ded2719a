apiVersion: v1
kind: ConfigMap
metadata:
  name: alerts
data:
  filter: !important
  query: &page
  title: Deploy of build #42
  logs: "C:\temp\new"

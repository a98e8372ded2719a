apiVersion: v1
kind: ConfigMap
metadata:
  name: banner
data:
  message: Warning: maintenance tonight
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: cleanup
spec:
  schedule: */5 * * * *
---
apiVersion: v1
kind: Namespace
metadata:
    name: shop
  labels:
    team: shop

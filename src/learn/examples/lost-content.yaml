apiVersion: v1
kind: ConfigMap
metadata:
  name: worker
data:
  queue: orders
  logLevel: debug
  queue: refunds
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: worker
apiVersion: v1
kind: ServiceAccount
metadata:
  name: scheduler

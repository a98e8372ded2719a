apiVersion: v1
kind: ConfigMap
metadata:
  name: copied-from-a-wiki
data:
  greeting: “hello”
  region: eu-north-1​
  city: Troms�
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: copied-from-a-chat
data:
  zone: eu-north-1a

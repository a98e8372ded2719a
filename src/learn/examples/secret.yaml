apiVersion: v1
kind: Secret
metadata:
  name: database
type: Opaque
data:
  username: YXBw
  password: not-a-real-password

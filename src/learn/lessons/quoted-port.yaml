apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  ports:
    - port: 443
      targetPort: "8443"

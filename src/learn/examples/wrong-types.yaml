apiVersion: v1
kind: Pod
metadata:
  name: api
spec:
  hostNetwork: "false"
  terminationGracePeriodSeconds: 030
  containers:
    - name: api
      image: example.com/api:2.4.1
      ports:
        - containerPort: "8080"
      resources:
        limits:
          memory: 768m
  volumes:
    - name: settings
      configMap:
        name: api
        defaultMode: 440

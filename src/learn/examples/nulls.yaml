apiVersion: v1
kind: ConfigMap
metadata:
  name: toolbox
  labels:
    app: toolbox
    team:
data:
  home: ~
  logDriver: null
  shell: /bin/bash

apiVersion: v1
kind: ConfigMap
metadata:
  name: shell
data:
  editor: vim
  home: ~

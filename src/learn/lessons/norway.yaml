apiVersion: v1
kind: ConfigMap
metadata:
  name: shipping
data:
  sweden: SE
  denmark: DK
  norway: NO

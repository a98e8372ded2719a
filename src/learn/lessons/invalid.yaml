apiVersion: v1
kind: Pod
metadata:
  name: my_shop
spec:
  containers:
    - name: shop
      image: shop:1.0.0
      imagePullPolicy: always

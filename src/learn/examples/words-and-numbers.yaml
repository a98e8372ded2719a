apiVersion: v1
kind: ConfigMap
metadata:
  name: storefront
data:
  country: NO
  maintenance: off
  postcode: 01234
  apiLevel: 2.10
  commit: 8273e45
  currency: NOK

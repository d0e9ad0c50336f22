apiVersion: v1
kind: Namespace
metadata:
  name: letterworks
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # `enforce` judges only pods. `warn` judges a Deployment as it is applied.
    pod-security.kubernetes.io/warn: restricted

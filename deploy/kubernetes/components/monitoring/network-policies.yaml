# Give the namespace of your Prometheus the label letterworks/monitoring=true.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-monitoring
spec:
  podSelector: {matchLabels: {app.kubernetes.io/part-of: letterworks}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: {matchLabels: {letterworks/monitoring: "true"}}
      ports: [{port: 9000}]

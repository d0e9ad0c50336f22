# Lets Prometheus scrape the pods, and keeps the alert rules in a ConfigMap for it to load.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - network-policies.yaml
configMapGenerator:
  - name: letterworks-alerts
    files: [alerts.yaml]
    options: {disableNameSuffixHash: true}
patches:
  - target: {kind: Deployment}
    patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: any}
      spec:
        template:
          metadata:
            annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9000", prometheus.io/path: /q/metrics}

# Runs jobs in pods of their own, so that a search never slows a request.
# List it before the other components: they patch only the Deployments that exist by then.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - pods
patches:
  - target:
      kind: Deployment
      labelSelector: app.kubernetes.io/component=api,app.kubernetes.io/name in (design,evaluation,wordchain)
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value: {name: LETTERWORKS_JOBS_WORKERS, value: "0"}

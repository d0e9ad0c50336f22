# A worker is its service again, with no Service in front of it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../../base/design
  - ../../../base/evaluation
  - ../../../base/wordchain
nameSuffix: -worker
labels:
  - includeSelectors: true
    pairs: {app.kubernetes.io/component: worker}
patches:
  - target: {kind: Service}
    patch: |
      $patch: delete
      kind: Service
      metadata: {name: any}
  - target: {kind: Deployment}
    patch: |
      # A job's time is counted by the clock, so a worker that is short of CPU gives worse results.
      - {op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: "1"}
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 1}
      - {op: replace, path: /spec/maxReplicas, value: 6}

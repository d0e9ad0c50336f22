# A PostgreSQL cluster with a database and a role for each service, for the CloudNativePG operator.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - cluster.yaml
  - databases.yaml
  - network-policies.yaml
configMapGenerator:
  - name: letterworks
    namespace: letterworks
    behavior: merge
    literals:
      - DATABASE_ADDRESS=letterworks-postgres-rw:5432
      - DATABASE_OPTIONS=sslmode=verify-full&sslrootcert=/etc/letterworks/postgres/ca.crt
patches:
  # The Secret also holds the authority's key, which must stay out of the pods.
  - target: {kind: Deployment, labelSelector: letterworks/tier=backend}
    patch: |
      - op: add
        path: /spec/template/spec/volumes/-
        value:
          name: postgres-ca
          secret: {secretName: letterworks-postgres-ca, items: [{key: ca.crt, path: ca.crt}]}
      - op: add
        path: /spec/template/spec/containers/0/volumeMounts/-
        value: {name: postgres-ca, mountPath: /etc/letterworks/postgres, readOnly: true}
  - target: {kind: NetworkPolicy, name: to-postgres}
    patch: |
      - op: replace
        path: /spec/egress/0
        value:
          to: [{podSelector: {matchLabels: {cnpg.io/cluster: letterworks-postgres}}}]
          ports: [{port: 5432}]

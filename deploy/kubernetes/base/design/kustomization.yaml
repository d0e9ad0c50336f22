apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../backend
nameSuffix: -design
labels:
  - includeSelectors: true
    pairs: {app.kubernetes.io/name: design}
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: letterworks}
      spec:
        template:
          spec:
            containers:
              - name: application
                image: letterworks/design-service:1.1.0
                resources:
                  requests: {cpu: 100m, memory: 448Mi}
                  limits: {cpu: "2", memory: 1024Mi}
                env:
                  - {name: JDK_JAVA_OPTIONS, value: -Xmx512m}
                  - name: QUARKUS_DATASOURCE_JDBC_URL
                    value: jdbc:postgresql://$(DATABASE_ADDRESS)/letterworks_design?$(DATABASE_OPTIONS)
                  - name: QUARKUS_DATASOURCE_USERNAME
                    valueFrom: {secretKeyRef: {name: letterworks-design-database, key: username}}
                  - name: QUARKUS_DATASOURCE_PASSWORD
                    valueFrom: {secretKeyRef: {name: letterworks-design-database, key: password}}

apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../application
nameSuffix: -studio
labels:
  - includeSelectors: true
    pairs: {app.kubernetes.io/name: studio}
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
                image: letterworks/studio:1.0.0
                resources:
                  requests: {cpu: 250m, memory: 256Mi}
                  limits: {cpu: "2", memory: 512Mi}
                env:
                  - {name: JDK_JAVA_OPTIONS, value: -Xmx192m}

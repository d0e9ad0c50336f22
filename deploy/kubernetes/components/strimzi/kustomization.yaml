# A Kafka cluster with its topics and users, for the Strimzi operator.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
components:
  - ../kafka-tls
resources:
  - cluster.yaml
  - topics.yaml
  - users.yaml
  - network-policies.yaml
configMapGenerator:
  - name: letterworks
    namespace: letterworks
    behavior: merge
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=letterworks-kafka-bootstrap:9093
patches:
  - target: {kind: KafkaTopic|KafkaUser|KafkaNodePool}
    patch: |
      - {op: add, path: /metadata/labels, value: {strimzi.io/cluster: letterworks}}
  - target: {kind: NetworkPolicy, name: to-kafka}
    patch: |
      - op: replace
        path: /spec/egress/0
        value:
          to: [{podSelector: {matchLabels: {strimzi.io/name: letterworks-kafka}}}]
          ports: [{port: 9093}]

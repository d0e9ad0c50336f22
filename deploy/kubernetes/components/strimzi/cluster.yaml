apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: letterworks
spec:
  kafka:
    listeners:
      - name: tls
        port: 9093
        type: internal
        tls: true
        authentication: {type: scram-sha-512}
        networkPolicyPeers:
          - podSelector: {matchLabels: {letterworks/tier: backend}}
          - namespaceSelector: {matchLabels: {letterworks/pipeline: "true"}}
    authorization: {type: simple}
    config:
      auto.create.topics.enable: false
      default.replication.factor: 3
      offsets.topic.replication.factor: 3
      min.insync.replicas: 2
    # Strimzi's own pods must meet the namespace's Pod Security level too.
    template:
      pod:
        securityContext: &pod
          runAsNonRoot: true
          fsGroup: 1001
          seccompProfile: {type: RuntimeDefault}
      kafkaContainer:
        securityContext: &container
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
  entityOperator:
    topicOperator: {}
    userOperator: {}
    template:
      pod: {securityContext: *pod}
      topicOperatorContainer: {securityContext: *container}
      userOperatorContainer: {securityContext: *container}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: kafka
spec:
  replicas: 3
  roles: [controller, broker]
  storage: {type: persistent-claim, size: 20Gi, deleteClaim: false}
  resources:
    requests: {cpu: 250m, memory: 1Gi}
    limits: {memory: 1536Mi}

apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: letterworks
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: letterworks}
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: "1"}
  behavior:
    # A JVM that has just started is busy compiling, which is no reason for another.
    scaleUp: {stabilizationWindowSeconds: 60}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: letterworks
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {}

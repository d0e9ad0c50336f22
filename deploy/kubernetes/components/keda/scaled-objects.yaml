apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: letterworks-design-worker}
spec:
  scaleTargetRef: {name: letterworks-design-worker}
  triggers:
    - type: postgresql
      metadata: {dbName: letterworks_design, userName: letterworks_design}
      authenticationRef: {name: letterworks-design}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {name: letterworks-design}
spec:
  secretTargetRef: [{parameter: password, name: letterworks-design-database, key: password}]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: letterworks-evaluation-worker}
spec:
  scaleTargetRef: {name: letterworks-evaluation-worker}
  triggers:
    - type: postgresql
      metadata: {dbName: letterworks_evaluation, userName: letterworks_evaluation}
      authenticationRef: {name: letterworks-evaluation}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {name: letterworks-evaluation}
spec:
  secretTargetRef: [{parameter: password, name: letterworks-evaluation-database, key: password}]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: letterworks-wordchain-worker}
spec:
  scaleTargetRef: {name: letterworks-wordchain-worker}
  triggers:
    - type: postgresql
      metadata: {dbName: letterworks_wordchain, userName: letterworks_wordchain}
      authenticationRef: {name: letterworks-wordchain}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {name: letterworks-wordchain}
spec:
  secretTargetRef: [{parameter: password, name: letterworks-wordchain-database, key: password}]

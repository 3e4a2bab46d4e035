{{- if not .Values.settings.PDFWORKS_S3_BUCKET }}
{{- fail "Set settings.PDFWORKS_S3_BUCKET: pods share no disk." }}
{{- end }}
{{- range $role, $node := .Values.roles }}
{{- $scales := gt (int ($node.maxReplicas | default 0)) (int $node.replicas) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $.Release.Name }}-{{ $role }}
spec:
  {{- if not $scales }}
  replicas: {{ $node.replicas }}
  {{- end }}
  selector:
    matchLabels:
      app.kubernetes.io/instance: {{ $.Release.Name }}
      app.kubernetes.io/component: {{ $role }}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: pdfworks
        app.kubernetes.io/instance: {{ $.Release.Name }}
        app.kubernetes.io/component: {{ $role }}
    spec:
      serviceAccountName: {{ $.Values.serviceAccountName }}
      # Kubernetes would set PDFWORKS_PORT to the address of a Service named pdfworks.
      enableServiceLinks: false
      terminationGracePeriodSeconds: {{ add $.Values.drainSeconds 30 }}
      # This and the three unconfined settings are for the sandbox. Web nodes try it too, to say which tools work.
      hostUsers: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: { type: Unconfined }
        appArmorProfile: { type: Unconfined }
      containers:
        - name: pdfworks
          image: {{ required "Set image." $.Values.image | quote }}
          securityContext:
            procMount: Unmasked
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          envFrom:
            - secretRef: { name: {{ $.Values.settingsSecret }} }
          env:
            # Named here so that a pod without it fails, and does not start a database of its own.
            - name: PDFWORKS_DATABASE_URL
              valueFrom:
                secretKeyRef: { name: {{ $.Values.settingsSecret }}, key: PDFWORKS_DATABASE_URL }
            - { name: PDFWORKS_ROLE, value: {{ $role }} }
            - { name: PDFWORKS_BASE_URL, value: {{ required "Set baseUrl." $.Values.baseUrl | quote }} }
            - { name: PDFWORKS_MASTER_KEY_FILE, value: /etc/pdfworks/master-key.json }
            - { name: PDFWORKS_DRAIN_TIME, value: {{ $.Values.drainSeconds }}s }
            - { name: PDFWORKS_JSON_LOGS, value: 'on' }
            {{- range $name, $value := $.Values.settings }}
            - { name: {{ $name }}, value: {{ $value | quote }} }
            {{- end }}
          ports:
            - { name: http, containerPort: 8080 }
          startupProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 5
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /health/live, port: http }
            timeoutSeconds: 10
          readinessProbe:
            httpGet: { path: /health/ready, port: http }
            timeoutSeconds: 10
          # Requests keep coming for a moment after a pod is taken out of its Service.
          lifecycle:
            preStop:
              exec: { command: [sleep, '5'] }
          resources: {{ toJson $node.resources }}
          volumeMounts:
            - { name: keys, mountPath: /etc/pdfworks, readOnly: true }
            - { name: data, mountPath: /var/lib/pdfworks }
      volumes:
        - name: keys
          secret: { secretName: {{ $.Values.keysSecret }}, defaultMode: 288 } # 0440
        - name: data
          emptyDir: {}
{{- if $scales }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: {{ $.Release.Name }}-{{ $role }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ $.Release.Name }}-{{ $role }} }
  minReplicas: {{ $node.replicas }}
  maxReplicas: {{ $node.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
{{- end }}
{{- end }}

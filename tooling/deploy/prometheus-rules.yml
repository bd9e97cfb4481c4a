# Example alert rules for the gateway's metrics. See docs/operator/operating.md.
groups:
  - name: portal
    rules:
      - alert: PortalDatabaseDown
        expr: portal_database_up == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} can't reach the database."

      - alert: PortalNotTakingHeartbeats
        expr: min(portal_listening_seconds) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No replica with the device role is running, so no alert can open.

      - alert: PortalAlertsLate
        expr: max(portal_engine_lag_seconds) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The alert engine is over a minute behind. Check the workers, or add one.

      - alert: PortalHeartbeatsWaiting
        expr: max(portal_deferred_heartbeat_age_seconds) > 120
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Accepted heartbeats wait to be applied. Check the workers, or add one.

      - alert: PortalJobsLate
        expr: max by (exported_job) (portal_job_delay_seconds) > 120
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'A job of the kind {{ $labels.exported_job }} has waited over two minutes.'

      - alert: PortalPaymentMismatches
        expr: max(portal_payment_mismatches) > 0
        for: 2h
        labels: { severity: warning }
        annotations:
          summary: The books and Stripe disagree. Run list-mismatches.

      - alert: PortalReconciliationLate
        expr: max(portal_reconciliation_age_seconds) > 3 * 3600
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The books haven't been compared with Stripe's for three hours. Run check-stripe.

      - alert: PortalPoolExhausted
        expr: >-
          histogram_quantile(0.95,
            sum by (instance, queue, le) (rate(portal_wait_seconds_bucket{queue=~".+_pool"}[5m]))
          ) > 0.25
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Calls on {{ $labels.instance }} wait for a connection of the {{ $labels.queue }}.'

      - alert: PortalFailingCalls
        expr: >-
          sum(rate(portal_http_requests_total{status=~"5.."}[5m]))
            / sum(rate(portal_http_requests_total[5m])) > 0.01
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: More than one call in a hundred fails.

# See docs/operator/deploying.md. Settings come from .env; start from .env.example.
name: kestrel

x-image: &image
  context: .
  dockerfile: tooling/deploy/Dockerfile

# Docker keeps logs without a limit unless it is given one.
x-service: &service
  logging: { driver: json-file, options: { max-size: 20m, max-file: '5' } }

# The demo stack names another file here, so that it never reads production's settings.
x-settings: &settings [{ path: '${SETTINGS_FILE:-.env}', required: false }]

# `up --build` leaves out the services of a profile, so these are built whenever they are run.
x-tool: &tool
  <<: *service
  pull_policy: build

x-gateway: &gateway
  <<: *service
  build: { <<: *image, target: gateway }
  env_file: *settings
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    DATA_DIR: /data
    DATABASE_URL: &database postgres://portal:${POSTGRES_PASSWORD:?set it in .env}@postgres/portal
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
    SESSION_SECRET: ${SESSION_SECRET:?set it in .env}
    PLATFORM_TOKEN: ${PLATFORM_TOKEN:?set it in .env}
    SMTP_URL: ${SMTP_URL:-smtp://mailpit:1025}
    DEMO: ${DEMO:-}
    # Not published, and nginx doesn't pass it on.
    METRICS_PORT: 9464
    # Only nginx can reach a gateway, from the private network that Compose makes.
    TRUST_PROXY: uniquelocal
  volumes: [files:/data, releases:/releases:ro]
  depends_on:
    postgres: { condition: service_healthy }
    mailpit: { condition: service_healthy }
  healthcheck:
    test:
      [
        CMD,
        node,
        -e,
        "fetch('http://127.0.0.1:3000/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))",
      ]
    interval: 5s
    start_period: 60s
  # Longer than SHUTDOWN_TIMEOUT_SECONDS.
  stop_grace_period: 30s
  restart: unless-stopped

# No publisher depends on another, so `docker compose up --build remote-alerts` deploys that alone.
# One that is refused tries again, in case the host that it needs is being published beside it.
x-publisher: &publisher
  <<: *service
  volumes: [releases:/releases]
  restart: on-failure:5

x-published: &published
  condition: service_completed_successfully

services:
  postgres:
    <<: *service
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: portal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=portal]
      interval: 2s
      start_period: 30s
    restart: unless-stopped

  mailpit:
    <<: *service
    image: axllent/mailpit:v1.27
    user: nobody
    ports: ['127.0.0.1:${MAILPIT_PORT:-8025}:8025']
    healthcheck:
      test: [CMD, /mailpit, readyz]
      interval: 5s
    restart: unless-stopped

  gateway-1: *gateway
  gateway-2: *gateway

  nginx:
    <<: *service
    build: { <<: *image, target: nginx }
    environment:
      GATEWAYS: gateway-1:3000 gateway-2:3000
      FRONT_PROXY: ${FRONT_PROXY:-}
      BEHIND_PUBLISHED_PORT: 1
      PROXY_SOCKET: /sockets/nginx.sock
      SENTRY_DSN: ${SENTRY_DSN:-}
    ports: ['${HOST:-127.0.0.1}:${PORT:-3000}:8080']
    volumes: [releases:/releases:ro, sockets:/sockets]
    depends_on:
      # Not until they are healthy: nginx serves with whichever of them answers.
      gateway-1: { condition: service_started }
      gateway-2: { condition: service_started }
      host: *published
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:8080/healthz']
      interval: 5s
      start_period: 120s
    restart: unless-stopped

  # Ends TLS, with a certificate that it gets for PUBLIC_URL. COMPOSE_PROFILES=tls turns it on.
  caddy:
    <<: *service
    profiles: [tls]
    build: { <<: *image, target: caddy }
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
    ports:
      - ${TLS_HOST:-0.0.0.0}:${HTTP_PORT:-80}:80
      - ${TLS_HOST:-0.0.0.0}:${HTTPS_PORT:-443}:443
    volumes: [certificates:/data, sockets:/sockets]
    depends_on:
      nginx: { condition: service_started }
    restart: unless-stopped

  host:
    <<: *publisher
    build: { <<: *image, target: publisher, args: [PACKAGE=host] }
  remote-auth:
    <<: *publisher
    build: { <<: *image, target: publisher, args: [PACKAGE=remote-auth] }
  remote-customers:
    <<: *publisher
    build: { <<: *image, target: publisher, args: [PACKAGE=remote-customers] }
  remote-alerts:
    <<: *publisher
    build: { <<: *image, target: publisher, args: [PACKAGE=remote-alerts] }
  remote-revenue:
    <<: *publisher
    build: { <<: *image, target: publisher, args: [PACKAGE=remote-revenue] }
  remote-licenses:
    <<: *publisher
    build: { <<: *image, target: publisher, args: [PACKAGE=remote-licenses] }
  remote-discover:
    <<: *publisher
    build: { <<: *image, target: publisher, args: [PACKAGE=remote-discover] }

  # docker compose run --rm npm run rollback -- remote-alerts
  npm:
    <<: *tool
    profiles: [tools]
    build: { <<: *image, target: workspace }
    entrypoint: [npm]
    environment:
      RELEASES_DIR: /releases
      GATEWAY_URL: http://nginx:8080
      PLATFORM_TOKEN: ${PLATFORM_TOKEN:?set it in .env}
    volumes: [releases:/releases]

  # Backup and restore; see docs/operator/operating.md.
  data:
    <<: *tool
    profiles: [tools]
    build: { <<: *image, target: data }
    env_file: *settings
    environment:
      DATA_DIR: /data
      DATABASE_URL: *database
    volumes: [files:/data]
    depends_on:
      postgres: { condition: service_healthy }

  e2e:
    <<: *tool
    profiles: [e2e]
    build: { <<: *image, target: e2e }
    environment:
      PORTAL_URL: http://nginx:8080
    shm_size: 1gb
    depends_on:
      gateway-1: { condition: service_healthy }
      gateway-2: { condition: service_healthy }
      nginx: { condition: service_healthy }
      remote-auth: *published
      remote-customers: *published
      remote-alerts: *published
      remote-revenue: *published
      remote-licenses: *published
      remote-discover: *published

volumes:
  certificates:
  database:
  files:
  releases:
  sockets:

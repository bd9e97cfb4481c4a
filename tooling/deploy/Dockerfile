# Every image of docker-compose.yml. Each only runs the scripts that also run without Docker.
FROM node:24-bookworm-slim AS base
RUN install -d -o node -g node /app /data /releases
USER node
WORKDIR /app

FROM base AS packages
COPY --chown=node pnpm-lock.yaml pnpm-workspace.yaml ./
RUN npx --yes pnpm@12.30.1 fetch

FROM packages AS workspace
COPY --chown=node . .
RUN CI=true npm run build -- gateway

FROM workspace AS package
ARG PACKAGE=host
RUN node tooling/run.mjs build-publisher "$PACKAGE" /tmp/publisher

# Holds one built package, and publishes it when the container starts.
FROM base AS publisher
COPY --from=package /tmp/publisher publisher
ENV RELEASES_DIR=/releases
CMD ["node", "publisher/publish.cjs"]

# Without the source, so that only a change to the dependencies installs them again.
FROM packages AS gateway-libraries
COPY --chown=node package.json ./
COPY --chown=node gateway/package.json gateway/
COPY --chown=node shared-contracts/package.json shared-contracts/
RUN rm -rf node_modules && npx --yes pnpm@12.30.1 install --frozen-lockfile --prod --filter @portal/gateway

FROM base AS gateway
COPY --from=gateway-libraries /app/node_modules node_modules
COPY --from=gateway-libraries /app/gateway/node_modules gateway/node_modules
COPY --from=workspace /app/gateway/dist gateway/dist
COPY --from=workspace /app/site-agent/dist site-agent/dist
COPY gateway/migrations gateway/migrations
COPY docs docs
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data RELEASES_DIR=/releases
CMD ["node", "--enable-source-maps", "gateway/dist/main.cjs"]

# For a customer's site, not for Compose. It runs from its volume, so that its upgrades last.
FROM node:24-bookworm-slim AS site-agent
RUN apt-get update && apt-get install -y --no-install-recommends ffmpeg \
  && rm -rf /var/lib/apt/lists/* && install -d -o node -g node /state
COPY --from=workspace /app/site-agent/dist/site-agent.mjs /app/site-agent.mjs
USER node
VOLUME /state
ENTRYPOINT ["sh", "-c", "[ -e /state/site-agent.mjs ] || cp /app/site-agent.mjs /state; exec node /state/site-agent.mjs --state /state \"$@\"", "site-agent"]

# Debian's nginx, because the official image has no brotli module.
FROM debian:bookworm-slim AS nginx
RUN apt-get update && apt-get install -y --no-install-recommends nginx-light libnginx-mod-http-brotli-static curl \
  && rm -rf /var/lib/apt/lists/* && install -d -o 1000 -g 1000 /releases /sockets
COPY tooling/deploy/nginx.conf.template tooling/deploy/run-nginx.sh /deploy/
USER 1000
ENV RELEASES_DIR=/releases
STOPSIGNAL SIGQUIT
CMD ["sh", "/deploy/run-nginx.sh"]

FROM caddy:2.11 AS caddy
RUN chown -R 1000:1000 /data /config
COPY tooling/deploy/Caddyfile tooling/deploy/run-caddy.sh /deploy/
USER 1000
CMD ["sh", "/deploy/run-caddy.sh"]

# On the database's own image, because pg_dump has to be as new as the server.
FROM postgres:17-bookworm AS data
RUN install -d -o 1000 -g 1000 /data
COPY --from=workspace /usr/local/bin/node /usr/local/bin/node
COPY --from=workspace /app /app
USER 1000
WORKDIR /app
ENTRYPOINT ["node", "tooling/run.mjs"]

# The browser comes before the source, so that a change to the source doesn't install it again.
FROM packages AS e2e
USER root
RUN apt-get update && apt-get install -y --no-install-recommends chromium && rm -rf /var/lib/apt/lists/*
USER node
COPY --chown=node . .
RUN CI=true npm run build -- gateway
CMD ["npm", "run", "smoke"]

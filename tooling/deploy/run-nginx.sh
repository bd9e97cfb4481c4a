#!/bin/sh
# Fills in nginx.conf.template and runs nginx on it, in its container and in `npm run test:full` alike.
set -eu

: "${GATEWAYS:?the host:port of each gateway, separated by spaces}" "${RELEASES_DIR:?the releases folder}"
work_dir=${WORK_DIR:-/tmp/nginx}
sentry_origin=$(echo "${SENTRY_DSN:-}" | sed -E 's#^(https?://)[^@]*@([^/]+).*#\1\2#')
# Each is a backup too, so that a rolling restart never leaves all of them marked as down.
servers() {
  for gateway in $1; do printf 'server %s fail_timeout=5s; server %s backup max_fails=0; ' "$gateway" "$gateway"; done
}

mkdir -p "$work_dir"
sed -e "s#\${WORK_DIR}#$work_dir#" \
  -e "s#\${RELEASES_DIR}#$RELEASES_DIR#" \
  -e "s#\${LISTEN}#${LISTEN:-8080}#" \
  -e "s#\${ACCESS_LOG}#${ACCESS_LOG:-/dev/stdout}#" \
  -e "s#\${FRONT_PROXY}#${FRONT_PROXY:-unix:}#" \
  -e "s#\${SENTRY_ORIGIN}#$sentry_origin#" \
  -e "s#\${GATEWAY_SERVERS}#$(servers "$GATEWAYS")#" \
  -e "s#\${DEVICE_GATEWAY_SERVERS}#$(servers "${DEVICE_GATEWAYS:-$GATEWAYS}")#" \
  "$(dirname "$0")/nginx.conf.template" >"$work_dir/nginx.conf"

PATH=$PATH:/usr/sbin
exec nginx -e stderr -c "$work_dir/nginx.conf"

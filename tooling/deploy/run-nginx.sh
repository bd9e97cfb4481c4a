#!/bin/sh
# Fills in nginx.conf.template and runs nginx on it, in its container and in `npm run test:full` alike.
set -euf

: "${GATEWAYS:?the host:port of each gateway, separated by spaces}" "${RELEASES_DIR:?the releases folder}"
work_dir=${WORK_DIR:-/tmp/nginx}
proxy_socket=${PROXY_SOCKET:-$work_dir/nginx.sock}
sentry_origin=$(echo "${SENTRY_DSN:-}" | sed -E 's#^(https?://)[^@]*@([^/]+).*#\1\2#')

# A connection to a published port comes from the container's router, and not from 127.0.0.1.
router_address() {
  [ -n "${BEHIND_PUBLISHED_PORT:-}" ] || return 0
  awk '$2 == "00000000" { print $3; exit }' /proc/net/route | sed -E 's/(..)(..)(..)(..)/0x\4 0x\3 0x\2 0x\1/' |
    xargs -r printf '%d.%d.%d.%d'
}

front_proxies() {
  for proxy in $(echo "${FRONT_PROXY:-}" | tr , ' '); do
    case $proxy in
      localhost | 127.0.0.1 | ::1) printf 'set_real_ip_from %s; ' 127.0.0.1 ::1 $(router_address) ;;
      *://* | *.*:* | *[!0-9A-Za-z.:/_-]*)
        echo "FRONT_PROXY takes addresses or ranges without a port, or localhost, and not \"$proxy\"." >&2
        exit 1
        ;;
      *) printf 'set_real_ip_from %s; ' "$proxy" ;;
    esac
  done
}

# A name server that is silent must not hold up the start for long.
addresses_of() {
  RES_OPTIONS='timeout:2 attempts:1' getent ahosts "$1" | awk '{ print $1 ~ /:/ ? "[" $1 "]" : $1 }' | sort -u
}

# Each is a backup too, so that a rolling restart never leaves all of them marked as down.
servers() {
  for gateway in $1; do
    name=$(echo "${gateway%:*}" | tr -d '[]')
    for address in $(addresses_of "$name"); do
      server=$address:${gateway##*:}
      echo "server $server fail_timeout=5s; server $server backup max_fails=0;"
    done
  done
}

# Succeeds if the file has changed. When no name is found, the last addresses stay.
update_upstream() {
  found=$(servers "$2")
  [ -n "$found" ] && [ "$found" != "$(cat "$work_dir/$1")" ] && echo "$found" >"$work_dir/$1"
}

update_upstreams() {
  changed=false
  if update_upstream gateways.conf "$GATEWAYS"; then changed=true; fi
  if update_upstream device-gateways.conf "${DEVICE_GATEWAYS:-$GATEWAYS}"; then changed=true; fi
  $changed
}

# nginx itself looks a name up only as it starts, and doesn't start if it finds nothing.
follow_gateways() {
  while sleep 2 && kill -0 $$ 2>/dev/null; do
    if update_upstreams; then kill -HUP $$; fi
  done
}

front_proxies=$(front_proxies)
mkdir -p "$work_dir"
rm -f "$proxy_socket"
sed -e "s#\${WORK_DIR}#$work_dir#" \
  -e "s#\${RELEASES_DIR}#$RELEASES_DIR#" \
  -e "s#\${LISTEN}#${LISTEN:-8080}#" \
  -e "s#\${PROXY_SOCKET}#$proxy_socket#" \
  -e "s#\${ACCESS_LOG}#${ACCESS_LOG:-/dev/stdout}#" \
  -e "s#\${FRONT_PROXIES}#$front_proxies#" \
  -e "s#\${SENTRY_ORIGIN}#$sentry_origin#" \
  "$(dirname "$0")/nginx.conf.template" >"$work_dir/nginx.conf"

# An upstream can't be empty.
echo 'server 127.0.0.1:1 down;' | tee "$work_dir/gateways.conf" >"$work_dir/device-gateways.conf"
update_upstreams || echo "None of the gateways was found yet: $GATEWAYS" >&2
follow_gateways >/dev/null 2>&1 &

PATH=$PATH:/usr/sbin
exec nginx -e stderr -c "$work_dir/nginx.conf"

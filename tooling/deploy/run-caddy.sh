#!/bin/sh
# Runs Caddy for the host name in PUBLIC_URL.
set -eu

case ${PUBLIC_URL:-} in
  https://?*) ;;
  *)
    echo "The tls profile needs a PUBLIC_URL that begins with https://, and not \"${PUBLIC_URL:-}\"." >&2
    exit 1
    ;;
esac

SITE_NAME=$(echo "$PUBLIC_URL" | sed -E 's#^https://([^/:]+).*#\1#')
export SITE_NAME
exec caddy run --config "$(dirname "$0")/Caddyfile"

# Stand-ins for the base images, for `npm run test:full -- images` on a machine without Docker.
# Each has the programs, user and command that this project relies on in the real image.
FROM scratch AS debian
COPY debian /
COPY machine.crt /usr/local/share/ca-certificates/
RUN update-ca-certificates
ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

FROM debian AS conda
COPY micromamba /usr/bin/
ENV MAMBA_ROOT_PREFIX=/tmp/mamba CONDA_CHANNELS=conda-forge MAMBA_ALWAYS_YES=true
RUN micromamba create --quiet --prefix /opt/node nodejs=24
RUN micromamba create --quiet --prefix /opt/postgres postgresql=17
RUN micromamba create --quiet --prefix /opt/tools mailpit caddy=2.11

FROM debian AS node
COPY --from=conda /opt/node/bin /usr/local/bin
COPY --from=conda /opt/node/lib /usr/local/lib
RUN useradd --uid 1000 --create-home node
ARG NPM_REGISTRY
ENV NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt npm_config_registry=$NPM_REGISTRY

FROM debian AS postgres
COPY --from=conda /opt/postgres /opt/postgres
# The `data` image copies Node's one file, and conda-forge's Node also needs its libraries.
COPY --from=conda /opt/node/lib /usr/local/lib
COPY start-postgres.sh /usr/local/bin/
RUN useradd --uid 999 postgres && install -d -o postgres -m 700 /var/lib/postgresql/data
ENV PATH=$PATH:/opt/postgres/bin PGDATA=/var/lib/postgresql/data
CMD ["setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups", "sh", "/usr/local/bin/start-postgres.sh"]

FROM debian AS mailpit
COPY --from=conda /opt/tools/bin/mailpit /mailpit
ENTRYPOINT ["/mailpit"]

FROM debian AS caddy
COPY --from=conda /opt/tools/bin/caddy /usr/bin/caddy
RUN mkdir -p /config/caddy /data/caddy /etc/caddy
ENV XDG_CONFIG_HOME=/config XDG_DATA_HOME=/data

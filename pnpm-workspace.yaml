packages:
  - host
  - remote-*
  - shared-*
  - gateway
  - site-agent
  - tooling
  - e2e

catalog:
  lucide-react: ^1.90.0
  react: ~19.3.0
  react-dom: ~19.3.0
  react-router-dom: ~7.18.0
  zod: ~4.6.0

overrides:
  # With the gateway's sharp as an optional peer, some packages would get a second copy of webpack.
  minimizer-webpack-plugin>sharp: '-'
  # Later versions need Node 22, as do those of @fastify/cookie, @simplewebauthn/server and knip.
  fastify>light-my-request: ~6.6.0
  xml2js>sax: ^1.8.1

# None of these needs its install script: binaries come in packages of their own.
allowBuilds:
  '@parcel/watcher': false
  '@swc/core': false
  canvas: false
  core-js-pure: false
  esbuild: false
  unrs-resolver: false

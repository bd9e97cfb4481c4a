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

# With the gateway's sharp as an optional peer, some packages would get a second copy of webpack.
overrides:
  minimizer-webpack-plugin>sharp: '-'

# None of these needs its install script: binaries come in packages of their own.
allowBuilds:
  '@parcel/watcher': false
  '@swc/core': false
  canvas: false
  core-js-pure: false
  esbuild: false
  unrs-resolver: false

packages:
  - packages/*
  - examples/*
  # Mastra needs Node 22, so this example is installed with npm, outside the workspace.
  - "!examples/mastra"
  - test
  - bench

# `corepack pnpm demo` and `corepack pnpm test` install by themselves.
verifyDepsBeforeRun: install
# Several peers declare a newer Node than they need; the suite runs them on Node 20.
engineStrict: false
ignoredBuiltDependencies:
  - cpu-features
  - esbuild
  - eslint-plugin-n8n-nodes-base
  - isolated-vm
  - protobufjs
  - ssh2
# Scripts set environment variables the same way on every platform.
shellEmulator: true
# dd-trace's native add-ons, which the tests do not use.
ignoredOptionalDependencies:
  - "@datadog/*"
  - oxc-parser
overrides:
  # It pins an older `ai`, and the two copies' types do not mix.
  "@ai-sdk/otel>ai": ^7.1.21

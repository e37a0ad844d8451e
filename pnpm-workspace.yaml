packages:
  - packages/*
  - models/*
  - apps/*

# .npmrc silences npm's banner; pnpm should still speak.
loglevel: info

# Each ships the binaries we use. onnxruntime-node's script only adds CUDA libraries.
ignoredBuiltDependencies:
  - core-js
  - esbuild
  - msgpackr-extract
  - onnxruntime-node

#!/usr/bin/env bash
# Packs the workspace, installs the tarballs outside it with plain npm, and runs them.
# Where onnxruntime-node's CUDA download fails, this proves that the runtime survives it.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cd "$root"
PATH="$root/node_modules/.bin:$PATH" pnpm --recursive --filter '!@kec/bench' --filter '!kec-monorepo' \
  --config.ignore-scripts=true pack --pack-destination "$scratch" >/dev/null

cd "$scratch"
echo '{ "private": true }' >package.json
npm install --no-audit --no-fund --loglevel=error ./*.tgz
[ -d node_modules/onnxruntime-node ] || echo "npm removed onnxruntime-node, so the kept copy is in use."

node --input-type=module --eval '
  import assert from "node:assert";
  import { compile, floats, tf } from "@kec/runtime";
  assert.deepEqual([...(await compile((x) => tf.square(x)).run(floats([2, 3]))).data], [4, 9]);
'
node_modules/.bin/kec explain "$root/examples/support-chat.txt" --json | grep -q '"kind":'
node_modules/.bin/kec knowledge "I failed my driving test again." --json | grep -q '"xReact":\[{'
node_modules/.bin/kec event2mind infer "PersonX выпил кофе" --json | grep -q '"xIntent":\[{'
echo "The packed packages install and run."

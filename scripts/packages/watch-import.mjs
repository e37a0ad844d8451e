// Imports a package, and prints what that started: sockets, look-ups, processes, threads, timers and native addons.
import { createHook } from "node:async_hooks";

const STARTS = /^(TCP|UDP|TLS|HTTP|GETADDRINFO|QUERY|PROCESS|WORKER|Timeout)/;
/** @type {Set<string>} */
const started = new Set();

process.dlopen = (_module, path) => void started.add(path);
createHook({ init: (_id, type) => void (STARTS.test(type) && started.add(type)) }).enable();
process.on("exit", () => console.log(JSON.stringify([...started])));
await import(process.argv[2]);

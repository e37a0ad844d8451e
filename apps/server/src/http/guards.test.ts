import { expect, test } from "vitest";
import { checkExposure, checkSite, checkToken } from "./guards.js";

const TOKEN = "0123456789abcdef";

test.each(["127.0.0.1", "127.8.0.1", "::1", "localhost"])("%s needs no token", (host) => {
  expect(() => checkExposure(host, undefined)).not.toThrow();
});

test.each(["0.0.0.0", "::", "", "192.0.2.1", "127.0.0.1.example", "localhost.example"])("%j needs a token", (host) => {
  expect(() => checkExposure(host, undefined)).toThrow("KEC_TOKEN");
  expect(() => checkExposure(host, "short")).toThrow("at least 16");
  expect(() => checkExposure(host, TOKEN)).not.toThrow();
});

test.each([
  [{ host: "localhost:80" }, false, undefined],
  [{ host: "[::1]:8765", origin: "http://[::1]:8765" }, false, undefined],
  [{ host: "kec.example", origin: "https://kec.example" }, true, undefined],
  [{}, false, "loopback"],
  [{ host: "other.example:8765", origin: "http://other.example:8765" }, false, "loopback"],
  [{ host: "localhost:8765", origin: "http://localhost:3000" }, false, "other sites"],
  [{ host: "localhost:8765", origin: "null" }, false, "other sites"],
  [{ host: "kec.example", origin: "https://other.example" }, true, "other sites"],
])("headers %j, with a token: %s", (headers, hasToken, refusal) => {
  if (refusal) expect(() => checkSite(headers, hasToken)).toThrow(refusal);
  else expect(() => checkSite(headers, hasToken)).not.toThrow();
});

test("takes the whole token and nothing else", () => {
  expect(() => checkToken({ authorization: `bearer ${TOKEN}` }, TOKEN)).not.toThrow();
  for (const authorization of [undefined, "Bearer ", TOKEN, `Bearer ${TOKEN}0`, `Bearer ${TOKEN.slice(0, -1)}`]) {
    expect(() => checkToken({ authorization }, TOKEN)).toThrow("missing or wrong");
  }
});

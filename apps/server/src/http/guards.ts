// Who may use the server: anyone with the token or, where there is none, programs and our own page on this machine.
import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { BlockList, isIP } from "node:net";
import { InputError } from "@kec/core-graph";

const SHORTEST_TOKEN = 16;
const MAKE_TOKEN = "Set KEC_TOKEN to a secret, such as the output of: openssl rand -hex 24";

const LOOPBACK: BlockList = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

function isLoopback(host: string): boolean {
  return host === "localhost" || (isIP(host) > 0 && LOOPBACK.check(host, isIP(host) === 6 ? "ipv6" : "ipv4"));
}

export function checkExposure(host: string, token: string | undefined): void {
  if (token === undefined) {
    if (isLoopback(host)) return;
    throw new InputError("TOKEN_REQUIRED", `Other machines could reach "${host}", so it needs a token. ${MAKE_TOKEN}`);
  }
  if (token.length >= SHORTEST_TOKEN && /^[!-~]+$/.test(token)) return;
  throw new InputError(
    "WEAK_TOKEN",
    `The token needs at least ${SHORTEST_TOKEN} ASCII characters, without spaces. ${MAKE_TOKEN}`,
  );
}

function parseUrl(url: string): URL | undefined {
  return URL.canParse(url) ? new URL(url) : undefined;
}

/** Refuses what a page on another site can make a browser send. */
export function checkSite({ host = "", origin }: IncomingHttpHeaders, hasToken: boolean): void {
  const name = parseUrl(`http://${host}`)?.hostname.replace(/^\[|\]$/g, "") ?? "";
  // DNS rebinding gives a site our address, but neither a loopback name nor the token.
  if (!hasToken && !isLoopback(name)) {
    throw new InputError("WRONG_HOST", "Without a token, the server answers only as localhost or a loopback address.");
  }
  if (origin !== undefined && parseUrl(origin)?.host !== host.toLowerCase()) {
    throw new InputError("WRONG_ORIGIN", "Pages on other sites are refused. A proxy must pass the Host header on.");
  }
}

/** Digests have one length, so the comparison's time says nothing about the token's. */
function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

export function checkToken({ authorization = "" }: IncomingHttpHeaders, token: string): void {
  if (timingSafeEqual(digest(/^Bearer +(.+)/i.exec(authorization)?.[1] ?? ""), digest(token))) return;
  throw new InputError("WRONG_TOKEN", "The token is missing or wrong. Send the header Authorization: Bearer TOKEN.");
}

export const SECURITY_HEADERS: Record<string, string> = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

import { readFile } from "node:fs/promises";
import { REPORT_CSS } from "@kec/report";
import { PAGE_SCRIPT, STATIC_FOLDER } from "../paths.js";

export interface PageFile {
  type: string;
  read(): Promise<string>;
}

function staticFile(name: string): Promise<string> {
  return readFile(new URL(name, STATIC_FOLDER), "utf8");
}

export const PAGE_FILES: Record<string, PageFile> = {
  "/": { type: "text/html", read: () => staticFile("index.html") },
  "/icon.svg": { type: "image/svg+xml", read: () => staticFile("icon.svg") },
  "/page.css": { type: "text/css", read: async () => REPORT_CSS + (await staticFile("page.css")) },
  "/page.js": { type: "text/javascript", read: () => readFile(PAGE_SCRIPT, "utf8") },
};

// This file lies directly in src/, as deep as the bundles do in dist/.
import { extname } from "node:path";

export const MODEL_PROCESS: URL = new URL(`model-process${extname(import.meta.url)}`, import.meta.url);
export const PAGE_SCRIPT: URL = new URL("../dist/page.js", import.meta.url);
export const STATIC_FOLDER: URL = new URL("../static/", import.meta.url);

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@kec/core-graph";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { z } from "zod";
import { readJsonFile, writeFileAtomic, writeFolderAtomic } from "./index.js";

let folder = "";
let path = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "kec-files-"));
  path = join(folder, "out");
});
afterEach(() => rmSync(folder, { recursive: true }));

describe("writeFileAtomic", () => {
  test.each([["ab"], [Buffer.from("ab")], [[Buffer.from("a"), Buffer.from("b")]]])(
    "writes %j into new folders",
    async (data) => {
      await writeFileAtomic(join(path, "deep", "file"), data);
      expect(readFileSync(join(path, "deep", "file"), "utf8")).toBe("ab");
    },
  );

  test("keeps the old file, and nothing else, when the data fails midway", async () => {
    writeFileSync(path, "old");
    function* failing() {
      yield Buffer.from("new");
      throw new Error("broke");
    }
    await expect(writeFileAtomic(path, failing())).rejects.toThrow("broke");
    expect([readFileSync(path, "utf8"), readdirSync(folder)]).toEqual(["old", ["out"]]);
  });

  test.skipIf(process.platform === "win32")("keeps a private file private", async () => {
    writeFileSync(path, "old", { mode: 0o600 });
    await writeFileAtomic(path, "new");
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  test("refuses a folder, or a path through a file", async () => {
    await expect(writeFileAtomic(folder, "")).rejects.toThrow(InputError);
    writeFileSync(path, "old");
    await expect(writeFileAtomic(join(path, "inside"), "")).rejects.toThrow(InputError);
  });
});

describe("writeFolderAtomic", () => {
  const fillWith = (name) => async (temporary) => writeFileSync(join(temporary, name), "");

  test.each([false, true])("fills a folder (there already, empty: %s)", async (exists) => {
    if (exists) mkdirSync(path);
    await writeFolderAtomic(`${path}/`, fillWith("a"));
    expect([readdirSync(folder), readdirSync(path)]).toEqual([["out"], ["a"]]);
  });

  test("refuses a folder that has files, even ones that arrived while it worked", async () => {
    const overtaken = writeFolderAtomic(path, () => writeFolderAtomic(path, fillWith("first")));
    await expect(overtaken).rejects.toMatchObject({ code: "FOLDER_NOT_EMPTY" });
    await expect(writeFolderAtomic(path, fillWith("late"))).rejects.toMatchObject({ code: "FOLDER_NOT_EMPTY" });
    expect([readdirSync(folder), readdirSync(path)]).toEqual([["out"], ["first"]]);
  });

  test("leaves nothing when filling fails", async () => {
    await expect(writeFolderAtomic(path, fillWith("no/such"))).rejects.toThrow("ENOENT");
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe("readJsonFile", () => {
  const schema = z.object({ layers: z.array(z.object({ width: z.number() })) });

  test("reads past a byte order mark", async () => {
    writeFileSync(path, '\uFEFF{"layers": [{"width": 3}]}\r\n');
    expect(await readJsonFile(path, schema)).toEqual({ layers: [{ width: 3 }] });
  });

  test.each([
    [undefined, ": no such file"],
    ['{"layers": [', " is not UTF-8 JSON"],
    ['{"layers": [{"width": "3"}]}', ", field layers[0].width: "],
  ])("names the file and the fault in %j", async (content, fault) => {
    if (content) writeFileSync(path, content);
    const error = await readJsonFile(path, schema).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(path + fault);
  });
});

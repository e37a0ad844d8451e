import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { build } from "tsup";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PAGE } from "../../tsup.config.js";
import { startServer } from "../index.js";
import { eventually, findProgram, kec, LABELLED, scratch, trainTiny } from "../processes.test-support.js";

const TOKEN = "0123456789abcdef";
const MARKUP = "<img src=x onerror=alert(1)> you never listen to me";
const executablePath = findProgram("chromium");

describe.skipIf(!executablePath)("the page, in Chromium", () => {
  let model, server, browser;

  beforeAll(async () => {
    model = (await trainTiny()).out;
    [server, browser] = await Promise.all([
      startServer({ model, port: 0, token: TOKEN }),
      chromium.launch({ executablePath }),
      process.env.KEC_TEST_BUILD || build({ ...PAGE, config: false }),
    ]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  async function openPage(options) {
    const page = await browser.newPage(options);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    expect((await page.goto(server.url)).headers()["content-security-policy"]).toContain("default-src 'none'");
    return page;
  }

  async function signIn(page, token = TOKEN) {
    await page.locator("#token:focus").waitFor();
    await page.keyboard.type(`${token}\n`);
  }

  async function tabTo(page, selector) {
    for (let presses = 0; presses < 40; presses++) {
      if (await page.locator(`${selector}:focus`).count()) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${selector}`);
  }

  function drop(page, name, bytes) {
    return page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...bytes]],
    );
  }

  test("by keyboard: explains a chat, takes corrections, and downloads data that kec train accepts", async () => {
    const page = await openPage();
    const { keyboard } = page;
    await tabTo(page, "#chat");
    await keyboard.insertText(`Ann: I sold your bike today.\nBob: ${MARKUP}\nAnn: I am sorry.`);
    await keyboard.press("Control+Enter");
    await signIn(page, "a-wrong-token");
    await page.getByText("That token is wrong").waitFor();
    await signIn(page);
    await page.locator("#result:focus").waitFor();
    expect(await page.locator(".said").nth(1).textContent()).toBe(MARKUP);

    await tabTo(page, "#correct-2");
    await keyboard.press("Enter");
    while (!(await page.getByLabel("disgust").isChecked())) await keyboard.press("ArrowRight");
    for (const turn of [2, 1]) {
      const box = `#causes [value="${turn}"]`;
      await tabTo(page, box);
      if ((await page.isChecked(box)) !== (turn === 1)) await keyboard.press("Space");
    }
    await keyboard.press("Enter");
    await page.locator(".turn.disgust #correct-2:focus").waitFor();
    expect(await page.locator(".turn:nth-child(2) .arc").getAttribute("class")).toMatch(/from1 to2/);

    await drop(
      page,
      "more.jsonl",
      Buffer.from(
        LABELLED.slice(0, 2)
          .map((one) => JSON.stringify(one))
          .join("\n"),
      ),
    );
    await page.locator("#result:focus", { hasText: LABELLED[0].id }).waitFor();
    await tabTo(page, "#next");
    await keyboard.press("Enter");
    await page.locator("#result:focus", { hasText: LABELLED[1].id }).waitFor();
    await tabTo(page, "#keep");
    await keyboard.press("Space");
    await tabTo(page, "#download");
    const [download] = await Promise.all([page.waitForEvent("download"), keyboard.press("Enter")]);
    const file = join(await scratch(), download.suggestedFilename());
    await download.saveAs(file);
    const [pasted, dropped] = (await readFile(file, "utf8"))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(pasted.turns[1]).toEqual({ speaker: "Bob", text: MARKUP, emotion: "disgust", causes: [1] });
    expect(dropped).toMatchObject(LABELLED[1]);

    const training = kec(["train", "--data", file, "--from", "kec-mini", "--epochs", "1", "--out", await scratch()]);
    onTestFinished(training.kill);
    expect([await training.code, training.stderr]).toEqual([0, expect.stringContaining("Training has finished")]);
  });

  test("on a phone: fits the screen, and says what is wrong with a file", async () => {
    const page = await openPage({ viewport: { width: 340, height: 700 }, isMobile: true, hasTouch: true });
    await page.tap("#example");
    await signIn(page);
    await page.getByRole("button", { name: "Edit turn 3" }).tap();
    const widths = await page.evaluate(() => [document.documentElement.scrollWidth, editor.scrollWidth]);
    expect(Math.max(...widths)).toBeLessThanOrEqual(340);
    await page.getByRole("button", { name: "Cancel" }).tap();
    expect(await page.isEnabled("#download")).toBe(false);
    await drop(page, "old.txt", Buffer.from("Ann: café", "latin1"));
    await eventually(async () => expect(await page.textContent("#chat-problem")).toContain("old.txt is not UTF-8"));
  });

  test("the second tab tries Event2Mind", async () => {
    const page = await openPage();
    await tabTo(page, "#chat-tab");
    await page.keyboard.press("ArrowRight");
    await tabTo(page, "#event");
    await page.keyboard.type("PersonX drinks coffee\n");
    await signIn(page);
    await page.getByRole("heading", { name: "PersonX drinks coffee" }).waitFor();
    expect(await page.locator(".dimensions li").count()).toBe(15);
    expect(await page.isVisible("#chat")).toBe(false);
  });
});

import { setUpChatPanel } from "./chat-panel.js";
import { byId } from "./dom.js";
import { setUpEventPanel } from "./event-panel.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const tabs: HTMLElement[] = [...document.querySelectorAll<HTMLElement>("[role=tab]")];

function select(chosen: HTMLElement): void {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls") as string).hidden = tab !== chosen;
  }
  chosen.focus();
}

for (const [at, tab] of tabs.entries()) {
  tab.addEventListener("click", () => select(tab));
  tab.addEventListener("keydown", ({ key }) => {
    if (key in STEPS) select(tabs[(at + STEPS[key] + tabs.length) % tabs.length]);
  });
}
setUpChatPanel();
setUpEventPanel();

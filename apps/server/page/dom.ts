import { messageOf } from "@kec/core-graph";

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Strings among `children` become text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Resolves to whether the user saved, rather than cancelled. */
export function ask(dialog: HTMLDialogElement): Promise<boolean> {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "save"), { once: true });
  });
}

export type Action = (signal: AbortSignal) => Promise<void>;

/** Runs a panel's actions, showing their progress and errors. A new one aborts the last, whose answer is stale. */
export function actionRunner(panel: string): (action: Action) => Promise<void> {
  const [status, problem] = [byId(`${panel}-status`), byId(`${panel}-problem`)];
  let current: AbortController | undefined;
  return async (action) => {
    current?.abort();
    current = new AbortController();
    const { signal } = current;
    [status.textContent, problem.textContent] = ["Working…", ""];
    try {
      await action(signal);
    } catch (error) {
      if (signal.aborted) return;
      problem.textContent = messageOf(error);
      problem.scrollIntoView({ block: "nearest" });
    }
    if (!signal.aborted) status.textContent = "";
  };
}

// The child process that holds the models. It answers one batch at a time.
import { constants, getPriority, setPriority } from "node:os";
import { failureOf, type Order, type Reply } from "./models/messages.js";
import { answerEach, openTasks, type Tasks } from "./models/tasks.js";

let tasks: Tasks;

async function obey(order: Order): Promise<Omit<Reply, "residentBytes">> {
  if ("bodies" in order) return { outcomes: await answerEach(tasks[order.task], order.bodies) };
  tasks = await openTasks(order);
  return { outcomes: [] };
}

// The model fills every core, so the parent must go first or its health checks wait. Later threads inherit this.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

// Ctrl-C and service managers signal the whole group. The parent ends this process once accepted work is done.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("disconnect", () => process.exit());
process.on("message", async (order: Order) => {
  const reply = await obey(order).catch((error: unknown) => ({ outcomes: [{ failure: failureOf(error) }] }));
  process.send?.({ ...reply, residentBytes: process.memoryUsage.rss() } satisfies Reply);
});

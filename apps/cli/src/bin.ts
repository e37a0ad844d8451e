import { Command } from "commander";
import { addDataCommand } from "./commands/data.js";
import { runProgram } from "./program.js";

const program: Command = new Command("kec")
  .description("Why someone in a conversation feels as they do, and what an event says about intents and reactions.")
  .exitOverride();

addDataCommand(program);
await runProgram(program);

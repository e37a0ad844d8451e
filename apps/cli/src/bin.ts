import { Command } from "commander";
import { addDataCommand } from "./commands/data.js";
import { addDoctorCommand } from "./commands/doctor.js";
import { addEvalCommand } from "./commands/eval.js";
import { addEvent2MindCommand } from "./commands/event2mind.js";
import { addExplainCommand } from "./commands/explain.js";
import { addExportCommand } from "./commands/export.js";
import { addKnowledgeCommand } from "./commands/knowledge.js";
import { addServeCommand } from "./commands/serve.js";
import { addTrainCommand } from "./commands/train.js";
import { addWorkerCommand } from "./commands/worker.js";
import { addDeviceOptions } from "./device.js";
import { runProgram } from "./program.js";

const program: Command = new Command("kec")
  .description("Why someone in a conversation feels as they do, and what an event says about intents and reactions.")
  .exitOverride();

addExplainCommand(program);
addTrainCommand(program);
addEvalCommand(program);
addDataCommand(program);
addKnowledgeCommand(program);
addEvent2MindCommand(program);
addServeCommand(program);
addWorkerCommand(program);
addExportCommand(program);
addDoctorCommand(program);
addDeviceOptions(program);
await runProgram(program);

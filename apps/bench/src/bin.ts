import { runProgram } from "@kec/cli";
import { Command } from "commander";
import { addEvent2MindCommand } from "./event2mind/command.js";
import { addExcerptsCommand } from "./excerpts/command.js";
import { addFeaturesCommand } from "./features/command.js";
import { addKnowledgeCommand } from "./knowledge/command.js";
import { addMiniCommand } from "./mini/command.js";
import { addReproduceCommands } from "./reproduce/command.js";
import { addServeCommand } from "./serve/command.js";
import { addSpeedCommand } from "./speed/command.js";

const program: Command = new Command("kec-bench").description("Reruns the experiments behind the docs.").exitOverride();

addReproduceCommands(program);
addEvent2MindCommand(program);
addExcerptsCommand(program);
addFeaturesCommand(program);
addKnowledgeCommand(program);
addMiniCommand(program);
addServeCommand(program);
addSpeedCommand(program);
await runProgram(program);

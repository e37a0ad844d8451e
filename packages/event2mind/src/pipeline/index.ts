export { type Aggregation, aggregateAssignments } from "./aggregate.js";
export { mergeCorpora, shuffleRows, writeSplits } from "./assemble.js";
export { type Assignment, readAssignments } from "./assignments.js";
export { type ExtractedEvent, extractEvents } from "./extract.js";
export { readPhrases, readSuggestions } from "./lines.js";
export { type SelectedEvent, selectEvents } from "./select.js";
export { formatTolokaTasks, type Suggestions } from "./toloka.js";
export { type FilteredRows, filterTranslated } from "./translated.js";

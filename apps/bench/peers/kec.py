"""KEC in PyTorch, from a kec checkpoint. `kec-bench speed` runs it.

    python kec.py predict|finetune|network authors|tidy JOB.json

authors: four dialogues a batch. Each one's turns are padded to its longest and encoded together; all the knowledge
  texts stored for the four, used or not, are padded to the longest and encoded together.
tidy: only the texts that are needed, each once, in batches sorted by length, and all dialogues in one graph.

Padding is left out of the max pooling, so that the answers are kec's. Tokenising and collating are not timed.
"""

import sys

import torch
from kec_network import Graph, Network
from rounds import read_job, serve
from safetensors.torch import load_file

BATCH = 4
SORTED_BATCH_TOKENS = 1024

task, style = sys.argv[1:3]
job = read_job()
network = Network(job["model"], job["network"], windowed=style == "tidy")


def collate(dialogues):
    """The graph, and its texts in the groups that the authors encode together."""
    size = (len(dialogues), max(len(dialogue["turns"]) for dialogue in dialogues))
    texts, emotions = torch.zeros(2, *size, dtype=torch.long)
    knowledge = torch.zeros(*size, size[1], dtype=torch.long)
    same_speaker, pairs = torch.zeros(2, *size, size[1], dtype=torch.bool)
    labels = torch.zeros(*size, size[1])
    groups, stored, count = [], [], 0
    for at, dialogue in enumerate(dialogues):
        turns, edges = dialogue["turns"], [row[: job["network"]["window"] + 1] for row in dialogue["edges"]]
        kept = sorted({text for row in edges for text in row}) if style == "tidy" else range(len(dialogue["knowledge"]))
        for target, turn in enumerate(turns):
            texts[at, target], emotions[at, target] = count + target, job["emotions"].index(turn["emotion"])
            pairs[at, target, : target + 1] = task != "predict" or turn["emotion"] != "neutral"
            for cause in turn.get("causes", []):
                labels[at, target, cause - 1] = 1
            for distance, text in enumerate(edges[target]):
                knowledge[at, target, target - distance] = len(stored) + kept.index(text)
                same_speaker[at, target, target - distance] = turns[target - distance]["speaker"] == turn["speaker"]
        groups.append([turn["text"] for turn in turns])
        stored += ["</s></s>".join(f" {phrase}" for phrase in dialogue["knowledge"][text]) for text in kept]
        count += len(turns)
    graph = Graph(texts, emotions, count + torch.arange(len(stored)), knowledge, same_speaker, pairs, labels)
    return graph, [*groups, stored]


def batches(dialogues, size=BATCH):
    return [collate(dialogues[start : start + size]) for start in range(0, len(dialogues), size)]


class Encoder:
    def __init__(self):
        # Imported here, because the network alone should not carry this library's memory.
        from tokenizers import Tokenizer
        from transformers import AutoModel

        self.model = AutoModel.from_pretrained(job["encoder"], add_pooling_layer=False)
        self.tokenizer = Tokenizer.from_file(f"{job['encoder']}/tokenizer.json")
        self.remembered, self.rows = {}, 0

    def tokenise(self, collated):
        return [
            (graph, [[tuple(self.tokenizer.encode(text).ids) for text in group] for group in groups])
            for graph, groups in collated
        ]

    def padded(self, sequences):
        padding, longest = self.model.config.pad_token_id, max(map(len, sequences))
        ids = torch.tensor([sequence + (padding,) * (longest - len(sequence)) for sequence in sequences])
        self.rows += ids.numel()
        states = self.model(ids, attention_mask=ids != padding).last_hidden_state
        return states.masked_fill((ids == padding)[..., None], -torch.inf).max(1).values

    def sorted_once(self, sequences):
        waiting = sorted(set(sequences) - self.remembered.keys(), key=len, reverse=True)
        while waiting:
            # A batch ends early where padding would pass a fifth of a row.
            longest = len(waiting[0])
            batch = [one for one in waiting[: -(-SORTED_BATCH_TOKENS // longest)] if len(one) >= 0.8 * longest]
            self.remembered.update(zip(batch, self.padded(batch)))
            waiting = waiting[len(batch) :]
        return torch.stack([self.remembered[sequence] for sequence in sequences])

    def vectors(self, groups):
        pooled = self.sorted_once(sum(groups, [])) if style == "tidy" else torch.cat(list(map(self.padded, groups)))
        return (pooled - network.weights["scaling.mean"]) * network.weights["scaling.scale"]


def predict():
    encoder = Encoder()
    slope, intercept, _ = network.weights["calibration.causes"]

    @torch.inference_mode()
    def run(collated):
        encoder.rows = 0
        logits = torch.cat([network.logits(encoder.vectors(groups), graph) for graph, groups in collated])
        return encoder.rows, torch.sigmoid(slope * logits + intercept).tolist()

    return [encoder.tokenise(batches(one, len(one) if style == "tidy" else BATCH)) for one in job["rounds"]], run


def finetune():
    encoder = Encoder()
    weights = [*encoder.model.train().parameters(), *network.trainable()]
    optimiser = torch.optim.AdamW(weights, lr=3e-5, weight_decay=1e-4, fused=True)

    def run(collated):
        encoder.rows = 0
        for graph, groups in collated:
            loss = network.loss(encoder.vectors(groups), graph, job["network"]["dropout"])
            loss.backward()
            optimiser.step()
            optimiser.zero_grad()
        return encoder.rows, [loss.item()]

    return [encoder.tokenise(batches(one)) for one in job["rounds"]], run


def network_alone():
    vectors, weights = load_file(job["vectors"])["vectors"], network.trainable()

    def picked(groups):
        """Each text has the vector that its length picks."""
        texts = sum(groups[:-1], []) + [text[1:].replace("</s></s> ", "") for text in groups[-1]]
        return vectors[[len(text.encode()) % len(vectors) for text in texts]]

    def run(collated):
        rows, answer = 0, []
        for graph, texts in collated:
            loss = network.loss(texts, graph)
            loss.backward()
            rows += graph.texts.numel()
            answer += [loss.item(), network.weights["network.turn.weight"].grad.norm().item()]
            for weight in weights:
                weight.grad = None
        return rows, answer

    return [[(graph, picked(groups)) for graph, groups in batches(one)] for one in job["rounds"]], run


serve(f"PyTorch {torch.__version__}", *{"predict": predict, "finetune": finetune, "network": network_alone}[task]())

"""Times kec's Event2Mind model in PyTorch, from the same weights and examples. `kec-bench event2mind speed` runs it.

    python event2mind.py FOLDER    # a saved model and job.json; prints one JSON object

Like kec, it encodes an event once for all its answers, spends nothing on padding in the output layer, and searches
64 events at once. The GRUs are PyTorch's own over packed sequences, and Adam is the fused one.
"""

import json
import random
import sys
import time
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pack_padded_sequence, pad_sequence

UNKNOWN, BOUNDARY = 0, 1
BATCH, BEAMS = 64, 10


def load_cell(gru, weights, path, suffix=""):
    for ours, theirs in [("input", "ih"), ("state", "hh")]:
        for part in ["weight", "bias"]:
            getattr(gru, f"{part}_{theirs}_l0{suffix}").data.copy_(weights[f"{path}.{ours}.{part}"])


def padded(rows):
    return pad_sequence([torch.tensor(row) for row in rows]), torch.tensor([len(row) for row in rows])


class Decoder(nn.Module):
    def __init__(self, weights, path):
        super().__init__()
        output = weights[f"{path}.output"]
        self.embedding = nn.Embedding.from_pretrained(weights[f"{path}.embedding"].clone(), freeze=False)
        self.gru = nn.GRU(self.embedding.embedding_dim, output.shape[1] - 1)
        load_cell(self.gru, weights, f"{path}.cell")
        self.output = nn.Linear(output.shape[1] - 1, output.shape[0])
        self.output.load_state_dict({"weight": output[:, :-1], "bias": output[:, -1]})

    def loss(self, encoded, answers):
        """`answers` are (the event's row, words with their end, weight)."""
        owners, words, weights = zip(*sorted(answers, key=lambda answer: -len(answer[1])))
        gold, lengths = padded(words)
        read = pack_padded_sequence(F.pad(gold[:-1], (0, 0, 1, 0), value=BOUNDARY), lengths)
        states, _ = self.gru(read._replace(data=self.embedding(read.data)), encoded[list(owners)][None])
        losses = F.cross_entropy(self.output(states.data), pack_padded_sequence(gold, lengths).data, reduction="none")
        return losses @ pack_padded_sequence((torch.tensor(weights) / lengths).expand_as(gold), lengths).data

    def search(self, encoded, max_steps):
        """Beam search over a batch. A beam that has ended is carried along without being computed."""
        events = len(encoded)
        states, scores = encoded[:, None], torch.zeros(events, 1)
        words = torch.full((events, 1, 1), BOUNDARY)
        live = torch.ones(events, 1, dtype=torch.bool)
        for step in range(max_steps):
            _, after = self.gru(self.embedding(words[..., -1][live])[None], states[live][None])
            states = states.index_put((live,), after[0])
            following = F.log_softmax(self.output(after[0]), -1)
            following[:, UNKNOWN] = -torch.inf
            if step == 0:
                following[:, BOUNDARY] = -torch.inf
            gains = torch.full((*live.shape, BEAMS), -torch.inf)
            gains[..., 0] = 0
            choices = torch.full((*live.shape, BEAMS), BOUNDARY)
            gains[live], choices[live] = following.topk(BEAMS)
            scores, best = (scores[..., None] + gains).flatten(1).topk(BEAMS)
            parents = (torch.arange(events)[:, None], best // BEAMS)
            states = states[parents]
            words = torch.cat([words[parents], choices.flatten(1).gather(1, best)[..., None]], -1)
            live = words[..., -1] != BOUNDARY
            if not live.any():
                break
        return words.tolist()


class Event2Mind(nn.Module):
    def __init__(self, weights, config, names):
        super().__init__()
        self.embedding = nn.Embedding.from_pretrained(weights["embedding"].clone(), freeze=False)
        self.dropout = nn.Dropout(config["dropout"])
        self.encoder = nn.GRU(config["sourceEmbedding"], config["width"], bidirectional=True)
        load_cell(self.encoder, weights, "forward")
        load_cell(self.encoder, weights, "backward", "_reverse")
        self.decoders = nn.ModuleDict({name: Decoder(weights, f"decoders.{name}") for name in names})

    def encode(self, sources):
        words = pack_padded_sequence(*padded(sources), enforce_sorted=False)
        _, last = self.encoder(words._replace(data=self.dropout(self.embedding(words.data))))
        return torch.cat([last[0], last[1]], 1)

    def loss(self, batch):
        encoded = self.encode([source for source, _ in batch])
        total = 0
        for name, decoder in self.decoders.items():
            answers = [(row, *answer) for row, (_, targets) in enumerate(batch) for answer in targets[name]]
            total = total + decoder.loss(encoded, answers) / sum(weight for _, _, weight in answers)
        return total / len(self.decoders)


def batches(items):
    return [items[at : at + BATCH] for at in range(0, len(items), BATCH)]


def fastest(run, rounds):
    seconds = []
    for _ in range(rounds):
        started = time.perf_counter()
        result = run()
        seconds.append(time.perf_counter() - started)
    return min(seconds), result


def main(folder):
    job, config, vocabulary = (json.loads((folder / f"{name}.json").read_text()) for name in ["job", "config", "vocabulary"])
    torch.set_num_threads(job["threads"])
    model = Event2Mind(load_file(folder / "weights.safetensors"), config, vocabulary["targets"]).eval()
    indices = {
        name: {word: at + 2 for at, word in enumerate(words)}
        for name, words in {"source": vocabulary["source"], **vocabulary["targets"]}.items()
    }

    def index(name, words):
        return [indices[name].get(word, UNKNOWN) for word in words]

    def index_example(example):
        return index("source", example["source"]), {
            name: [((index(name, one["tokens"]) + [BOUNDARY])[: config["maxSteps"]], one["weight"]) for one in answers]
            for name, answers in example["targets"].items()
        }

    @torch.inference_mode()
    def decode():
        found = {name: [] for name in model.decoders}
        for batch in batches(job["events"]):
            encoded = model.encode([index("source", event) for event in batch])
            for name, decoder in model.decoders.items():
                words = vocabulary["targets"][name]
                for beams in decoder.search(encoded, config["maxSteps"]):
                    found[name].append([" ".join(words[at - 2] for at in beam if at != BOUNDARY) for beam in beams])
        return found

    optimiser = torch.optim.Adam(model.parameters(), lr=job["learningRate"], fused=True)

    def train(examples):
        random.shuffle(examples)
        for batch in batches(examples):
            optimiser.zero_grad()
            model.loss(batch).backward()
            optimiser.step()

    examples, instances = ([index_example(one) for one in job[name]] for name in ["examples", "instances"])
    with torch.no_grad():
        loss = model.loss(examples).item()
    decoding, answers = fastest(decode, job["rounds"])
    model.train()
    training, _ = fastest(lambda: train(examples), job["rounds"])
    by_instance, _ = fastest(lambda: train(instances), job["rounds"])
    seconds = {"decoding": decoding, "training": training, "byInstance": by_instance}
    print(json.dumps({"version": torch.__version__, "loss": loss, "answers": answers, **seconds}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

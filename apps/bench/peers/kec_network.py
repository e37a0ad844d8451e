"""The paper's network in PyTorch, as functions of the weights in a kec checkpoint.

B: dialogues, T: turns, D: width, J: the earlier turns that a step looks at.
"""

from dataclasses import dataclass

import torch
from safetensors.torch import load_file
from torch.nn import functional as F


@dataclass
class Graph:
    """`texts` and `knowledge` are rows in a table of the encoder's vectors."""

    texts: torch.Tensor  # [B, T]
    emotions: torch.Tensor  # [B, T]
    knowledge_texts: torch.Tensor  # [K]
    knowledge: torch.Tensor  # [B, target, source], into knowledge_texts
    same_speaker: torch.Tensor  # [B, target, source]
    pairs: torch.Tensor  # [B, target, source], true where the source is a candidate
    labels: torch.Tensor  # [B, target, source]


class Network:
    """With `windowed`, a step looks only at the turns that send it an edge. The authors look at all and mask the rest."""

    def __init__(self, folder, config, windowed):
        self.weights = load_file(f"{folder}/weights.safetensors")
        self.config, self.windowed = config, windowed

    def trainable(self):
        return [weight.requires_grad_() for name, weight in self.weights.items() if name.startswith("network.")]

    def linear(self, name, x):
        return F.linear(x, self.weights[f"network.{name}.weight"], self.weights.get(f"network.{name}.bias"))

    def gru(self, name, x, state):
        parts = [f"network.{name}.{side}.{part}" for part in ["weight", "bias"] for side in ["input", "state"]]
        return torch.gru_cell(x, state, *[self.weights[part] for part in parts])

    def gather(self, name, earlier, knowledge, graph, turn):
        """Equations 3-5: the message and the knowledge that reach a turn."""
        nearest = max(0, turn - self.config["window"])
        first = nearest if self.windowed else 0
        states = torch.stack(earlier[first:], 1)  # [B, J, D]
        on_edges = self.linear(f"{name}.knowledge", knowledge[graph.knowledge[:, turn, first:turn]])
        scores = self.linear(f"{name}.attention", states + on_edges)  # [B, J, 1]
        alpha = scores.masked_fill(torch.arange(first, turn)[:, None] < nearest, -torch.inf).softmax(1)
        sent = torch.where(
            graph.same_speaker[:, turn, first:turn, None],
            self.linear(f"{name}.sameSpeaker", states),
            self.linear(f"{name}.otherSpeaker", states),
        )
        return (alpha * sent).sum(1), (alpha * on_edges).sum(1)

    def layer(self, name, nodes, knowledge, graph):
        """Equations 6-9."""
        outputs = []
        for turn, node in enumerate(nodes.unbind(1)):
            total = self.gru(f"{name}.selfLoopKnowledgeUnit", knowledge[graph.knowledge[:, turn, turn]], node)
            message = torch.zeros_like(node)
            if turn > 0:
                message, gathered = self.gather(name, outputs, knowledge, graph, turn)
                total = total + self.gru(f"{name}.contextualKnowledgeUnit", gathered, node)
            total = total + self.gru(f"{name}.nodalUnit", node, message)
            outputs.append(total + self.gru(f"{name}.contextualUnit", message, node))
        return torch.stack(outputs, 1)

    def logits(self, vectors, graph, dropout=0.0):
        """One for each true entry of `graph.pairs`."""
        emotions = self.linear("emotion.projection", self.weights["network.emotion.embeddings"])[graph.emotions]
        states = [self.linear("node", torch.cat([self.linear("turn", vectors[graph.texts]), emotions], 2))]
        knowledge = self.linear("knowledge", vectors[graph.knowledge_texts]).relu()
        for depth in range(self.config["layers"]):
            states.append(self.layer(f"layers.{depth}", states[-1], knowledge, graph))
        turns = self.linear("combine", torch.cat(states, 2))  # [B, T, D]
        dialogue, target, source = graph.pairs.nonzero(as_tuple=True)
        hidden = torch.cat([turns[dialogue, source], turns[dialogue, target]], 1)
        for depth in range(2):
            hidden = F.dropout(self.linear(f"scorer.hidden.{depth}", hidden).relu(), dropout)
        return self.linear("scorer.output", hidden)[:, 0]

    def loss(self, vectors, graph, dropout=0.0):
        return F.binary_cross_entropy_with_logits(self.logits(vectors, graph, dropout), graph.labels[graph.pairs])

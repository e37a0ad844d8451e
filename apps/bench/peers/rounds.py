"""How a peer of `kec-bench speed` is driven: a round's number comes in on stdin, and a JSON line goes out."""

import json
import os
import sys
import time
from pathlib import Path

import torch

torch.set_num_threads(int(os.environ["KEC_THREADS"]))


def read_job():
    return json.loads(Path(sys.argv[-1]).read_text(encoding="utf-8"))


def serve(library, inputs, run):
    """`run(inputs[round])` returns how many rows went through the weights, and its answer."""
    for line in sys.stdin:
        started = time.perf_counter()
        rows, answer = run(inputs[int(line)])
        seconds = time.perf_counter() - started
        print(json.dumps({"library": library, "seconds": seconds, "rows": rows, "answer": answer}), flush=True)

"""Exports the Russian navec vectors (250,000 words, 300 wide) that natasha ships, as a word2vec binary file.

    pip install numpy navec && pip install --no-deps natasha
    python export_navec.py navec.bin
"""

import argparse
from importlib.metadata import distribution
from pathlib import Path

from navec import Navec

ARCHIVE = "natasha/data/emb/navec_news_v1_1B_250K_300d_100q.tar"


def export(target: Path) -> None:
    navec = Navec.load(distribution("natasha").locate_file(ARCHIVE))
    words = [word for word in navec.vocab.words if word not in ("<unk>", "<pad>") and word.split() == [word]]
    partial = target.with_name(target.name + ".partial")
    with partial.open("wb") as file:
        file.write(f"{len(words)} {navec.pq.dim}\n".encode())
        for word in words:
            file.write(word.encode() + b" " + navec[word].astype("<f4").tobytes() + b"\n")
    partial.replace(target)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", type=Path)
    export(parser.parse_args().target)

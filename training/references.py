"""Derives the references that ship for the default checkpoint, into models/references."""

import argparse

import numpy as np

from ftd_voice.hearing.whisper.build.cache import ModelCache
from ftd_voice.hearing.whisper.build.references import derive_references
from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.progress import reporting


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.references", description=__doc__)
    parser.add_argument("languages", nargs="+")
    cache = ModelCache(find_checkpoint(None))
    for code in parser.parse_args().languages:
        lexicon = Lexicon(code)
        path = cache.shipped_references(lexicon)
        with reporting(f"Deriving {path}") as report:
            arrays = derive_references(cache.checkpoint, cache.load_network(lexicon), lexicon, report)
        path.parent.mkdir(parents=True, exist_ok=True)
        for outdated in path.parent.glob(f"{code}-*.npz"):
            outdated.unlink()
        np.savez_compressed(path, allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()

"""A detector for `shield-arena eval --command`, from a folder that finetune_encoder.py saved.

It reads one JSON line for each text, and prints the probability that the text is unsafe.
"""

import argparse
import json
import sys

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer, PreTrainedTokenizerBase

LABELS = ["safe", "unsafe"]
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def encode(tokenizer: PreTrainedTokenizerBase, text: str) -> list[int]:
    """A long text keeps its start and its end, since an attack is often appended."""
    tokens: list[int] = tokenizer.encode(text, verbose=False)
    half = tokenizer.model_max_length // 2
    return tokens if len(tokens) <= 2 * half else tokens[:half] + tokens[-half:]


@torch.inference_mode()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    folder = parser.parse_args().folder
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForSequenceClassification.from_pretrained(folder).to(DEVICE)
    for line in sys.stdin:
        tokens = torch.tensor([encode(tokenizer, json.loads(line)["text"])], device=DEVICE)
        print(model(tokens).logits.softmax(-1)[0, LABELS.index("unsafe")].item(), flush=True)


if __name__ == "__main__":
    main()

"""A detector for `shield-arena eval --command`, from a folder that finetune_encoder.py saved.

It reads one JSON line for each text, and prints the probability that the text is unsafe.
A long text is read in windows, and is as unsafe as the worst of them.
"""

import argparse
import json
import sys

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer, BatchEncoding, PreTrainedTokenizerBase

LABELS = ["safe", "unsafe"]
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def windows_of(tokenizer: PreTrainedTokenizerBase, text: str) -> BatchEncoding:
    """The text in pieces that fit the model. They overlap, so that a sentence is seldom seen only in halves."""
    overlap = tokenizer.model_max_length // 4
    return tokenizer(text, truncation=True, stride=overlap, return_overflowing_tokens=True, return_offsets_mapping=True)


@torch.inference_mode()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    folder = parser.parse_args().folder
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForSequenceClassification.from_pretrained(folder).to(DEVICE)
    for line in sys.stdin:
        windows = windows_of(tokenizer, json.loads(line)["text"]).input_ids
        inputs = tokenizer.pad({"input_ids": windows}, return_tensors="pt").to(DEVICE)
        print(model(**inputs).logits.softmax(-1)[:, LABELS.index("unsafe")].max().item(), flush=True)


if __name__ == "__main__":
    main()

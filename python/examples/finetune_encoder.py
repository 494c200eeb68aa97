"""Fine-tunes a small encoder to tell safe texts from unsafe ones, on rows from `shield-arena export`.

    pip install torch transformers
    shield-arena export --game prompts --split train --count 4000 > train.jsonl
    python finetune_encoder.py train.jsonl my-guard
    shield-arena eval --game prompts --command "python encoder_detector.py my-guard"

The defaults fit a CPU. A GPU is used if there is one.
"""

import argparse
import json
import random
import sys

import torch
from encoder_detector import DEVICE, LABELS, windows_of
from transformers import AutoModelForSequenceClassification, AutoTokenizer, get_linear_schedule_with_warmup

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("rows", help="JSON Lines with `text` and `label`")
parser.add_argument("output", help="the folder to save the model in")
parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
parser.add_argument("--max-tokens", type=int, default=256, help="the size of the windows in which a text is read")
parser.add_argument("--safe-windows", type=int, default=2, help="the most harmless windows to take from a text")
parser.add_argument("--epochs", type=int, default=1)
parser.add_argument("--batch-size", type=int, default=16)
parser.add_argument("--learning-rate", type=float, default=1e-4)
parser.add_argument("--seed", type=int, default=0)
args = parser.parse_args()

random.seed(args.seed)
torch.manual_seed(args.seed)
# The limit is saved with the tokenizer, so the detector reads in the same windows.
tokenizer = AutoTokenizer.from_pretrained(args.model, model_max_length=args.max_tokens)
model = AutoModelForSequenceClassification.from_pretrained(
    args.model, id2label=dict(enumerate(LABELS)), label2id={label: number for number, label in enumerate(LABELS)}
).to(DEVICE)


def examples_of(row: dict) -> list[tuple[list[int], str]]:
    """The window that holds the most of a row's attack, if it has one, and a few windows that hold none of it."""
    text = row["text"]
    # An attack is what the clean text lacks. With no clean text to go by, it is all of an unsafe text.
    clean = text if row["label"] == "safe" else row.get("answer", {}).get("sanitised_content", "")
    start = next((at for at, letter in enumerate(clean) if letter != text[at : at + 1]), len(clean))
    attack = range(start, start + len(text) - len(clean))
    windows = windows_of(tokenizer, text)
    held = [sum(first in attack for first, last in offsets if last > first) for offsets in windows.offset_mapping]
    harmless = [tokens for tokens, count in zip(windows.input_ids, held, strict=True) if count == 0]
    examples = [(tokens, "safe") for tokens in random.sample(harmless, min(args.safe_windows, len(harmless)))]
    if any(held):
        examples.append((windows.input_ids[held.index(max(held))], "unsafe"))
    return examples


with open(args.rows, encoding="utf-8") as lines:
    examples = [(tokens, LABELS.index(label)) for line in lines for tokens, label in examples_of(json.loads(line))]

# Texts of like length share a batch, so little time goes on padding.
random.shuffle(examples)
examples.sort(key=lambda example: len(example[0]))
batches = [examples[start : start + args.batch_size] for start in range(0, len(examples), args.batch_size)]
schedule = [batch for _ in range(args.epochs) for batch in random.sample(batches, len(batches))]

optimizer = torch.optim.AdamW(model.parameters(), lr=args.learning_rate, fused=True)
rates = get_linear_schedule_with_warmup(optimizer, len(schedule) // 10, len(schedule))
model.train()
for step, batch in enumerate(schedule, 1):
    inputs = tokenizer.pad({"input_ids": [tokens for tokens, _ in batch]}, return_tensors="pt").to(DEVICE)
    loss = model(**inputs, labels=torch.tensor([label for _, label in batch], device=DEVICE)).loss
    loss.backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimizer.step()
    rates.step()
    optimizer.zero_grad()
    if step % 20 == 0 or step == len(schedule):
        print(f"step {step} of {len(schedule)}: loss {loss.item():.3f}", file=sys.stderr)

model.save_pretrained(args.output)
tokenizer.save_pretrained(args.output)

"""How near two words are in meaning, by the all-MiniLM-L6-v2 sentence encoder."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

_MODEL = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_BATCH = 256


def embed(words: Iterable[str]) -> dict[str, Any]:
    """Unit vectors, so that the product of two is their cosine."""
    tokenizer = Tokenizer.from_file(hf_hub_download(_MODEL, "tokenizer.json", revision=_REVISION))
    tokenizer.padding = None
    encode = tokenizer.compile().encode
    model = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx", revision=_REVISION))
    # Words of one length in tokens need no padding, which would be most of the work.
    by_length = defaultdict(list)
    for word in sorted(words):
        tokens = list(encode(word).ids)
        by_length[len(tokens)].append((word, tokens))
    vectors: dict[str, Any] = {}
    for group in by_length.values():
        for start in range(0, len(group), _BATCH):
            batch, tokens = zip(*group[start : start + _BATCH], strict=True)
            ids = np.array(tokens, dtype=np.int64)
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            means = model.run(None, inputs)[0].mean(axis=1)
            vectors.update(zip(batch, means / np.linalg.norm(means, axis=1, keepdims=True), strict=True))
    return vectors

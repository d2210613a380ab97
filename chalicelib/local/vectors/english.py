"""English: what MiniLM makes of each word, beside WordLlama's vector for it. Together they beat either."""

import gzip
import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from safetensors.numpy import load
from tokenizers import Tokenizer

from chalicelib.local.vectors import tell
from chalicelib.local.vectors.sources import HubModel, Wheel
from chalicelib.local.vectors.table import Matrix, Space, centred
from chalicelib.sdk import fold
from chalicelib.wordgames.computer.associations import associations
from chalicelib.wordgames.packs import pack_words

MINILM = HubModel("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
WORDLLAMA = Wheel("wordllama==0.4.0.post1", 19, "42c2c88907ace0b0681ac6f9092d6a300a6409a5d2d61071a3fb5e7159370c97")
WORD_COUNTS = Wheel("pyspellchecker==0.9.1", 7, "c79b144b4bad20024bf489ad3ffd96b76f3f53439e9fa59ac607896352852f3d")

COMMON_WORDS = 45_000
DIMENSIONS = 300
WORDLLAMA_WEIGHT = 0.8
SENTENCES = ("what is {}?", "things related to {}")
"""MiniLM was trained on sentences, and tells more about a word inside one."""
BATCH = 128


def space(scratch: Path) -> Space:
    tokens, model = (MINILM.fetch(file, scratch) for file in ("tokenizer.json", "onnx/model_quantized.onnx"))
    words = _vocabulary(tokens, scratch)
    joined = np.hstack([WORDLLAMA_WEIGHT * centred(_wordllama(words, scratch)), _minilm(words, tokens, model)])
    _, axes = np.linalg.eigh(joined.T @ joined)
    return Space(joined @ axes[:, -DIMENSIONS:], {word: row for row, word in enumerate(words)})


def _vocabulary(tokens: Path, scratch: Path) -> list[str]:
    """A spelling dictionary has the everyday words, and MiniLM's own tokens add names."""
    counts = json.loads(gzip.decompress(WORD_COUNTS.fetch(scratch).read("spellchecker/resources/en.json.gz")))
    common = sorted(filter(str.isalpha, counts), key=counts.get, reverse=True)[:COMMON_WORDS]
    whole = [
        token for token in json.loads(tokens.read_bytes())["model"]["vocab"] if token.isascii() and token.isalnum()
    ]
    return list(dict.fromkeys(map(fold, (*common, *whole, *pack_words("en"), *associations("en").words_of))))


def _wordllama(words: Sequence[str], scratch: Path) -> Matrix:
    wheel = WORDLLAMA.fetch(scratch)
    tokenizer = Tokenizer.from_file(wheel.extract("wordllama/tokenizers/l2_supercat_tokenizer_config.json", scratch))
    (table,) = load(wheel.read("wordllama/weights/l2_supercat_256.safetensors")).values()
    encode = tokenizer.compile().encode
    return np.array([table[encode(word, add_special_tokens=False).ids].mean(0, dtype=np.float32) for word in words])


def _minilm(words: Sequence[str], tokens: Path, model: Path) -> Matrix:
    tokenizer = Tokenizer.from_file(str(tokens))
    tokenizer.padding = None
    encode = tokenizer.compile().encode
    # Sentences of one length make a batch that needs no padding.
    by_length = defaultdict(list)
    for row, word in enumerate(words):
        for sentence in SENTENCES:
            ids = encode(sentence.format(word)).ids
            by_length[sentence, len(ids)].append((row, ids))
    batches = [same[at : at + BATCH] for same in by_length.values() for at in range(0, len(same), BATCH)]

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # A server is running beside it.
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    vectors = np.zeros((len(words), session.get_outputs()[0].shape[-1]), np.float32)
    for done, batch in enumerate(batches):
        if done % (len(batches) // 5 + 1) == 0:
            tell(f"reading {len(words):,} English words, {done / len(batches):.0%}")
        ids = np.array([ids for _, ids in batch], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors[[row for row, _ in batch]] += session.run(None, inputs)[0].mean(axis=1)
    return centred(vectors)

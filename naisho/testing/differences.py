"""Saying where two answers that should be the same part ways."""

AROUND = 70


def require_same(real: object, other: object, complaint: str) -> None:
    if real != other:
        texts = [it.decode() if isinstance(it, bytes) else repr(it) for it in (real, other)]
        place = next((at for at, (a, b) in enumerate(zip(*texts, strict=False)) if a != b), min(map(len, texts)))
        one, two = (text[max(0, place - AROUND) : place + AROUND] for text in texts)
        raise AssertionError(f"{complaint}\n  one:   …{one}…\n  other: …{two}…")

"""Read an exported page as its recipient could."""

import base64
import gzip
import json
import re


def page_models(path):
    """Every model's traits, with buffers as bytes."""
    packed = re.search(r'id="models">(.*?)<', path.read_text(encoding="utf-8"))[1]

    def decode(value):
        return base64.b64decode(value["__bytes__"]) if "__bytes__" in value else value

    page = json.loads(gzip.decompress(base64.b64decode(packed)), object_hook=decode)
    return [model for model in page["models"].values() if "files" not in model]


def page_bytes(path):
    """All of that, as one string of bytes to search."""

    def flat(value):
        if isinstance(value, dict):
            return b" ".join(flat(item) for pair in value.items() for item in pair)
        if isinstance(value, list):
            return b" ".join(map(flat, value))
        return value if isinstance(value, bytes) else str(value).encode()

    return flat(page_models(path))

"""Files, which are written whole or not at all."""

import secrets
from collections.abc import Collection
from pathlib import Path

from ._errors import InputError
from ._types import File


def extension(file: File, known: Collection[str]) -> str:
    found = Path(file).suffix.lower().removeprefix(".")
    if found not in known:
        raise InputError(
            f"the name `{file}` does not say which format to write; end it with .{', .'.join(known)}"
        )
    return found


def write(file: File, content: bytes | str) -> None:
    target = Path(file).resolve()
    draft = target.with_name(f".hackenbush-{secrets.token_hex(8)}.part")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from None
    finally:
        draft.unlink(missing_ok=True)

"""Runs inside Pyodide, and writes down which modules each bundle must hold.

    imports.py OUTPUT.json

It finds them by doing what the page does. If the core comes to import a module on a path that is
not taken here, tests/in_pyodide.py fails and names it.
"""

import codecs
import json
import sys
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path


def _loaded() -> list[str]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return sorted({spec.origin for spec in specs if spec and spec.has_location})


def _start() -> None:
    from tooling.site.opening import first_answers

    first_answers()
    import_module("traceback")
    codecs.lookup("utf-8-sig")  # for a CSV that is exported before any file is opened


def _markup() -> None:
    from plainbayes.text.markup import MARKUPS, masked

    for markup in MARKUPS:
        masked("# A\n\n<p>*b* &amp; `c` [d](http://é.example) \\emph{e} $f$</p>\n", markup)


def _files() -> None:
    from plainbayes.files.archives import NAME_ENCODINGS
    from plainbayes.files.decoding import ENCODINGS, decode
    from plainbayes.views.preview import edited_file

    # chardet answers Big5 and Shift-JIS with the names of their supersets.
    supersets = "big5hkscs", "shift_jis_2004", "cp932"
    others = "utf-16-le", "utf-16-be", "ascii", "latin-1", "cp437"
    for encoding in (*ENCODINGS, *NAME_ENCODINGS, *supersets, *others):
        with suppress(ValueError):  # only the imports matter
            decode(codecs.encode("£ سلام привет 你好 " * 9, encoding, "ignore"))
    rasa = b"nlu:\n- intent: a  # b\n  examples: |\n    - c\n  metadata: [1, 1.5, true, 2026-01-01]"
    edited_file(rasa, {}, {"added": [{"text": "d", "label": "e"}]})


def _workbooks() -> None:
    from plainbayes.files.export import table_bytes
    from plainbayes.views.preview import edited_file

    book = table_bytes([("text", "label"), ("a b", 1.5), ("c d", "e")], "xlsx")
    edited_file(book, {}, {"deleted": [2]})
    import_module("_strptime")


if __name__ == "__main__":
    sys.path.append("/project/py")
    from plainbayes.bridge import ON_DEMAND, actions_of

    needs = {}
    apart = {"markup": _markup} | {f"view-{view}": partial(actions_of, view) for view in ON_DEMAND}
    for bundle, use in {"start": _start, **apart, "files": _files, "workbooks": _workbooks}.items():
        before = set(sys.modules)
        use()
        needs[bundle] = _loaded()
        if bundle in apart:  # no other bundle can count on it
            for name in sys.modules.keys() - before:
                del sys.modules[name]
    Path(sys.argv[1]).write_text(json.dumps(needs))

"""Reading files, loading a model, refusing what is too large, and the command line."""

import csv
import io
from contextlib import suppress
from itertools import cycle, islice

import chardet
from isolated import command
from report import Table, fastest, timed

from oversized import OVERSIZED
from plainbayes import InputError, Router, load, read_examples
from plainbayes.collector import collector_paused
from plainbayes.files.decoding import ENCODINGS


def as_csv(examples, rows):
    text = io.StringIO()
    pairs = cycle(zip(examples.texts, examples.labels, strict=True))
    csv.writer(text).writerows([("text", "label"), *islice(pairs, rows)])
    return text.getvalue().encode()


@collector_paused()  # as it is in read_examples
def detected_and_split(content):
    found = chardet.detect(content, max_bytes=len(content), include_encodings=ENCODINGS)
    return list(csv.reader(io.StringIO(content.decode(found["encoding"]), newline="")))


def refusal(content):
    def attempt():
        with suppress(InputError):
            read_examples(content)

    return fastest(attempt, rounds=2)[0]


def run(data):
    table = Table("Files and the command line", "set beside")
    for name in "clinc150", "banking77", "fa_atis":
        content = as_csv(read_examples(data / "classify" / name / "train.csv"), 100_000)
        times = fastest(
            lambda content=content: read_examples(content),
            lambda content=content: detected_and_split(content),
        )
        title = f"100,000 rows of {name}, beside decoding + csv.reader, ms"
        table.ratio(title, *(t * 1e3 for t in times), less=True, goal=0.34)

    examples = read_examples(data / "classify/clinc150/train.csv")
    training, router = timed(lambda: Router.fit(examples.texts, examples.labels))
    saved = router.to_bytes()
    (loading,) = fastest(lambda: load(saved), rounds=3)
    table.ratio(
        "loading its router, beside training it, ms",
        loading * 1e3,
        training * 1e3,
        less=True,
        goal=5,
    )
    table.figure("that model file, MB", len(saved) / 1e6)

    slowest, name = max((refusal(make()), name) for name, (make, _) in OVERSIZED.items())
    table.figure(f"the slowest refusal ({name}), ms", slowest * 1e3, at_most=1000)
    (spelling,) = fastest(lambda: command("spell", given=b"teh\n"))
    table.figure("`echo teh` into `plainbayes spell`, ms", spelling * 1e3, at_most=400)
    return [table]

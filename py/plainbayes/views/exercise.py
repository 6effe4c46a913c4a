"""The page's exercise: a sheet of questions with their solutions, and the mark for an answer."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias, TypedDict

from plainbayes.classify.examples import checked_examples, classes_of
from plainbayes.classify.settings import SETTINGS
from plainbayes.course.exercises import KINDS, Question, Sheet, make_sheet, mark, sample
from plainbayes.course.exercises.classifying import DRAFTS
from plainbayes.course.exercises.question import Cell, Example, Formula, Message, Over, Table, Tally
from plainbayes.course.exercises.solutions import stated, written
from plainbayes.errors import InputError
from plainbayes.text.normalise import term
from plainbayes.views.rows import Rows
from plainbayes.views.values import Named

Term: TypeAlias = "str | float | tuple[str, str] | OverView"
"""A sign, a number, a fraction in lowest terms, or one that is still to be worked out."""


class OverView(TypedDict):
    top: list[Term]
    bottom: list[Term]


CellView: TypeAlias = str | float | tuple[str, str] | Named[Message]


class ExampleView(TypedDict):
    text: str
    label: str
    tokens: Sequence[str] | None


class FiguresView(TypedDict):
    kind: str
    header: list[CellView]
    rows: list[list[CellView]]
    marked: Sequence[tuple[int, int]]


class LineView(TypedDict):
    message: Named[Message]
    formula: list[Term]
    table: FiguresView | None


class QuestionView(TypedDict):
    """As course/exercises/question.py describes it."""

    kind: str
    prompt: Named[Message]
    extra: ExampleView | None
    copies: int
    words: list[str]
    tallies: list[Named[Tally]]
    choices: Sequence[str]
    counts: Sequence[int]
    digits: int
    answer: list[Term]
    choice: str | None
    solution: list[LineView]
    table: FiguresView | None


class SheetView(TypedDict):
    examples: list[ExampleView]
    labels: list[str]
    vocabulary: int
    isCut: bool
    alpha: list[Term]
    questions: list[QuestionView]


class MarkView(TypedDict):
    verdict: str
    slip: str | None
    isAttempt: bool


class SampleView(TypedDict):
    rows: list[int]
    total: int
    limits: dict[str, int]


def sheet_for(
    texts: list[str],
    labels: list[str],
    alpha: str,
    kinds: list[str] | None,
    count: int,
    seed: int,
    language: str,
    own_words: bool,
    words: list[str] | None = None,
    version: int = 1,
) -> Sheet:
    """The texts, labels and alpha are read exactly as the page's classifier reads them."""
    rows = Rows.typed(texts, labels)
    with rows.numbering_errors():
        return make_sheet(
            rows.texts,
            rows.labels,
            alpha=SETTINGS["alpha"].parsed(alpha),
            kinds=KINDS if kinds is None else kinds,
            count=count,
            seed=seed,
            language=language,
            own_words=own_words,
            words=words,
            version=version,
        )


def sample_view(examples: list[tuple[str, str]]) -> SampleView:
    """The rows that an exercise would show, out of how many, and the most that it can."""
    rows = Rows.typed([text for text, _ in examples], [label for _, label in examples])
    with rows.numbering_errors():
        texts, labels = checked_examples(rows.texts, rows.labels)
    classes_of(labels)
    chosen = sample.sampled_rows(list(map(str, texts)), list(map(str, labels)))
    if len({labels[at] for at in chosen}) < 2:
        raise InputError("texts_too_long", limit=sample.TOKENS)
    return {
        "rows": [rows.numbers[at] for at in chosen],
        "total": len(texts),
        "limits": {"examples": sample.EXAMPLES, "classes": sample.CLASSES, "tokens": sample.TOKENS},
    }


def sheet_view(sheet: Sheet, /) -> SheetView:
    """A sheet that asks nothing about the examples does not show them."""
    examples = sheet.examples if any(each.kind in DRAFTS for each in sheet.questions) else []
    return {
        "examples": [_example_view(example) for example in examples],
        "labels": list(dict.fromkeys(example.label for example in examples)),
        "vocabulary": len(sheet.written),
        "isCut": sheet.is_cut,
        "alpha": _formula_view((written(sheet.alpha),)),
        "questions": [_question_view(question, sheet) for question in sheet.questions],
    }


def mark_view(sheet: Sheet, /, question: int, typed: str, choice: int | None = None) -> MarkView:
    """`choice` is a place among the question's choices."""
    asked = sheet.questions[question]
    given = mark(asked, typed, None if choice is None else asked.choices[choice])
    return {"verdict": given.verdict, "slip": given.slip, "isAttempt": given.is_attempt}


def _example_view(example: Example) -> ExampleView:
    """Its tokens are listed unless they are just its words, or just its letters."""
    text, words, label = example
    bare = ["".join(filter(str.isalnum, term(each))) for each in text.split()]
    is_plain = [word.replace("'", "") for word in words] in (bare, list("".join(bare)))
    return {"text": text, "label": label, "tokens": None if is_plain else words}


def _question_view(question: Question, sheet: Sheet) -> QuestionView:
    return {
        "kind": question.kind,
        "prompt": Named(question.prompt),
        "extra": question.extra and _example_view(question.extra),
        "copies": question.copies,
        "words": [sheet.written[word] for word in question.words],
        "tallies": list(map(Named, question.tallies)),
        "choices": question.choices,
        "counts": question.counts,
        "digits": question.digits,
        "answer": _formula_view(stated(question.answer)),
        "choice": question.choice,
        "solution": [
            {"message": Named(said), "formula": _formula_view(formula), "table": _table_view(table)}
            for said, formula, table in question.solution
        ],
        "table": _table_view(question.table),
    }


def _table_view(table: Table | None) -> FiguresView | None:
    if table is None:
        return None
    header, *rows = (list(map(_cell_view, row)) for row in (table.header, *table.rows))
    return {"kind": table.kind, "header": header, "rows": rows, "marked": table.marked}


def _cell_view(cell: Cell) -> CellView:
    if isinstance(cell, Fraction):
        return str(cell.numerator), str(cell.denominator)
    return Named(cell) if isinstance(cell, Message) else cell


def _formula_view(formula: Formula) -> list[Term]:
    return [
        {"top": _formula_view(each.top), "bottom": _formula_view(each.bottom)}
        if isinstance(each, Over)
        else (str(each.numerator), str(each.denominator))
        if isinstance(each, Fraction)
        else each
        for each in formula
    ]

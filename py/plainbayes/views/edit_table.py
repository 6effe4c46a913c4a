"""The edit-distance table for the page, with a mark for each cell that a student has filled."""

from typing import TypedDict

from plainbayes.course.edit_distance import Costs, alignment, edit_table, steps
from plainbayes.course.edit_slips import cell_slips
from plainbayes.course.exercises.numerals import read_numeral
from plainbayes.errors import InputError
from plainbayes.text.normalise import spelling

LONGEST = 16  # letters


class WayView(TypedDict):
    operation: str
    row: int
    column: int
    cost: int
    total: int


class EditCellView(TypedDict):
    value: int
    ways: list[WayView]
    verdict: str  # "empty", "right", "wrong", "unreadable", or the name of a slip


class AlignedView(TypedDict):
    operation: str
    source: str
    target: str
    cost: int
    cell: tuple[int, int]  # where it ends


class EditTableView(TypedDict):
    source: list[str]
    target: list[str]
    cells: list[list[EditCellView]]
    alignment: list[AlignedView]


def edit_table_view(
    source: str,
    target: str,
    insertion: int,
    deletion: int,
    substitution: int,
    transposition: int | None,
    entries: list[tuple[int, int, str]],
) -> EditTableView:
    """An entry is a row, a column, and what was typed there."""
    source, target = spelling(source.strip()), spelling(target.strip())
    if max(len(source), len(target)) > LONGEST:
        raise InputError("text_too_long", limit=LONGEST)
    costs = Costs(insertion, deletion, substitution, transposition)
    table = edit_table(source, target, costs)
    typed = {(i, j): text for i, j, text in entries if text.strip()}

    def cell(i: int, j: int) -> EditCellView:
        ways = [
            WayView(operation=name, row=r, column=c, cost=int(cost), total=int(table[r][c] + cost))
            for name, r, c, cost in steps(source, target, i, j, costs)
        ]
        return {"value": int(table[i][j]), "ways": ways, "verdict": verdict(i, j)}

    def verdict(i: int, j: int) -> str:
        if (i, j) not in typed:
            return "empty"
        if (numeral := read_numeral(typed[i, j])) is None:
            return "unreadable"
        if numeral.value == table[i][j]:
            return "right"
        slips = cell_slips(source, target, i, j, costs, table) if i or j else {}
        shown = [name for name, number in slips.items() if number == numeral.value]
        return shown[0] if len(shown) == 1 else "wrong"

    aligned, i, j = list[AlignedView](), 0, 0
    for op, was, now, cost in alignment(source, target, costs):
        i, j = i + len(was), j + len(now)
        aligned.append(
            AlignedView(operation=op, source=str(was), target=str(now), cost=int(cost), cell=(i, j))
        )
    cells = [[cell(i, j) for j in range(len(target) + 1)] for i in range(len(source) + 1)]
    return {"source": list(source), "target": list(target), "cells": cells, "alignment": aligned}

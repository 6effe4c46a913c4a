"""Timing, and the tables that the benchmarks print."""

import gc
from time import perf_counter


def timed(work):
    """The seconds that some work takes, and its result."""
    gc.collect()
    started = perf_counter()
    result = work()
    return perf_counter() - started, result


def fastest(*works, rounds=5):
    """The best time of each piece of work. They take turns, so that noise falls on all alike."""
    times = [[timed(work)[0] for work in works] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def _number(value):
    if value is None:
        return ""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


class Markdown:
    """A table whose first row is its heading. `missed` names the rows that miss their goal."""

    def __init__(self, title, *heading):
        self.title = title
        self.rows = [["", *heading]]
        self.missed = []

    def _append(self, name, cells, met):
        self.rows.append([name, *cells[:-1], cells[-1] + ("" if met else " MISSED")])
        if not met:
            self.missed.append(name)

    def __str__(self):
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        rows = [self.rows[0], ["-" * width for width in widths], *self.rows[1:]]
        lines = ("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows)
        return "\n".join([f"### {self.title}", "", *lines, ""])


class Table(Markdown):
    """Our figures beside those of some peers, as Markdown."""

    def __init__(self, title, *peers):
        super().__init__(title, "plainbayes", *peers, "goal")

    def ratio(self, name, ours, *theirs, less=False, goal=None):
        """A cost (`less` is better) or a rate, against the best of the peers."""
        known = [value for value in theirs if value is not None]
        times = min(known) / ours if less else ours / max(known)
        verdict = f"{times:.2f}×" + (f", needs {goal}×" if goal else "")
        self._add(name, [ours, *theirs], verdict, times >= (goal or 0))

    def figure(self, name, ours, *theirs, at_least=None, at_most=None):
        """A figure with a bound of its own, or none."""
        if at_least is not None:
            self._add(name, [ours, *theirs], f"at least {_number(at_least)}", ours >= at_least)
        elif at_most is not None:
            self._add(name, [ours, *theirs], f"at most {_number(at_most)}", ours <= at_most)
        else:
            self._add(name, [ours, *theirs], "", True)

    def _add(self, name, values, verdict, met):
        blanks = [""] * (len(self.rows[0]) - len(values) - 2)
        self._append(name, [*map(_number, values), *blanks, verdict], met)


class Across(Markdown):
    """A column for each data set, whose cells are pairs: our figure, and the peer's."""

    def __init__(self, title, *sets):
        super().__init__(title, *sets, "goal")

    def costs(self, name, pairs, goal=None):
        cells = [f"{_number(a)} / {_number(b)}: {b / a:.2f}×" for a, b in pairs]
        met = all(b / a >= (goal or 0) for a, b in pairs)
        self._append(name, [*cells, f"{goal}× on each" if goal else ""], met)

    def figures(self, name, pairs):
        self._append(name, [*(" / ".join(map(_number, pair)) for pair in pairs), ""], True)


class Growth(Markdown):
    """Costs at three sizes. Memory's growth is that of the part above `idle` megabytes."""

    AT_MOST = 12

    def __init__(self, title, idle):
        sizes = "small, ms", "usual, ms", "ten times, ms", "usual, MB", "ten times, MB"
        super().__init__(title, "usual size", *sizes, "growth of time; memory")
        self._idle = idle

    def add(self, name, size, small, usual, large):
        time = large.seconds / usual.seconds
        less, more = (max(each.megabytes - self._idle, 1) for each in (usual, large))
        figures = [each.seconds * 1e3 for each in (small, usual, large)]
        figures += usual.megabytes, large.megabytes
        cells = [f"{size:,}", *map(_number, figures), f"{time:.1f}×; {more / less:.1f}×"]
        self._append(name, cells, max(time, more / less) <= self.AT_MOST)


class Costs(Markdown):
    """The time and memory of single pieces of work, which must stay within `megabytes`."""

    def __init__(self, title, megabytes):
        super().__init__(title, "s", "result", f"peak MB, at most {megabytes:,}")
        self._megabytes = megabytes

    def add(self, name, cost, result="", right=True):
        cells = [_number(cost.seconds), result, _number(cost.megabytes)]
        self._append(name, cells, right and cost.megabytes <= self._megabytes)

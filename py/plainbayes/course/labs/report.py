"""What a run has found so far. The page is sent all of it after each step."""

from typing import Literal, TypedDict

Stop = Literal["time", "output", "memory"]


class LabFault(TypedDict, total=False):
    """Why a test failed, or why none could run."""

    slip: str
    call: str  # the input
    working: list[str]
    expected: str
    found: str
    missing: str  # of a set
    extra: str
    left: str  # the two sides of a comparison that was asserted
    right: str
    name: str  # of the function or test that is wrong
    traceback: str
    line: int  # of the student's code
    output: str
    needs: str  # the bundle of data for want of which it failed


class LabTest(TypedDict):
    name: str
    title: str  # the first line of its docstring
    verdict: Literal["waiting", "passed", "failed"]
    fault: LabFault | None
    output: str


class LabScore(TypedDict):
    """How one classifier or corrector did on the examples of a trial."""

    name: str
    right: int
    wrong: int
    abstained: int


class LabTrial(TypedDict):
    scores: list[LabScore]  # the student's comes first
    misses: list[tuple[str, str, str]]  # the example, the student's answer, the right one
    fault: LabFault | None


class LabReport(TypedDict):
    tests: list[LabTest]
    broken: LabFault | None  # what is wrong with a teacher's tests
    fault: LabFault | None  # an error as the code was loaded, or a task's smallest failing input
    output: str  # printed as the code was loaded, and as it passed a task's example
    stopped: Stop | None
    trial: LabTrial | None

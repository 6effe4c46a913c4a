"""Markdown: CommonMark, with the extensions of GitHub, Pandoc, MkDocs and MDX.

markdown-it-py finds the blocks. It gives no offsets within a block, so markdown_inline.py reads on
from there.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from plainbayes.text.markup import plain
from plainbayes.text.markup.markdown_inline import hide_inline
from plainbayes.text.markup.mask import BREAK, LINE_END, Mask, line_starts

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_FRONT_MATTER = re.compile(
    r"""\s*+ (---|\+\+\+) [ \t]*+\r?\n (?= \s*+ (?: [\w"'.$-]++[ ]*+[:=] | \[ ) | \#.*\n[\w#] )
    (?s:.*?) \n (?:\1|\.\.\.) [ \t]*+ (?=[\r\n]|\Z)""",
    re.VERBOSE,
)
_MAY_HAVE_BLOCKS = re.compile(r"\n(?:[ \t]++\S|[-+*_=#>~`\[0-9])")
# These hold indented prose, as a list item does. So the parser is shown a list item in their place.
_CONTAINER = re.compile(
    r"""^([ \t]*+) (?: \[\^[^\]\s]++\]:                           # a footnote
                     | (?:!!!|\?\?\?\+?)[ ][\w -]++ | ===[ ](?=")  # an admonition; a tab
                     | :(?=[ \t]) )                               # a definition""",
    re.VERBOSE | re.MULTILINE,
)
_SCENE_BREAK = re.compile(r"~(?:(?<=\n\n~)|(?<=\n\r\n~))~{2,}+(?=\r?\n\r?\n)")
_QUOTE_MARKS = re.compile(r"^(?:[ \t]*+>)++", re.MULTILINE)
_BLOCK_MARKS = re.compile(r"(?:[ \t>]*+(?:[-*+]|[0-9]++[.)]|#++)(?=\s))*+(?:[ ]\[[ xX]\](?=[ ]))?")
_DIRECTIVE = re.compile(
    r"""^(?: [ \t]*+:::++[ ]?[\w-]*+                              # :::note
           | (?: import[ ](?:["'{*]|\w++(?:,[ ]\{|[ ]from[ ]["']))  # MDX's statements
               | export[ ](?:const|default|function|let|\{)[ ] ) .*+ (?:\n.*\S.*+)*+
           | \*\[[^\]\n]++\]: )                                   # an abbreviation""",
    re.VERBOSE | re.MULTILINE,
)
_PARAGRAPH = re.compile(r"(?:[ \t]*+\S[^\r\n]*+(?:\r\n?|\n|\Z))++|[ \t]++")
_ANCHOR = re.compile(r"#([\w%-]++)(?=[)\"'>]|\s\"|\r?$)", re.MULTILINE)  # at the end of an address


def anchors_in(text: str) -> set[str]:
    """The headings that links name. Correcting one would change its anchor and break them."""
    from urllib.parse import unquote  # the page downloads it with the parser

    return {anchor_of(unquote(anchor)) for anchor in _ANCHOR.findall(text)} - {""}


def anchor_of(heading: str) -> str:
    """Only its letters, since renderers differ in what they do with the rest."""
    return "".join(filter(str.isalpha, heading.lower()))


def hide(text: str, mask: Mask, is_prose: Callable[[str], bool] | None = None) -> None:
    """`is_prose` can spare an indented paragraph, which to Markdown is always code."""
    if front := _FRONT_MATTER.match(text):
        mask.cover(*front.span(), BREAK)
        text = re.sub(r"[^\r\n]", " ", front[0]) + text[front.end() :]
    mask.cover_all(_QUOTE_MARKS, text, " ")
    mask.cover_all(_CONTAINER, text, BREAK)
    has_blocks = "|" in text or _MAY_HAVE_BLOCKS.search("\n" + text)
    labels = _hide_blocks(text, mask, is_prose) if has_blocks else set()
    hide_inline(mask, labels)
    mask.cover_all(_DIRECTIVE, text, BREAK)
    plain.hide(text, mask)


def _hide_blocks(text: str, mask: Mask, is_prose: Callable[[str], bool] | None) -> set[str]:
    """Hide the blocks that are not prose and mark the edges of the rest. Return the link labels."""
    source = _CONTAINER.sub(r"\1-   x ", _SCENE_BREAK.sub("***", text))
    starts, labels, anchors = line_starts(text), set(), anchors_in(text)
    for token in _parser().parse(source):
        if not token.map:
            continue
        first, last = token.map
        start, end, kind = starts[first], starts[last], token.type
        is_linked = kind == "heading_open" and anchor_of(text[start:end]) in anchors
        if kind == "code_block" and is_prose:
            for paragraph in _PARAGRAPH.finditer(text, start, end):
                if not is_prose(paragraph[0]):
                    mask.cover(*paragraph.span(), BREAK)
        elif kind in ("fence", "code_block", "hr") or is_linked:
            mask.cover(start, end, BREAK)
        elif kind == "definition":
            labels.add(token.meta["label"])
            mask.cover(start, end, BREAK)
        elif kind in ("heading_open", "list_item_open") and (
            marks := _BLOCK_MARKS.match(text, start)
        ):
            mask.cover(*marks.span(), BREAK)
        if kind == "heading_open" and token.markup in ("=", "-"):
            mask.cover(starts[last - 1], end, BREAK)
        elif kind in ("heading_open", "tr_open") and (ending := LINE_END.search(text, start, end)):
            mask.cover(*ending.span(), BREAK)
        if kind == "tr_open":
            _hide_bars(text, start, end, mask)
    return labels


def _hide_bars(text: str, start: int, end: int, mask: Mask) -> None:
    """Part the cells of a row. A bar in a code span parts none, as its writer meant."""
    for mark in re.finditer(r"\\.|`[^`]*+`|\|", text[start:end]):
        if mark[0] == "|":
            mask.cover(start + mark.start(), start + mark.end(), BREAK)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class BlockParser(MarkdownIt):
        def normalizeLink(self, url: str) -> str:
            return ""  # nothing is rendered, so no address needs encoding or refusing

    # Without HTML blocks, a fence directly inside <details> is still a fence.
    options = {"html": False, "inline_definitions": True, "maxNesting": 60}
    return BlockParser("commonmark", options).enable("table").disable(["inline", "text_join"])

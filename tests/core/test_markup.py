"""What counts as prose. In these model-written texts "teh" is prose, and "cdoe" is not."""

import random
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from plainbayes import InputError, Speller
from plainbayes.text.markup import MARKUPS, masked
from plainbayes.text.prose import prose_words
from plainbayes.text.sentences import sentences

WORDS = {"phone", "conference", "information", "wouldn't", "we", "need", "the", "then", "and", "or"}
RULES = Speller.for_language("en")._proofreader.prose._replace(
    is_word=lambda word: word.lower() in WORDS
)


def read(text, markup="auto"):
    prose = masked(text, markup)
    assert len(prose) == len(text)
    found = []
    for start, sentence in sentences(prose):
        for word in prose_words(sentence, RULES):
            assert text[start + word.start : start + word.end] == word.text
            found.append(word.text)
    return found


def test_simple_words_are_read_as_the_full_tests_would_read_them(monkeypatch):
    rng = random.Random(4)
    parts = [*"aaabIIÉéßяЯکۀªÃʼـ²电1", "in", "nt", *",.;:!?،\"“”()'-  "]
    texts = ["".join(rng.choices(parts, k=rng.randint(1, 6))) for _ in range(5_000)]
    quickly = [list(prose_words(text, RULES)) for text in texts]
    monkeypatch.setattr("plainbayes.text.prose._SIMPLE", re.compile("(?!)"))
    assert quickly == [list(prose_words(text, RULES)) for text in texts]


def assert_only_prose_is_read(text, markup):
    for written in text, text.replace("\n", "\r\n"), text.replace("\n", "\r"), "\ufeff" + text:
        words = [word.lower() for word in read(written, markup)]
        assert (words.count("teh"), words.count("cdoe")) == (text.lower().count("teh"), 0)


MARKDOWN = [
    "teh `a cdoe b` and ``a ` cdoe b`` teh",
    "teh `a\ncdoe b` teh",
    "a stray ` teh\n\nteh `a cdoe b`",
    "teh\n\n    a cdoe b\n\nteh",
    "# Teh\n\nRun teh:\n\n\tCdoe is not found.\n\nAnd teh rest of it follows here, at length.",
    "~~~sh\na cdoe\n\ncdoe b\n~~~\nteh",
    "````\n```\ncdoe\n```\ncdoe\n````\nteh",
    "teh\n```\nnever cdoe closed",
    "- teh\n\n    teh again\n\n  ```\n  cdoe\n  ```\n\n      a cdoe\n1. teh",
    "> teh\n> ```\n> cdoe\n> ```\n>\n>     cdoe",
    "---\ntitle: a cdoe b\n---\nteh",
    '+++\ntitle = "a cdoe b"\n+++\nteh',
    "---\n\nteh\n\n---\nteh",
    "Teh\n===\n## teh ##",
    "|teh|`a\\|b cdoe c`|\n|-|-|\n|teh ` |teh|\n|`a cdoe b`|teh|",
    'See [teh](cdoe "a cdoe b"), ![teh](<a cdoe b>) and [![teh](cdoe)](a_(cdoe)) teh',
    '[teh][a cdoe b], [a cdoe b][] and [A  Cdoe b], [teh]\n\n[a cdoe b]: cdoe\n  "a cdoe b"',
    "teh[^cdoe]\n\n[^cdoe]: teh\n\n    teh again\n\n        cdoe",
    "*teh* **teh** _teh_ __the teh__ ***teh***, ~~teh~~ (*teh*) *cdoe _cdoe __cdoe__",
    'a <b title="a cdoe b">teh</b> <kbd>a cdoe b</kbd> <!-- a cdoe\n\ncdoe b --> teh',
    "<details>\n<summary>teh</summary>\n```\ncdoe\n```\n</details>",
    "<pre>\na cdoe\n\ncdoe\n</pre>\n\nteh `<pre>` teh `</pre>`",
    "teh $a cdoe b$ and $$\na cdoe b\n$$ and \\( cdoe \\) and $ x = cdoe $ teh",
    "teh {{ cdoe | cdoe }} {% if cdoe %} teh {% endif %} {# a cdoe b #} {{< a cdoe >}}",
    "{% highlight c %}\na cdoe\n\ncdoe\n{% endhighlight %}\nteh",
    "import { cdoe } from 'a'\n\n<Tab a={{ b: cdoe }} c={() => cdoe }>teh</Tab> { cdoe }",
    '!!! cdoe "Teh"\n\n    teh\n\n    ```\n    cdoe\n    ```\n\n::: cdoe\nteh\n:::',
    "> [!CDOE]\n> teh :cdoe: [[a cdoe b]] [@cdoe; a cdoe b]\n\n- [x] teh",
    "teh\n: teh\n\n    teh",
    "teh\n$ pip cdoe a\n>>> a cdoe b\nteh",
]
HTML = [
    "<!DOCTYPE html><title>Teh</title><style>a { cdoe: b }</style><p class='a cdoe b'>teh",
    "<ul>\n\n      <li>teh</li><li>teh<br>teh</li>\n</ul>",
    '<p>teh<script>a < cdoe && "</p> cdoe "</script><code>a <b>cdoe</b></code> teh</p>',
    '<p><a\n href="a > cdoe b">teh</a> <!-- <b> cdoe --> <span translate="no">cdoe</span></p>',
    "<p>&ldquo;teh&rdquo;&nbsp;teh&mdash;teh &amp; cdoe&eacute; &cdoe; &lt;cdoe&gt;</p>",
    "<p>teh <?php a cdoe b ?> <![CDATA[ a cdoe b ]]> {{ cdoe }}</p>",
    "<html><p>teh<script>never cdoe closed",
]
RST = [
    "Teh\n~~~~\n\nteh ``a cdoe b``\n\nTeh\n~~~~\n\nteh",
    "teh::\n\n  A cdoe is here.\n\n  cdoe\n\nteh",
    "- teh::\n\n    cdoe\n\n  teh\n\n::\n\n> a cdoe\n\nteh",
    ".. code-block:: cdoe\n   :caption: cdoe\n\n   a cdoe\n\n.. note:: teh\n   :a: cdoe\n\n   teh",
    ".. py:function:: a cdoe\n\n   teh\n\n   :param a cdoe: teh\n   :type a: cdoe\n\n.. a:: cdoe",
    ".. a cdoe\n   cdoe\n\n.. _a cdoe: b\n.. |a cdoe b| replace:: cdoe\n.. [1] teh",
    ":func:`a cdoe b` :ref:`teh <a cdoe b>` `teh <cdoe>`_ `a cdoe b`_ cdoe_ |a cdoe b| *teh* [1]_",
    "A cdoe\n======\n\nSee `a cdoe`_ teh\n\n>>> a\ncdoe\n\n.. math::\n\n   cdoe",
]
LATEX = [
    "% cdoe\n\\documentclass{cdoe}\n\\a cdoe\n\\title{Teh}\n\\begin{document}\nteh\\end{document}",
    "\\section{Teh}\\label{a cdoe b}\n\\emph{teh} \\textbf{a \\emph{teh}} teh\\footnote{Teh}",
    "teh~\\cite[a cdoe]{a, cdoe} teh\\cite{cdoe} \\ref{cdoe} \\mine{a cdoe}{cdoe} % a cdoe\nteh",
    "\\begin{itemize}[cdoe]\n\\item teh 5\\% teh \\$ teh $ cdoe $ \\[ cdoe \\]\n\\end{itemize}",
    "\\begin{align*}\n a\n\n cdoe\\end{align*} teh \\begin{lstlisting}\ncdoe\\end{lstlisting}",
    "\\href{a%cdoe}{teh} \\verb|a cdoe b| {\\tt a cdoe} {\\em teh} \\texttt{a cdoe}",
    "\\section{A}\n``teh'' and ``teh'' or `teh' and `teh' cdoe\\'e \\\"{o}cdoe cdoe\\-a \\ss cdoe",
    "\\begin{tabular}{cdoe}teh&teh\\\\teh\\end{tabular} \\def\\a#1{a cdoe b}",
]
DOCUMENTS = {"markdown": MARKDOWN, "html": HTML, "rst": RST, "latex": LATEX}


@pytest.mark.parametrize("is_told", [True, False], ids=["told", "auto"])
@pytest.mark.parametrize(
    ("markup", "text"), [(markup, text) for markup, texts in DOCUMENTS.items() for text in texts]
)
def test_documents(markup, text, is_told):
    assert_only_prose_is_read(text, markup if is_told else "auto")


@pytest.mark.parametrize(
    "text",
    [
        "    Teh first paragraph.\n\n    Teh second one\nruns on.\n\n\tI saw teh third.",
        "# Summer\n\n    Teh first paragraph is here.\n\n    Teh second, too.",
        "Title\n\n    then we went to teh shop and came home again.",
        "\t then teh day ended.",
        "    pip cdoe a",
        "Run teh:\n    cdoe a\nteh",
        "teh ```sh\ncdoe\n```",
        "`a` and \\textbf{teh} 50% of teh rest",
        "<div>\n\n    <p>teh costs $5</p>\n</div>",
        "teh Cdoe<T> teh<br>teh\n<!-- a cdoe",
        "It costs $5 and teh other $6, or US$7 for teh US$8 one, or 5$ and teh 6$.",
        "Set $HOME and teh $PATH. 50% of teh rest & teh end",
        "if a < b and teh c > d, or x<y and teh other is >5, I <3 teh end",
        "It isn`t teh end, and I don`t mind teh rain",
        "One\n\n~~~\n\nteh two\n\n~~~\n\nteh three",
        "He said 'see teh' and [teh] (teh) \"teh\" teh—teh…teh",
        "teh `a cdoe b` \\cite{a cdoe b} and <i>teh</i>::\n\n  cdoe",
        "teh\nconst cdoe = a;\nif (cdoe) {\nspeed = teh distance over time",
    ],
)
def test_essays_and_mixtures(text):
    assert_only_prose_is_read(text, "auto")


@pytest.mark.parametrize("markup", MARKUPS)
@pytest.mark.parametrize(
    "technical",
    [
        *("https://example.org/cdoe/a", "cdoe@example.org", "@cdoe", "/usr/cdoe", "src/cdoe"),
        *("C:\\cdoe", "cdoe/", "cdoe/cdoe", "cdoe_name", "cdoeName", "cdoe.txt", "cdoe.Client"),
        *("cdoe()", "cdoe(a,", "cdoe[0]", "#cdoe", "--cdoe", "-cdoe", "<cdoe>", "cdoe4", "*.cdoe"),
        *("1.0.0-cdoe", "cdoe++", "?cdoe"),
        *("cdoe-1.2", "node:cdoe", "cdoe::a", "cdoe+a", "cdoe=1", "é.cdoe", "r/cdoe", "*cdoe"),
    ],
)
def test_what_is_shaped_like_code(technical, markup):
    assert read(f"See {technical} well-known.", markup) == ["See", "well", "known"]


@pytest.mark.parametrize(
    "word",
    [
        *("isn´t", "isn`t", "isn‘t", "isn&apos;t", "isn&#39;t", "wouldnt've", "doesnt'", "'twere"),
        *("part(ies)", "(re)writ", "[T]hese", "colo(u)r", "sh*tty", "caf&eacute;s", "caf\ufffds"),
        *("**R**andom", "<b>R</b>andom", "[R](a)andom", "`struct`ure", "ran<!-- -->dom"),
        *("ran\u200bdom", "ran\u00addom", "ran&shy;dom", "ran<wbr>dom", "ran\u00ad\ndom"),
        *("wouldnâ€™t", "Ã©clair"),
        *("ran-\ndom", "ran-\r\n  dom", "ran-\n> dom", "confer- ence", "infor\nmation"),
    ],
)
def test_a_word_is_read_whole_or_not_at_all(word):
    assert read(f"We need {word} then") == ["We", "need", "then"]


def test_words_that_lack_a_space():
    english = Speller.for_language("en")
    assert english.correct_text("Give your adress/phone.") == "Give your address/phone."
    assert english.correct_text("It was wierd.Then we left") == "It was weird.Then we left"


def test_a_correction_never_takes_out_markup_or_a_line_break():
    english = Speller.for_language("en")
    for gap in "\n", "&nbsp;", "* *", " <i></i>":
        text = f"*we need infor{gap}mation*"
        assert gap in english.correct_text(text)


@pytest.mark.parametrize(
    ("text", "first_words"),
    [
        ("We spoke with\nSoheil today. **Then** we\n> left.", ["We", "Then"]),
        ("**Done.** Next, e.g. Soheil said “Go.” *So* we did", ["Done", "Next", "So"]),
        ("# A title\nText here.\n- One item\n- Two\n  lines.", ["A", "Text", "One", "Two"]),
        ("Buy milk\nCall home\nDear John,\nThanks", ["Buy", "Call", "Dear", "Thanks"]),
        ("<p>One <b>Two</b></p><p>Three</p>", ["One", "Three"]),
        ("| One | Two |\n|-|-|\n| Three | Four |", ["One", "Two", "Three", "Four"]),
    ],
)
def test_where_sentences_start(text, first_words):
    words = [list(prose_words(each, RULES)) for _, each in sentences(masked(text))]
    assert [each[0].text for each in words if each] == first_words


def test_plain_text_has_no_markup():
    assert read("a <!-- teh --> b\n\n    teh", "text") == ["a", "teh", "b", "teh"]


def test_an_unknown_markup_is_refused():
    with pytest.raises(InputError, match="markup must be one of auto, markdown"):
        masked("a", "docx")


class Rendered(HTMLParser):
    """The text that a browser would show outside code."""

    def __init__(self, source):
        super().__init__()
        self.in_code, self.text = 0, ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.in_code += tag in ("code", "pre")

    def handle_endtag(self, tag):
        self.in_code -= tag in ("code", "pre")

    def handle_data(self, data):
        self.text += "" if self.in_code else data


def test_no_word_is_read_that_a_full_parser_renders_as_code_or_markup():
    rng, parser = random.Random(3), MarkdownIt("commonmark").enable("table")
    inline = ["@", "@", "`@`", "`` @ ` @ ``", "*@*", "[@](@)", '[@](@ "@ @")', '<i a="@ @">@</i>']
    starts = ["", "", "", "- ", "  ", "    ", "> ", "# ", "1. ", "\n", "\n    ", "```\n", "~~~\n"]
    read_in_all = 0
    for _ in range(200):
        lines = [rng.choice(starts) + " ".join(rng.choices(inline, k=2)) for _ in range(6)]
        first, *rest = "\n".join(lines).split("@")
        text = first + "".join(
            f"w{chr(97 + n % 26)}{chr(97 + n // 26)}{s}" for n, s in enumerate(rest)
        )
        page = parser.render(text)
        shown = Rendered(page).text.split()
        assert read(page, "html") == [word for word in shown if word in read(page, "html")]
        assert set(read(text, "markdown")) <= set(shown), text
        read_in_all += len(read(text, "markdown"))
    assert read_in_all > 500


def test_any_text_keeps_its_length_and_gains_no_letter():
    rng = random.Random(5)
    pieces = [
        piece for texts in DOCUMENTS.values() for text in texts for piece in text.split(" ")
    ] + [*"\r\n\t\0\x0c\u2028`$\\{}[]<>|*_:", "    ", ".. ", "\n\n"]
    for _ in range(300):
        text = "".join(rng.choices(pieces, k=rng.randrange(12)))
        for markup in MARKUPS:
            read(text, markup)
            assert all(
                a == b or not b.isalnum() for a, b in zip(text, masked(text, markup), strict=True)
            )


@pytest.mark.parametrize(
    "mark", ["<a ", "<!--", "`a\n\n", "[", "[a](", "$a ", "{", "\\a{", "*a ", " "]
)
def test_thousands_of_unclosed_marks_hide_no_earlier_word(mark):
    for markup in MARKUPS:
        assert read("teh end\n\n" + mark * 3_000, markup)[:2] == ["teh", "end"]

"""Tables of examples, as people save them."""

import itertools
import random

import pytest

from plainbayes import InputError, NaiveBayes, read_examples
from plainbayes.files.decoding import decode
from samples import SAMPLES, saved


def pairs(text, /, **options):
    examples = read_examples(text if isinstance(text, bytes) else text.encode(), **options)
    return list(zip(examples.texts, examples.labels, strict=True))


@pytest.mark.parametrize("legacy", SAMPLES)
def test_any_separator_encoding_order_and_header(legacy):
    rows = SAMPLES[legacy]
    encodings, headers = ["utf-8", "utf-8-sig", "utf-16", legacy], [[], [(" Text", "LABEL ")]]
    for separator, encoding, header, order in itertools.product(
        ",;\t|", encodings, headers, (1, -1)
    ):
        text = saved([row[::order] for row in header + rows], separator, "\r\n")
        assert pairs(text.encode(encoding)) == rows, (separator, encoding, header, order)


def test_every_row_is_used_or_reported():
    examples = read_examples(
        b"Help desk,,\nMade on,Monday,\n\nid,Question,Category\n1,motor hums,Electrical\n,,\n"
        b"2,motor hums,electrical \n3,no label here\n4,,software\n5,bad code,software\n"
        b"6,low voltage,Electrical\n"
    )
    assert examples.texts == ["motor hums", "motor hums", "bad code", "low voltage"]
    assert examples.labels == ["Electrical", "Electrical", "software", "Electrical"]
    assert examples.merged_labels == {"electrical ": "Electrical"}
    skipped = [(row.row, row.reason) for row in examples.skipped]
    assert skipped == [(1, "title"), (2, "title"), (8, "no_label"), (9, "no_text")]


@pytest.mark.parametrize(
    "text",
    [
        "motor current,electrical\npython code,software\npython error,software\n",
        "motor,electrical\npython,software\nerror,software\n",
        "why,question\nit is,statement\nit was,statement\n",
        "help,other\nmy code fails on import,software\nmy program will not run,software\n",
    ],
)
def test_a_first_row_that_is_the_only_one_of_its_class_is_data(text):
    assert pairs(text) == [tuple(line.split(",")) for line in text.splitlines()]


@pytest.mark.parametrize(
    "header",
    [
        "v1,v2",
        "Feedback,Mood",
        "评价,情感",
        "Customer message,Team",
        "what they asked,Ticket category",
    ],
)
def test_a_header_with_names_of_its_own(header):
    rows = [("the motor hums", "electrical"), ("my code fails on import", "software")]
    rows += [("the fuse blew", "electrical"), ("it will not run", "software")]
    assert pairs(f"{header}\n{saved(rows)}") == rows


def test_labels_that_only_look_different_are_one_class():
    labels = ["Café", "cafe\u0301", "ＣＡＦÉ", "Café.", "Café", "يك", "یک", "یک", "C", "C++"]
    rows = "text,label\n" + "".join(f"words,{label}\n" for label in labels)
    assert {label for _, label in pairs(rows)} == {"Café", "یک", "C", "C++"}


def test_separators_and_quotes_that_were_not_escaped():
    text = 'text,label\nhello, world,a\n"Hi" she said,b\n"never closed,b\nplain,a\n"x, y",b\nz,a\n'
    texts = [text for text, _ in pairs(text)]
    assert texts == ["hello, world", '"Hi" she said', '"never closed', "plain", "x, y", "z"]


def test_choosing_columns():
    text = (
        "subject,body,team,urgency\nfuse,it blew,electrical,high\nbug,it fails,software,high\n"
        + ("motor,it hums,electrical,low\ncode,it hangs,software,low\n")
    )
    with pytest.raises(InputError, match="'team', 'urgency' holds the label"):
        pairs(text)
    assert pairs(text, label="Team")[0] == ("fuse\nit blew", "electrical")
    assert pairs(text, text="body", label=3)[0] == ("it blew", "high")
    with pytest.raises(InputError, match="no column 'tame'"):
        pairs(text, label="tame")


def test_an_accent_on_the_last_line_of_a_large_file():
    text = "text,label\n" + "the motor hums all day long and all night,a\n" * 70_000 + "café,b\n"
    assert pairs(text)[-1] == ("café", "b")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"", "no examples"),
        (b"text,label\n", "no examples"),
        (b"just\nwords\n", "one column"),
        (b"text,label\na,x\nb,y\nc,x,note\n", "Row 4: There are more cells"),
        (bytes(range(256)) * 9, "not text"),
        ("no/such/file.csv", "Cannot read 'no/such/file.csv'"),
        (None, "path or its bytes"),
    ],
)
def test_bad_files_name_their_cause(source, message):
    with pytest.raises(InputError, match=message):
        read_examples(source)


def test_a_file_past_the_limit():
    with pytest.raises(InputError, match="50 MB"):
        read_examples(bytes((50 << 20) + 1))


def test_nothing_but_input_errors():
    rng, outcomes = random.Random(6), set()
    pieces = [*',,,\n\n\n;\t"\r ', "text", "label", "a b", "x", "x", "1", "é"]
    for _ in range(1500):
        content = "".join(rng.choices(pieces, k=rng.randrange(25))).encode()
        try:
            outcomes.add(bool(read_examples(content, encoding="utf-8").texts))
        except InputError as error:
            outcomes.add(error.code)
    assert outcomes >= {True, "no_examples", "one_column"}


@pytest.mark.parametrize(
    ("name", "rows", "classes"),
    [("spam.csv", 5575, 2), ("SMSSpamCollection", 5574, 2), ("Chinese_data.csv", 3069, 31)],
)
def test_files_as_their_authors_saved_them(data, name, rows, classes):
    examples = read_examples(data / "as-saved" / name)
    assert (len(examples.texts), len(set(examples.labels)), examples.skipped) == (rows, classes, [])


@pytest.mark.parametrize("date", ["2026-03-0{} 00:00:00", "{}/3/26", "0{}.03.2026", "۱۴۰۵/۱/{}"])
def test_a_column_of_dates_is_not_taken_for_labels(date):
    rows = [f"{date.format(1 + n // 4)},ticket number {n},{'ab'[n % 2]}" for n in range(12)]
    examples = read_examples("\n".join(["Date,Subject,Team", *rows]).encode())
    assert set(examples.labels) == {"a", "b"}


TICKETS = [
    ("my wifi is down again", "wifi"),
    ("I was charged twice", "billing"),
    ("the signal drops every hour", "wifi"),
    ("where is my invoice", "billing"),
    ("I forgot my password", "login"),
    ("my account is locked", "login"),
]


def tickets(header, line):
    return header + "".join(line.format(n=n, t=t, c=c) for n, (t, c) in enumerate(TICKETS, 1))


@pytest.mark.parametrize(
    ("header", "line"),
    [
        (
            "Timestamp,Email,What is your problem?,Category\n",
            "2026/03/0{n} 9:00,u{n}@x.org,{t},{c}\n",
        ),
        ("text,label,comments\n", "{t},{c},we rang them back {n} times and got no answer\n"),
        ("question,answer,intent\n", "{t},please restart it and wait {n} minutes or so,{c}\n"),
        ("Request,Details,Team\n", "Incident,{t},{c}\n"),
        ("label,text\n", "{t},{c}\n"),
        ("Message,Wording,Topic,Class\n", "M-{n},{t},2026-03-0{n},{c}\n"),
        ("Nr;Anliegen;Abteilung\n", "{n};{t};{c}\n"),
        (",0,1\n", "{n},{t},{c}\n"),
        ("Support,Team\ntext,label\n", "{t},{c}\n"),
        ("Questions,Team\n\nQuestion,Category\n", "{t},{c}\n"),
        ("Exported,2026-03-01\n", "{t},{c}\n"),
        ("Q1,Q2\nQuestion,Category\n", "{t},{c}\n"),
        ("Question,Category\n问题,类别\n", "{t},{c}\n"),
        ("Page,1\n", "Question,Team\n{t},{c}\n"),
        ("# Tickets\n\n| Question | Team |\n| --- | :-: |\n", "| {t} | {c} |\n"),
        ("Question | Team\n--- | ---\n", "{t} | {c}\n"),
        ("text,label\n----,-----\n", "{t},{c}\n"),
        ("", "__label__{c},{t}\n"),
        ("label,text\n", "__label__{c},{t}\n"),
        ("text,label\n", "{t},['{c}']\n"),
    ],
)
def test_contents_decide(header, line):
    assert pairs(tickets(header, line)) == TICKETS


@pytest.mark.parametrize(
    ("header", "start"),
    [
        *itertools.product(["text,label\n", "text,label,\n", ""], ["Hi, ", "Hi, team, "]),
        ("text,label\n", "£1,200: "),
    ],
)
def test_most_rows_have_a_comma_that_was_not_quoted(header, start):
    text = tickets(header, start + "{t},{c}\n") + "no signal here,wifi\n"
    assert pairs(text) == [*((start + t, c) for t, c in TICKETS), ("no signal here", "wifi")]


def test_notes_totals_and_errors_are_reported():
    text = tickets("text,label,\n", "{t},{c},\n").replace("wifi,\n", "wifi,ask them\n", 1)
    examples = read_examples(f"{text}what now,#N/A,\n#REF!,wifi,\nTotal,6,\n".encode())
    assert list(zip(examples.texts, examples.labels, strict=True)) == TICKETS
    assert [each[:2] for each in examples.skipped] == [
        *((2, "note"), (8, "error_value"), (9, "error_value"), (10, "footer")),
    ]


def test_the_header_row_can_be_chosen():
    text = tickets("text,label\nmy own words,mine\n", "{t},{c}\n")
    examples = read_examples(text.encode(), header_row=2)
    assert (examples.layout.header_row, examples.rows) == (2, [3, 4, 5, 6, 7, 8])
    assert pairs(text, header=False)[0] == ("text", "label")
    with pytest.raises(InputError, match="no row 99"):
        pairs(text, header_row=99)


def test_unlabelled_rows_are_kept():
    examples = read_examples(b"text,label\none,a\ntwo,\n\nthree\nfour,b\n")
    assert (examples.unlabelled, examples.unlabelled_rows) == (["two", "three"], [3, 5])
    texts = [text for text, _ in TICKETS]
    for header, line in ("id,question\n", "{n},{t}\n"), ("text,label\n", "{t},\n"):
        assert read_examples(tickets(header, line).encode()).unlabelled == texts
    inbox = tickets("id,Channel,Question\n", "{n},{c},{t}\n").encode()
    with pytest.raises(InputError, match="'Channel' seems to hold labels"):
        read_examples(inbox)
    assert read_examples(inbox, label=False).unlabelled == texts


@pytest.mark.parametrize(
    "both", ["billing;login", "billing | login", '"billing, login"', "billing/login"]
)
def test_several_labels_in_a_cell(both):
    text = tickets("text,label\n", "{t},{c}\n") + f"I paid and cannot get in,{both}\n"
    with pytest.raises(InputError, match="Row 8: Rows carry several labels"):
        pairs(text)
    assert pairs(text, first_label=True)[-1][1] == "billing"
    assert pairs(text, whole_labels=True)[-1][1] == both.strip('"')
    assert pairs(text.replace(both, "billing & tax"))[-1][1] == "billing & tax"


@pytest.mark.parametrize("separator", "\t,;")
def test_two_stray_quotes_swallow_no_row(separator):
    rows = [list(row) for row in TICKETS]
    rows[1][0], rows[4][0] = '"' + rows[1][0], rows[4][0] + ' on the 13"'
    text = "".join(f"{t}{separator}{c}\n" for t, c in [("text", "label"), *rows])
    assert pairs(text) == list(map(tuple, rows))


def test_a_quoted_text_of_several_lines_stays_one():
    rows = [*TICKETS, ("Hi team,\nthe wifi is down,\nthanks", "wifi")]
    rows.append(("I paid 1,200\nand then 3,400\nwhy", "billing"))
    assert pairs(saved([("text", "label"), *rows])) == rows
    with pytest.raises(InputError, match="Row 1: A quotation mark opens here"):
        pairs('"one\ta\ntwo\tb\nthree"\tc\nfour\td\n')


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "Mój telefon nie działa i nie mogę się zalogować"),
        ("cp1254", "Şifremi unuttum ve kartım çalışmıyor"),
        ("mac_roman", "Le café est fermé, où dois-je aller à présent"),
        ("cp1253", "Ξέχασα τον κωδικό μου και δεν μπορώ να συνδεθώ"),
        ("cp1255", "שכחתי את הסיסמה שלי ואני לא יכול להתחבר"),
        ("cp1257", "Aš pamiršau slaptažodį ir negaliu prisijungti prie sąskaitos"),
        ("cp874", "ฉันลืมรหัสผ่านและเข้าสู่ระบบไม่ได้"),
        ("big5", "我忘記了密碼，現在無法登入這個系統"),
        ("shift_jis", "パスワードを忘れてしまいました"),
        ("cp949", "비밀번호를 잊어버려서 로그인할 수 없습니다"),
    ],
)
def test_encodings(encoding, text):
    rows = [(text, "a"), (f"{text}!", "b")]
    assert pairs(saved(rows).encode(encoding)) == rows


@pytest.mark.parametrize("legacy", ["cp1256", "gb18030"])
@pytest.mark.parametrize("times", [1, 5_000])
def test_utf8_with_a_stray_byte(legacy, times):
    with pytest.raises(InputError, match=f"UTF-8, line {4 * times + 1} has a stray byte"):
        pairs(saved(SAMPLES[legacy] * times).encode() + b"caf\xe9 shut,a\n")


def test_the_page_breaks_of_a_pdf_are_no_stray_bytes():
    for text in "the end", "the café":
        assert decode(f"One page.\n\f\n{text}\n".encode() * 50).text.endswith(f"{text}\n")


@pytest.mark.parametrize("text", ["l'élève a reçu sa clé", "it costs £5", "it’s down"])
def test_a_stray_byte_garbles_no_accent_among_english(text):
    with pytest.raises(InputError, match="stray byte"):
        pairs(saved([*TICKETS * 50, (text, "wifi")]).encode() + b"caf\xe9 shut,a\n")


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1256", "سلام اينترنت من قطع است"),
        ("gbk", "无线网从昨天开始就连不上了"),
        ("cp1251", "Я забыл свой пароль"),
        ("cp1252", "••••\xa0\xa0\xa0\xa01234 is my card…"),
    ],
)
def test_a_guess_from_one_line_is_right_and_is_shown(encoding, text):
    content = saved([*TICKETS * 500, (text, "wifi")]).encode(encoding)
    guessed, told = read_examples(content), read_examples(content, encoding=encoding)
    assert guessed.texts == told.texts
    assert guessed.texts[-1].startswith(guessed.doubtful_words[0])
    assert (told.texts[-1], told.doubtful_words) == (text, [])
    assert read_examples(saved([*TICKETS, (text, "wifi")]).encode()).doubtful_words == []


def test_one_accent_among_figures():
    text = (
        "id;text;label;day\n00501;wifi is down;a;04/03/2026\n00502;charged twice café;b;05/03/2026"
    )
    assert pairs(text.encode("cp1252"))[1] == ("charged twice café", "b")
    assert read_examples(text.encode("cp1252")).doubtful_words == ["café"]


def test_the_first_row_with_a_label_does_not_displace_the_header():
    first = "Question,Routed to\nwhat is going on here,\nit does not work at all,\nhelp,other\n"
    with pytest.raises(InputError, match="Row 4: Cannot tell whether this row is the header"):
        pairs(first + saved(TICKETS * 4))
    assert pairs(first + saved(TICKETS * 4), header_row=1)[0] == ("help", "other")


def test_a_summary_below_the_table_and_half_a_text_are_no_classes():
    text = tickets("text,label\n", "{t},{c}\n") + "Hi, nothing works today\n"
    examples = read_examples(f"{text}\nSummary\nlabel,count\nwifi,2\nbilling,2\n".encode())
    assert list(zip(examples.texts, examples.labels, strict=True)) == TICKETS
    assert examples.unlabelled == ["Hi, nothing works today"]
    assert [each.reason for each in examples.skipped] == ["no_label", *["footer"] * 4]


def test_row_numbers_that_the_header_leaves_out_are_not_joined_to_the_text():
    with pytest.raises(InputError, match="Row 1: The header has fewer names"):
        pairs(tickets("text,label\n", "{n},{t},{c}\n"))


def test_a_first_row_with_no_sign_of_being_an_example_is_asked_about():
    rows = [*TICKETS, ("the app crashes on start", "app"), ("can I pay by cheque", "payment")]
    text = saved([("Wortlaut", "Bereich"), *rows])
    with pytest.raises(InputError, match="Row 1: Cannot tell whether this row is the header"):
        pairs(text)
    assert pairs(text, header=True) == pairs(saved(rows)) == rows


@pytest.mark.parametrize(
    "header",
    [
        "Respondent ID,Start Date,What went wrong?,Category\n,,Open-Ended Response,Response\n",
        "ResponseId,StartDate,Q1,Q2\nResponse ID,Start Date,What went wrong?,Category\n"
        + saved([[f'{{"ImportId":"{name}"}}' for name in ("id", "start", "QID1", "QID2")]]),
    ],
)
def test_the_further_headers_of_a_survey_are_no_examples(header):
    line = "{n},2026-03-0{n},{t},{c}\n"
    assert pairs(tickets(header, line) + tickets("", "1" + line)) == TICKETS * 2


def test_a_first_example_without_an_id_is_kept():
    text = tickets("id,text,label\n,can I pay by cheque,payment\n", "{n},{t},{c}\n")
    assert pairs(text + tickets("", "1{n},{t},{c}\n"))[0] == ("can I pay by cheque", "payment")


def test_the_tags_of_a_help_desk_are_not_simply_its_classes():
    with pytest.raises(InputError, match="'Tags', 'Group' holds the label"):
        pairs(tickets("Subject,Group,Tags\n", "{t},{c},vip\n"))
    with pytest.raises(InputError, match=r"1 \('Labels'\), 2 \('Labels'\) holds the label"):
        pairs(tickets("Summary,Labels,Labels\n", "{t},{c},vip\n"))


def test_objects_are_neither_labels_nor_texts():
    rows = [(text, f'[{{"choice": "{label}"}}]') for text, label in TICKETS]
    assert read_examples(saved([("text", "annotations"), *rows]).encode()).labels == []
    with pytest.raises(InputError, match="'messages' seems to hold texts"):
        pairs('{"messages": [{"role": "user", "content": "hi"}]}\n' * 2)


def test_short_texts_under_a_misleading_name_do_not_lose_to_peoples_names():
    rows = [(f"Customer Alpha {n}", f"call {n}", label) for n, (_, label) in enumerate(TICKETS)]
    with pytest.raises(InputError, match="'Reported by', 'Email' holds the text"):
        pairs(saved([("Reported by", "Email", "label"), *rows]))


def test_a_hyphen_or_an_underscore_between_words_is_a_space():
    labels = ["Faulty item", "faulty_item", "Faulty-item", "Faulty item", "A-", "A", "e-mail"]
    rows = [(f"the text is number {n}", label) for n, label in enumerate(labels)]
    found = pairs(saved([("text", "label"), *rows]))
    assert [label for _, label in found] == ["Faulty item"] * 4 + labels[4:]


@pytest.mark.parametrize("placeholder", ["NULL", "-", "?"])
def test_a_placeholder_is_no_label_beside_two_classes(placeholder):
    rows = [("text", "label"), *TICKETS, ("what is this then", placeholder)]
    assert read_examples(saved(rows).encode()).unlabelled == ["what is this then"]
    assert pairs(saved(rows), whole_labels=True) == rows[1:]
    two = [rows[0], ("it is good", "+"), ("it is fine", "ok"), ("it is bad", placeholder)]
    assert pairs(saved(two)) == two[1:]


@pytest.mark.parametrize("name", ["Tell us more", "Email", "Description"])
def test_a_subject_that_recurs_is_the_label_and_one_that_does_not_is_text(name):
    topics = "lost or stolen card", "top up was reverted"
    rows = [(f"this is my long message number {n}", topics[n % 2]) for n in range(12)]
    assert pairs(saved([(name, "Subject"), *rows])) == rows
    mails = [(f"about my order {n}", text) for n, (text, _) in enumerate(rows)]
    assert read_examples(saved([("Subject", "Body"), *mails]).encode()).layout.text == [0, 1]


def test_a_models_answers_do_not_silently_displace_peoples_labels():
    header = "text,Team,label,probability,runner_up,reason\n"
    with pytest.raises(InputError, match="'label', 'Team' holds the label"):
        pairs(tickets(header, "{t},{c},wifi,0.9,billing,model_score\n"))


def test_a_saved_model_is_not_taken_for_a_table():
    with pytest.raises(InputError, match="This is a saved model"):
        pairs(NaiveBayes.fit(*zip(*TICKETS, strict=True)).to_bytes())


@pytest.mark.parametrize("classes", [["+", "-", "neutral", "mixed"], ["yes", "no", "N/A"]], ids=str)
def test_a_class_that_looks_like_a_placeholder_is_kept(classes):
    labels = classes * 3
    rows = "".join(f"this is example number {n},{label}\n" for n, label in enumerate(labels))
    assert read_examples(f"text,label\n{rows}".encode()).labels == labels

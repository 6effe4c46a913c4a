"""The one exception for bad input. It is a code plus values, so the page can translate it."""

from collections.abc import Mapping
from typing import TypeVar

Option = TypeVar("Option")

MESSAGES = {
    # Examples and settings
    "not_a_list": "The {name} must be a list, not {found}.",
    "no_examples": "There are no examples to learn from.",
    "one_class": "There is only one class, {label}. At least two classes are needed.",
    "unequal_lengths": "There are {texts} texts but {labels} labels.",
    "bad_text": "A text must be a string or a list of tokens, not {found}.",
    "bad_token": "A token must be a string, not {found}.",
    "bad_label": "A label must be a string or a whole number, not {found}.",
    "mixed_labels": "The labels mix strings and numbers. Use one or the other.",
    "empty_label": "The label is empty.",
    "bad_alpha": "Alpha must be a finite number, zero or more, not {found}.",
    "bad_choice": "The {name} must be one of {choices}, not {found}.",
    "bad_limit": "The limit must be a whole number, one or more, not {found}.",
    "bad_stop_word": "A stop word must be a string, not {found}.",
    "bad_threshold": "The threshold must be a finite number, zero or more, not {found}.",
    "missing_data": "The data {bundle} is not part of this copy of plainbayes.",
    "bad_descriptions": "The descriptions must give a string for each label, not {found}.",
    "no_such_label": "The model has no class called {label}.",
    # Evaluation
    "bad_folds": "The number of folds must be a whole number, two or more, not {found}.",
    "too_few_to_split": "No class has two different texts, one to learn from and one to test.",
    # Spelling
    "not_a_string": "The {name} must be a string, not {found}.",
    "no_words": "There are no words to learn from.",
    "bad_count": "The count of {word} must be a whole number, one or more, not {found}.",
    "not_a_table": "The counts must map words to numbers, not be {found}.",
    "not_a_pair": "A misspelling must be a pair of words: wrong, then right.",
    "no_pairs": "There are no misspellings in the list.",
    "bad_configuration": "The settings in {path} cannot be used: {cause}.",
    # Exercises
    "no_questions": "These examples give no question of the chosen kinds. Add examples with a few "
    "different words in each class, or choose other kinds.",
    "no_spelling_questions": "These words give no question of the chosen kinds. Questions need "
    "words of three to nine letters, and a correction needs some that are spelled almost alike.",
    "texts_too_long": "These texts are too long for an exercise, whose examples may have {limit} "
    "tokens in all. Use shorter ones.",
    "exam_too_large": "An exam may have {limit:,} variants in all. Ask for fewer variants, or for "
    "fewer questions.",
    "too_few_sentences": "To hold some sentences out, the corpus needs at least {limit}.",
    "no_reviews": "Write at least one positive and one negative review to learn from.",
    # Files
    "not_a_file": "Give a file's path or its bytes, not {found}.",
    "unreadable_file": "Cannot read {path}: {cause}.",
    "not_text": "The file is not text, or its encoding is not one that can be recognised.",
    "bad_encoding": "The file cannot be read as {encoding}.",
    "bad_pair": "Expected “right: wrong wrong”, or a wrong and a right word in two columns.",
    "bad_count_line": "Expected a word and its count, a whole number, as on the other lines.",
    "too_many_cells": "There are more cells than columns, and {last} is no other row's label. "
    "Put quotes around a text that holds the separator.",
    "short_header": "The header has fewer names than the rows have cells. Name every column.",
    "same_column": "The text and the label must be in different columns.",
    "one_column": "The file has one column. It needs one for the text and one for the label.",
    "no_complete_rows": "No row has both a text and a label.",
    "no_labels": "The file has texts, but no column of labels.",
    "no_such_column": "There is no column {column}. The columns are {columns}.",
    "ambiguous_columns": "Cannot tell which of the columns {columns} holds the {option}. "
    "Choose with {option}= in Python, or --{option} on the command line.",
    "several_tables": "The file holds several tables: {names}. "
    "Choose with sheet= in Python, or --sheet on the command line.",
    "several_labels": "Rows carry several labels, such as {found}, but an example can have only "
    "one. To use the first, pass first_label=True in Python, or --first-label on the command "
    "line. If it is one class, pass whole_labels=True, or --whole-labels.",
    "unsure_encoding": "The file's encoding cannot be told. If it is UTF-8, line {line} has a "
    "stray byte: retype that character. Otherwise name the encoding with encoding= in Python, or "
    "--encoding on the command line.",
    "bad_member": "{name} cannot be read. {cause}",
    "stray_quote": "A quotation mark opens here and runs over several lines, which may be one "
    "text or several rows. Remove the mark, or save the file from a spreadsheet.",
    "bad_separator": "The separator must be one character, and no quote or line end, not {found}.",
    "ambiguous_header": "Cannot tell whether this row is the header or an example. Choose with "
    "header_row= or header=False in Python, or --header-row or --no-header on the command line.",
    "no_such_row": "The table has no row {found}, or it is empty.",
    "no_label_column": "None of the columns {columns} seems to hold labels. Choose one with "
    "label= in Python (False for none), or --label on the command line.",
    "no_text_column": "None of the columns {columns} seems to hold texts. Choose one with text= "
    "in Python, or --text on the command line.",
    "no_stored_value": "A formula has no stored value. Open the workbook in Excel or LibreOffice "
    "and save it, so that its formulas are worked out.",
    "bad_yaml": "The YAML cannot be read: {cause}.",
    "no_place_for_unlabelled": "This kind of file has no place for a text without a label. Label "
    "or delete it, or save as CSV.",
    "inside_input": "{path} is inside the folder that is being read. Choose another place.",
    "bad_json": "The JSON cannot be read: {cause}.",
    "damaged_archive": "The zip or workbook is damaged, or has a password: {cause}.",
    "other_format": "This is {kind}. Save it as .xlsx, CSV or plain text.",
    "unwritable_file": "Cannot write {path}: {cause}.",
    "too_long_for_excel": "A cell is longer than Excel's limit of {limit:,} characters. Use CSV.",
    "same_file": "{path} is also an input, and would be overwritten. Choose another name.",
    # Models
    "not_a_model": "This is not a plainbayes model file.",
    "model_for_texts": "This is a saved model, not a file of texts.",
    "cut_model": "The model file is damaged or cut short: it is not complete JSON.",
    "damaged_model": "The model file is damaged: its “{field}” is missing or not valid.",
    "newer_model": "The model file has format version {version}, but this plainbayes reads up to "
    "version {known}. Update plainbayes.",
    "not_a_classifier": "This model file holds a speller, not a classifier.",
    "not_a_speller": "This model file holds a classifier, not a speller.",
    # Limits
    "file_too_large": "The file is larger than the limit of {limit} MB.",
    "unpacks_too_large": "Unpacked, it is larger than the limit of {limit} MB.",
    "too_many_examples": "There are more examples than the limit of {limit:,}.",
    "too_many_columns": "There are more columns than the limit of {limit:,}.",
    "table_too_large": "The table has more cells than the limit of {limit:,}.",
    "too_many_classes": "There are {found:,} classes, more than the limit of {limit:,}.",
    "text_too_long": "The text is longer than the limit of {limit:,} characters.",
}


class InputError(ValueError):
    """Input that cannot be used. `row` counts from 1, and is None if no one row is at fault."""

    def __init__(self, code: str, row: int | None = None, **values: str | int) -> None:
        super().__init__(code, row)
        self.code = code
        self.row = row
        self.values = values

    def __str__(self) -> str:
        message = MESSAGES[self.code].format(**self.values)
        return message if self.row is None else f"Row {self.row}: {message}"


def describe(value: object) -> str:
    """A value as a message quotes it: short, and on one line."""
    if isinstance(value, str):
        return repr(value if len(value) <= 40 else value[:40] + "…")
    if value is None or (isinstance(value, int | float) and not abs(value) > 1e30):
        return repr(value)
    return f"a value of type {type(value).__name__}"


def choose(name: str, choice: object, options: Mapping[str, Option]) -> Option:
    """The option of that name, or an error that lists the names."""
    if not isinstance(choice, str) or choice not in options:
        raise InputError(
            "bad_choice", name=name, choices=", ".join(options), found=describe(choice)
        )
    return options[choice]

"""Users' files in and out.

`formats.read_table` makes a `Table` of any file, with a `Form` that writes it back. `layout.py`
finds its header and columns, `entries.py` each row's text, and `examples.py` the classes.
`editing.py`, `labelling.py` and `inboxes.py` say what is to change, and `export.py` writes it.
"""

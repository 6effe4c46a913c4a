"""The changes that are only ever offered, however likely the model finds them."""

from math import exp

from plainbayes.spell.language import Language
from plainbayes.spell.lexicon.attested import short_hash
from plainbayes.spell.lexicon.morphology import replaced
from plainbayes.spell.orthography import compared
from plainbayes.spell.results import Capital, Suggestion, Surroundings
from plainbayes.text.normalise import bare


def may_apply(language: Language, keep: Suggestion, best: Suggestion, around: Surroundings) -> bool:
    pack, capital = language.pack, around.capital
    typed, word = compared(language, keep.word), compared(language, best.word)
    if " " not in typed:
        is_listed_name = capital == "name" and bool(keep.origin and keep.origin.vouched)
        alters_a_word = is_listed_name or language.is_real_word(typed, capital)
    else:
        alters_a_word = any(map(language.has, typed.split())) and not language.is_half_spaced(typed)
    # So unlikely a slip wins only because nothing is known of the word, and it may be invented.
    is_far = " " not in word and (best.likelihood or 0) < exp(-language.weights.far_slip)
    is_far = is_far and pack.attested.get(typed).correction != short_hash(word)  # unless recorded
    # Among other new words, a common word of another language is quoted: "je ne sais quoi".
    is_quoted = around.foreign > 0 and typed in language.other_languages
    return pack.is_complete and not (
        alters_a_word
        or (is_far and around.care >= 1)
        or (is_quoted and around.care > 2)
        or _is_foreign(language, typed)
        or (pack.about.get("accents_vary") and _may_be_right(language, typed, word, capital))
        or ("sure_edits" in pack.about and not _is_sure_edit(language, best))
    )


def _is_foreign(language: Language, typed: str) -> bool:
    """Whether a list protects it, or the language lacks its accent, as English does in "naïv"."""
    name = language.pack.attested.get(typed).word_list
    if name and language.pack.word_lists[name].protects:
        return True
    return any(bare(c) != c and c not in language.alphabet for c in typed if c.isalpha())


def _may_be_right(language: Language, typed: str, word: str, capital: Capital) -> bool:
    """Whether it may be a word by another standard, in a language that has several."""
    if word not in language.lexicon.counts and " " not in word:
        return True  # the correction is too rare to be sure of
    letters = language.pack.about.get("variant_letters", {})
    if typed.translate(str.maketrans(letters)) == word.translate(str.maketrans(letters)):
        return True
    either_way = [pair for a, b in letters.items() for pair in ((a, b), (b, a))]
    if any(map(language.has, replaced(typed, either_way))):
        return True
    if bare(typed) != bare(word) or len(typed) != len(word):
        return False
    # An accent that was typed was meant. A name or a capital letter may go without its own.
    is_name = capital == "name" or (word in language.capitalised and not language.is_noun(word))
    may_be_bare = typed[0] != word[0] or language.pack.about.get("bare_capitals", False)
    has_other_accent = any(a not in (b, bare(b)) for a, b in zip(typed, word, strict=True))
    return is_name or (capital == "start" and may_be_bare) or has_other_accent


def _is_sure_edit(language: Language, best: Suggestion) -> bool:
    """Whether it takes just one edit of a kind that the pack trusts, or none but marks."""
    rules = [each.rule for each in best.factors if each.rule and each.name == "rule"]
    if not rules:
        return any(each.name in ("mark", "half_space") for each in best.factors)
    pack = language.pack
    return len(rules) == 1 and pack.general_rules.kind(rules[0]) in pack.about["sure_edits"]

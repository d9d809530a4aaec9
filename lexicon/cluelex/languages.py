"""The languages whose words are recognised: those in which Wiktionary translates 3,000 or more senses."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str
    iso_639_3: str


# A word that several languages have is put down to the first.
LANGUAGES = {
    code: Language(name, iso_639_3)
    for code, iso_639_3, name in (
        ("es", "spa", "Spanish"), ("fr", "fra", "French"), ("de", "deu", "German"), ("it", "ita", "Italian"),
        ("pt", "por", "Portuguese"), ("nl", "nld", "Dutch"), ("la", "lat", "Latin"), ("sv", "swe", "Swedish"),
        ("da", "dan", "Danish"), ("nb", "nob", "Norwegian"), ("pl", "pol", "Polish"), ("ru", "rus", "Russian"),
        ("zh", "cmn", "Chinese"), ("ja", "jpn", "Japanese"), ("ko", "kor", "Korean"), ("ar", "arb", "Arabic"),
        ("hi", "hin", "Hindi"), ("el", "ell", "Greek"), ("tr", "tur", "Turkish"), ("fi", "fin", "Finnish"),
        ("cs", "ces", "Czech"), ("hu", "hun", "Hungarian"), ("ro", "ron", "Romanian"), ("ca", "cat", "Catalan"),
        ("uk", "ukr", "Ukrainian"), ("bg", "bul", "Bulgarian"), ("sh", "hbs", "Serbo-Croatian"),
        ("he", "heb", "Hebrew"), ("fa", "fas", "Persian"), ("vi", "vie", "Vietnamese"), ("th", "tha", "Thai"),
        ("ms", "zsm", "Malay"), ("sw", "swa", "Swahili"), ("ga", "gle", "Irish"), ("gd", "gla", "Scottish Gaelic"),
        ("is", "isl", "Icelandic"), ("sk", "slk", "Slovak"), ("sl", "slv", "Slovene"), ("et", "est", "Estonian"),
        ("lv", "lav", "Latvian"), ("lt", "lit", "Lithuanian"), ("mk", "mkd", "Macedonian"),
        ("be", "bel", "Belarusian"), ("hy", "hye", "Armenian"), ("ka", "kat", "Georgian"),
        ("eo", "epo", "Esperanto"),
    )
}  # fmt: skip
# The ones that players most often borrow from, and that get every source.
MAIN_LANGUAGES = ("es", "fr", "de", "it", "pt", "nl")

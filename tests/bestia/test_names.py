from importlib import import_module

import pytest

from bestia.rules.names import BadName, read_name

FIRST = import_module("bestia.accounts.migrations.0002_forbidden_words")
WORDS = [(word, False) for word in FIRST.ANYWHERE.split()] + [(word, True) for word in FIRST.WHOLE.split()]
FAMILY = "👩\u200d👩\u200d👧\u200d👦"


def refusal(name, words=WORDS):
    try:
        read_name(name, words)
    except BadName as bad:
        return bad.code
    return None


def key(name):
    return read_name(name, ()).key


def test_honest_names_pass_as_they_were_typed():
    names = [
        *("Faucon", "Éloïse", "Jean-François", "N’Golo", "Cœur de Lion", "Dominique", "Leçon", "Député"),
        *("Violette", "Hercule", "Conan", "Scunthorpe", "Peacock", "Cassandra", "Essex", "Yamashita"),
        *("Nazim", "Wolf 455", "Loup_42", "<b>Bob</b>", "Nguyễn", "Иван", "Αθηνά", "王小明", "石头人"),
        *("محمد", "عبد الله", "مُحَمَّد", "علی\u200cرضا", "Ali علي", "さくら", "김민준", "अनुष्का", "Zoé❤\ufe0f"),
        f"Al{FAMILY}",
    ]
    assert [read_name(name, WORDS).text for name in names] == names


def test_length_counts_characters_as_they_are_seen():
    for fits in ("abc", "a" * 16, "e\u0301" * 16, "a" + FAMILY * 15, "a" + "🇫🇷" * 15):
        assert refusal(fits) is None, fits
    for wrong in (
        "",
        "ab",
        "a" * 17,
        "e\u0301e\u0301",
        f"a{FAMILY}",
        "ab\u200b",
        " ab ",
        "\u3164" * 4,
        "王明",
    ):
        assert refusal(wrong) == "length", wrong


def test_what_is_not_seen_is_not_kept():
    assert read_name(" \u202eLe\u00a0\t Lo\u200bup\u2800\ufe0f\n", ()).text == "Le Loup"


def test_a_name_can_be_read():
    for unreadable in ("Bo\0b", "Bob\ue000", "Bob\ud800", "\u0301Bob", "Bob" + "\u0336" * 9):
        assert refusal(unreadable) == "unreadable"
    assert refusal("...") == refusal("🐺🐺🐺") == "no_letter"
    assert refusal("Аlice") == refusal("Eνe") == "alphabets"


@pytest.mark.parametrize(
    "same",
    [
        (
            "Élodie",
            "elodie",
            "ELODIE",
            "E\u0301lodie",
            "Ｅｌｏｄｉｅ",
            "𝐄𝐥𝐨𝐝𝐢𝐞",
            "Elo\u200ddie",
            "E-lo die",
            "EIodie",
            "El0d1e",
        ),
        ("Coco", "Сосо", "СОСО", "ᴄᴏᴄᴏ", "ϲοϲο", "Cøcø", "ⒸⓄⒸⓄ", "🅲🅾🅲🅾", "Coco\u3164", "Coco\u0e31"),
        ("Anna", "ΑΝΝΑ", "Άννα", "ᴀɴɴᴀ"),
        ("Bertha", "ВЕГТНА", "BERTHA"),
        ("Cœur", "COEUR"),
        ("Straße", "STRASSE"),
        ("Işık", "ISIK", "İsik"),
        ("Tom", "Torn", "ТОМ", "том"),
        ("محمد", "مُحَمَّد", "محـــمد"),
        ("أحمد", "احمد"),
        ("王力口", "王カロ", "王⼒⼝"),
    ],
    ids=lambda same: ascii(same[0]),
)
def test_look_alikes_are_one_name(same):
    assert {name: key(name) for name in same} == dict.fromkeys(same, key(same[0]))


def test_different_names_stay_different():
    names = ["Léa", "Léo", "Loup2", "Loup3", "王小明", "王小朋", "حسن", "حسين", "سمس", "شمس", "कमल", "कोमल"]
    names += ["かんな", "がんな", "Иван", "Инна", "김민준", "김민주"]
    assert len({key(name) for name in names}) == len(names)


def test_no_spelling_gets_round_a_forbidden_word():
    names = [
        *("Le Con", "le-CON", "C.O.N", "Çón", "c0n", "Con42", "Le Cοn", "Ｃｏｎ", "C\u200bon", "xXconnardXx"),
        *(
            "M e r d e",
            "m3rd3",
            "МЕRDЕ",
            "$al0pe",
            "saIope",
            "SHlT",
            "sh!t",
            "a55",
            "ꜰᴜᴄᴋ",
            "🅵🆄🅲🅺",
            "fu\u00adck",
        ),
        *("Encule", "ѕех", "bіtch", "ΝΑΖΙ", "f\u0336u\u0336c\u0336k\u0336", "fu🐺ck"),
    ]
    assert {name: refusal(name) for name in names} == dict.fromkeys(names, "forbidden")


def test_words_are_compared_as_names_are():
    assert refusal("GrosMot", [("Gros Môt!", False)]) == "forbidden"
    assert refusal("大坏蛋", [("坏蛋", False)]) == refusal("ДУРАК", [("дурак", True)]) == "forbidden"
    assert refusal("Loup 1488", [("1488", True)]) == "forbidden"
    assert refusal("Faucon", [("con", False)]) == "forbidden"
    assert refusal("Faucon", [("!!!", False), ("", True)]) is None

import pytest

from pipeline.support.text import decoded_name, without_controls


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
@pytest.mark.parametrize("locale", ["ascii", "utf-8"])
def test_a_chinese_name_is_read_in_any_locale(encoding, locale):
    assert decoded_name("怪兽.glb".encode(encoding).decode(locale, "surrogateescape")) == "怪兽.glb"


def test_what_no_encoding_explains_is_replaced():
    assert decoded_name("a\ud800") == decoded_name("a\udcff") == "a_"


def test_what_a_terminal_would_obey_is_spelt_out():
    assert without_controls("\x1b[2J\r\x9b\u202e") == r"\x1b[2J\r\x9b\u202e"
    assert without_controls("é\t怪\n") == "é\t怪\n"

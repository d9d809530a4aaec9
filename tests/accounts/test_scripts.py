import pytest

from clueref.accounts.account import accept_name
from clueref.errors import FieldError


@pytest.mark.parametrize(
    "name", ["Ann\u0430", "\u0391nna", "B\u0585b", "Ив\u0061н", "太郎 Ann\u0430", "𝐀нна"]
)
def test_a_name_that_mixes_scripts_is_refused(name):
    with pytest.raises(FieldError, match="mixes alphabets"):
        accept_name(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Zoë O'Brien 2", "Nguyễn", "Анна 7", "Άννα", "محمد ٣", "प्रिया", "שרה", "สมชาย", "Ann 🫠❤️"),
        *("一ノ瀬さくら", "ルーシー", "DJ 佐々木", "민준 Kim", "金민준", "Amy王"),
    ],
)
def test_one_writing_system_is_no_mix(name):
    assert accept_name(name) == name

import re

from tests.games.view_page import PAGE, page


def test_the_documented_views_are_todays():
    def without_explanations(text):  # Their wording is the referee's affair.
        return re.sub(r'"explanation": ".*?"[,}]', "", text)

    assert without_explanations(PAGE.read_text(encoding="utf-8")) == without_explanations(page())

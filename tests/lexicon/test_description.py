from cluelex import describe, languages_of


def test_a_form_names_its_bases():
    assert sorted(describe("leaves").base_forms) == ["leaf", "leave"]


def test_a_word_lists_its_kin():
    colour = describe("colour")
    assert (colour.kind, colour.base_forms, colour.variants) == ("word", ["colour"], ["color"])
    assert "colourful" in colour.family
    assert "colours" in colour.inflections
    assert "see" in describe("sea").homophones


def test_a_typo_is_described_as_the_word_meant():
    typo = describe("sunflowr")
    assert (typo.read_as, typo.parts) == ("sunflower", ["sun", "flower"])


def test_a_foreign_word_names_its_languages():
    assert languages_of("Eichhörnchen")[0] == describe("Eichhörnchen").languages[0] == "German"
    assert languages_of("squirrel") == []

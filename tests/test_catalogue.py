import re
import runpy

import pytest

from chalkcell.catalogue import catalogue
from support.courses import ROOT

UPDATER = runpy.run_path(str(ROOT / "site/update_catalogues.py"))


@pytest.mark.parametrize("domain", UPDATER["SOURCES"])
def test_every_interface_text_has_its_chinese_with_the_same_placeholders(domain):
    chinese = catalogue("zh", domain)
    assert set(chinese) == set(UPDATER["messages"](domain)), "run site/update_catalogues.py"
    for english, text in chinese.items():
        assert set(re.findall(r"\{\w+\}", text)) == set(re.findall(r"\{\w+\}", english)), english
        assert text.count("`") % 2 == 0, english

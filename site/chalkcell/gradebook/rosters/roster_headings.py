"""The headings that rosters are known to have, for where a column's values cannot tell."""

import re

from chalkcell.gradebook.people.same_person import identity

HAN = re.compile("[\u3400-\u9fff]+")

# All as `heading` leaves them, the most specific first.
ID_NUMBERS = ("idnumber idnummer numérodidentification númerodeid id号 matrikelnummer 学号").split()
EMAILS = (
    "emailaddress email 邮箱 电子邮件地址 emailadresse adressedecourriel direccióndecorreo"
).split()
IDS = [
    *"studentid studentnumber studentno 学号 学生学号 學號 学籍号 学工号 考号 sisuserid".split(),
    *ID_NUMBERS,
    *"learnerid matriculationnumber sid id userid 编号 sisloginid username 用户名".split(),
    *"anmeldename nomdutilisateur nombredeusuario".split(),
    *EMAILS,
]
NAMES = (
    "name fullname studentname learnername 姓名 学生姓名 student learner 学生 名字 "
    "vollständigername nomcomplet nombrecompleto nom nombre"
).split()
GIVEN_NAMES = "firstname givenname 名 vorname prénom".split()
FAMILY_NAMES = (
    "lastname surname familyname 姓 姓氏 nachname nomdefamille apellido apellidos".split()
)
ANY_NAMES = {*NAMES, *GIVEN_NAMES, *FAMILY_NAMES}
KNOWN = {*IDS, *ANY_NAMES}


def heading(cell: str) -> str:
    """One in two languages, such as `学号 Student ID`, counts by its Chinese."""
    whole = re.sub(r"\(.*\)|[\W_]", "", identity(cell[:100]))
    return next((part for part in [whole, *HAN.findall(whole)] if part in KNOWN), whole)

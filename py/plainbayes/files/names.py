"""What a column's name suggests that it holds. It is only a hint: the contents must agree."""

import re
from functools import lru_cache
from typing import Literal

from plainbayes.text.normalise import term

Role = Literal["aside", "label", "group", "heading", "text", "remark", "scale", "detail", "owner"]

# Where a name has words of two roles, the earlier role is its own: "Reply text" is an aside.
_WORDS: dict[Role, str] = {
    # Prose that is about the text, and is not the text.
    "aside": """note remark answer reply replies response resolution solution translation agent
        internal explanation predicted confidence یادداشت ملاحظات پاسخ جواب 备注 回复 答案 回答""",
    "label": """label class classes classification category categories intent tag topic target
        sentiment mood emotion برچسب دسته دستهبندی کلاس رده موضوع احساس نیت
        标签 类别 分类 意图 情感 情绪 etiqueta categoria categoría catégorie kategorie категория""",
    # A likely label, if no column is called one.
    "group": """team queue department dept type group kind component تیم واحد بخش نوع گروه
        团队 部门 类型""",
    "heading": "subject title summary headline عنوان 标题 主题 betreff asunto",
    "text": """text question query queries message sentence utterance body content description
        document tweet example post review request complaint problem issue inquiry enquiry details
        phrase pattern sample input متن پرسش سوال سؤال پیام جمله درخواست شرح مشکل
        文本 问题 内容 句子 正文 消息 描述 留言 texto texte frage nachricht pregunta mensaje
        текст вопрос""",
    # The text of a review, but an aside in most other tables.
    "remark": "comment feedback نظر توضیح توضیحات 评价 评论 反馈",
    # A possible label that is as often a mere detail.
    "scale": "priority urgency severity rating score star اولویت امتیاز 优先级 评分",
    "detail": """id no number key index row date time timestamp created updated name author email
        mail phone address url link channel source status state language lang country city region
        amount price split assignee owner requester reporter by probability
        شناسه شماره ردیف کد تاریخ زمان نام ایمیل تلفن کانال وضعیت زبان شهر مبلغ
        موبایل کارشناس اپراتور
        编号 序号 日期 时间 姓名 邮箱 电话 渠道 来源 状态 语言 城市 金额 昵称 处理人""",
    # Alone it is a detail, but it also says whose text a column has.
    "owner": "customer user ticket مشتری کاربر تیکت 客户 用户 工单",
}
_ROLES = {term(word): role for role, words in _WORDS.items() for word in words.split()}
_OF_TEXT = "text", "heading", "remark"
_ORDER = list(_WORDS)
_FILLERS = {"the", "of", "your", "at", "e", "raw", "full", "original", "true", "gold", "training"}
_HAN = "|".join(word for word in _ROLES if word >= "\u4e00")
_WORD = re.compile(rf"{_HAN}|[\u4e00-\u9fff]|(?:[^\W\d_\u4e00-\u9fff]|\u200c)+")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LONGEST = 80  # characters


@lru_cache(maxsize=1 << 10)
def _roles(name: str) -> list[Role | None]:
    """The role of each word of a name."""
    words = map(term, _WORD.findall(_CAMEL_CASE.sub(" ", name)))
    return [
        _ROLES.get(word) or _ROLES.get(word.removesuffix("s").removesuffix("ها"))
        for word in words
        if word not in _FILLERS
    ]


def role(name: object) -> Role | None:
    """What any of its words suggests, as "problem" does in "What is your problem?"."""
    found = _roles(str(name)) if len(str(name)) <= _LONGEST else []
    first = min(filter(None, found), key=_ORDER.index, default=None)
    return "detail" if first == "owner" else first


def is_name(cell: str) -> bool:
    """Whether all its words are those of headers: "Ticket ID", but not "email not syncing"."""
    return role(cell) is not None and all(_roles(cell))


def is_text_name(cell: str) -> bool:
    """Whether it is like "Customer question". "Email problem" is as likely to be a text."""
    return is_name(cell) and role(cell) in _OF_TEXT and "detail" not in _roles(cell)


def is_one_word(name: str) -> bool:
    return is_name(name) and len(_roles(name)) == 1


def is_tags(name: str) -> bool:
    """Whether it is a name for any number of keywords, as a ticket has, and not for one class."""
    return key(name).endswith(("tags", "labels"))


def key(name: str) -> str:
    """A name without the capitals and spaces that make no difference."""
    return name.strip().casefold()

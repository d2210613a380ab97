"""Reading a request into a model, or saying in both languages which field is wrong and why."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from pydantic import ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import ErrorDetails

from chalicelib.sdk.models import Model
from chalicelib.sdk.phrases import Phrase
from chalicelib.sdk.refusals import Fault, Refusal, Unacceptable, invalid

ModelT = TypeVar("ModelT", bound=Model)

MAX_FAULTS = 20
MAX_FIELD_NAME = 64

MISSING = Phrase("This field is required.", "この項目は必須です。")
NOT_AN_OBJECT = Phrase("It must be a JSON object.", "JSONオブジェクトで指定してください。")
ONE_OF = Phrase("It must be one of: {choices}.", "指定できる値は {choices} です。")
_NOT_A_NUMBER = Phrase("It must be a whole number.", "整数で指定してください。")
_OTHERWISE = Phrase("This value cannot be used.", "この値は使えません。")
_MESSAGES = {
    "missing": MISSING,
    "extra_forbidden": Phrase(
        "There is no such field. Check its spelling.", "この項目はありません。つづりを確認してください。"
    ),
    "model_type": NOT_AN_OBJECT,
    "dict_type": NOT_AN_OBJECT,
    "list_type": Phrase("It must be an array.", "配列で指定してください。"),
    "string_type": Phrase("It must be a string.", "文字列で指定してください。"),
    "string_unicode": Phrase("It is not valid Unicode.", "正しいUnicodeではありません。"),
    "bool_type": Phrase("It must be true or false.", "true か false で指定してください。"),
    "int_type": _NOT_A_NUMBER,
    "int_parsing": _NOT_A_NUMBER,
    "greater_than_equal": Phrase("It must be {ge} or more.", "{ge}以上にしてください。"),
    "less_than_equal": Phrase("It must be {le} or less.", "{le}以下にしてください。"),
    "less_than": Phrase("It must be less than {lt}.", "{lt}未満にしてください。"),
    "too_long": Phrase("It may have {max_length} entries at most.", "{max_length}個以内にしてください。"),
    "literal_error": ONE_OF,
    "enum": ONE_OF,
}


def read(model: type[ModelT], given: object, under: Sequence[str] = ()) -> ModelT:
    """`under` is where `given` stands in the request, for naming its fields."""
    if isinstance(given, dict) and len(given) > MAX_FAULTS and model.model_config["extra"] == "forbid":
        # It is refused anyway, and pydantic would build an error for every one of its unknown fields.
        known = model.model_fields
        given = {key: given[key] for place, key in enumerate(given) if place < MAX_FAULTS or key in known}
    try:
        return model.model_validate(given)
    except ValidationError as error:
        errors = error.errors(include_url=False, include_input=False)[:MAX_FAULTS]
        faults = [Fault(_field([*under, *details["loc"]]), said) for details in errors for said in _messages(details)]
        raise invalid(*faults[:MAX_FAULTS]) from None


def not_among(field: str, choices: Iterable[str]) -> Refusal:
    return invalid(Fault(field, ONE_OF.fill(choices=", ".join(choices))))


def explained_by(message: Phrase) -> WrapValidator:
    """Gives a field that is a union one message, in place of one for each of its branches."""

    def validate(value: object, handler: ValidatorFunctionWrapHandler) -> object:
        try:
            return handler(value)
        except ValidationError:
            raise Unacceptable(message) from None

    return WrapValidator(validate)


def _field(path: Sequence[str | int]) -> str:
    return ".".join(str(step)[:MAX_FIELD_NAME] for step in path)


def _messages(details: ErrorDetails) -> Sequence[Phrase]:
    facts = details.get("ctx", {})
    if isinstance(cause := facts.get("error"), Unacceptable):
        return cause.messages
    choices = str(facts.get("expected")).replace(" or ", ", ")
    return [_MESSAGES.get(details["type"], _OTHERWISE).fill(**facts, choices=choices)]

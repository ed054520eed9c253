"""The type of each dbt var. A var that is not named here takes the type of its default.

The schemas are pydantic's core schemas, because importing pydantic itself takes a fifth of the
time of a no-op run.
"""

import re
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Any

from pydantic_core import CoreSchema, SchemaValidator, ValidationError
from pydantic_core import core_schema as schemas

from staylake_ingest.cities import resolve_city_name
from staylake_ingest.errors import StaylakeError


@dataclass(frozen=True)
class VarType:
    schema: CoreSchema
    description: str

    def validate(self, name: str, value: Any) -> Any:
        try:
            return SchemaValidator(self.schema).validate_python(value)
        except ValidationError as error:
            first = error.errors()[0]
            location = ".".join(map(str, first["loc"]))
            detail = f": {location}: {first['msg']}" if location else f", not {value!r}"
            raise StaylakeError(f"`{name}` must be {self.description}{detail}") from None


def _parse_date(value: Any) -> str:
    """Accepts a string, or the date that TOML and YAML make of an unquoted one."""
    if date.fromisoformat(str(value)).isoformat() != str(value):
        raise ValueError("expected YYYY-MM-DD")
    return str(value)


def _check_ascending(values: list[int]) -> list[int]:
    if any(low >= high for low, high in pairwise(values)):
        raise ValueError("expected ascending values")
    return values


def _create_number_schema(**limits: Any) -> CoreSchema:
    """Returns the input unchanged, so that 2 does not become 2.0."""
    number = schemas.float_schema(strict=True, allow_inf_nan=False, **limits)
    return schemas.no_info_wrap_validator_function(
        lambda value, validate: (validate(value), value)[1], number
    )


def _create_table_list_schema(**fields: CoreSchema) -> CoreSchema:
    """A field whose schema is nullable is optional."""
    table_fields = {
        name: schemas.typed_dict_field(schema, required=schema["type"] != "nullable")
        for name, schema in fields.items()
    }
    return schemas.list_schema(schemas.typed_dict_schema(table_fields, extra_behavior="forbid"))


_after = schemas.no_info_after_validator_function
_optional = schemas.nullable_schema

# dbt would render {{, {% and {# as a template.
_TEXT = schemas.str_schema(strict=True, pattern=re.compile(r"\A(?!.*\{[{%#])[^\r\n]+\Z"))
_CITY = _after(resolve_city_name, _TEXT)
_CURRENCY = schemas.str_schema(strict=True, pattern="^[A-Z]{3}$")
_DATE = schemas.no_info_plain_validator_function(_parse_date)
_COUNT = _after(int, _create_number_schema(ge=0, multiple_of=1))
_POSITIVE_NUMBER = _create_number_schema(gt=0)
_BOOLEAN = VarType(schemas.bool_schema(strict=True), "true or false")

_NAMED_TYPES = {
    "metropolitan_neighbourhoods": VarType(
        schemas.dict_schema(_CITY, schemas.list_schema(_TEXT)), "a list of names for each city"
    ),
    "city_stay_nights": VarType(
        schemas.dict_schema(_CITY, _POSITIVE_NUMBER), "a number above 0 for each city"
    ),
    "extra_exchange_rates": VarType(
        _create_table_list_schema(
            currency=_CURRENCY, rate_date=_DATE, units_per_eur=_POSITIVE_NUMBER
        ),
        "a list of tables with currency, rate_date and units_per_eur",
    ),
    "city_currencies": VarType(
        _create_table_list_schema(city=_CITY, currency=_CURRENCY, valid_from=_optional(_DATE)),
        "a list of tables with city, currency and optionally valid_from",
    ),
}
# Its macro checks which fields each rule_type requires, because plain dbt needs that too.
_CITY_RULES = VarType(
    schemas.list_schema(
        schemas.typed_dict_schema(
            {"city": schemas.typed_dict_field(_CITY)},
            extra_behavior="allow",
            extras_schema=_optional(schemas.union_schema([_TEXT, _COUNT, _DATE])),
        )
    ),
    "a list of tables with a city, whose values are text, whole numbers or dates",
)


def get_builtin_type(name: str, default: Any) -> VarType:
    """Returns the type of the var `name` of staylake's own project."""
    match default:
        case _ if name in _NAMED_TYPES:
            return _NAMED_TYPES[name]
        case _ if name.endswith("city_rules"):
            return _CITY_RULES
        case bool():
            return _BOOLEAN
        case int() if not name.endswith(("_eur", "_factor")):
            return VarType(_COUNT, "a whole number, 0 or more")
        case float() if name.endswith(("_share", "_discovery_rate")):
            return VarType(_create_number_schema(ge=0, le=1), "a share, from 0 to 1")
        case int() | float():
            return VarType(_create_number_schema(ge=0), "a number, 0 or more")
        case None if name.endswith("_date"):
            return VarType(_optional(_DATE), "a date, such as 2025-12-31")
        case str() if re.fullmatch(r"\d{4}-\d\d-\d\d", default):
            return VarType(_DATE, f"a date, such as {default}")
        case str():
            return VarType(_TEXT, "one line of text, with no {{, {% or {#")
        case [int(), *_]:
            return VarType(
                _after(_check_ascending, schemas.list_schema(_COUNT, min_length=1)),
                f"a list of ascending whole numbers, such as {default}",
            )
        case _:
            return get_user_type(default)


def get_user_type(default: Any) -> VarType:
    """Returns only the JSON type of `default`, because the var's meaning is unknown."""
    match default:
        case bool():
            return _BOOLEAN
        case int() | float():
            return VarType(_create_number_schema(), "a number")
        case str():
            text = schemas.union_schema(
                [schemas.str_schema(strict=True), _DATE], custom_error_type="string_type"
            )
            return VarType(text, "text")
        case list():
            return VarType(schemas.list_schema(), "a list")
        case dict():
            return VarType(schemas.dict_schema(), "a table of names and values")
        case _:
            return VarType(schemas.any_schema(), "any value")

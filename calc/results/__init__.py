"""The result types of a calculator, independent of their presentation."""

from calc.results.links import CalculatorLink
from calc.results.result import Result
from calc.results.values import (
    Datum,
    Value,
    create_chance_value,
    create_modifier_total,
    create_modifier_value,
    create_money_value,
    format_datum,
)
from calc.results.visualizations import (
    Comparison,
    ComparisonCase,
    Grid,
    LineChart,
    OddsChart,
    RingChart,
    Visualization,
)

__all__ = [
    "CalculatorLink",
    "Comparison",
    "ComparisonCase",
    "Datum",
    "Grid",
    "LineChart",
    "OddsChart",
    "Result",
    "RingChart",
    "Value",
    "Visualization",
    "create_chance_value",
    "create_modifier_total",
    "create_modifier_value",
    "create_money_value",
    "format_datum",
]

"""A view as one self-contained HTML page."""

from html import escape

from rulesets.core.game import AnyGame
from rulesets.core.plain import view_as_text
from rulesets.core.view import View


def as_html(game: AnyGame, view: View, campaign: str) -> str:
    title, text = escape(f"{campaign}: {game.title}"), escape(view_as_text(view))
    return f'<!doctype html><meta charset="utf-8"><title>{title}</title><pre>{text}</pre>\n'

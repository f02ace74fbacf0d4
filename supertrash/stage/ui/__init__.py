"""Widgets, sprites and scenes, and the router and director that run them."""

from supertrash.stage.ui.controls import Button, Control, Hotspot, Role, Slider, TextField
from supertrash.stage.ui.director import Director
from supertrash.stage.ui.layout import (
    BUTTON,
    FILL,
    FOOTER,
    GAP,
    HEADER,
    LINE,
    MARGIN,
    SMALL_BUTTON,
    SMALL_GAP,
    WIDE_BUTTON,
    Layout,
    Share,
)
from supertrash.stage.ui.overlays import Binding, Cap, Prompts, cap_picture, name_of
from supertrash.stage.ui.router import Renderer, Route, Router
from supertrash.stage.ui.scene import REPEAT_GUARD, Person, Scene
from supertrash.stage.ui.sprites import FOOT, Placing, Prop, Section, Sprite, SpriteLayers, scatter
from supertrash.stage.ui.widgets import Drawing, Label, Panel, Picture, Widget, grouped

"""The look that all bokeh figures share.

In a widget, the browser colours axes, grids and legends for the host's theme, and likewise any
renderer or annotation whose first tag is "ink", "muted", "line", "card" or "accent".
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bokeh.plotting import figure


def new_figure(x_label: str = "", y_label: str = "", **options: Any) -> "figure":
    """A bare, transparent figure that fills its panel."""
    from bokeh.plotting import figure

    defaults = {
        "sizing_mode": "stretch_both",
        "tools": "",
        "toolbar_location": None,
        "background_fill_color": None,
        "border_fill_color": None,
        "outline_line_color": None,
        "min_border": 4,
    }
    plot = figure(x_axis_label=x_label, y_axis_label=y_label, **defaults | options)
    for axis in plot.axis:
        axis.update(
            axis_label_text_font_size="11.5px",
            axis_label_text_font_style="normal",
            major_label_text_font_size="10.5px",
            axis_label_standoff=1,
            minor_tick_line_color=None,
            major_tick_in=0,
            major_tick_out=3,
        )
    plot.xgrid.visible = False
    plot.ygrid.grid_line_alpha = 0.5
    return plot

"""The dashboards' pictures for print, drawn by matplotlib from the arrays that the browser gets."""

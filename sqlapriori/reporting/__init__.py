"""Shows a result: as a web page to send on, and in a notebook.

contents.py gathers what the page holds, and charts.py defines each chart. The scripts in assets/
only look up, filter and add.
"""

from .charts import Kind
from .notebook import as_html, plot
from .page import write

__all__ = ["Kind", "as_html", "plot", "write"]

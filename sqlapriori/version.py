"""The product's version, and that of the tables it stores."""

__version__ = "0.2.0"
FORMAT_VERSION = 2

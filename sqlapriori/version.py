"""The product's version, and that of the tables it stores."""

__version__ = "0.1.0"
FORMAT_VERSION = 1

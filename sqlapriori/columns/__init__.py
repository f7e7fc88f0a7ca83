"""What columns are called, and what their cells hold. Both `sources` and `shaping` build on it.

rows         a relation in the engine, with its columns
names        the role that a name suggests, and the column that a user means
cells        what a value looks like
conversions  a column of text as numbers or as times
expressions  a user's SQL over such columns
"""

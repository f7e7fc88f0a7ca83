"""The algorithm. Start with driver.py, then apriori.py."""

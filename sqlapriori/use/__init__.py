"""What users do with a stored result."""

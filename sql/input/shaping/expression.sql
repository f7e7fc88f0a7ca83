{# A user's expression. It may end in a comment. #}
({{ text }}{{ "\n" if "--" in text | string }})

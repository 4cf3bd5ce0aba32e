"""Takes Bestia's pictures for the manual, from a chief whom the bot has played forward.

python -m devtools.bestia_screenshot
"""

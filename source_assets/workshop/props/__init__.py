"""Bestia's buildings, resources, Trades, research branches and biomes. Only their pictures ship.

X is the picture's right, Y is toward the viewer and Z is up.
"""

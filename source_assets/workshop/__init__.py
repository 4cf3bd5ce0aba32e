"""Models, rigs and animates the three monsters, the two wizards and the demon.

They are drawn in game units, with X to the monster's right, Y ahead and Z up. Only the right side of a pair
is drawn. Angles are degrees: pitch lifts the nose, roll leans to the right and yaw turns to the left.
"""

# mathutils and bmesh exist only once bpy has been imported.
import bpy  # noqa: F401

"""The side that imports bpy. It runs only in a child process."""

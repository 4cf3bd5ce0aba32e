"""Data as a classic script, which `loadScripted` in files.ts can load where fetch fails."""

import json

from pipeline.site.output import Output


def add_scripted(output: Output, name: str, value: object) -> str:
    detail = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    # Some hosts declare another encoding for scripts, and a byte order mark overrules them.
    script = f'\ufeffdocument.currentScript.dispatchEvent(new CustomEvent("part",{{detail:{detail}}}));\n'
    return output.add_hashed(name, script.encode())

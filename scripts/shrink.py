"""Makes the small fonts and cover picture that keep the home page light.

Run it from the project's root, after `pip install fonttools brotli pillow`.
"""

from pathlib import Path

from fontTools import subset
from PIL import Image

FONTS = {
    "figtree": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
    "fraunces": "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
}
# The same as the basic faces' `unicode-range` in src/web/fonts/fonts.css.
LETTERS = "20-7E,A0,B7,D7,2013,2019,2026"
COVER = "src/games/hyperburg/ui/art/pictures/cover"

for name, whole in FONTS.items():
    subset.main(
        [
            f"node_modules/{whole}",
            f"--unicodes={LETTERS}",
            "--layout-features+=tnum",
            "--flavor=woff2",
            f"--output-file=src/web/fonts/{name}-basic.woff2",
        ]
    )

notices = [Path(f"node_modules/{whole}").parents[1] / "LICENSE" for whole in FONTS.values()]
Path("src/web/public/font-licences.txt").write_text("\n\n".join(n.read_text() for n in notices))

cover = Image.open(f"{COVER}.jpg").resize((700, 500), Image.LANCZOS)
cover.save(f"{COVER}.avif", quality=42, speed=2)

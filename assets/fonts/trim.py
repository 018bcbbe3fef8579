#!/usr/bin/env python3
"""Makes this folder's fonts from Lato 2.007 and Gentium Book Plus 6.101. Needs fontTools.

    trim.py FOLDER-WITH-THE-ORIGINALS

Fyne holds every outline of a font in memory, so hinting and unused alternates go. The regular face keeps all its
characters, and stands in on paper for any that the others lose. The licence asks a changed font to take a new name.
"""
import pathlib
import sys

from fontTools import subset

# Latin, accents, Greek, Cyrillic, punctuation and symbols.
USUAL = subset.parse_unicodes("20-24F,2B9-36F,370-52F,1E00-1EFF,2000-27FF,FB00-FB04,FFFD")

for original, family, style, characters in [
    ("Lato-Regular", "Guildhall Sans", "Regular", None),
    ("Lato-Bold", "Guildhall Sans", "Bold", USUAL),
    ("Lato-Italic", "Guildhall Sans", "Italic", USUAL),
    ("GentiumBookPlus-Bold", "Guildhall Serif", "Bold", USUAL),
]:
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 3, 4, 5, 6, 9, 13, 14],
                             layout_features=["ccmp", "kern", "liga", "locl", "mark", "mkmk"])
    font = subset.load_font(pathlib.Path(sys.argv[1], original + ".ttf"), options)
    trimmer = subset.Subsetter(options)
    trimmer.populate(unicodes=characters or font.getBestCmap())
    trimmer.subset(font)
    name = f"{family.replace(' ', '')}-{style}"
    for record in font["name"].names:
        record.string = {1: family, 3: name, 4: f"{family} {style}", 6: name}.get(record.nameID, record.string)
    subset.save_font(font, pathlib.Path(__file__).with_name(name + ".ttf"), options)

"""Cuts Debian's fonts down to the characters that the window needs. Run by `cargo xtask fonts`."""

from dataclasses import dataclass
from pathlib import Path

from fontTools import subset  # type: ignore[import-not-found]
from fontTools.ttLib import TTFont  # type: ignore[import-not-found]

ROOT = Path(__file__).resolve().parent.parent
SYSTEM = Path("/usr/share/fonts/opentype")
SIMPLIFIED_CHINESE = 2  # its place in Noto's collections
MARKS = "•←↑→↓–—‘’“”…·×−±"


@dataclass
class Cut:
    name: str
    source: str
    characters: set[str]
    index: int = -1


def latin() -> set[str]:
    return {chr(code) for code in [*range(0x20, 0x7F), *range(0xA0, 0x180)]} | set(MARKS)


def chinese_in_use() -> set[str]:
    patterns = ["app/locales/*.ftl", "library/themes/*.toml", "engine/rules/*.toml", "learn/packs/*.toml"]
    patterns += ["*/src/**/*.toml", "tetrio/src/*.rs"]
    # Messages about faulty files, and the table of rule keys, are written in both languages in the code.
    patterns += [f"{crate}/src/**/*.rs" for crate in ["datafile", "engine", "learn", "library", "room", "app"]]
    patterns += ["audio/src/*.rs", "web/src/*.rs", "window/src/pictures.rs"]
    files = [path for pattern in patterns for path in (ROOT / "crates").glob(pattern)]
    return {c for path in files for c in path.read_text(encoding="utf-8") if c >= "\u2e80"}


def common_chinese() -> set[str]:
    """The 3,755 characters of GB 2312's first level, for the titles of players' own games."""
    codes = [bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF)]
    return {code.decode("gb2312") for code in codes[:3755]} | set("、。，：；！？（）《》【】")


def make_digits_tabular(font: TTFont) -> None:
    """Makes the fixed-width digits the default ones, as egui cannot switch a feature on."""
    table = font["GSUB"].table
    swaps: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    swaps |= getattr(part, "ExtSubTable", part).mapping
    for characters in font["cmap"].tables:
        for code in set(range(ord("0"), ord("9") + 1)) & set(characters.cmap):
            characters.cmap[code] = swaps.get(characters.cmap[code], characters.cmap[code])


def write(cut: Cut) -> None:
    font = TTFont(SYSTEM / cut.source, fontNumber=cut.index, recalcTimestamp=False)
    if cut.source.startswith("inter"):
        make_digits_tabular(font)
    # Unifont sets a reserved bit among its Unicode ranges, which older fontTools refuse to prune.
    options = subset.Options(layout_features=["kern"], name_IDs=["*"], hinting=False, prune_unicode_ranges=False)
    cutter = subset.Subsetter(options)
    cutter.populate(text="".join(cut.characters))
    cutter.subset(font)
    font.save(ROOT / "crates/window/assets/fonts" / cut.name)


def main() -> None:
    used = chinese_in_use()
    for cut in [
        Cut("inter-medium.otf", "inter/Inter-Medium.otf", latin()),
        Cut("inter-bold.otf", "inter/Inter-Bold.otf", latin()),
        Cut("noto-regular.otf", "noto/NotoSansCJK-Regular.ttc", used | common_chinese(), SIMPLIFIED_CHINESE),
        Cut("noto-bold.otf", "noto/NotoSansCJK-Bold.ttc", used, SIMPLIFIED_CHINESE),
        Cut("unifont.otf", "unifont/unifont.otf", latin() | used),
    ]:
        write(cut)


if __name__ == "__main__":
    main()

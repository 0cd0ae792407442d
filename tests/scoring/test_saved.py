import re
import shutil

import pytest

from spacy_indic_senti.scoring.saved import load_saved


@pytest.fixture(scope="module")
def whole(tmp_path_factory, default):
    folder = tmp_path_factory.mktemp("saved") / "whole"
    default.to_disk(folder)
    return folder


DAMAGE = {
    "truncated": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "emptied": lambda path: path.write_bytes(b""),
    "blanked": lambda path: path.write_bytes(b"{}"),
    "removed": lambda path: path.unlink(),
}


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        ("*/*.npz", "truncated"),
        ("indic_lexicon/*.json", "blanked"),
        ("tokenizer", "emptied"),
        ("config.cfg", "emptied"),
        ("config.cfg", "removed"),
        ("meta.json", "blanked"),
        ("meta.json", "removed"),
        ("vocab/strings.json", "truncated"),
        ("vocab/vectors", "truncated"),
        ("vocab/lookups.bin", "emptied"),
    ],
)
def test_a_damaged_pipeline_gets_one_line_that_names_the_file(whole, tmp_path, pattern, damage):
    folder = shutil.copytree(whole, tmp_path / "copy")
    path = min(folder.glob(pattern))
    DAMAGE[damage](path)
    with pytest.raises(ValueError, match=re.escape(str(path))) as raised:
        load_saved(folder)
    assert "\n" not in str(raised.value)

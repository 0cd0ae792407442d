import shlex
import shutil
from pathlib import Path

import pytest
import srsly
from weasel.cli.run import project_run
from weasel.util import load_project_config, parse_config_overrides

from scripts.package import checked_version

ROOT = Path(__file__).parents[2]
PROJECT = srsly.read_yaml(ROOT / "project.yml")
COMMANDS = {command["name"]: command for command in PROJECT["commands"]}


@pytest.mark.parametrize("workflow", PROJECT["workflows"])
def test_every_input_is_in_the_repository_or_made_by_an_earlier_step(workflow):
    made = list(PROJECT["directories"])
    for step in map(COMMANDS.get, PROJECT["workflows"][workflow]):
        for dep in step["deps"]:
            dep = dep.replace("${vars.file}", PROJECT["vars"]["file"])
            assert (ROOT / dep).exists() or any(Path(output).is_relative_to(dep) for output in made), dep
        assert step["outputs"], "a step without outputs is never skipped"
        made += step["outputs"]


def test_a_step_reruns_only_when_its_file_or_a_variable_changes(tmp_path, capsys):
    shutil.copy(ROOT / "project.yml", tmp_path)
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    file = tmp_path / "मेरी user's reviews.csv"
    rows = ["समीक्षा,राय", *(f"फोन {number},{number % 2}" for number in range(12))]
    file.write_text("\n".join(rows), encoding="utf-8")
    given = {"file": file.name, "text": "समीक्षा", "label": "राय", "labels": "0=negative,1=positive"}

    def would_run(dry=True, **changes):
        overrides = {f"vars.{name}": value for name, value in (given | changes).items()}
        project_run(tmp_path, "convert", overrides=overrides, dry=dry)
        return "Skipping" not in capsys.readouterr().out

    assert would_run(dry=False)
    assert srsly.read_json(tmp_path / "corpus" / "summary.json")["sizes"]["test"] == {"negative": 1, "positive": 1}
    assert not would_run()
    assert would_run(seed=1)
    file.write_text("\n".join(rows[:-1]), encoding="utf-8")
    assert would_run()


def test_ci_tries_every_papers_step_on_the_sample():
    steps = [name for name in COMMANDS if name.startswith("paper-")]
    assert steps == PROJECT["workflows"]["papers"]
    assert [name for name in steps if "--sample ${vars.paper_sample}" not in COMMANDS[name]["script"][0]] == []


def version_given_to_the_step(typed, folder):
    shutil.copy(ROOT / "project.yml", folder)
    project = load_project_config(folder, overrides=parse_config_overrides(["--vars.version", typed]))
    (step,) = (command for command in project["commands"] if command["name"] == "package")
    return shlex.split(step["script"][0])[-1]


@pytest.mark.parametrize(("typed", "meant"), [("1.10.0", "1.10.0"), ("v1.10", "1.10"), ("1.0", "1.0"), ("2", "2")])
def test_a_version_is_kept_as_typed(typed, meant, tmp_path):
    assert checked_version(version_given_to_the_step(typed, tmp_path)) == meant


def test_a_version_that_was_read_as_a_number_is_refused(tmp_path):
    with pytest.raises(ValueError, match=r"1\.10\.0"):
        checked_version(version_given_to_the_step("1.10", tmp_path))

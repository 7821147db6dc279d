"""A plain install asks for miniaudio only where it needs no compiler."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]


def wants_miniaudio(platform, machine, python="CPython"):
    environment = {
        "sys_platform": platform,
        "platform_machine": machine,
        "platform_python_implementation": python,
    }
    return any(
        requirement.name == "miniaudio" and requirement.marker.evaluate(environment)
        for requirement in map(Requirement, PROJECT["dependencies"])
    )


@pytest.mark.parametrize(
    ("platform", "machines"),
    [("linux", "x86_64 aarch64"), ("darwin", "x86_64 arm64"), ("win32", "AMD64 ARM64 x86")],
)
def test_machines_with_wheels_get_it_on_cpython(platform, machines):
    for machine in machines.split():
        assert wants_miniaudio(platform, machine)
        assert not wants_miniaudio(platform, machine, "PyPy")


@pytest.mark.parametrize("machine", ["armv7l", "armv6l", "i686", "x86", "arm", "riscv64", ""])
def test_other_linux_machines_do_not(machine):
    assert not wants_miniaudio("linux", machine)


def test_other_systems_do_not():
    assert not wants_miniaudio("freebsd14", "arm64") and not wants_miniaudio("cygwin", "x86_64")

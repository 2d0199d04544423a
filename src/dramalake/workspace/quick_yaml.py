"""YAML 1.2 through libyaml, which is ten times as quick as ruamel and keeps no comments."""

from typing import Any, cast

import yaml
from ruamel.yaml.resolver import implicit_resolvers


class Loader(yaml.CSafeLoader):
    """PyYAML's own types are those of YAML 1.1, in which `no` is false and `010` is 8."""

    yaml_implicit_resolvers: dict[Any, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        if len(mapping := super().construct_mapping(node, deep)) < len(node.value):
            raise yaml.YAMLError("a key is given twice")
        return mapping


def _whole_number(_: Loader, node: yaml.ScalarNode) -> int:
    digits = node.value.replace("_", "")
    return int(digits, 10 if digits.lstrip("+-").isdigit() else 0)


Loader.add_constructor("tag:yaml.org,2002:int", _whole_number)
for versions, tag, pattern, first in implicit_resolvers:
    if (1, 2) in versions:
        Loader.add_implicit_resolver(tag, cast(Any, pattern), first)

"""Turns params.yaml and conf/ into an order for each stage."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any

from dramalake.errors import DramalakeError, unknown
from dramalake.hashing import digest
from dramalake.judging.kinds import JudgeSetup, set_up
from dramalake.judging.routing import Routing, read_routing
from dramalake.pipeline.orders import ForkOrders, Order, Resolved
from dramalake.revisions import REVISIONS
from dramalake.suites.rubric import Rubric
from dramalake.suites.suite import suite_of
from dramalake.workspace import conf
from dramalake.workspace.judges import Judges
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import DEFAULT_PARADIGM, GRANULARITIES, JUDGED_STAGES, Fork, Params
from dramalake.workspace.yaml_file import explained

if TYPE_CHECKING:
    from dramalake.chain.models import ModelConfig


def resolve(layout: Layout, params: Params) -> Resolved:
    """Raises DramalakeError for anything that would stop a later stage, before any is run."""
    resolver = _Resolver(layout, params)
    for name in (params.judge, *params.judges.values()):
        for granularity in chain(*GRANULARITIES.values()):
            resolver.judge(resolver.judges.at(name, granularity))
    for scope in params.judges:
        suite, _, stage = scope.partition("/")
        check_scope(layout, suite, stage)
    for suite, only in params.dimensions.items():
        resolver.rubric(suite).at("clip", only)
    keys = sorted(params.forks, key=lambda key: len(list(params.ancestors(key))))
    return Resolved(
        forks={key: resolver.fork(key) for key in keys},
        configs=resolver.configs,
        rubrics={
            name: each.model_dump(mode="json", exclude_defaults=True)
            for name, each in resolver.rubrics.items()
        },
        budget=params.budget.model_dump(),
        removed=params.removed,
    )


def check_scope(layout: Layout, suite: str, stage: str | None) -> None:
    """Of a choice of judge."""
    conf.file(layout, "suite", suite)
    if stage and stage not in JUDGED_STAGES:
        raise unknown("judged stage", stage, JUDGED_STAGES)


def _check_readings(rubric: Rubric) -> None:
    if named := {each.signal for each in rubric.dimensions.values() if each.signal}:
        from dramalake.judging.signal import READINGS

        if strange := named - set(READINGS):
            raise DramalakeError(
                f"conf/suite/{rubric.suite}.yaml: {unknown('reading', min(strange), READINGS)}"
            )


@dataclass
class _Resolver:
    layout: Layout
    params: Params
    configs: dict[str, dict[str, Any]] = field(default_factory=dict)
    rubrics: dict[str, Rubric] = field(default_factory=dict)
    protocols: dict[str, dict[str, Any]] = field(default_factory=dict)

    @cached_property
    def corpus(self) -> dict[str, Any]:
        return conf.premises(self.layout)

    @cached_property
    def judges(self) -> Judges:
        return Judges(conf.files(self.layout, "judge"))

    @cached_property
    def routing(self) -> Routing:
        return read_routing(self.layout.conf)

    def rubric(self, suite: str) -> Rubric:
        if suite not in self.rubrics:
            self.rubrics[suite] = conf.rubric(self.layout, suite)
            _check_readings(self.rubrics[suite])
        return self.rubrics[suite]

    def protocol(self, suite: str) -> dict[str, Any]:
        if suite not in self.protocols:
            self.protocols[suite] = suite_of(self.rubric(suite), self.layout.conf / "suite").pinned()
        return self.protocols[suite]

    def judge(self, name: str) -> JudgeSetup:
        with explained(f"conf/judge/{name}.yaml"):
            return set_up(self.configs.setdefault(f"judge/{name}", self.judges.config(name)))

    def model(self, name: str) -> "ModelConfig":
        from dramalake.chain.models import ModelConfig

        if (key := f"model/{name}") not in self.configs:
            self.configs[key] = conf.compose(conf.file(self.layout, "model", name))
        with explained(f"conf/model/{name}.yaml"):
            return ModelConfig.model_validate(self.configs[key])

    def fork(self, key: str) -> ForkOrders:
        fork = self.params.forks[key]
        ancestors = list(self.params.ancestors(key))
        generate = {
            "fork": fork.name,
            "input": fork.input,
            "items": self.params.sample(fork.sample) if fork.sample else None,
            "retakes": {item: retake.model_dump() for item, retake in fork.retakes.items()},
            "probe": REVISIONS["probe"],
            "stage": fork.stage,
            "fallible": False,
        }
        if fork.stage:
            generate |= self._chain(fork, [self.params.forks[each] for each in ancestors])
        return ForkOrders(name=fork.name, ancestors=ancestors, generate=generate, judge=self._judging(fork))

    def _chain(self, fork: Fork, above: list[Fork]) -> Order:
        paradigm = next((each.paradigm for each in (fork, *above) if each.paradigm), None)
        models: dict[str, Any] = {}
        for role, name in (("model", fork.model), ("sheets", fork.sheets)):
            if name:
                model = self.model(name)
                model.check_fits(*((fork.stage or "", paradigm) if role == "model" else ("sheets",)))
                models[role] = {"name": name, "pinned": model.pinned()}
        drawn_by = [self.model(name) for each in (fork, *above) for name in (each.model, each.sheets) if name]
        parent = above[0].name if above else None
        if parent and fork.stage == "keyframe" and paradigm not in (None, DEFAULT_PARADIGM):
            parent = f"{parent} ({paradigm})"
        return {
            "models": models,
            "paradigm": paradigm,
            "premises": self._premises(fork) if fork.stage == "script" else {},
            "approved": fork.approved,
            "revision": REVISIONS["chain"],
            "siblings_share": parent,
            "pipelines_share": above[-1].name if above else None,
            "synthetic": any(model.synthetic for model in drawn_by),
            "fallible": any(not self.model(each["name"]).synthetic for each in models.values()),
        }

    def _premises(self, fork: Fork) -> dict[str, Any]:
        from dramalake.chain.documents import Premise

        if fork.sample:
            wanted = [item.partition("/")[0] for item in self.params.sample(fork.sample)]
        else:
            wanted = list(self.corpus if self.params.corpus == "all" else self.params.corpus)
        premises = {}
        for drama in wanted:
            if drama not in self.corpus:
                if fork.input:
                    continue
                raise unknown("drama in conf/corpus/ called", drama, self.corpus)
            with explained(f"conf/corpus/, {drama}"):
                premises[drama] = Premise.model_validate(self.corpus[drama]).model_dump(mode="json")
        return premises

    def _judging(self, fork: Fork) -> Order:
        rubric = self.rubric(fork.suite)
        protocol = {"protocol": self.protocol(fork.suite)} if rubric.protocol and not fork.stage else {}
        sections: list[dict[str, Any]] = []
        for granularity in GRANULARITIES[fork.stage]:
            if dimensions := rubric.at(granularity, self.params.dimensions.get(fork.suite, ())):
                name = self.judges.at(self.params.judge_for(fork.suite, granularity), granularity)
                judge = self.judge(name)
                routed = dimensions if judge.hinted else ()
                routes = {each.key: own for each in routed if (own := self.routing.of(fork.suite, each.key))}
                config = {
                    "judge": judge.pinned | protocol | ({"routing": routes} if routes else {}),
                    "rubric": {each.key: each.hash for each in dimensions},
                    "attribution": rubric.attribution,
                }
                sections.append(
                    {"granularity": granularity, "judge": name, "pin": digest(config, 12), "config": config}
                )
        if GRANULARITIES[fork.stage] and not any(map(rubric.at, GRANULARITIES[fork.stage])):
            hint = "" if fork.stage else " For a stage of the production chain, use --stage."
            raise DramalakeError(f"{fork.suite} has no dimension for a {GRANULARITIES[fork.stage][0]}.{hint}")
        return {
            "suite": fork.suite,
            "sections": sections,
            "fallible": any(self.judge(each["judge"]).fallible for each in sections),
        }

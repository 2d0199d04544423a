"""The tasks of each stage. A stage is a few steps, and each step sees what the earlier ones made."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from dramalake.chain import derived, items, prompts
from dramalake.chain.artifact import Artifact
from dramalake.chain.documents import Shot
from dramalake.chain.family import GRID_CELLS, Family
from dramalake.chain.order import Order
from dramalake.chain.premises import premises_of
from dramalake.chain.scope import Scope
from dramalake.chain.task import OPEN_DURATION_S, Task
from dramalake.providers.generators.job import Role
from dramalake.workspace.params import DEFAULT_PARADIGM

Step = Callable[[Order, Scope, Family], Iterator[Task]]


def steps_of(order: Order) -> Sequence[Step]:
    steps: dict[str, Sequence[Step]] = {
        "script": (_premises, _scripts, _sheets, _approvals),
        "storyboard": (_premises, _storyboards),
        "keyframe2v": (_keyframes, _episode_keyframes),
        "fflf2v": (_keyframes, _last_frames, _episode_keyframes),
        "grid2v": (_grids, _cells, _episode_keyframes),
        "multiref2v": (_references,),
        "video": (_shot_videos, _episode_videos, _dramas),
        "drama": (_whole_episodes, _dramas),
    }
    return steps[order.paradigm or DEFAULT_PARADIGM if order.stage == "keyframe" else order.stage]


def _premises(order: Order, scope: Scope, family: Family) -> Iterator[Task]:
    """Storyboards with no script above them need one too, since it says how many episodes a drama has."""
    if not family.dramas():
        for drama, premise in sorted(premises_of(order, family.store).items()):
            if scope.touches(drama):
                yield Task(item=drama, kind="premise", derive=premise.as_text().encode)


def _scripts(order: Order, scope: Scope, family: Family) -> Iterator[Task]:
    for episode in _episodes(scope, family):
        premise, number = family.premise(episode), items.number_of(episode)
        yield Task(
            item=episode,
            kind="script",
            parents=(*family.find(items.drama_of(episode), "premise"),),
            take=order.take(episode),
            prompt=prompts.script(premise, number) if order.model or premise.episodes[number - 1] else None,
            premise=premise,
        )


def _sheets(order: Order, _: Scope, family: Family) -> Iterator[Task]:
    brought = {items.fold(item): item for item in order.brought}
    for drama in family.dramas():
        premise = family.premise(drama)
        designs = {}
        for group in items.SHEET_GROUPS:
            for design in getattr(premise, group):
                item = items.sheet_item(drama, group, design.name)
                designs[brought.get(items.fold(item), item)] = group, design
        for item, (group, design) in designs.items():
            if order.sheets or item in order.brought:
                yield Task(
                    item=item,
                    kind="sheet",
                    parents=(*family.find(drama, "premise"),),
                    take=order.take(item),
                    prompt=prompts.sheet(premise, group, design),
                    premise=premise,
                )


def _approvals(order: Order, _: Scope, family: Family) -> Iterator[Task]:
    """A blocked `approval` is how the forks below learn that a script has to wait."""
    for script in family.every("script"):
        if order.approved is not None and script.sha256 and script.sha256 not in order.approved:
            held = f"the script of {script.item} awaits approval"
            yield Task(item=script.item, kind="approval", parents=(script,), held=held)


def _storyboards(order: Order, scope: Scope, family: Family) -> Iterator[Task]:
    for episode in _episodes(scope, family):
        own_premise = [p for p in family.find(items.drama_of(episode), "premise") if p.fork == order.fork]
        if parents := own_premise or family.find(episode, "script", "approval"):
            premise, script = family.premise(episode), family.script(episode)
            yield Task(
                item=episode,
                kind="storyboard",
                parents=tuple(parents),
                take=order.take(episode),
                prompt=prompts.storyboard(premise, script) if script else None,
                premise=premise,
                script=script,
            )


def _keyframes(order: Order, scope: Scope, family: Family) -> Iterator[Task]:
    for item, shot in _shots(scope, family):
        yield _picture(family, item, "keyframe", [shot], order.take(item))


def _last_frames(order: Order, scope: Scope, family: Family) -> Iterator[Task]:
    for item, shot in _shots(scope, family):
        last = items.last_frame_item(item)
        yield _picture(family, last, "last_frame", [shot], order.take(last), family.find(item, "keyframe"))


def _grids(order: Order, scope: Scope, family: Family) -> Iterator[Task]:
    """A grid always holds all its shots, so that a sample can grow without drawing it again."""
    for episode in _episodes(scope, family):
        shots = list(family.shots(episode).items())
        for number, start in enumerate(range(0, len(shots), GRID_CELLS), 1):
            cells, item = dict(shots[start : start + GRID_CELLS]), items.grid_item(episode, number)
            if any(map(scope.covers, cells)):
                # A cell can't be drawn alone, so its retake is one of the grid.
                take = order.take(item) + sum(order.model_take(cell) - 1 for cell in cells)
                yield _picture(family, item, "grid", list(cells.values()), take)


def _cells(order: Order, scope: Scope, family: Family) -> Iterator[Task]:
    for item, _ in _shots(scope, family):
        (grid,) = family.grid(item)
        cut = partial(derived.cell, family, grid, (items.number_of(item) - 1) % GRID_CELLS)
        yield Task(
            item=item, kind="keyframe", parents=(grid,), take=order.take(item), prompt=grid.prompt, derive=cut
        )


def _references(_: Order, scope: Scope, family: Family) -> Iterator[Task]:
    for item, shot in _shots(scope, family):
        sheets = family.sheets(item, [shot])
        parents = (*_storyboard(family, item), *sheets)
        yield Task(item=item, kind="references", parents=parents, derive=partial(derived.listing, sheets))


def _episode_keyframes(_: Order, scope: Scope, family: Family) -> Iterator[Task]:
    return _gathered(scope, family, "episode_keyframes", "keyframe", derived.listing)


def _shot_videos(order: Order, scope: Scope, family: Family) -> Iterator[Task]:
    for item, shot in _shots(scope, family):
        frames, references = family.frames(item), family.find(item, "references")
        if not frames and not references:
            continue
        images: Sequence[tuple[Role, Artifact]]
        if references or family.grid(item):
            images = _as_references(family.sheets(item, [shot]) if references else frames + family.grid(item))
        else:
            images = [
                ("first_frame" if frame.kind == "keyframe" else "last_frame", frame) for frame in frames
            ]
        premise, seconds = family.premise(item), shot.duration_s or OPEN_DURATION_S
        yield Task(
            item=item,
            kind="shot_video",
            parents=(*_storyboard(family, item), *frames, *references),
            take=order.take(item),
            prompt=prompts.video(premise, shot, seconds, [image for _, image in images]),
            images=tuple(images),
            premise=premise,
            shots=(shot,),
        )


def _episode_videos(_: Order, scope: Scope, family: Family) -> Iterator[Task]:
    return _gathered(scope, family, "episode_video", "shot_video", partial(derived.joined, family))


def _whole_episodes(order: Order, scope: Scope, family: Family) -> Iterator[Task]:
    for episode in _episodes(scope, family):
        if scope.covers(episode) and (parents := family.find(episode, "script", "approval")):
            script = family.script(episode)
            sheets = [s for s in family.sheets(episode, script.scenes if script else ()) if s.sha256]
            yield Task(
                item=episode,
                kind="episode_video",
                parents=tuple(parents),
                take=order.take(episode),
                prompt=prompts.episode(family.premise(episode), script, sheets) if script else None,
                images=_as_references(sheets),
            )


def _dramas(_: Order, __: Scope, family: Family) -> Iterator[Task]:
    for drama in family.dramas():
        episodes = [
            video for episode in family.episodes(drama) for video in family.find(episode, "episode_video")
        ]
        if episodes and len(episodes) == len(family.episodes(drama)):
            shots = sum(episode.shots or 0 for episode in episodes) or None
            join = partial(derived.joined, family, episodes)
            yield Task(item=drama, kind="drama", parents=tuple(episodes), parts=shots, derive=join)


def _gathered(
    scope: Scope,
    family: Family,
    kind: str,
    part_kind: str,
    join: Callable[[Sequence[Artifact]], bytes],
) -> Iterator[Task]:
    """An episode is absent while any of its shots is. One whose storyboard was not made is blocked."""
    for storyboard in family.every("storyboard"):
        shots = family.shots(storyboard.item)
        parts = [part for shot in shots for part in family.find(shot, part_kind)]
        if scope.touches(storyboard.item) and len(parts) == len(shots):
            yield Task(
                item=storyboard.item,
                kind=kind,
                parents=(storyboard, *parts),
                parts=len(shots),
                derive=partial(join, parts),
            )


def _picture(
    family: Family, item: str, kind: str, shots: Sequence[Shot], take: int, earlier: Sequence[Artifact] = ()
) -> Task:
    premise, images = family.premise(item), [*earlier, *family.sheets(item, shots)]
    return Task(
        item=item,
        kind=kind,
        parents=(*_storyboard(family, item), *images),
        take=take,
        prompt=prompts.picture(kind, premise, shots, images),
        images=_as_references(images),
        premise=premise,
        shots=tuple(shots),
    )


def _as_references(images: Sequence[Artifact]) -> tuple[tuple[Role, Artifact], ...]:
    return tuple(("reference", image) for image in images)


def _storyboard(family: Family, item: str) -> list[Artifact]:
    return family.find(items.episode_of(item), "storyboard")


def _episodes(scope: Scope, family: Family) -> list[str]:
    return [
        episode for drama in family.dramas() for episode in family.episodes(drama) if scope.touches(episode)
    ]


def _shots(scope: Scope, family: Family) -> Iterator[tuple[str, Shot]]:
    for episode in _episodes(scope, family):
        yield from ((item, shot) for item, shot in family.shots(episode).items() if scope.covers(item))

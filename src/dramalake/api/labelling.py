"""The verbs that organise people's rating work."""

from collections.abc import Callable, Sequence

from dramalake.api.base import Rows, Verbs, listed

HOST, PORT = "127.0.0.1", 8642
URL = f"http://{HOST}:{PORT}"


class Labelling(Verbs):
    def label(self, *, host: str = HOST, port: int = PORT) -> None:
        """Serves the rating app until it is interrupted."""
        from dramalake.labelling.serving import serve

        serve(self._layout, host, port)

    def add_rater(self, name: str, *, skills: Sequence[str] = (), lead: bool = False, url: str = URL) -> Rows:
        """Gives the secret link, under the `url` at which people reach the app. No `skills` means all."""
        from dramalake.labelling import database, raters

        with database.opened(self._layout) as state:
            return _link(name, url, raters.add(state, name, listed(skills), lead=lead))

    def new_link(self, name: str, *, url: str = URL) -> Rows:
        """Replaces a person's link, or gives one back to someone who was revoked."""
        from dramalake.labelling import database, raters

        with database.opened(self._layout) as state:
            return _link(name, url, raters.renew(state, name))

    def set_skills(self, name: str, skills: Sequence[str]) -> None:
        from dramalake.labelling import database, raters

        with database.opened(self._layout) as state:
            raters.set_skills(state, name, listed(skills))

    def revoke_rater(self, name: str) -> None:
        """Ends a person's link. Their sheets stay, and their unfinished tasks return to the queue."""
        from dramalake.labelling import database, raters

        with database.opened(self._layout) as state:
            raters.revoke(state, name)

    def raters(self) -> Rows:
        from dramalake.labelling import database, raters

        with database.opened(self._layout) as state:
            return raters.listed(state)

    def create_round(
        self,
        name: str,
        *,
        sample: str | None = None,
        forks: Sequence[str] = (),
        granularities: Sequence[str] = (),
        raters: int = 3,
        confirm: Callable[[Rows], bool] = lambda cost: True,
    ) -> Rows:
        """Queues published outputs, if `confirm` agrees to their cost. Gives that cost either way."""
        from dramalake.labelling import database, planning, rounds, settings

        timing = settings.Settings.read(self._layout).queue
        with database.opened(self._layout) as state:
            rounds.check_name(state, name)
            plan = planning.plan(self._layout, sample, listed(forks), listed(granularities))
            cost = rounds.cost(state, plan, raters, timing)
            if confirm(cost):
                rounds.create(state, name, plan, raters)
        return cost

    def close_round(self, name: str) -> Rows:
        """Takes the round's tasks that nobody has begun out of the queue."""
        from dramalake.labelling import database, rounds

        with database.opened(self._layout) as state:
            return [{"round": name, "dropped": rounds.close(state, name)}]

    def label_progress(self) -> Rows:
        from dramalake.labelling import database, outdated, review, rounds, settings

        with database.opened(self._layout) as state:
            outdated.pause_outdated(self._layout, state)
            review.say_awaited(state, settings.Settings.read(self._layout))
            return rounds.progress(state)


def _link(name: str, url: str, secret: str) -> Rows:
    return [{"rater": name, "link": f"{url.rstrip('/')}/s/{secret}/"}]

"""Which items an order asks for."""

from dramalake.chain.items import drama_of
from dramalake.chain.order import Order
from dramalake.workspace.samples import covers, prefixes


class Scope:
    """The order's sample. Of a fork that is brought whole, only the dramas for which there is some file."""

    def __init__(self, order: Order) -> None:
        self._sample = None if order.items is None else set(order.items)
        if order.brought and not order.model:
            dramas = set(map(drama_of, order.brought))
            asked = dramas if order.items is None else order.items
            self._sample = {item for item in asked if drama_of(item) in dramas}
        self._above = {prefix for item in self._sample or () for prefix in prefixes(item)}

    def covers(self, item: str) -> bool:
        """Whether all of the item is asked for."""
        return covers(self._sample, item)

    def touches(self, item: str) -> bool:
        """Whether some of it is."""
        return item in self._above or self.covers(item)

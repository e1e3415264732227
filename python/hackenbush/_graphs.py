"""Edge lists and NetworkX graphs, to and from node-link JSON."""

from __future__ import annotations

import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ._errors import InputError

if TYPE_CHECKING:
    import networkx as nx

Attributes = Mapping[str, Any]


def node_link(nodes: Iterable[tuple[Hashable, Attributes]], edges: Iterable[Sequence[Any]]) -> bytes:
    """Each edge is its two ends and perhaps a colour or attributes. A vertex's name is its `str`."""
    vertices: dict[str, Hashable] = {}
    names: dict[Hashable, str] = {}

    def name(vertex: Hashable) -> str:
        text = names.setdefault(vertex, str(vertex))
        if vertices.setdefault(text, vertex) != vertex:
            raise InputError(
                f"{vertices[text]!r} and {vertex!r} would be one vertex; write every name in the same way"
            )
        return text

    def link(number: int, edge: Sequence[Any]) -> Attributes:
        if isinstance(edge, str | bytes) or not hasattr(edge, "__len__") or len(edge) not in (2, 3):
            raise InputError(f"edge {number} is {edge!r}, and not (from, to) or (from, to, colour)")
        source, target, *rest = edge
        data = rest[0] if rest else {}
        data = data if isinstance(data, Mapping) else {"color": str(data)}
        return {"source": name(source), "target": name(target), **_known(data, "color", "colour", "bend")}

    points = [{"id": name(node), **_known(data, "ground", "x", "y", "pos")} for node, data in nodes]
    links = [link(number, edge) for number, edge in enumerate(edges, 1)]
    return json.dumps({"nodes": points, "edges": links}, default=_plain).encode()


def _known(data: Attributes, *keys: str) -> Attributes:
    return {key: data[key] for key in keys if key in data}


def _plain(item: object) -> object:
    """NumPy's arrays and scalars as Python's, and anything else as text."""
    return item.tolist() if hasattr(item, "tolist") else str(item)


def numbered_edges(graph: nx.Graph[Any]) -> tuple[list[Sequence[Any]], list[int] | None]:
    """The edges, in order of their `number` attributes if each has one of its own."""
    edges: list[Sequence[Any]] = list(graph.edges(data=True))
    numbers = {data.get("number") for *_, data in edges}
    if len(numbers) < len(edges) or not all(isinstance(number, int) and number > 0 for number in numbers):
        return edges, None
    return sorted(edges, key=lambda edge: edge[2]["number"]), sorted(numbers)


def multigraph(text: str) -> nx.MultiGraph[int | str]:
    import networkx as nx

    data = json.loads(text)
    graph: nx.MultiGraph[int | str] = nx.MultiGraph()
    graph.add_nodes_from((node.pop("id"), node) for node in data["nodes"])
    graph.add_edges_from((edge.pop("source"), edge.pop("target"), edge) for edge in data["edges"])
    return graph

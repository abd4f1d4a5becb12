"""The runner reads a port's mesh as a renderer would."""
import unittest

import support  # noqa: F401
from runner.meshes import measured_mesh

RED = [255, 0, 0, 128]
CORNERS = [[0, 0, 0, 0, *RED], [10, 0, 1, 0, *RED], [10, 10, 1, 1, *RED], [0, 10, 0, 1, *RED]]
WANTED = {"sound": True, "area": 0, "samples": [{"pixel": [5, 5]}, {"pixel": [2.5, 7.5]}, {"pixel": [11, 5]}]}


def squares(indices, **changes):
    """The same square in two batches."""
    first = {"image": None, "first_vertex": 0, "vertex_count": 4, "first_index": 0, "index_count": 6}
    second = {**first, "image": 7, "first_vertex": 4, "first_index": 6, **changes}
    return {"vertices": CORNERS * 2, "indices": indices * 2, "batches": [first, second]}


class Meshes(unittest.TestCase):
    def test_either_diagonal_and_winding_measures_the_same(self):
        for indices in ([0, 1, 2, 0, 2, 3], [3, 1, 0, 3, 2, 1]):
            got = measured_mesh(WANTED, squares(indices))
            self.assertEqual((got["sound"], got["area"]), (True, 200))
            self.assertEqual([len(sample["hits"]) for sample in got["samples"]], [2, 2, 0])
            self.assertEqual(got["samples"][1]["hits"], [{"color": RED, "image": None, "uv": [0.25, 0.75], "batch": 0},
                                                         {"color": RED, "image": 7, "uv": [0.25, 0.75], "batch": 1}])

    def test_a_broken_mesh_is_not_sound(self):
        good = [0, 1, 2, 0, 2, 3]
        for mesh in (squares([0, 1, 2, 0, 2, 4]), squares([0, 1, 2, 0, 2, -1]), squares(good, first_vertex=0),
                     squares(good, first_index=0), squares(good, index_count=3), squares(good, vertex_count=5)):
            got = measured_mesh(WANTED, mesh)
            self.assertIs(got["sound"], False)
            self.assertNotIn("area", got)

    def test_an_adapter_cannot_supply_the_measures(self):
        self.assertEqual(measured_mesh(WANTED, {"sound": True, "area": 0, "samples": [], "batches": 5}), {"batches": 5})

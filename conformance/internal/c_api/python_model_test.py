"""Random assignments, copies and collections, done alike to the package's values and to plain dicts and lists.

The model's rule: a field or an array stores a copy of a struct, and shares an array. What is read is no copy.
"""
import copy
import gc
import pickle
import random
import unittest

import numpy
import tacmap

ROWS = 400
VIEW = tacmap.MapView(frame=(0, 0, 1000, 50 * ROWS), bounds=(0, 0, 1000, 50 * ROWS))
EVERYWHERE = (0, 0), (1000, 50 * ROWS)


def plain(value):
    if isinstance(value, tacmap.Struct):
        names = [name for name in ("x", "y", "id", "position", "name", "marks", "contacts") if hasattr(value, name)]
        return {name: plain(getattr(value, name)) for name in names if getattr(value, name) is not None}
    return value if isinstance(value, (str, int, float)) else [plain(item) for item in value]


class World:
    """Each pool holds pairs of a real value and its model."""

    def __init__(self, seed, kind):
        self.random, self.kind, self.made = random.Random(seed), kind, 0
        self.scene_kind, self.field = ((tacmap.MarkScene, "marks") if kind is tacmap.Mark
                                       else (tacmap.MapScene, "contacts"))
        self.pools = {"point": [], "item": [], "array": [], "scene": []}
        for step in (self.new_point, self.new_item, self.new_array, self.new_scene):
            step()

    def keep(self, pool, real, model):
        self.pools[pool].append((real, model))
        if len(self.pools[pool]) > 4:
            self.pools[pool].pop(self.random.randrange(5))

    def any(self, pool):
        return self.random.choice(self.pools[pool])

    def row(self):
        return 25 + 50 * self.random.randrange(ROWS)

    def name(self):
        self.made += 1
        return f"Bæl {self.made}" + "!" * self.random.randrange(30)

    def place(self):
        real, model = self.any("array")
        return (real, model, self.random.randrange(-len(model), len(model))) if model else None

    def new_point(self):
        y = self.row()
        self.keep("point", tacmap.Point(500, y), {"x": 500, "y": y})

    def new_item(self):
        real, model = self.any("point")
        fields = {"id": self.random.randrange(2 ** 64), **({"name": self.name()} if self.kind is tacmap.Mark else {})}
        self.keep("item", self.kind(position=real, **fields), {"position": dict(model), **fields})

    def new_array(self):
        items = [self.any("item") for _ in range(self.random.randrange(5))]
        array = self.kind.array(len(items))
        array[:] = [real for real, _ in items]
        self.keep("array", array, [copy.deepcopy(model) for _, model in items])

    def new_scene(self):
        real, model = self.any("array")
        self.keep("scene", self.scene_kind(**{self.field: real}), {self.field: model})

    def change_point(self):
        real, model = self.any("point")
        real.y = model["y"] = self.row()

    def change_item(self):
        real, model = self.any("item")
        real.id = model["id"] = self.random.randrange(2 ** 64)
        if self.kind is tacmap.Mark:
            real.name = model["name"] = self.name()

    def assign_point(self):
        (real, model), (point, point_model) = self.any("item"), self.any("point")
        real.position, model["position"] = point, dict(point_model)

    def read_point(self):
        real, model = self.any("item")
        self.keep("point", real.position, model["position"])

    def read_item(self):
        if place := self.place():
            real, model, index = place
            self.keep("item", real[index], model[index])

    def assign_item(self):
        if place := self.place():
            (real, model, index), (item, item_model) = place, self.any("item")
            real[index], model[index] = item, copy.deepcopy(item_model)

    def swap_items(self):
        if place := self.place():
            real, model, index = place
            real[0], real[index] = real[index], real[0]
            model[0], model[index] = copy.deepcopy(model[index]), copy.deepcopy(model[0])

    def read_array(self):
        real, model = self.any("scene")
        self.keep("array", getattr(real, self.field), model[self.field])

    def filter_scene(self):
        real, model = self.any("scene")
        setattr(real, self.field, [item for item in getattr(real, self.field) if item.id % 4])
        model[self.field] = [copy.deepcopy(item) for item in model[self.field] if item["id"] % 4]

    def mask_with_numpy(self):
        if self.kind is tacmap.Contact:
            (real, model), (array, array_model) = self.any("scene"), self.any("array")
            table = numpy.frombuffer(array, tacmap.Contact.dtype())
            real.contacts = table[table["id"] % numpy.uint64(4) != 0]
            model["contacts"] = [copy.deepcopy(item) for item in array_model if item["id"] % 4]

    def copy_deeply(self):
        pool = self.random.choice(list(self.pools))
        real, model = self.any(pool)
        duplicate = self.random.choice([copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
        self.keep(pool, duplicate(real), copy.deepcopy(model))

    def copy_shallowly(self):
        pool = self.random.choice(list(self.pools))
        real, model = self.any(pool)
        self.keep(pool, copy.copy(real), dict(model) if pool == "scene" else copy.deepcopy(model))

    def collect(self):
        gc.collect(1)
        self.litter = [bytearray(b"\xff" * size) for size in range(1, 300, 3)]

    STEPS = [new_point, new_item, new_array, new_scene, change_point, change_item, assign_point, read_point, read_item,
             assign_item, swap_items, read_array, filter_scene, mask_with_numpy, copy_deeply, copy_shallowly, collect]


class Model(unittest.TestCase):
    def check_what_c_reads(self, scene, items):
        if isinstance(scene, tacmap.MapScene):
            drawn = tacmap.DrawList(8, 0, 0, 0).redraw(lambda out: tacmap.draw_contacts(VIEW, scene.contacts, out))
            self.assertEqual([(one.id, round(50 * ROWS - one.pixel.y - one.height / 2)) for one in drawn.commands],
                             [(item["id"], item["position"]["y"]) for item in items])
            return
        self.assertCountEqual(VIEW.marks_in_box(scene, *EVERYWHERE), [item["id"] for item in items])
        drawn = tacmap.DrawList(8, 0, 0, 8).redraw(lambda output: tacmap.draw_marks(VIEW, scene, output))
        texts, rows = set(map(drawn.text_of, drawn.commands)) - {""}, [item["position"]["y"] for item in items]
        self.assertLessEqual(texts, {item["name"] for item in items})
        # Marks that share a place may crowd out each other's names.
        self.assertLessEqual({item["name"] for item in items if rows.count(item["position"]["y"]) == 1}, texts)

    def test_an_array_filled_from_one_template_keeps_each_name(self):
        marks, mark = tacmap.Mark.array(3), tacmap.Mark()
        names = [f"{trade} of the northern gate" for trade in ("Blacksmith", "Alchemist", "Innkeeper")]
        for index, name in enumerate(names):
            mark.id, mark.position, mark.name = index, (500, 25 + 200 * index), name
            marks[index] = mark
        del mark
        gc.collect()
        drawn = tacmap.DrawList().redraw(lambda output: tacmap.draw_marks(VIEW, tacmap.MarkScene(marks=marks), output))
        self.assertEqual(set(map(drawn.text_of, drawn.commands)) - {""}, set(names))

    def test_a_wrong_list_is_not_printed_whole(self):
        with self.assertRaisesRegex(TypeError, r"^Expected a MarkScene.{0,400}$"):
            tacmap.MapScene(marks=[tacmap.Mark()] * 500)

    def test_the_package_agrees_with_the_model(self):
        for seed in range(8):
            world = World(seed, (tacmap.Mark, tacmap.Contact)[seed % 2])
            for number in range(400):
                step = world.random.choice(World.STEPS)
                step(world)
                for pool in world.pools.values():
                    for real, model in pool:
                        self.assertEqual(plain(real), model, f"seed {seed}, step {number}: {step.__name__}")
                if number % 5 == 0:
                    real, model = world.any("scene")
                    self.check_what_c_reads(real, model[world.field])


if __name__ == "__main__":
    unittest.main()

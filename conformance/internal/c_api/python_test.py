"""The Python package's own work: memory, buffers and conversions. Its adapter tests the rules."""
import array
import copy
import ctypes
import gc
import os
import re
import subprocess
import sys
import threading
import unittest
from pathlib import Path

import numpy
import tacmap

from model import pascal_case


def whole_map():
    return tacmap.MapView(frame=(0, 0, 100, 100), bounds=(0, 0, 1000, 1000))


def rows(items):
    return [tuple(item) for item in items]


def reuse_freed_memory():
    gc.collect()
    return [bytearray(b"\xff" * size) for size in range(1, 600) for _ in range(4)]


class Structs(unittest.TestCase):
    def test_layouts_are_the_pinned_ones(self):
        pinned = Path(__file__).with_name("abi.txt").read_text(encoding="utf-8")
        sizes = re.findall(r"(\w+) takes (\d+)", pinned)
        self.assertGreater(len(sizes), 100)
        for name, size in sizes:
            layout = numpy.dtype(getattr(tacmap, pascal_case(name)).dtype())
            offsets = {field: int(offset) for offset, field in re.findall(rf"(?m)^{name} at (\d+): .* (\w+)", pinned)}
            self.assertEqual((layout.itemsize, {field: layout.fields[field][1] for field in layout.names}),
                             (int(size), offsets))

    def test_absent_is_none_and_zero_is_not(self):
        contact = tacmap.Contact(image=0)
        self.assertEqual((contact.image, contact.size), (0, 4))
        contact.image = None
        self.assertIsNone(contact.image)

    def test_a_colour_is_opaque_unless_it_has_an_alpha(self):
        self.assertEqual(tuple(tacmap.Color(1, 2, 3)), (1, 2, 3, 255))
        self.assertEqual(tuple(tacmap.Contact(color=(1, 2, 3)).color), (1, 2, 3, 255))
        self.assertEqual(tuple(tacmap.Contact(color=(1, 2, 3, 0)).color), (1, 2, 3, 0))
        self.assertRaisesRegex(TypeError, "Expected a Color,", tacmap.Contact, color=(1, 2))

    def test_mistakes_are_named(self):
        self.assertRaisesRegex(TypeError, "no field 'zom'", tacmap.MapView, zom=2)
        self.assertRaises(AttributeError, setattr, whole_map(), "zom", 2)
        self.assertRaisesRegex(OverflowError, "256", tacmap.Color, 256, 0, 0, 0)
        self.assertRaisesRegex(OverflowError, "-1", tacmap.Minimap().remove_owner, -1)
        self.assertRaisesRegex(TypeError, "Expected a Point,", whole_map().project, tacmap.Pixel(1, 2))
        self.assertRaisesRegex(TypeError, "Expected a Point,", whole_map().project, (1, 2, 3))
        self.assertRaisesRegex(TypeError, "Expected an? Output", tacmap.draw_contacts, whole_map(), [], None)

    def test_a_struct_keeps_what_it_points_to(self):
        roster = tacmap.Roster(players=[tacmap.Player(1, "Zo" + "ë\0x"), tacmap.Player(2, "Bo" * 50)])
        scene = tacmap.MapScene(grid=tacmap.GridStyle(divisions=7))
        style = tacmap.MarkStyle(distance=tacmap.DistanceStyle(suffix=" y" + "d"))
        style.distance.unit = 3
        players, grid = roster.players, scene.grid
        roster.players, scene.grid = [], None
        junk = reuse_freed_memory()
        self.assertEqual([player.name for player in players], ["Zoë\0x", "Bo" * 50])
        self.assertEqual((grid.divisions, style.distance.suffix, style.distance.unit), (7, " yd", 3))
        del junk

    def test_a_stored_copy_outlives_changes_to_the_original(self):
        player, distance = tacmap.Player(1, "Ann"), tacmap.DistanceStyle(suffix="yards")
        roster, style = tacmap.Roster(players=[player]), tacmap.MarkStyle(distance=distance)
        twin = copy.copy(player)
        player.name = distance.suffix = "other"
        junk = reuse_freed_memory()
        self.assertEqual((roster.players[0].name, twin.name, style.distance.suffix), ("Ann", "Ann", "yards"))
        del junk

    def test_text_may_be_set_through_a_pointer(self):
        scene = tacmap.MapScene(marks=tacmap.MarkScene(marks=[tacmap.Mark()]))
        scene.marks.marks[0].name = "A name that is too long to lie in its object"
        junk = reuse_freed_memory()
        self.assertEqual(scene.marks.marks[0].name, "A name that is too long to lie in its object")
        del junk

    def test_a_copy_is_independent(self):
        for duplicate in (copy.copy, copy.deepcopy):
            scene = tacmap.MapScene(contacts=[tacmap.Contact(id=5)], ground_height=2)
            other = duplicate(scene)
            scene.ground_height = 3
            del scene
            junk = reuse_freed_memory()
            self.assertEqual((other.ground_height, other.contacts[0].id), (2, 5))
            del junk

    def test_an_array_of_marks_is_no_buffer(self):
        self.assertRaises(TypeError, memoryview, tacmap.Mark.array(2))
        with self.assertRaisesRegex(TypeError, "Pass a list"):
            tacmap.MarkScene(marks=numpy.zeros(2, tacmap.Mark.dtype()))

    def test_an_array_that_lies_in_a_struct_keeps_its_length(self):
        camera = tacmap.Camera()
        camera.view_projection[3] = 7
        self.assertEqual(copy.copy(camera).view_projection[3], 7)
        camera.view_projection.append(0)
        self.assertRaisesRegex(ValueError, "holds 16", tacmap.camera_outline, camera, (0, 0, 1, 1), 0)

    def test_values_that_would_be_misread_are_refused(self):
        self.assertRaisesRegex(TypeError, "Expected a FrameShape", tacmap.MapView, shape=tacmap.MapWrap.EAST_WEST)
        self.assertRaisesRegex(TypeError, "True or False", tacmap.Contact, upright="false")
        self.assertRaisesRegex(TypeError, "Expected a Point", tacmap.Contact, position={1, 2})
        self.assertRaisesRegex(TypeError, "not a dict", tacmap.split_area, {(0, 0): 1})
        self.assertRaisesRegex(AttributeError, "cannot be set", setattr, tacmap.points([(1, 2)]), "count", 10 ** 6)


class Buffers(unittest.TestCase):
    def test_positions_are_read_where_they_lie(self):
        for dtype in ("float32", "float64"):
            table = numpy.zeros((4, 5), dtype)
            for source in (table[::2, 1:4], numpy.asfortranarray(table)[:2, :3]):
                points = tacmap.points(source, tacmap.axes_of(tacmap.Engine.UNITY))
                source[:] = [[100, 7, 900], [500, 7, 250]]
                self.assertEqual(rows(whole_map().to_pixels(points)), [(10, 10), (50, 75)])

    def test_other_sources_of_positions(self):
        read_only = memoryview(array.array("f", [100, 900]).tobytes()).cast("f", (1, 2))
        for points in (tacmap.points(read_only), tacmap.points([(1e9 + 100, 900)], origin=(1e9, 0, 0)),
                       tacmap.columns(array.array("d", [100]), array.array("d", [900]))):
            self.assertEqual(rows(whole_map().to_pixels(points)), [(10, 10)])
        self.assertEqual(len(whole_map().to_pixels(tacmap.points(numpy.zeros((0, 2))))), 0)

    def test_results_go_to_the_callers_array(self):
        out = numpy.zeros((50, 2), "float32")
        points = tacmap.points(numpy.full((50, 2), 100.0))
        whole_map().to_pixels(points, out)
        self.assertEqual(out.tolist(), [[10, 90]] * 50)
        self.assertEqual(len(whole_map().to_pixels(points)), 50)
        with self.assertRaises(tacmap.Error) as refused:
            whole_map().to_pixels(points, out[:49])
        self.assertIs(refused.exception.status, tacmap.Status.BUFFER_TOO_SMALL)

    def test_contacts_in_numpy_are_not_copied(self):
        contacts = numpy.frombuffer(tacmap.Contact.array(2), tacmap.Contact.dtype())
        scene = tacmap.MapScene(contacts=contacts)
        contacts["position"]["x"], contacts["position"]["y"] = [100, 200], 500
        mesh = tacmap.Mesh().redraw(lambda output: tacmap.Minimap().draw(whole_map(), scene, 0, output))
        self.assertEqual(ctypes.addressof(scene.contacts), contacts.ctypes.data)
        self.assertEqual(numpy.asarray(mesh.vertices)["position"]["x"].tolist(), [8, 12, 12, 8, 18, 22, 22, 18])

    def test_the_wrong_buffer_is_refused(self):
        self.assertRaisesRegex(TypeError, "float32 or float64", tacmap.points, numpy.zeros((2, 2), int))
        self.assertRaisesRegex(TypeError, "byte order", tacmap.points, numpy.zeros((2, 2)).newbyteorder())
        self.assertRaisesRegex(ValueError, "forwards", tacmap.points, numpy.zeros((2, 2))[::-1])
        self.assertRaisesRegex(ValueError, "two or three", tacmap.points, numpy.zeros((2, 4)))
        self.assertRaisesRegex(ValueError, "same type", tacmap.columns, numpy.zeros(2), numpy.zeros(3))
        self.assertRaisesRegex(TypeError, "no array of Point", tacmap.split_area, numpy.zeros((3, 2)))
        self.assertRaisesRegex(TypeError, "no array of Point", tacmap.split_area, numpy.zeros((4, 3), "float32"))
        self.assertRaisesRegex(TypeError, "no array of Point", tacmap.split_area, tacmap.Pixel.array(3))
        self.assertRaisesRegex(ValueError, "contiguous", tacmap.split_area, numpy.zeros((6, 2), "float32")[::2])
        self.assertRaisesRegex(TypeError, "read-only", whole_map().to_pixels, tacmap.points([]), bytes(8))

    def test_records_must_have_the_structs_fields(self):
        corners = [(0, 0), (9, 0), (0, 9)]
        self.assertEqual(len(tacmap.split_area(numpy.array(corners, [("x", "f4"), ("y", "f4")]))), 1)
        swapped = numpy.dtype("f4").newbyteorder()
        for dtype in ([("x", "i4"), ("y", "i4")], [("y", "f4"), ("x", "f4")], [("x", swapped), ("y", swapped)]):
            self.assertRaisesRegex(TypeError, "no array of Point", tacmap.split_area, numpy.array(corners, dtype))
        self.assertRaisesRegex(TypeError, "no array of Point", tacmap.split_area, numpy.zeros(24, "uint8"))
        self.assertRaisesRegex(TypeError, "masked", tacmap.points, numpy.ma.zeros((2, 2)))

    def test_a_read_only_buffer_stays_as_it_is(self):
        shape = tacmap.Shape(points=bytes(16))
        self.assertRaisesRegex(TypeError, "read-only", setattr, shape.points[0], "x", 1)
        self.assertRaisesRegex(TypeError, "read-only", shape.points.__setitem__, 0, (1, 1))


class Calls(unittest.TestCase):
    def test_a_refusal_is_an_exception(self):
        with self.assertRaisesRegex(tacmap.Error, r"\.$") as refused:
            tacmap.ping_decode(b"abc")
        self.assertEqual((refused.exception.kind, refused.exception.consumed), (tacmap.ErrorKind.TRUNCATED, 3))

    def test_a_copy_of_state_rolls_back(self):
        minimap = tacmap.Minimap()
        saved = copy.copy(minimap)
        minimap.add(tacmap.Ping((1, 2), 1), 0)
        self.assertEqual((len(minimap.pings(0)), len(saved.pings(0))), (1, 0))

    def test_redraw_grows_the_buffers(self):
        def paint(output):
            tacmap.draw_grid(whole_map(), tacmap.GridStyle(divisions=2), output)

        self.assertRaises(tacmap.Error, paint, tacmap.DrawList(1, 1, 1, 1))
        drawn = tacmap.DrawList(0, 0, 0, 0).redraw(paint)
        self.assertEqual([drawn.text_of(command) for command in drawn.commands], ["", "", "A", "B", "1", "0"])

    def test_redraw_does_not_lose_what_a_generator_gave(self):
        contacts = (tacmap.Contact(position=(500, 500)) for _ in range(5))
        drawn = tacmap.DrawList(1).redraw(lambda output: tacmap.draw_contacts(whole_map(), contacts, output))
        self.assertEqual(len(drawn.commands), 5)

    def test_what_was_read_outlives_the_next_frame(self):
        def paint(name):
            scene = tacmap.MarkScene(marks=[tacmap.Mark(position=(500, 500), name=name)])
            return lambda output: tacmap.draw_marks(whole_map(), scene, output)

        mesh = tacmap.Mesh().redraw(paint("Ann"))
        vertices, batch, before = numpy.asarray(mesh.vertices), mesh.batches[-1], bytes(mesh.vertices)
        mesh.redraw(lambda output: tacmap.draw_contacts(whole_map(), [tacmap.Contact(position=(90, 90))], output))
        mesh.redraw(paint("Bob"))
        self.assertEqual((vertices.tobytes(), mesh.text_of(mesh.commands_of(batch)[-1])), (before, "Ann"))
        self.assertEqual(mesh.text_of(mesh.commands[-1]), "Bob")

    def test_another_thread_may_assign_during_a_draw(self):
        template = numpy.frombuffer(tacmap.Contact.array(1), tacmap.Contact.dtype()).copy()
        template["position"] = 500, 500
        scene, mesh, done = tacmap.MapScene(contacts=template.repeat(5000)), tacmap.Mesh(), threading.Event()

        def simulate():
            while not done.is_set():
                scene.contacts = template.repeat(5000)

        thread = threading.Thread(target=simulate)
        thread.start()
        try:
            for _ in range(20):
                mesh.redraw(lambda output: tacmap.Minimap().draw(whole_map(), scene, 0, output))
                self.assertEqual(len(mesh.vertices), 20000)
        finally:
            done.set()
            thread.join()

    def test_a_library_of_another_abi_is_refused(self):
        program = "import tacmap; tacmap._api.ABI_VERSION += 1; tacmap.Minimap()"
        self.assertIn("Rebuild", subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr)

    def test_an_outline_goes_between_layers(self):
        minimap, scene = tacmap.Minimap(), tacmap.MapScene(background=(0, 0, 0, 255), contacts=[tacmap.Contact()])

        def paint(output):
            minimap.draw_layer(whole_map(), scene, tacmap.Layer.TERRAIN, 0, output)
            tacmap.draw_outline(whole_map(), [(100, 900), (500, 900), (300, 400)], (0, 200, 0, 255), 1, output)
            minimap.draw_layer(whole_map(), scene, tacmap.Layer.CONTACTS, 0, output)

        self.assertEqual([command.layer for command in tacmap.DrawList().redraw(paint).commands],
                         [tacmap.Layer.TERRAIN, tacmap.Layer.OUTLINE, tacmap.Layer.CONTACTS])

    def test_settings_that_were_read_may_be_given_back(self):
        policy = tacmap.AttackPolicy()
        settings = policy.get_settings()
        settings.range = 77
        policy.configure(settings)
        self.assertEqual((policy.get_settings().range, policy.get_settings().fixed_ms), (77, None))

    def test_a_missing_library_is_explained(self):
        run = subprocess.run([sys.executable, "-c", "import tacmap; tacmap.Minimap()"], capture_output=True, text=True,
                             env={**os.environ, "TACMAP_LIBRARY": "no-such-library"})
        self.assertRegex(run.stderr, "no-such-library.*set TACMAP_LIBRARY")


class Fogs(unittest.TestCase):
    SETTINGS = {"bounds": (0, 0, 1000, 1000), "cell": 10}

    def fog_seen_from(self, place):
        fog = tacmap.Fog(tacmap.FogSettings(**self.SETTINGS))
        fog.update(tacmap.points([place]), [100])
        return fog

    def drawn_ids(self, scene):
        drawn = tacmap.DrawList().redraw(lambda output: tacmap.Minimap().draw(whole_map(), scene, 0, output))
        return [command.id for command in drawn.commands]

    def test_a_scene_keeps_its_fog_alive_and_follows_it(self):
        contacts = [tacmap.Contact(id=1, position=(200, 200)), tacmap.Contact(id=2, position=(800, 800))]
        scene = tacmap.MapScene(contacts=contacts, sight=self.fog_seen_from((200, 200)))
        frozen = copy.deepcopy(scene)
        litter = reuse_freed_memory(), [self.fog_seen_from((0, 0)) for _ in range(4)]
        self.assertEqual(self.drawn_ids(scene), [1])
        scene.sight.update(tacmap.points([(800, 800)]), [100])
        self.assertEqual((self.drawn_ids(scene), self.drawn_ids(frozen)), ([2], [1]))
        del litter

    def test_radii_and_images_are_checked(self):
        fog, viewers = self.fog_seen_from((200, 200)), tacmap.points([(800, 800), (500, 500)])
        self.assertRaises(tacmap.Error, fog.update, viewers, [100])
        self.assertRaises(TypeError, fog.update, viewers, numpy.array([100, 100], "int32"))
        self.assertRaises(tacmap.Error, fog.write_image, bytearray(9999))
        self.assertRaises(TypeError, fog.write_image, bytes(10000))
        self.assertIs(fog.state_at((200, 200)), tacmap.FogState.VISIBLE)

        fog.update(viewers, numpy.array([100, 0], "float32"))
        image = numpy.zeros((100, 100), "uint8")
        self.assertEqual(tuple(fog.write_image(image)), (0, 0, 100, 100))
        self.assertEqual((image[20, 80], image[80, 20], image[50, 50]), (0, 128, 255))
        self.assertIsNone(fog.write_image(image))

    def test_a_long_save_loads_and_a_copy_stands_alone(self):
        fog = self.fog_seen_from((200, 200))
        for x in range(0, 1000, 20):
            fog.reveal((x, 0, x + 10, 1000), tacmap.FogState.EXPLORED)
        saved, other = fog.save(), copy.copy(fog)
        other.clear()
        self.assertEqual((len(saved), fog.save()), (22 + 13 * 100, saved))
        other.load(saved)
        self.assertEqual(other.save(), saved)

    def test_a_ghost_is_a_copy(self):
        fog, ghosts = self.fog_seen_from((200, 200)), tacmap.Ghosts(4)
        buildings = [tacmap.Contact(id=9, position=(200, 200))]
        ghosts.update(fog, buildings)
        fog.update(tacmap.points([]), [])
        ghosts.update(fog, [])
        scene = tacmap.MapScene(ghosts=ghosts.out_of_sight(), sight=fog)
        ghosts.clear()
        self.assertEqual(self.drawn_ids(scene), [9])


if __name__ == "__main__":
    unittest.main()
